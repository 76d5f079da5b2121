<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Tumblewick" author="The Tumblewick authors" theme="garden">
  <!-- The scene behind the title screen: its solution is a dance that plays in a loop. -->
  <tiles>
    <key symbol="." type="floor"/>
    <key symbol="," type="floor" style="b"/>
    <key symbol=":" type="floor" style="c"/>
    <key symbol="#" type="wall"/>
    <key symbol="H" type="wall" height="1.5"/>
    <key symbol="~" type="water"/>
    <key symbol="^" type="lava"/>
    <key symbol="G" type="exit_gate"/>
    <key symbol="b" type="floor_button" shape="round" color="blue"/>
    <key symbol="B" type="color_gate" color="blue"/>
    <row> #######H###H</row>
    <row>##^^^.###:::#</row>
    <row>#.^^^...#:::#</row>
    <row>#...,,,.##G##</row>
    <row>....,,,.#.,..</row>
    <row>.~~~,,,,B,,..</row>
    <row>.~.~..,.#....</row>
    <row>..~~..,b.#...</row>
    <row> .....,~~  ..</row>
  </tiles>
  <objects>
    <object type="hero" x="4" y="5"/>
    <object type="hero" x="6" y="5" who="moss"/>
    <object type="hero" x="6" y="3" who="juno"/>
    <object type="hero" x="4" y="3" who="bram"/>
    <object type="wood_box" x="3" y="3"/>
    <object type="wood_box" x="5" y="6"/>
    <object type="crate" x="7" y="4"/>
    <object type="crate" x="10" y="6"/>
    <object type="crate" x="12" y="7"/>
    <object type="coin" x="1" y="2"/>
    <object type="coin" x="6" y="2"/>
    <object type="coin" x="5" y="4"/>
    <object type="coin" x="9" y="4"/>
    <object type="coin" x="12" y="4"/>
    <object type="coin" x="2" y="6"/>
    <object type="coin" x="4" y="8"/>
    <object type="exit" x="10" y="1"/>
  </objects>
  <solution rules="1">96t [@pip r @moss u @juno l @bram d] 23t [@pip r @moss u @juno l @bram d] 23t [@pip u @moss l @juno d @bram r] 23t [@pip u @moss l @juno d @bram r] 23t [@pip l @moss d @juno r @bram u] 23t [@pip l @moss d @juno r @bram u] 23t [@pip d @moss r @juno u @bram l] 23t [@pip d @moss r @juno u @bram l] 71t [@pip u @moss l @juno d @bram r] 23t [@pip u @moss l @juno d @bram r] 23t [@pip r @moss u @juno l @bram d] 23t [@pip r @moss u @juno l @bram d] 23t [@pip d @moss r @juno u @bram l] 23t [@pip d @moss r @juno u @bram l] 23t [@pip l @moss d @juno r @bram u] 23t [@pip l @moss d @juno r @bram u] 95t [@moss d] 23t [@moss l] 23t [@moss l @juno u] 47t [@bram d] 23t [@juno l @bram l] 23t [@moss l] 23t [@pip u @moss l] 23t [@pip r @juno r @bram u] 23t [@juno r] 23t [@juno d] 23t [@moss r] 23t [@moss r @bram d] 71t [@bram u] 23t [@bram l] 23t [@pip l @bram l] 23t [@pip l @moss r @bram u] 23t [@pip l @moss r @juno d] 23t [@pip l] 23t [@pip l @juno d @bram d] 23t [@pip d @moss u @bram r] 23t [@pip d @moss u @juno d @bram r] 23t [@pip d] 23t [@pip r @bram d] 23t [@pip d @bram l] 23t [@pip r @bram l] 23t [@pip r @bram l] 23t [@pip r @bram d] 23t [@bram d] 23t [@bram d] 23t [@bram r] 23t [@bram d] 23t [@pip r @juno u @bram r] 23t [@pip r @bram r] 23t [@pip u @bram r] 23t [@pip u] 23t [@pip u @moss r @bram r] 23t [@bram u] 23t [@bram u] 71t [@juno r] 23t [@juno r] 23t [@pip r @juno u] 23t [@pip r] 23t [@pip r @juno r] 23t [@pip d @moss d @juno r] 23t [@moss r @juno r] 23t [@moss r @bram u] 23t [@pip r @moss r @bram r] 23t [@bram r] 23t [@bram r] 23t [@bram r] 95t [@moss u] 23t [@moss u] 23t [@moss u] 23t [@pip u @moss r] 23t [@pip u] 23t [@pip u] 23t [@pip u @juno l] 23t [@pip l @juno l] 47t [@bram r] 47t [@juno u] 23t [@juno u] 23t [@bram u] 23t [@bram u] 71t [@juno u] 71t [@pip u @moss u] 47t [@pip r] 23t [@bram u] 23t [@moss l] 71t [@bram u] 23t</solution>
</level>
