<object format="1" type="and_gate" name="And gate" group="Logic" behaviour="and_gate">
  <help>Active while all of its inputs are.</help>
  <traits>bodiless</traits>
  <property name="inputs" type="ids">The ids of its inputs, with commas between.</property>
  <property name="on_activate" type="actions">What happens when all have become active.</property>
  <property name="on_deactivate" type="actions">What happens when one of them no longer is.</property>
  <property name="server_bound" type="boolean" default="false">
    In a network game, whether every player hears it, or only the one who set it off.
  </property>
  <look model="token_and"/>
</object>
