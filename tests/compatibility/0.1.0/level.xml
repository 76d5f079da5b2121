<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Keepsake" author="The Tumblewick authors" theme="castle" backdrop="stars" music="puzzly" time="90" seed="4" on_start="speak:Grüße &amp; welcome">
  <!-- Kept as written. -->
  <tiles>
    <key symbol="#" type="wall" height="1.5"/>
    <key symbol="." type="floor" style="b"/>
    <key symbol="~" type="water"/>
    <key symbol="=" type="ice"/>
    <key symbol="G" type="exit_gate"/>
    <key symbol="o" type="floor_button" shape="square" color="red"/>
    <key symbol="R" type="color_gate" color="red"/>
    <row>############</row>
    <row>...~.=oR..G.</row>
    <row>.##########</row>
    <row>....</row>
  </tiles>
  <objects>
    <object type="hero" x="0" y="1" who="moss"/>
    <object type="wood_box" x="2" y="1"/>
    <object type="coin" x="4" y="1"/>
    <object type="bonus_coin" x="0" y="2"/>
    <object type="counter_trigger" id="pulls"/>
    <object type="lever" x="8" y="1" on_activate="increment:pulls">
      <script>
state.pulls = 0
function on_activate(event)
  state.pulls = state.pulls + 1
  vault:unlock()
end
</script>
    </object>
    <object type="door" id="vault" x="9" y="1" locked="true"/>
    <object type="sign" x="1" y="1" text="Wood floats."/>
    <object type="exit" x="11" y="1"/>
  </objects>
  <solution rules="1" perfect="true">du6re4r</solution>
</level>
