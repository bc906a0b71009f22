<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Basic box, since 2014">
  <use tileset="base"/>
  <use tileset="river"/>
  <use tileset="abbot"/>
  <option name="wagon" value="adjacent"/>
  <player color="red"/>
  <player color="blue"/>
</scenario>
