<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="By an option, a German monastery takes the gold of its lines">
  <use tileset="base"/>
  <use tileset="gold-mines"/>
  <use tileset="monasteries"/>
  <option name="base-monasteries" value="kept"/>
  <option name="monastery-reach" value="lines"/>
  <player color="red"/>
  <player color="blue"/>
  <position turn="red">
    <tile at="0,0" type="monasteries/A"/>
    <tile at="-1,0" type="base/B"/>
    <tile at="1,0" type="base/B"/>
    <tile at="-1,-1" type="base/U"/>
    <tile at="0,-1" type="base/U"/>
    <tile at="1,-1" type="base/U"/>
    <tile at="-1,1" type="base/U"/>
    <tile at="0,1" type="base/U"/>
    <tile at="2,0" type="base/E"/>
    <figure at="0,0 monastery" player="red"/>
    <gold at="-1,-1"/>
    <gold at="0,0"/>
    <gold at="2,0"/>
  </position>
  <play>
    <turn tile="base/U">
      <place at="1,1"/>
    </turn>
    <expect player="red" gold="1" score="9"/>
    <expect at="2,0" gold="0"/>
  </play>
</scenario>
