<object format="1" type="xsource" name="Excludable source" group="Sound and text" behaviour="excludable_source">
  <help>A sound source that is silent while the hero is in a quiet zone that names it. Actions cannot pause it.</help>
  <traits>bodiless, area</traits>
  <property name="path" type="sound">The sound.</property>
  <property name="volume" type="decimal" min="-100" max="24" default="0">In decibels; 0 is full.</property>
  <property name="pitch" type="decimal" min="1" max="1000" default="100">In percent.</property>
  <ignores>minz, maxz, z1, z2</ignores>
  <look model="token_source"/>
  <sound event="loop" file="hum.ogg" property="path"/>
</object>
