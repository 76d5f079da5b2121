<object format="1" type="sequence_trigger" name="Combination" group="Logic" behaviour="sequence">
  <help>Fires when the action sequence_input has given it the right ids in the right order.</help>
  <traits>bodiless</traits>
  <property name="sequence" type="ids">The ids in their order, with commas between.</property>
  <property name="on_activate" type="actions">What happens when the last one comes.</property>
  <property name="on_deactivate" type="actions">What the action deactivate does to it.</property>
  <property name="on_fail" type="actions">What happens when a wrong one comes.</property>
  <property name="reset_on_fail" type="boolean" default="true">Whether a wrong one undoes the progress.</property>
  <property name="single_use" type="boolean" default="false">Whether it works only once.</property>
  <property name="progress_sound" type="sound">Plays for a right one.</property>
  <property name="fail_sound" type="sound">Plays for a wrong one.</property>
  <property name="complete_sound" type="sound">Plays for the last one.</property>
  <property name="server_bound" type="boolean" default="false">
    In a network game, whether every player hears it, or only the one who set it off.
  </property>
  <look model="token_sequence"/>
  <sound event="progress" file="sequence_progress.ogg" property="progress_sound"/>
  <sound event="fail" file="sequence_fail.ogg" property="fail_sound"/>
  <sound event="complete" file="sequence_complete.ogg" property="complete_sound"/>
</object>
