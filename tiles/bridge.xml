<tile format="1" type="bridge" name="Bridge" group="Moving floors" behaviour="bridge" becomes="{over}">
  <help>Carries heroes but not boxes. It weakens each time a hero steps off, and then falls.</help>
  <traits>ground</traits>
  <property name="over" type="choice" values="water,lava,void" default="water">What is left when it falls.</property>
  <property name="crossings" type="integer" min="1" max="99" default="1">How many times it can be crossed.</property>
  <property name="texture" type="picture">A picture to wrap it in.</property>
  <look terrain="beneath" model="bridge" debris="plank">
    <motion part="deck" kind="wear" amount="1"/>
    <motion part="planks" kind="wear" amount="2"/>
    <motion part="straps" kind="wear" amount="3"/>
  </look>
  <sound event="creak" file="creak.ogg"/>
  <sound event="collapse" file="collapse.ogg"/>
</tile>
