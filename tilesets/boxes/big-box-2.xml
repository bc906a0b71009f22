<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Big Box 2 (2008)">
  <use tileset="base"/>
  <use tileset="inns-cathedrals"/>
  <use tileset="traders-builders"/>
  <use tileset="princess-dragon"/>
  <use tileset="abbey-mayor"/>
  <use tileset="count"/>
  <use tileset="king-robber"/>
  <use tileset="river-2"/>
  <use tileset="cult"/>
  <option name="count-final" value="any-quarter"/>
  <player color="red"/>
  <player color="blue"/>
</scenario>
