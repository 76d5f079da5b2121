<object format="1" type="counter_trigger" name="Counter" group="Logic" behaviour="counter">
  <help>Keeps a number that actions raise and lower, and fires once when it reaches a count.</help>
  <traits>bodiless</traits>
  <property name="required_count" type="integer" min="-1000000000" max="1000000000" default="1" alias="req">
    The count at which it fires.
  </property>
  <property name="on_activate" type="actions">What happens when the count is reached.</property>
  <property name="on_deactivate" type="actions">What happens when it falls back. With this, it can fire again.</property>
  <property name="reset_on_complete" type="boolean" default="false">Whether it starts again after firing.</property>
  <property name="current" type="integer" min="-1000000000" max="1000000000" default="0">
    The count that it starts with.
  </property>
  <property name="min_value" type="integer" min="-1000000000" max="1000000000" default="0" alias="min">
    The lowest count.
  </property>
  <property name="max_value" type="integer" min="-1000000000" max="1000000000" default="-1" alias="max">
    The highest count, or -1 for no limit.
  </property>
  <property name="save_best_as" type="text">A name under which the player's profile keeps its highest count.</property>
  <property name="count_sound" type="sound">Plays when the count changes.</property>
  <property name="complete_sound" type="sound">Plays when the count is reached.</property>
  <property name="server_bound" type="boolean" default="false">
    In a network game, whether every player hears it, or only the one who set it off.
  </property>
  <look model="token_counter"/>
  <sound event="progress" file="count.ogg" property="count_sound"/>
  <sound event="complete" file="complete.ogg" property="complete_sound"/>
</object>
