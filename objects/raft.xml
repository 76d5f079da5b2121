<object format="1" type="raft" name="Raft" group="Moving floors" behaviour="raft">
  <help>Carries a hero or box that comes aboard straight on, as far as its water, lava or void goes.</help>
  <classic>Transporter</classic>
  <property name="on" type="choice" values="water,lava,void" default="water">What it floats on.</property>
  <stands on="{on}"/>
  <look model="raft_{on}">
    <motion part="body" kind="bob" amount="0.012"/>
    <motion part="rotor" kind="spin" amount="2"/>
  </look>
  <sound event="carry" file="raft.ogg"/>
</object>
