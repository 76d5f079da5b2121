<?xml version="1.0" encoding="UTF-8"?>
<pack format="1" id="tinkers-yard" title="Tinker's Yard" author="The Tumblewick authors">
  <description>A sample mod, with a hero, a box, a tile, a monster and a card of its own.</description>
  <level file="light-as-stone.xml" id="light-as-stone" par="58"/>
  <level file="right-about.xml" id="right-about" par="37"/>
  <level file="sidle.xml" id="sidle" par="32"/>
  <level file="overwound.xml" id="overwound"/>
</pack>
