<tile format="1" type="ice" name="Ice" group="Moving floors" behaviour="ice">
  <help>
    Heroes and boxes slide on until they are off it, and round its corners. Blocked, they rebound; blocked
    both ways, they are destroyed.
  </help>
  <traits>ground</traits>
  <property name="corner" type="choice" values="none,ne,nw,se,sw" default="none">The two sides that a corner joins.</property>
  <look terrain="floor" texture="ice.png" model="ice_corner" tint="#f2fcff">
    <only part="corner_ne" property="corner" value="ne"/>
    <only part="corner_nw" property="corner" value="nw"/>
    <only part="corner_se" property="corner" value="se"/>
    <only part="corner_sw" property="corner" value="sw"/>
  </look>
  <sound event="carry" file="glide.ogg"/>
</tile>
