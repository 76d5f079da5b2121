<?xml version="1.0" encoding="UTF-8"?>
<pack format="1" id="warehouse" title="The Warehouse" author="The Tumblewick authors" unlocking="in_turn">
  <description>Four classic puzzles: push a crate on to every goal.</description>
  <world>
    <level file="opening-time.xml"/>
    <level file="the-grand-tour.xml"/>
    <level file="crossed-orders.xml"/>
    <level file="shunting-yard.xml"/>
  </world>
</pack>
