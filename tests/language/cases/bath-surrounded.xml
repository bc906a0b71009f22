<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="A surrounded bath lets its guest go">
  <use tileset="base"/>
  <use tileset="barber-surgeons"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <position>
    <tile at="0,0" type="barber-surgeons/A"/>
    <tile at="-1,-1" type="base/B"/>
    <tile at="1,-1" type="base/B"/>
    <tile at="-1,0" type="base/B"/>
    <tile at="1,0" type="base/B"/>
    <tile at="-1,1" type="base/E" rotate="180"/>
    <tile at="0,1" type="base/E" rotate="180"/>
    <tile at="1,1" type="base/E" rotate="180"/>
    <figure at="0,0 bathhouse" player="blue"/>
  </position>
  <play>
    <turn tile="base/E">
      <place at="0,-1" rotate="180"/>
      
    </turn>
    <expect player="blue" followers="7" score="0"/>
  </play>
</scenario>
