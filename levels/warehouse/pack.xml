<?xml version="1.0" encoding="UTF-8"?>
<pack format="1" id="warehouse" title="The Warehouse" author="The Tumblewick authors" unlocking="in_turn">
  <description>Twelve small, devious puzzles: push a crate on to every goal.</description>
  <world>
    <level file="opening-time.xml"/>
    <level file="there-and-back.xml"/>
    <level file="crossed-orders.xml"/>
    <level file="round-the-fountain.xml"/>
    <level file="the-grand-tour.xml"/>
    <level file="shunting-yard.xml"/>
    <level file="dry-run.xml"/>
    <level file="back-to-front.xml"/>
    <level file="mind-the-door.xml"/>
    <level file="all-but-one.xml"/>
    <level file="the-long-quay.xml"/>
    <level file="stocktaking.xml"/>
  </world>
</pack>
