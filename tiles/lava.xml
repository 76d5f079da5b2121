<tile format="1" type="lava" name="Lava" group="Ground" behaviour="liquid" becomes="floor">
  <help>Heroes will not walk in. Two steel boxes or crates make a bridge, and every other box burns.</help>
  <traits>hot</traits>
  <look terrain="liquid" texture="lava.png" tint="#ffb347" glow="1.1"/>
  <sound event="swallow" file="sizzle.ogg"/>
  <sound event="fill" file="fill.ogg"/>
</tile>
