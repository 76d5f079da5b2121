<object format="1" type="event_sequence" name="Event sequence" group="Logic" behaviour="event_sequence">
  <help>Has up to eight bits that the action set_bit sets. When enough are set it fires, and clears them.</help>
  <traits>bodiless</traits>
  <property name="mode" type="choice" values="or,and,simultaneous" default="or">
    It needs any bit (or), all of them (and), or all of them within one tick (simultaneous).
  </property>
  <property name="bits" type="integer" min="1" max="8" default="8">How many bits it has, counting from bit 0.</property>
  <property name="on_activate" type="actions">Its messages: what happens when it fires.</property>
  <property name="server_bound" type="boolean" default="false">
    In a network game, whether every player hears it, or only the one who set it off.
  </property>
  <look model="token_event"/>
</object>
