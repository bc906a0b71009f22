<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="The very figure goes to the bath">
  <use tileset="base"/>
  <use tileset="barber-surgeons"/>
  <use tileset="inns-cathedrals"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <position>
    <tile at="0,0" type="barber-surgeons/A"/>
    <figure at="0,0 city:N" player="red" type="big-follower"/>
  </position>
  <play>
    <turn tile="base/E"><place at="0,-1" rotate="180"/></turn>
    <expect player="red" score="7"/>
    <expect at="0,0" figures="red:big-follower"/>
  </play>
</scenario>
