<object format="1" type="mothership" name="Mothership" group="Monsters" behaviour="mothership">
  <help>
    Lies harmless under a hatch in the floor. Whenever no saucer is in play, it rises and lets one out on each
    free side.
  </help>
  <classic>UFO Mothership</classic>
  <property name="makes" type="choice" values_from="monster" default="saucer">What it lets out.</property>
  <rhythm beat="200" extra_beats="0"/>
  <look model="mothership" tint="#9ff0ff">
    <motion part="ship" kind="rise" amount="2.3"/>
    <motion part="ring" kind="spin" amount="0.5"/>
  </look>
  <sound event="rise" file="mothership.ogg"/>
  <sound event="make" file="summon.ogg"/>
</object>
