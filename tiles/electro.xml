<tile format="1" type="electro" name="Electric floor" group="Hazards" behaviour="hazard">
  <help>Crackles, then destroys whatever is on it for 0.6 seconds, over and over.</help>
  <classic>Electro</classic>
  <traits>ground, electric</traits>
  <property name="rate" type="integer" min="1" max="4" default="1">1 is the most often, and 4 the least.</property>
  <rhythm beat="60" extra_beats="1"/>
  <look terrain="floor" model="electro" tint="#8fe8ff">
    <motion part="arcs" kind="flare"/>
  </look>
  <sound event="strike" file="zap.ogg"/>
</tile>
