<?xml version="1.0" encoding="UTF-8"?>
<pack format="1" id="odd-jobs" title="Odd Jobs" author="The Tumblewick authors">
  <description>Gems that open doors and blocks that bridge a pond: how you play the board changes the way ahead.</description>
  <world>
    <level file="the-jewellers-doors.xml" par="80"/>
    <level file="mirror-pond.xml" par="60"/>
  </world>
</pack>
