<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Under the token the Gingerbread Man pays, and stays">
  <use tileset="base"/>
  <use tileset="porxada"/>
  <use tileset="gingerbread"/>
  <player color="red" name="Ana" porxada-token="yes"/>
  <player color="blue" name="Ben"/>
  <position>
    <tile at="0,0" type="base/D"/>
    <tile at="0,-1" type="base/F" rotate="90"/>
    <figure at="0,0 city:N" player="red"/>
    <tile at="0,1" type="base/E" rotate="180"/>
    <figure at="0,1 city:S" player="blue"/>
    <gingerbread-man at="0,0 city:N"/>
  </position>
  <play>
    <end/>
    <expect player="red" score="8"/>
    <expect player="blue" score="1"/>
    <expect at="0,0" gingerbread-man="1"/>
  </play>
</scenario>
