<object format="1" type="timer_trigger" name="Timer" group="Logic" behaviour="timer">
  <help>Fires a while after it is started, once or again and again.</help>
  <traits>bodiless</traits>
  <property name="delay_ms" type="integer" min="0" max="1000000000" default="1000">
    Milliseconds until it first fires.
  </property>
  <property name="interval_ms" type="integer" min="0" max="1000000000" default="0">
    Milliseconds between firings after that; 0 for only one.
  </property>
  <property name="on_activate" type="actions">What happens each time that it fires.</property>
  <property name="on_deactivate" type="actions">What the action deactivate does to it.</property>
  <property name="auto_start" type="boolean" default="false">Whether it starts with the level.</property>
  <property name="single_use" type="boolean" default="false">
    Whether it fires only once, even if it is started again.
  </property>
  <look model="token_timer"/>
</object>
