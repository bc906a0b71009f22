<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="By an option, they count around him">
  <use tileset="base"/>
  <use tileset="monasteries"/>
  <use tileset="little-buildings"/>
  <option name="monastery-reach" value="around"/>
  <player color="red"/>
  <player color="blue"/>
  <position turn="red">
    <tile at="0,0" type="monasteries/A"/>
    <tile at="0,1" type="base/U"/>
    <tile at="1,1" type="base/U"/>
    <tile at="0,2" type="base/U"/>
    <figure at="0,0 abbacy" player="red"/>
    <shed at="0,0"/>
    <house at="1,1"/>
  </position>
  <play>
    <end/>
    <expect player="red" score="5"/>
  </play>
</scenario>
