<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-tumblewick-pack">
    <comment>Tumblewick level pack</comment>
    <sub-class-of type="application/zip"/>
    <icon name="tumblewick"/>
    <glob pattern="*.twpack"/>
  </mime-type>
  <mime-type type="application/x-tumblewick-level">
    <comment>Tumblewick level</comment>
    <sub-class-of type="application/xml"/>
    <icon name="tumblewick"/>
    <!-- Lighter than other XML, so that only what also has the magic is taken for a level. -->
    <glob pattern="*.xml" weight="40"/>
    <magic priority="60">
      <match type="string" offset="0:128" value="&lt;level format="/>
    </magic>
  </mime-type>
  <mime-type type="application/x-sokoban">
    <comment>Sokoban levels</comment>
    <sub-class-of type="text/plain"/>
    <icon name="tumblewick"/>
    <glob pattern="*.xsb"/>
    <glob pattern="*.sok"/>
    <glob pattern="*.slc"/>
  </mime-type>
</mime-info>
