<?xml version="1.0" encoding="UTF-8"?>
<pack format="1" id="gem-cutters" title="Gem Cutters" author="The Tumblewick authors" unlocking="in_turn">
  <description>Line up three or more gems, and meet each goal before the swaps run out.</description>
  <level file="pocket-money.xml" id="pocket-money"/>
  <level file="red-letter-day.xml" id="red-letter-day"/>
  <level file="stepping-stones.xml" id="stepping-stones"/>
  <level file="six-of-one.xml" id="six-of-one"/>
  <level file="the-hourglass.xml" id="the-hourglass"/>
  <level file="the-quarry.xml" id="the-quarry"/>
  <level file="the-colonnade.xml" id="the-colonnade"/>
  <level file="crown-jewels.xml" id="crown-jewels"/>
</pack>
