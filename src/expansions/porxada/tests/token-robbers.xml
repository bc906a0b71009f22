<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Under the token nothing is robbed">
  <note>The robber pays its 3 for the end of the game, and no half of the city’s 12.</note>
  <use tileset="base"/>
  <use tileset="porxada"/>
  <use tileset="robbers"/>
  <player color="red" name="Ana" porxada-token="yes" score="4"/>
  <player color="blue" name="Ben" robber-space="4"/>
  <position>
    <tile at="0,0" type="base/D"/>
    <tile at="0,-1" type="base/F" rotate="90"/>
    <figure at="0,0 city:N" player="red"/>
    <tile at="0,-2" type="base/F" rotate="90"/>
    <tile at="0,-3" type="base/G" rotate="90"/>
  </position>
  <play>
    <end/>
    <expect player="red" score="16"/>
    <expect player="blue" score="3"/>
  </play>
</scenario>
