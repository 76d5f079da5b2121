<object format="1" type="listener" name="Listener" group="Logic" behaviour="listener">
  <help>Hears the action send, from anywhere in the level.</help>
  <traits>bodiless</traits>
  <property name="message" type="text">The name that it listens for.</property>
  <property name="on_message" type="actions">What happens when that is sent.</property>
  <property name="server_bound" type="boolean" default="false">
    In a network game, whether every player hears it, or only the one who set it off.
  </property>
  <look model="token_listener"/>
</object>
