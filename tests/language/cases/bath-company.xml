<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Two followers go home, and a surrounded bath lets go">
  <use tileset="base"/>
  <use tileset="barber-surgeons"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <position>
    <tile at="0,0" type="base/D"/>
    <tile at="-1,0" type="base/A" rotate="270"/>
    <tile at="1,0" type="barber-surgeons/C"/>
    <figure at="0,0 road:E" player="red"/>
    <figure at="1,0 road:E" player="blue"/>
  </position>
  <play>
    <turn tile="base/A"><place at="2,0" rotate="90"/></turn>
    <expect player="red" score="8" followers="7"/>
    <expect player="blue" score="8" followers="7"/>
  </play>
</scenario>
