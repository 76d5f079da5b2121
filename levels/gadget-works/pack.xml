<?xml version="1.0" encoding="UTF-8"?>
<pack format="1" id="gadget-works" title="Gadget Works" author="The Tumblewick authors" unlocking="in_turn">
  <description>Plates, lifts, locks and other contraptions to think your way through.</description>
  <world>
    <level file="either-or.xml"/>
    <level file="the-glass-floor.xml"/>
    <level file="ups-and-downs.xml"/>
    <level file="borrowed-keys.xml"/>
    <level file="in-the-balance.xml"/>
  </world>
</pack>
