<object format="1" type="crab" name="Crab" group="Monsters" behaviour="monster">
  <help>Walks only east or west, to get in line with the hero. Every few steps it stops for breath.</help>
  <traits>presses_buttons</traits>
  <mind kind="scripted" pace="16"/>
  <property name="stamina" type="integer" min="1" max="99" default="3">How many steps it takes between rests.</property>
  <look model="crab.glb" shadow="0.9"/>
  <sound event="step" file="chomp.ogg"/>
  <sound event="die" file="monster_die.ogg"/>
  <script file="crab.lua"/>
</object>
