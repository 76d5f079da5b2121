<object format="1" type="sign" name="Sign" group="Items" behaviour="sign">
  <help>Shows its text while a hero stands on its cell.</help>
  <property name="text" type="text">What it says.</property>
  <property name="texture" type="picture">A picture to wrap it in.</property>
  <look model="sign" shadow="0.4">
    <motion part="body" kind="sink" amount="0.66"/>
  </look>
  <sound event="say" file="sign.ogg"/>
</object>
