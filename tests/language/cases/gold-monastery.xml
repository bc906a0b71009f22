<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="A monastery takes the gold of its nine tiles">
  <use tileset="base"/>
  <use tileset="gold-mines"/>
  <use tileset="monasteries"/>
  <option name="base-monasteries" value="kept"/>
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
    <expect player="red" gold="2" score="9"/>
    <expect at="2,0" gold="1"/>
  </play>
</scenario>
