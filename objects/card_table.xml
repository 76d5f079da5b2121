<object format="1" type="card_table" name="Card table" group="Boards" behaviour="card_table">
  <help>A game of cards, made of decks, hands and play zones. A hero who faces it plays it with Use.</help>
  <property name="on_win" type="actions">What happens when the players win the duel.</property>
  <property name="columns" type="integer" min="3" max="40" default="7" alias="width">Its width.</property>
  <property name="rows" type="integer" min="3" max="40" default="4" alias="height">Its depth.</property>
  <property name="teams" type="text">
    The sides in the order of their turns, with commas between. Empty follows the hands.
  </property>
  <property name="computer_teams" type="text">The sides that the computer plays.</property>
  <property name="actions" type="integer" min="0" max="1000000" default="0">
    How many cards may be played in a turn; 0 for any number.
  </property>
  <property name="computer_turn_time" type="decimal" min="0" max="3600" default="0">
    Seconds after which the computer's turn ends; 0 for no limit.
  </property>
  <property name="seed" type="integer" min="0" max="2147483647" default="0">
    Fixes the shuffles and the dice. With 0, each play is new.
  </property>
  <property name="deal_time" type="decimal" min="0" max="5" default="0.12">
    Seconds between the cards of a deal.
  </property>
  <property name="strike_time" type="decimal" min="0" max="5" default="0.6">
    Seconds that each creature's strike takes.
  </property>
  <property name="slide_time" type="decimal" min="0" max="5" default="0.25">
    Seconds that a card takes to slide into place.
  </property>
  <property name="color" type="tint" default="#1f7a4d" only_for_looks="true">Of the felt.</property>
  <property name="button_x" type="decimal" min="-1" max="16" default="-1">
    Where End turn lies on the felt; -1 for the usual place.
  </property>
  <property name="button_y" type="decimal" min="-1" max="256" default="-1">Likewise.</property>
  <property name="on_lose" type="actions">What happens when the players lose it.</property>
  <property name="on_finished" type="actions">
    What happens when it is won or lost. The value is true for a win.
  </property>
  <property name="on_turn" type="actions">What happens as each turn starts. The value is the side's name.</property>
  <property name="on_use" type="actions">What happens when a hero sits down at it.</property>
  <property name="on_leave" type="actions">What happens when the hero steps back.</property>
  <look model="board_bed" tint="#ffc94a"/>
  <sound event="activate" file="board_in.ogg"/>
  <sound event="deactivate" file="board_out.ogg"/>
  <sound event="turn" file="card_turn.ogg"/>
  <sound event="discard" file="card_discard.ogg"/>
  <sound event="refuse" file="card_refuse.ogg"/>
  <sound event="hurt" file="card_hit.ogg"/>
  <sound event="heal" file="card_heal.ogg"/>
  <sound event="fall" file="card_fall.ogg"/>
  <sound event="complete" file="board_won.ogg"/>
  <sound event="fail" file="board_lost.ogg"/>
  <part type="deck" name="Deck" group="Boards" behaviour="deck">
    <help>A pile to draw from, or to discard on to.</help>
    <traits>bodiless</traits>
    <property name="table" type="text">A CSV or TSV file beside the level, with a card in each row.</property>
    <property name="prefab" type="text">The card_template of a card that names none.</property>
    <property name="count_column" type="text" default="Count">The column that says how many of each go in.</property>
    <property name="prefab_column" type="text" default="Prefab">
      The column that names each row's card_template.
    </property>
    <property name="face_up" type="boolean" default="false">
      Whether it is a discard pile, which shows its top card.
    </property>
    <property name="shuffle_on_start" type="boolean" default="true">
      Whether it starts shuffled, if it is face down.
    </property>
    <property name="click_to_draw" type="boolean" default="false">Whether a player may draw from it at will.</property>
    <property name="takes_drops" type="boolean" default="false">
      Whether a player may discard on to it at will.
    </property>
    <property name="refill_from" type="ids">A discard pile that is shuffled in when it runs out.</property>
    <property name="back" type="text">A picture for the backs of its cards.</property>
    <property name="back_color" type="tint" default="#5b3fa8" only_for_looks="true">Of a plain back.</property>
    <property name="spread" type="decimal" min="0" max="1" default="0.008">
      How much thicker each card makes it.
    </property>
    <property name="x" type="decimal" min="-1" max="16" default="-1">
      Its middle, in units from the left of the felt, which is 16 across; -1 for the usual place.
    </property>
    <property name="y" type="decimal" min="-1" max="256" default="-1">Likewise from the far edge.</property>
    <property name="card_scale" type="decimal" min="0" max="4" default="0">
      How large its cards are; 0 for the usual size.
    </property>
    <property name="slide_time" type="decimal" min="-1" max="5" default="-1">
      Seconds that a card takes to slide here; -1 for the table's.
    </property>
    <property name="on_empty" type="actions">What happens when a card is wanted and it has none.</property>
    <property name="on_shuffle" type="actions" alias="on_shuffled">What happens when it is shuffled in play.</property>
    <property name="draw_sound" type="sound">Plays instead when a card is drawn.</property>
    <property name="shuffle_sound" type="sound">Plays instead on a shuffle.</property>
    <sound event="draw" file="card_draw.ogg" property="draw_sound"/>
    <sound event="shuffle" file="card_shuffle.ogg" property="shuffle_sound"/>
  </part>
  <part type="hand" name="Hand" group="Boards" behaviour="hand">
    <help>One player's cards, mana and hero.</help>
    <traits>bodiless</traits>
    <ignores>pick_action, cancel_action, draw_action</ignores>
    <property name="team" type="text" alias="turn_taker">
      The side on whose turn it plays. With none, it plays at any time.
    </property>
    <property name="deck" type="ids">Where it draws from. Empty for the first deck that is face down.</property>
    <property name="discard_pile" type="ids">Where it discards to. Empty for the first deck that is face up.</property>
    <property name="start_with" type="integer" min="0" max="1000" default="5">How many cards it is dealt.</property>
    <property name="draw_each_turn" type="integer" min="0" max="1000" default="0">
      How many it draws as each of its turns starts.
    </property>
    <property name="limit" type="integer" min="0" max="1000000" default="0">
      The most cards that it holds; 0 for any number.
    </property>
    <property name="health" type="integer" min="0" max="1000000" default="0">
      Of its hero. With 0, it has no hero of its own.
    </property>
    <property name="armor" type="integer" min="0" max="1000000" default="0">
      What is taken off each hit on its hero.
    </property>
    <property name="hero" type="ids">Another hand, whose hero it shares.</property>
    <property name="hero_name" type="text">What its hero is called. Empty for the team's name.</property>
    <property name="portrait" type="text">Its hero's picture.</property>
    <property name="mana" type="integer" min="-1" max="1000000" default="-1">
      What it starts with; -1 for its max_mana.
    </property>
    <property name="max_mana" type="integer" min="0" max="1000000" default="0">
      What its mana fills up to as each turn starts.
    </property>
    <property name="mana_growth" type="integer" min="0" max="1000000" default="0">
      What each turn adds to max_mana.
    </property>
    <property name="mana_limit" type="integer" min="0" max="1000000" default="10">Where that growth stops.</property>
    <property name="actions" type="integer" min="0" max="1000000" default="0">
      How many cards its side may play in a turn; 0 for the table's number.
    </property>
    <property name="hidden" type="boolean" default="false">Whether only its own side sees its faces.</property>
    <property name="controllable" type="boolean" default="true">Whether a player may play it.</property>
    <property name="think_time" type="decimal" min="0" max="60" default="1.2">
      Seconds that the computer takes over each play.
    </property>
    <property name="heal_below" type="decimal" min="0" max="1" default="0.5">
      The share of its hero's health below which the computer heals.
    </property>
    <property name="keep" type="integer" min="0" max="1000000" default="0">
      How many cards the computer holds back.
    </property>
    <property name="x" type="decimal" min="-1" max="16" default="-1">
      Its middle, in units from the left of the felt, which is 16 across; -1 for the usual place.
    </property>
    <property name="y" type="decimal" min="-1" max="256" default="-1">Likewise from the far edge.</property>
    <property name="card_scale" type="decimal" min="0" max="4" default="0">
      How large its cards are; 0 for the usual size.
    </property>
    <property name="slide_time" type="decimal" min="-1" max="5" default="-1">
      Seconds that a card takes to slide here; -1 for the table's.
    </property>
    <property name="hero_x" type="decimal" min="-1" max="16" default="-1">
      Where its hero lies; -1 for the usual place.
    </property>
    <property name="hero_y" type="decimal" min="-1" max="256" default="-1">Likewise.</property>
    <property name="spacing" type="decimal" min="0" max="16" default="1.62">
      Between its cards, while there is room.
    </property>
    <property name="max_width" type="decimal" min="0" max="16" default="10">What they are squeezed to fit.</property>
    <property name="fan" type="decimal" min="-45" max="45" default="1.5">
      Degrees between one card and the next.
    </property>
    <property name="arc" type="decimal" min="-4" max="4" default="0.12">How far its ends dip.</property>
    <property name="hover_rise" type="decimal" min="0" max="8" default="0.7">
      How far a card lifts when it is looked at.
    </property>
    <property name="hover_scale" type="decimal" min="0" max="4" default="1.55">
      How many times larger it grows then.
    </property>
    <property name="highlight_color" type="tint" default="#ffd45c" only_for_looks="true">
      Round a card that is taken up.
    </property>
    <property name="on_draw" type="actions" alias="on_drew">What happens for each card that it draws.</property>
    <property name="on_play" type="actions">What happens for each card that it plays.</property>
    <property name="on_discard" type="actions">What happens for each of its cards that is discarded.</property>
    <property name="on_turn" type="actions">What happens as each of its turns starts.</property>
    <property name="on_hurt" type="actions">What happens when its hero is hit. The value is the damage.</property>
    <property name="on_heal" type="actions">Likewise when its hero is healed.</property>
    <property name="on_death" type="actions">What happens when its hero falls.</property>
    <property name="pick_sound" type="sound">Plays instead when a card is taken up.</property>
    <sound event="point" file="card_pick.ogg" property="pick_sound"/>
  </part>
  <part type="play_zone" name="Play zone" group="Boards" behaviour="play_zone">
    <help>A place to play cards on to.</help>
    <traits>bodiless</traits>
    <property name="accepts" type="text">The kinds of card that it takes, with commas between. Empty for all.</property>
    <property name="from" type="ids">The hands that may play on to it. Empty for all.</property>
    <property name="limit" type="integer" min="0" max="1000000" default="0">
      The most cards that it holds; 0 for any number.
    </property>
    <property name="layout" type="choice" values="row, pile">
      Whether its cards lie side by side or on each other.
    </property>
    <property name="face_up" type="boolean" default="true">Whether its cards show.</property>
    <property name="discard_pile" type="ids">Where its cards go. Empty for the first deck that is face up.</property>
    <property name="discard_after" type="decimal" min="0" max="3600" default="0">
      Seconds until a card with nothing more to do is discarded; 0 for never.
    </property>
    <property name="x" type="decimal" min="-1" max="16" default="-1">
      Its middle, in units from the left of the felt, which is 16 across; -1 for the usual place.
    </property>
    <property name="y" type="decimal" min="-1" max="256" default="-1">Likewise from the far edge.</property>
    <property name="card_scale" type="decimal" min="0" max="4" default="0">
      How large its cards are; 0 for the usual size.
    </property>
    <property name="slide_time" type="decimal" min="-1" max="5" default="-1">
      Seconds that a card takes to slide here; -1 for the table's.
    </property>
    <property name="size" type="text" default="10, 2.3">Its width and depth.</property>
    <property name="spacing" type="decimal" min="0" max="16" default="1.68">
      Between its cards, while there is room.
    </property>
    <property name="label" type="text">Shown while it is empty.</property>
    <property name="color" type="tint" default="#ffffff" only_for_looks="true">Of its outline.</property>
    <property name="hover_color" type="tint" default="#ffd45c" only_for_looks="true">
      While a card is held over it.
    </property>
    <property name="on_play" type="actions" alias="on_card_played">
      What happens for each card played on to it. The value is the card's.
    </property>
    <property name="play_sound" type="sound">Plays instead when a card is played.</property>
    <property name="refuse_sound" type="sound">Plays instead when it refuses one.</property>
    <sound event="play" file="card_play.ogg" property="play_sound"/>
    <sound event="refuse" file="card_refuse.ogg" property="refuse_sound"/>
  </part>
</object>
