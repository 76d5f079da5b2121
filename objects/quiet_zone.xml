<object format="1" type="quiet_zone" name="Quiet zone" group="Sound and text" behaviour="exclusion">
  <help>An area in which the excludable sources that it names are silent.</help>
  <traits>bodiless, area</traits>
  <property name="source" type="ids">Their ids, with commas between.</property>
  <ignores>minz, maxz, z1, z2</ignores>
  <look model="token_xsource"/>
</object>
