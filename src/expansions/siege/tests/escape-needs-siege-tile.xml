<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="A monastery by the city, but far from the siege tile, gives no escape">
  <note>Source: Cathars rule sheet; JCZ changelog. Right result: Refused in Cathars and Besiegers (only RGG's Siege allows it).</note>
  <use tileset="base"/>
  <use tileset="siege"/>
  <player color="red"/>
  <player color="blue"/>
  <position turn="red">
    <tile at="0,0" type="siege/H"/>
    <tile at="0,-1" type="base/G" rotate="90"/>
    <tile at="0,-2" type="base/F" rotate="90"/>
    <tile at="1,-2" type="base/B"/>
    <figure at="0,0 city:N" player="red" type="follower"/>
  </position>
  <play>
    <turn tile="base/E"><place at="-1,0"/><refused><escape figure="0,0 city:N"/></refused></turn>
  </play>
</scenario>
