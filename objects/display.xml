<object format="1" type="display" name="Display" group="Sound and text" behaviour="display">
  <help>A line of text or a number, shown at the side of the screen.</help>
  <traits>bodiless</traits>
  <property name="text" type="phrase">
    What it shows, with references such as [level.moves]. With none, it shows its value.
  </property>
  <property name="value" type="integer" min="-1000000000" max="1000000000" default="0">
    The number that it starts with.
  </property>
  <property name="message" type="text">A message whose value it adds to its own; 1 if that has none.</property>
  <property name="visible" type="boolean" default="true">Whether it starts shown.</property>
  <property name="save_best_as" type="text">A name under which the player's profile keeps its highest value.</property>
  <look model="token_display"/>
</object>
