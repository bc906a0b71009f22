<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="An abbot stays on a surrounded monastery, which pays no castle">
  <use tileset="base"/>
  <use tileset="monasteries"/>
  <use tileset="bridges-castles" rules="castle"/>
  <player color="red"/>
  <player color="blue"/>
  <position turn="red">
    <tile at="0,0" type="monasteries/A"/>
    <tile at="-1,-1" type="base/U"/>
    <tile at="0,-1" type="base/U"/>
    <tile at="1,-1" type="base/U"/>
    <tile at="-1,1" type="base/U"/>
    <tile at="0,1" type="base/U"/>
    <tile at="-1,0" type="monasteries/B"/>
    <tile at="1,0" type="base/E" rotate="90"/>
    <tile at="2,0" type="base/E" rotate="270"/>
    <figure at="0,0 abbacy" player="red"/>
    <castle at="1,0 city:E"/>
    <figure at="1,0 city:E" player="blue"/>
  </position>
  <play>
    <turn tile="base/U">
      <place at="1,1"/>
    </turn>
    <expect player="red" score="0" followers="6"/>
    <expect player="blue" score="0" followers="6"/>
    <end/>
    <expect player="red" score="6"/>
  </play>
</scenario>
