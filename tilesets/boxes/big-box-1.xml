<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Big Box 1 (2006)">
  <use tileset="base"/>
  <use tileset="inns-cathedrals"/>
  <use tileset="traders-builders"/>
  <use tileset="princess-dragon"/>
  <use tileset="tower"/>
  <use tileset="river"/>
  <player color="red"/>
  <player color="blue"/>
</scenario>
