<?xml version="1.0" encoding="UTF-8"?>
<tileset format="1" id="wells" name="Wells">
  <tile id="A" count="2">
    <road sides="E W"/>
  </tile>
</tileset>
