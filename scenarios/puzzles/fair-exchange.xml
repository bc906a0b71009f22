<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Fair exchange">
  <note>Each player has three followers. The bonus is not the only thing that La Porxada offers.</note>
  <use tileset="base"/>
  <use tileset="porxada"/>
  <option name="followers" value="3"/>
  <player color="red" score="1"/>
  <player color="blue" score="4"/>
  <position turn="red">
    <tile at="0,0" type="base/D"/>
    <tile at="1,0" type="base/V" rotate="90"/>
    <tile at="0,-1" type="base/H"/>
    <tile at="0,-2" type="base/P" rotate="180"/>
    <tile at="-1,-1" type="base/E" rotate="270"/>
    <tile at="-1,0" type="base/U"/>
    <tile at="0,-3" type="base/U" rotate="90"/>
    <figure at="1,0 road:N" type="follower" player="red"/>
    <figure at="0,-2 city:E" type="follower" player="red"/>
    <figure at="-1,-1 field:N" type="follower" player="blue"/>
    <figure at="0,-3 road:N" type="follower" player="blue"/>
  </position>
  <pile order="fixed">porxada/A base/F base/E</pile>
  <puzzle goal="win" value="1" difficulty="medium"
          prompt="Red to play and win. Everyone knows the order of the last three tiles."/>
</scenario>
