<object format="1" type="falling_board" name="Falling blocks" group="Boards" behaviour="falling_board">
  <help>Slide and turn falling pieces to fill whole rows, which clear. A hero who faces it plays it with Use.</help>
  <property name="on_win" type="actions">What happens when the target of rows has been cleared.</property>
  <property name="columns" type="integer" alias="width" min="1" max="40" default="10">Its width.</property>
  <property name="rows" type="integer" alias="height" min="1" max="40" default="20">Its depth.</property>
  <property name="target_lines" type="integer" min="0" max="1000000" default="0">
    Rows to clear for a win; 0 to play until it is full.
  </property>
  <property name="pieces" type="text" default="IJLOSTZ">
    One round of shapes, which is shuffled each time. "IIO" deals twice as many I as O.
  </property>
  <property name="seed" type="integer" min="0" max="2147483647" default="0">
    Fixes what is dealt. With 0, each play is new.
  </property>
  <property name="preview" type="integer" min="0" max="6" default="3">How many of the next pieces show.</property>
  <property name="fall_time" type="decimal" min="0" max="1000000" default="0.8">
    Seconds for each row, at level 1.
  </property>
  <property name="level" type="integer" min="1" max="1000" default="1">The level that it starts at.</property>
  <property name="lines_per_level" type="integer" min="0" max="1000000" default="10">
    Rows that raise the level by one; 0 for never.
  </property>
  <property name="speedup" type="decimal" min="0" max="1" default="0.8">
    Each level's fall time, as a part of the one before.
  </property>
  <property name="points" type="integer" min="0" max="1000000" default="100">
    For one row, times the level. Two, three and four rows score 3, 5 and 8 times that.
  </property>
  <property name="lock_time" type="decimal" min="0" max="1000000" default="0.5">
    Seconds that a piece rests before it locks.
  </property>
  <property name="lock_resets" type="integer" min="0" max="1000" default="8">
    How many slides and turns start that wait again.
  </property>
  <property name="clear_time" type="decimal" min="0" max="60" default="0.35">Seconds that full rows flash.</property>
  <property name="repeat_delay" type="decimal" min="0" max="60" default="0.17">
    Seconds before a held key slides again.
  </property>
  <property name="repeat_every" type="decimal" min="0" max="60" default="0.05">
    Seconds between the slides after that.
  </property>
  <property name="soft_drop_time" type="decimal" min="0" max="60" default="0.04">
    Seconds for each row while Down is held.
  </property>
  <property name="rotate_action" type="choice" values="fire, jump" only_for_looks="true">
    What turns a piece, besides Up: fire is Switch hero, and jump is Use or Wait.
  </property>
  <property name="drop_action" type="choice" values="jump, fire" only_for_looks="true">What drops it.</property>
  <property name="ghost" type="tint" default="white" only_for_looks="true">
    The colour of the shadow where the piece would land.
  </property>
  <property name="show_ghost" type="boolean" default="true">Whether that shadow shows.</property>
  <property name="first_tile" type="integer" min="0" max="1000" default="0" only_for_looks="true">
    Moves each shape on by so many of the seven colours.
  </property>
  <property name="on_lines" type="actions" alias="on_cleared">
    What happens when rows start to clear. The value is how many.
  </property>
  <property name="on_score" type="actions">What happens when it scores. The value is the points.</property>
  <property name="on_level_up" type="actions" alias="on_level">
    What happens when the level rises. The value is by how much.
  </property>
  <property name="on_locked" type="actions" alias="on_lock">What happens when a piece locks.</property>
  <property name="on_settled" type="actions">What happens once a piece has locked and any full rows have gone.</property>
  <property name="on_game_over" type="actions" alias="on_ended">What happens when a new piece has no room.</property>
  <property name="on_finished" type="actions">
    What happens when it is won or lost. The value is true for a win.
  </property>
  <property name="on_use" type="actions">What happens when a hero takes its controls.</property>
  <property name="on_leave" type="actions">What happens when the hero gives them back.</property>
  <property name="move_sound" type="sound">Plays instead on a slide.</property>
  <property name="rotate_sound" type="sound">Plays instead on a turn.</property>
  <property name="lock_sound" type="sound">Plays instead when a piece locks.</property>
  <property name="clear_sound" type="sound">Plays instead when rows clear.</property>
  <property name="level_up_sound" type="sound">Plays instead when the level rises.</property>
  <property name="win_sound" type="sound">Plays instead on a win.</property>
  <property name="game_over_sound" type="sound">Plays instead when it is full.</property>
  <look model="board_bed" tint="#7fb6ff"/>
  <sound event="activate" file="board_in.ogg"/>
  <sound event="deactivate" file="board_out.ogg"/>
  <sound event="move" file="block_move.ogg" property="move_sound"/>
  <sound event="turn" file="block_turn.ogg" property="rotate_sound"/>
  <sound event="land" file="block_lock.ogg" property="lock_sound"/>
  <sound event="clear" file="block_clear.ogg" property="clear_sound"/>
  <sound event="level_up" file="block_level.ogg" property="level_up_sound"/>
  <sound event="complete" file="board_won.ogg" property="win_sound"/>
  <sound event="fail" file="board_lost.ogg" property="game_over_sound"/>
</object>
