<object format="1" type="hero" name="Hero" group="Heroes" behaviour="hero">
  <help>
    One of the lantern folk. Walks, pushes one box at a time and collects things. Every hero must reach an exit.
  </help>
  <classic>Stinky, Loof, Qookie, Peegue</classic>
  <traits>presses_buttons</traits>
  <property name="who" type="choice" values="pip,moss,juno,bram" default="pip">
    Which hero. A level has at most one of each.
  </property>
  <property name="speed" type="integer" min="1" max="2400" default="100">Walking pace, in percent.</property>
  <look model="{who}" shadow="0.95" glow="1.9" tint="#ffd9a0">
    <motion part="body" kind="waddle" amount="0.16"/>
    <motion part="eyes" kind="blink"/>
    <motion part="hat" kind="sway" amount="0.22"/>
    <motion part="hand_left" kind="reach" amount="-0.7"/>
    <motion part="hand_right" kind="reach" amount="0.7"/>
    <motion part="foot_left" kind="swing" amount="0.1"/>
    <motion part="foot_right" kind="swing" amount="-0.1"/>
  </look>
  <sound event="step" file="step.ogg"/>
  <sound event="bump" file="bump.ogg"/>
  <sound event="switch" file="switch_hero.ogg"/>
  <sound event="leave" file="exit.ogg"/>
  <sound event="die" file="hero_die.ogg"/>
</object>
