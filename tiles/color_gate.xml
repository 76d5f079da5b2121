<tile format="1" type="color_gate" name="Colour gate" group="Gates and buttons" behaviour="color_gate">
  <help>A door that is open while any button of its colour is down. When it closes, it destroys whatever is in it.</help>
  <traits>ground</traits>
  <property name="color" type="color" default="red">The buttons that open it.</property>
  <look terrain="floor" model="color_gate" color_from="color">
    <motion part="bars" kind="sink" amount="0.58"/>
  </look>
  <sound event="open" file="gate_open.ogg"/>
  <sound event="close" file="gate_close.ogg"/>
</tile>
