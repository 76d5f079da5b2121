<tile format="1" type="void" name="Void" group="Ground" behaviour="plain">
  <help>Open sky. Nothing can step or be pushed into it.</help>
  <classic>Empty</classic>
  <look terrain="none"/>
</tile>
