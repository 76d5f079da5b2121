<?xml version="1.0" encoding="UTF-8"?>
<pack format="1" id="together" title="Together" author="The Tumblewick authors">
  <description>Six short levels for two players, one leading Pip and the other Moss.</description>
  <world>
    <level file="good-neighbours.xml" id="good-neighbours" par="46"/>
    <level file="ready-steady.xml" id="ready-steady" par="60"/>
    <level file="going-up.xml" id="going-up" par="88"/>
    <level file="pairs-skating.xml" id="pairs-skating" par="36"/>
    <level file="against-the-flow.xml" id="against-the-flow" par="62"/>
    <level file="run-for-it.xml" id="run-for-it" par="76"/>
  </world>
</pack>
