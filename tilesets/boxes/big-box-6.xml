<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Big Box 6 and 7 (since 2017)">
  <use tileset="base"/>
  <use tileset="inns-cathedrals"/>
  <use tileset="traders-builders"/>
  <use tileset="river"/>
  <use tileset="abbot"/>
  <use tileset="flier"/>
  <use tileset="messages"/>
  <use tileset="ferries"/>
  <use tileset="gold-mines"/>
  <use tileset="mage-witch"/>
  <use tileset="robbers"/>
  <use tileset="crop-circles"/>
  <option name="wagon" value="adjacent"/>
  <player color="red"/>
  <player color="blue"/>
</scenario>
