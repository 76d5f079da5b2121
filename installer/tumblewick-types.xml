<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-tumblewick-pack">
    <comment>Tumblewick level pack</comment>
    <sub-class-of type="application/zip"/>
    <icon name="tumblewick"/>
    <glob pattern="*.twpack"/>
  </mime-type>
</mime-info>
