<?xml version="1.0" encoding="UTF-8"?>
<play format="1" rules="1" level="keepsakes/ford.xml" clock="true" hints="false" assists="false" undone="false" moves="6">
  <leg seed="1318717948">
    <attempt>[@pip r]62t[@pip r]62t[@pip r]61t[@pip r]62t[@pip r]62t[@pip r]23t!</attempt>
  </leg>
</play>
