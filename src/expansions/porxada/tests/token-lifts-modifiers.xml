<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="La Porxada's token counts a cathedral city, its Darmstadtium and its watchtower as completed">
  <use tileset="base"/>
  <use tileset="porxada"/>
  <use tileset="inns-cathedrals"/>
  <use tileset="darmstadt"/>
  <use tileset="watchtowers"/>
  <player color="red" porxada-token="yes"/>
  <player color="blue"/>
  <position turn="red">
    <tile at="0,0" type="inns-cathedrals/A"/>
    <tile at="1,0" type="darmstadt/A"/>
    <tile at="0,1" type="watchtowers/C"/>
    <figure at="0,1 city:N" player="red" type="follower"/>
  </position>
  <play>
    <end/>
    <note>Three tiles at 3, then 3 for the Darmstadtium, and 3 for the city tiles round the watchtower.</note>
    <expect player="red" score="15"/>
  </play>
</scenario>
