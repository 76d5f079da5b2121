<object format="1" type="bonus_coin" name="Bonus coin" group="Items" behaviour="pickup">
  <help>Never needed, but worth points. Win with all of them for a perfect level.</help>
  <traits>blocks_boxes, blocks_fire, bonus</traits>
  <property name="points" type="integer" min="0" max="1000000" default="250">What it adds to the score.</property>
  <look model="bonus_coin" shadow="0.6" tint="#ff8ad0">
    <motion part="body" kind="flip" amount="-0.22"/>
    <motion part="body" kind="bob" amount="0.06"/>
  </look>
  <sound event="collect" file="bonus_coin.ogg"/>
</object>
