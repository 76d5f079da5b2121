<?xml version="1.0" encoding="UTF-8"?>
<play format="1" rules="1" level="keepsakes/cork.xml" clock="true" hints="false" assists="false" undone="false" moves="2">
  <leg seed="1353158161">
    <attempt>[@pip r]62t[@pip r]62t!</attempt>
  </leg>
</play>
