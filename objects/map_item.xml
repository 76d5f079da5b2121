<object format="1" type="map_item" name="Item" group="Triggers" behaviour="item">
  <help>A thing to pick up with Use, or by walking over it. All heroes share one inventory.</help>
  <property name="item_name" type="text">
    Its name in the inventory. With none, picking it up only runs its actions.
  </property>
  <property name="item_amount" type="integer" min="0" max="1000000" default="1">How many it gives.</property>
  <property name="on_pickup" type="actions">What happens when it is picked up.</property>
  <property name="auto_pickup" type="boolean" default="false">Whether walking over it picks it up.</property>
  <property name="single_use" type="boolean" default="true">
    Whether it is gone once picked up, until a reset. If not, it is an endless supply.
  </property>
  <property name="model" type="choice" values="card,key,gem,coin,note,pouch" default="pouch" guess_from="item_name">
    Its look. Left out, the first of these words in its name.
  </property>
  <property name="color" type="color" default="yellow">
    Only for looks: give a trigger and its target the same.
  </property>
  <property name="sound" type="sound">Plays when it is picked up.</property>
  <property name="loop_sound" type="sound">Goes round for as long as it lies there.</property>
  <property name="server_bound" type="boolean" default="false">
    In a network game, whether every player hears it, or only the one who set it off.
  </property>
  <look model="item_{model}" color_from="color" shadow="0.55">
    <motion part="body" kind="bob" amount="0.04"/>
    <motion part="body" kind="flip" amount="0.3"/>
  </look>
  <sound event="collect" file="item_pickup.ogg" property="sound"/>
  <sound event="loop" file="none.ogg" property="loop_sound"/>
</object>
