<?xml version="1.0" encoding="UTF-8"?>
<pack format="1" id="warehouse" title="The Warehouse" author="The Tumblewick authors" unlocking="in_turn">
  <description>Twelve small, devious puzzles: push a crate on to every goal.</description>
  <world>
    <level file="opening-time.xml" par="31"/>
    <level file="return-to-sender.xml" par="38"/>
    <level file="crossed-orders.xml" par="45"/>
    <level file="round-the-fountain.xml" par="52"/>
    <level file="the-grand-tour.xml" par="68"/>
    <level file="shunting-yard.xml" par="70"/>
    <level file="dry-run.xml" par="76"/>
    <level file="back-to-front.xml" par="81"/>
    <level file="mind-the-door.xml" par="103"/>
    <level file="all-but-one.xml" par="98"/>
    <level file="the-long-quay.xml" par="135"/>
    <level file="stocktaking.xml" par="152"/>
  </world>
</pack>
