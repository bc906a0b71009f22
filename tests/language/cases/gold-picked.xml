<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Players pick disputed gold in turn">
  <use tileset="base"/>
  <use tileset="gold-mines"/>
  <player color="red"/>
  <player color="blue"/>
  <position turn="red">
    <tile at="0,0" type="base/A" rotate="270"/>
    <tile at="1,0" type="base/D"/>
    <tile at="1,-1" type="base/N" rotate="180"/>
    <tile at="2,-1" type="base/N" rotate="270"/>
    <figure at="0,0 road:E" player="blue"/>
    <figure at="1,0 city:N" player="red"/>
    <gold at="1,0"/>
    <gold at="1,-1"/>
    <gold at="0,0"/>
  </position>
  <play>
    <turn tile="base/L">
      <place at="2,0"/>
      <refused rule="gold-mines.claim"><pick-tile at="0,0"/></refused>
      <pick-tile at="1,-1"/>
      <pick-tile at="1,0"/>
    </turn>
    <expect player="red" gold="1"/>
    <expect player="blue" gold="2"/>
  </play>
</scenario>
