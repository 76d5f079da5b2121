<?xml version="1.0" encoding="UTF-8"?>
<pack format="1" id="first-light" title="First Light" author="The Tumblewick authors" unlocking="in_turn">
  <description>Nine small islands that teach boxes, buttons and teamwork.</description>
  <world>
    <level file="morning-stroll.xml"/>
    <level file="over-the-brook.xml"/>
    <level file="somewhere-to-stand.xml"/>
    <level file="halfway-there.xml"/>
    <level file="playing-with-fire.xml"/>
    <level file="the-doorstop.xml"/>
    <level file="the-long-way-round.xml"/>
    <level file="after-you.xml"/>
    <level file="four-lanterns.xml"/>
  </world>
</pack>
