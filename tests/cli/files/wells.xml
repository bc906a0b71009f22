<?xml version="1.0" encoding="UTF-8"?>
<tileset format="1" id="wells" name="Wells">
  <!-- A street through a town gate. -->
  <tile id="A" count="2" edges="CFRF">
    <city sides="N"/>
    <road sides="S" to="city:N"/>
  </tile>
</tileset>
