<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.tumblewick.Tumblewick</id>
  <name>Tumblewick</name>
  <summary>Lead the lantern folk through tile puzzles</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The Tumblewick authors</developer_name>
  <description>
    <p>
      Lead four lantern folk over floating islands: push boxes into bridges, hold gates open for each other, work
      levers and lifts, collect the coins and reach the exit.
    </p>
    <p>
      There are gem boards, falling blocks and card duels too, and up to four can play together. It comes with a level
      editor and a solver, and plays Sokoban collections.
    </p>
  </description>
  <launchable type="desktop-id">tumblewick.desktop</launchable>
  <provides>
    <binary>tumblewick</binary>
    <binary>tumblewick-editor</binary>
    <binary>tumblewick-tool</binary>
    <mediatype>application/x-tumblewick-pack</mediatype>
    <mediatype>application/x-tumblewick-level</mediatype>
    <mediatype>application/x-sokoban</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="0.1.0" date="2026-12-31"/>
  </releases>
</component>
