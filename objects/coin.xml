<object format="1" type="coin" name="Coin" group="Items" behaviour="pickup">
  <help>Collect them all to open the exit gates. Boxes cannot be pushed over one.</help>
  <classic>Rainbow Coin</classic>
  <traits>blocks_boxes, blocks_fire, opens_exit_gates</traits>
  <look model="coin" shadow="0.55" tint="#ffd84a">
    <motion part="body" kind="flip" amount="0.3"/>
    <motion part="body" kind="bob" amount="0.04"/>
  </look>
  <sound event="collect" file="coin.ogg"/>
  <sound event="last_coin" file="last_coin.ogg"/>
</object>
