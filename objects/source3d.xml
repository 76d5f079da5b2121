<object format="1" type="source3d" name="Point source" group="Sound and text" behaviour="source">
  <help>A sound that goes round at one cell.</help>
  <traits>bodiless, area</traits>
  <property name="path" type="sound">The sound.</property>
  <property name="volume" type="decimal" min="-100" max="24" default="0">In decibels; 0 is full.</property>
  <property name="pitch" type="decimal" min="1" max="1000" default="100">In percent.</property>
  <property name="paused" type="boolean" default="false">Whether it starts paused.</property>
  <ignores>minz, maxz, z1, z2</ignores>
  <look model="token_source3d"/>
  <sound event="loop" file="hum.ogg" property="path"/>
</object>
