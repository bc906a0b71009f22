<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Big Box 4 (2012)">
  <use tileset="base"/>
  <use tileset="inns-cathedrals"/>
  <use tileset="traders-builders"/>
  <use tileset="flier"/>
  <use tileset="messages"/>
  <use tileset="ferries"/>
  <use tileset="gold-mines"/>
  <use tileset="mage-witch"/>
  <use tileset="robbers"/>
  <use tileset="crop-circles"/>
  <player color="red"/>
  <player color="blue"/>
</scenario>
