<object format="1" type="panel" name="Panel" group="Sound and text" behaviour="panel">
  <help>A box of text with buttons, shown over the level. Pressing a button shuts it.</help>
  <traits>bodiless</traits>
  <property name="title" type="text">Its heading.</property>
  <property name="text" type="phrase">What it says, with references such as [level.moves].</property>
  <property name="visible" type="boolean" default="false">Whether it starts open.</property>
  <property name="open_message" type="text" alias="message">A message that opens it.</property>
  <property name="closable" type="boolean" default="true">Whether Back shuts it, if it has buttons.</property>
  <property name="on_close" type="actions">What happens when it shuts.</property>
  <entry name="button">
    <property name="label" type="text" alias="text">What the button says.</property>
    <property name="id" type="text">A name for it in recorded moves.</property>
    <property name="on_press" type="actions" alias="on_activate">What it does.</property>
    <property name="needs_saved" type="text">It is locked until the profile has a best of this name above 0.</property>
  </entry>
  <look model="token_panel"/>
  <sound event="show" file="panel.ogg"/>
</object>
