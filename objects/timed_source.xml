<object format="1" type="timed_source" name="Timed source" group="Sound and text" behaviour="source">
  <help>A sound that plays again and again, with a rest between.</help>
  <traits>bodiless, area</traits>
  <property name="path" type="sound">The sound.</property>
  <property name="volume" type="decimal" min="-100" max="24" default="0">In decibels; 0 is full.</property>
  <property name="pitch" type="decimal" min="1" max="1000" default="100">In percent.</property>
  <property name="interval_ms" type="integer" min="1" max="1000000000" default="3000">
    Milliseconds from one start to the next.
  </property>
  <property name="paused" type="boolean" default="false">Whether it starts paused.</property>
  <ignores>minz, maxz, z1, z2</ignores>
  <look model="token_timed_source"/>
  <sound event="sound" file="chime.ogg" property="path"/>
</object>
