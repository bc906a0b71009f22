<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="A tie shares the gold from the active player on, and what is left is lost">
  <use tileset="base"/>
  <use tileset="gold-mines"/>
  <player color="red"/>
  <player color="blue"/>
  <position turn="red">
    <tile at="0,0" type="base/A" rotate="270"/>
    <tile at="1,0" type="base/U"/>
    <tile at="0,1" type="base/B"/>
    <figure at="0,0 road:E" player="red"/>
    <figure at="1,0 road:E" player="blue"/>
    <gold at="0,0"/>
    <gold at="0,0"/>
    <gold at="1,0"/>
    <gold at="0,1"/>
  </position>
  <play>
    <turn tile="base/A">
      <place at="2,0" rotate="90"/>
    </turn>
    <expect player="red" gold="2" score="3"/>
    <expect player="blue" gold="1"/>
    <end/>
    <expect player="red" score="5"/>
  </play>
</scenario>
