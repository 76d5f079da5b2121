<object format="1" type="match_board" name="Gem board" group="Boards" behaviour="match_board">
  <help>Swap two neighbouring gems to line up three or more of a kind. A hero who faces it plays it with Use.</help>
  <property name="on_win" type="actions">What happens when its goals are met and it comes to rest.</property>
  <property name="columns" type="integer" alias="width" min="1" max="40" default="8">
    Its width. Painted rows set it instead.
  </property>
  <property name="rows" type="integer" alias="height" min="1" max="40" default="8">Its depth. Likewise.</property>
  <property name="gems" type="text" default="0-5">
    The kinds that are dealt, from 0 to 9, such as "0-4" or "0, 2, 5".
  </property>
  <property name="moves" type="integer" min="0" max="1000000" default="0">
    How many swaps may be made; 0 for no limit.
  </property>
  <property name="target_score" type="integer" min="0" max="1000000000" default="0">A score to reach.</property>
  <property name="collect" type="text">Gems to clear, as kind:count pairs such as "0:20, 3:15".</property>
  <property name="points" type="integer" min="0" max="1000000" default="10">
    For each gem, times its place in the chain.
  </property>
  <property name="match_length" type="integer" min="2" max="40" default="3">How many in a line make a match.</property>
  <property name="deal" type="boolean" default="true">
    Whether it is dealt afresh. If not, the gems are as painted.
  </property>
  <property name="seed" type="integer" min="0" max="2147483647" default="0">
    Fixes what is dealt. With 0, each play is new.
  </property>
  <property name="refill" type="boolean" default="true">Whether new gems come into the gaps.</property>
  <property name="only_matching_swaps" type="boolean" default="true">
    Whether a swap that lines nothing up is only a nudge.
  </property>
  <property name="shuffle_when_stuck" type="boolean" default="true">
    Whether it is shuffled when no swap is left.
  </property>
  <property name="clear_time" type="decimal" min="0" max="60" default="0.25">
    Seconds that matched gems take to go.
  </property>
  <property name="fall_time" type="decimal" min="0" max="60" default="0.14">
    Seconds that a gem takes to fall its first cell.
  </property>
  <property name="pick_action" type="choice" values="jump, fire" only_for_looks="true">
    What picks a gem up: jump is Use or Wait, and fire is Switch hero.
  </property>
  <property name="on_match" type="actions">What happens on each clear. The value is how many gems.</property>
  <property name="on_matched" type="actions">What happens for each group that clears. The value is its kind.</property>
  <property name="on_chain" type="actions">
    What happens from the second clear of a swap on. The value is how many so far.
  </property>
  <property name="on_score" type="actions">What happens when it scores. The value is the points.</property>
  <property name="on_swapped" type="actions" alias="on_swap">What happens when a swap is made.</property>
  <property name="on_no_match" type="actions">What happens on a nudge.</property>
  <property name="on_settled" type="actions">What happens when it comes to rest after a swap.</property>
  <property name="on_shuffle" type="actions">What happens when it is shuffled or dealt again.</property>
  <property name="on_out_of_moves" type="actions">What happens when the swaps are used up without a win.</property>
  <property name="on_finished" type="actions">
    What happens when it is won or lost. The value is true for a win.
  </property>
  <property name="on_use" type="actions">What happens when a hero takes its controls.</property>
  <property name="on_leave" type="actions">What happens when the hero gives them back.</property>
  <property name="swap_sound" type="sound">Plays instead on a swap.</property>
  <property name="match_sound" type="sound">Plays instead on a clear.</property>
  <property name="no_match_sound" type="sound">Plays instead on a nudge.</property>
  <property name="shuffle_sound" type="sound">Plays instead on a shuffle.</property>
  <property name="win_sound" type="sound">Plays instead on a win.</property>
  <property name="out_of_moves_sound" type="sound">Plays instead when the swaps run out.</property>
  <look model="board_bed" tint="#ffc94a"/>
  <sound event="activate" file="board_in.ogg"/>
  <sound event="deactivate" file="board_out.ogg"/>
  <sound event="point" file="gem_pick.ogg"/>
  <sound event="swap" file="gem_swap.ogg" property="swap_sound"/>
  <sound event="clear" file="gem_match.ogg" property="match_sound"/>
  <sound event="nudge" file="gem_nudge.ogg" property="no_match_sound"/>
  <sound event="shuffle" file="gem_shuffle.ogg" property="shuffle_sound"/>
  <sound event="complete" file="board_won.ogg" property="win_sound"/>
  <sound event="fail" file="board_lost.ogg" property="out_of_moves_sound"/>
</object>
