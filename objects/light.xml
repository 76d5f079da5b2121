<object format="1" type="light" name="Light" group="Scenery" behaviour="light">
  <help>Colours the light over the whole level. Black makes it night.</help>
  <classic>Environment Modifiers</classic>
  <traits>bodiless</traits>
  <property name="color" type="color" default="yellow">The light's colour.</property>
  <look model="token_light" color_from="color"/>
</object>
