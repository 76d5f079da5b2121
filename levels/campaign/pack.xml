<?xml version="1.0" encoding="UTF-8"?>
<pack format="1" id="campaign" title="The Scattered Flame" author="The Tumblewick authors">
  <level file="brookside/halfway-there.xml"/>
  <level file="brookside/morning-stroll.xml"/>
  <level file="brookside/over-the-brook.xml"/>
  <level file="brookside/playing-with-fire.xml"/>
  <level file="brookside/somewhere-to-stand.xml"/>
  <level file="great-wick/four-lanterns.xml"/>
  <level file="sky-terraces/borrowed-keys.xml"/>
  <level file="sky-terraces/either-or.xml"/>
  <level file="sky-terraces/in-the-balance.xml"/>
  <level file="sky-terraces/the-glass-floor.xml"/>
  <level file="sky-terraces/ups-and-downs.xml"/>
  <level file="twin-keep/after-you.xml"/>
  <level file="twin-keep/the-doorstop.xml"/>
  <level file="twin-keep/the-long-way-round.xml"/>
</pack>
