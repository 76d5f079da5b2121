<tile format="1" type="spikes" name="Spikes" group="Hazards" behaviour="hazard">
  <help>Peep out, then spring up and destroy whatever is on them, over and over.</help>
  <traits>ground</traits>
  <property name="rate" type="integer" min="1" max="4" default="1">1 is the most often, and 4 the least.</property>
  <rhythm beat="72" extra_beats="2"/>
  <look terrain="floor" model="spikes">
    <motion part="spikes" kind="sink" amount="0.44"/>
  </look>
  <sound event="strike" file="spikes.ogg"/>
</tile>
