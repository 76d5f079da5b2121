<?xml version="1.0" encoding="UTF-8"?>
<pack format="1" id="falling-blocks" title="Falling Blocks" author="The Tumblewick authors">
  <description>Fill whole rows: for a best score, or in three challenges.</description>
  <level file="endless.xml" id="endless"/>
  <level file="spring-cleaning.xml" id="spring-cleaning"/>
  <level file="the-chimney.xml" id="the-chimney"/>
  <level file="crooked-company.xml" id="crooked-company"/>
</pack>
