<object format="1" type="goal" name="Goal" group="Warehouse" behaviour="goal">
  <help>Covered while a crate rests on it. A level with no exit is won by the push that covers the last one.</help>
  <property name="accepts" type="text">The kinds of crate that it takes, with commas between. Empty takes any.</property>
  <property name="group" type="text">Any word. Goals that share it are covered as one group.</property>
  <property name="on_cover" type="actions">What happens when a crate comes to rest on it.</property>
  <property name="on_uncover" type="actions">What happens when the crate leaves.</property>
  <property name="on_all_covered" type="actions">
    What happens when its whole group is covered. Goals with the same actions run them only once.
  </property>
  <property name="tint" type="tint" default="#7be66b">The colour that a crate turns while it covers this goal.</property>
  <property name="sound" type="sound">Plays when it is covered, instead of the usual sound.</property>
  <look model="goal" color_from="accepts" tint="#fff1c4"/>
  <sound event="cover" file="goal_cover.ogg" property="sound"/>
  <sound event="uncover" file="goal_uncover.ogg"/>
</object>
