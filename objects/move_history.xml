<object format="1" type="move_history" name="Move history" group="Logic" behaviour="move_history">
  <help>
    Sets how undo and restart work. With an area it makes a puzzle room, where they put back only what is in the
    room.
  </help>
  <traits>bodiless, area</traits>
  <property name="limit" type="integer" min="0" max="1000000000" default="0">
    How many moves can be taken back; 0 for all.
  </property>
  <property name="restart_reloads" type="boolean" default="false">
    Whether a restart begins the whole level afresh, and cannot be undone.
  </property>
  <property name="hold_to_repeat" type="boolean" default="true">Whether holding undo keeps going.</property>
  <property name="on_undo" type="actions">What is said or played after an undo.</property>
  <property name="on_restart" type="actions">What is said or played after a restart.</property>
  <property name="undo_sound" type="sound">Plays for an undo.</property>
  <property name="restart_sound" type="sound">Plays for a restart.</property>
  <ignores>fade, minz, maxz, z1, z2</ignores>
  <look model="token_history"/>
  <sound event="undo" file="undo.ogg" property="undo_sound"/>
  <sound event="restart" file="restart.ogg" property="restart_sound"/>
</object>
