<tile format="1" type="trampoline" name="Trampoline" group="Moving floors" behaviour="trampoline">
  <help>
    Throws a hero or box two cells, and one more for each bounce in a row. Landing on anything solid destroys
    it.
  </help>
  <traits>ground</traits>
  <look terrain="floor" model="trampoline">
    <motion part="mat" kind="sink" amount="0.08"/>
  </look>
  <sound event="bounce" file="bounce.ogg"/>
</tile>
