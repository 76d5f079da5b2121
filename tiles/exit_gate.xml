<tile format="1" type="exit_gate" name="Exit gate" group="Gates and buttons" behaviour="exit_gate">
  <help>A door that opens for good once every coin has been collected.</help>
  <traits>ground</traits>
  <look terrain="floor" model="exit_gate" tint="#ffd24a">
    <motion part="bars" kind="sink" amount="0.58"/>
  </look>
  <sound event="open" file="gate_open.ogg"/>
</tile>
