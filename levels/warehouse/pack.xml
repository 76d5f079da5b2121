<?xml version="1.0" encoding="UTF-8"?>
<pack format="1" id="warehouse" title="The Warehouse" author="The Tumblewick authors" unlocking="in_turn">
  <description>Push every crate on to a goal.</description>
  <world>
    <level file="opening-time.xml"/>
  </world>
</pack>
