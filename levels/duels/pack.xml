<?xml version="1.0" encoding="UTF-8"?>
<pack format="1" id="duels" title="Duels" author="The Tumblewick authors" unlocking="in_turn">
  <description>Five opponents across a card table, each with a plan of their own.</description>
  <level file="old-tallow.xml" id="old-tallow"/>
  <level file="queen-midge.xml" id="queen-midge"/>
  <level file="sir-kettle.xml" id="sir-kettle"/>
  <level file="auntie-bramble.xml" id="auntie-bramble"/>
  <level file="the-snuffer.xml" id="the-snuffer"/>
</pack>
