<tile format="1" type="floor_button" name="Floor button" group="Gates and buttons" behaviour="button">
  <help>
    Opens the gates of its colour when a hero or a box arrives on it. A square one stays down, a round one is
    down only while something stands on it, and a timer comes up again after 3.6 seconds.
  </help>
  <classic>Square Button, Round Button, Star Button</classic>
  <traits>ground</traits>
  <property name="shape" type="choice" values="square,round,timer" default="square">How long it stays down.</property>
  <property name="color" type="color" default="red">The gates that it opens.</property>
  <property name="group" type="integer" min="0" max="2" default="0">If not 0, it stops those conveyors instead.</property>
  <look terrain="floor" model="button_{shape}" color_from="group,color">
    <motion part="cap" kind="sink" amount="0.08"/>
    <motion part="hand" kind="dial"/>
  </look>
  <sound event="press" file="button_down.ogg"/>
  <sound event="release" file="button_up.ogg"/>
  <sound event="countdown" file="timer_tick.ogg"/>
</tile>
