<?xml version="1.0" encoding="UTF-8"?>
<profile format="3" name="" last_level="keepsakes/cork.xml" last_set="/levels/keepsakes.twpack">
  <level key="keepsakes/ford.xml" score="0" moves="6" pushes="1" ticks="338" perfect="false"/>
</profile>
