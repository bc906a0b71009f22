<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="A castle takes the gold of its fief">
  <use tileset="base"/>
  <use tileset="gold-mines"/>
  <use tileset="bridges-castles" rules="castle"/>
  <player color="red"/>
  <player color="blue"/>
  <position turn="red">
    <tile at="0,0" type="base/E"/>
    <tile at="0,-1" type="base/E" rotate="180"/>
    <tile at="1,0" type="base/A" rotate="270"/>
    <tile at="0,1" type="base/B"/>
    <tile at="-1,0" type="base/B"/>
    <castle at="0,0 city:N"/>
    <figure at="0,0 city:N" player="red"/>
    <gold at="-1,0"/>
    <gold at="0,-1"/>
    <gold at="0,1"/>
  </position>
  <play>
    <turn tile="base/A">
      <place at="2,0" rotate="90"/>
    </turn>
    <expect player="red" gold="2" score="2"/>
    <expect at="0,1" gold="1"/>
  </play>
</scenario>
