<object format="1" type="weather" name="Weather" group="Scenery" behaviour="weather">
  <help>Snow, rain, lightning or cycling colours over the whole level. They can be combined.</help>
  <classic>Environment Modifiers</classic>
  <traits>bodiless</traits>
  <property name="kind" type="choice" values="snow,rain,lightning,color_cycle" default="snow">Which weather.</property>
  <look model="token_{kind}"/>
  <sound event="thunder" file="thunder.ogg"/>
</object>
