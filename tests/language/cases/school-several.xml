<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="With features of several players, the teacher’s holder says which is first">
  <use tileset="base"/>
  <use tileset="school"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <player color="green" name="Cem" teacher="yes"/>
  <position>
    <tile at="0,0" type="base/E"/>
    <tile at="1,-1" type="base/A" rotate="90"/>
    <tile at="-1,-1" type="base/A" rotate="270"/>
    <figure at="0,0 city:N" player="red"/>
    <figure at="1,-1 road:W" player="blue"/>
  </position>
  <play>
    <turn tile="base/D">
      <place at="0,-1" rotate="180"/>
      <pick-feature on="0,-1 road:E"/>
    </turn>
    <expect player="red" score="4"/>
    <expect player="blue" score="3"/>
    <expect player="green" score="3" teacher="no"/>
  </play>
</scenario>
