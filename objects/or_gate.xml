<object format="1" type="or_gate" name="Or gate" group="Logic" behaviour="or_gate">
  <help>Active while any of its inputs is.</help>
  <traits>bodiless</traits>
  <property name="inputs" type="ids">The ids of its inputs, with commas between.</property>
  <property name="on_activate" type="actions">What happens when the first becomes active.</property>
  <property name="on_deactivate" type="actions">What happens when none is any longer.</property>
  <property name="server_bound" type="boolean" default="false">
    In a network game, whether every player hears it, or only the one who set it off.
  </property>
  <look model="token_or"/>
</object>
