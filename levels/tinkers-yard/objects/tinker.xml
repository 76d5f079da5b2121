<object format="1" type="tinker" name="Tinker" extend="hero">
  <help>A clockwork mender, who plays as any hero does.</help>
  <look model="tinker.glb" scale="115%"/>
</object>
