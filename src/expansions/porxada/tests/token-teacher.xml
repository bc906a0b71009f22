<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Under the token the teacher brings nothing">
  <use tileset="base"/>
  <use tileset="porxada"/>
  <use tileset="school"/>
  <player color="red" name="Ana" porxada-token="yes"/>
  <player color="blue" name="Ben" teacher="yes"/>
  <position>
    <tile at="0,0" type="base/D"/>
    <tile at="0,-1" type="base/F" rotate="90"/>
    <figure at="0,0 city:N" player="red"/>
  </position>
  <play>
    <end/>
    <expect player="red" score="6"/>
    <expect player="blue" score="0" teacher="yes"/>
  </play>
</scenario>
