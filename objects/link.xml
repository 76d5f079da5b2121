<object format="1" type="link" name="Link" group="Logic" behaviour="link">
  <help>Adds an action to another object's event, without changing that object.</help>
  <traits>bodiless</traits>
  <property name="source" type="ids">The id of the object whose event it is.</property>
  <property name="event" type="text" default="activate">Which event, such as activate or deactivate.</property>
  <property name="action" type="text">An action's name, or whole actions.</property>
  <property name="target" type="text">What follows the name and its colon: mostly an id.</property>
  <property name="delay" type="integer" min="0" max="1000000000" default="0">Milliseconds to wait first.</property>
  <look model="token_link"/>
</object>
