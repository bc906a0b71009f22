<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Under the token a bathhouse pays, and keeps nobody">
  <use tileset="base"/>
  <use tileset="porxada"/>
  <use tileset="barber-surgeons"/>
  <player color="red" name="Ana" porxada-token="yes"/>
  <player color="blue" name="Ben"/>
  <position>
    <tile at="0,0" type="barber-surgeons/A"/>
    <tile at="0,1" type="barber-surgeons/B" rotate="180"/>
    <figure at="0,0 city:N" player="red"/>
    <figure at="0,1 city:S" player="blue"/>
  </position>
  <play>
    <end/>
    <expect player="red" score="5" followers="7"/>
    <expect player="blue" score="1"/>
    <expect at="0,0" figures=""/>
  </play>
</scenario>
