<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Big Box 5 (2014)">
  <use tileset="base"/>
  <use tileset="inns-cathedrals"/>
  <use tileset="traders-builders"/>
  <use tileset="river"/>
  <use tileset="hills-sheep"/>
  <use tileset="wheel"/>
  <player color="red"/>
  <player color="blue"/>
</scenario>
