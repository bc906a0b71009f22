<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Sheep on a shepherd’s field are his">
  <use tileset="base"/>
  <use tileset="hills-sheep"/>
  <player color="red"/>
  <player color="blue"/>
  <position turn="red">
    <tile at="0,0" type="base/D"/>
    <figure at="0,0 field:S" type="shepherd" player="red"/>
    <sheep-3 at="0,0 field:S"/>
  </position>
  <play>
    <turn tile="base/B">
      <place at="0,1"/>
      <choose option="2"/>
    </turn>
    <expect player="red" score="3"/>
  </play>
</scenario>
