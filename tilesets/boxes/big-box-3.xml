<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Big Box 3 (2010)">
  <use tileset="base"/>
  <use tileset="inns-cathedrals"/>
  <use tileset="traders-builders"/>
  <use tileset="princess-dragon"/>
  <use tileset="abbey-mayor"/>
  <use tileset="bridges-castles"/>
  <use tileset="bazaars"/>
  <player color="red"/>
  <player color="blue"/>
</scenario>
