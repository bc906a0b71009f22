<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Under the token no message is drawn">
  <use tileset="base"/>
  <use tileset="porxada"/>
  <use tileset="messages"/>
  <player color="red" name="Ana" porxada-token="yes" score="4"/>
  <player color="blue" name="Ben"/>
  <position>
    <tile at="0,0" type="base/D"/>
    <tile at="0,-1" type="base/F" rotate="90"/>
    <figure at="0,0 city:N" player="red"/>
  </position>
  <play>
    <end/>
    <expect player="red" score="10" second-marker="0"/>
    <expect messages=""/>
  </play>
</scenario>
