<object format="1" type="sign" name="Sign" group="Items" behaviour="sign">
  <help>Shows its text while a hero stands on its cell.</help>
  <property name="text" type="text">What it says.</property>
  <look model="sign"/>
  <sound event="say" file="sign.ogg"/>
</object>
