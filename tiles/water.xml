<tile format="1" type="water" name="Water" group="Ground" behaviour="liquid" becomes="floor">
  <help>
    Heroes will not walk in. A wooden box floats and makes a bridge at once; any other box sinks, and a second
    one on top of it makes the bridge.
  </help>
  <look terrain="liquid" texture="water.png" tint="#e8fbff"/>
  <sound event="swallow" file="splash.ogg"/>
  <sound event="fill" file="fill.ogg"/>
</tile>
