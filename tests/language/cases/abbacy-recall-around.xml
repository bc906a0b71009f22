<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="By an option, a recalled abbot scores as a monk">
  <use tileset="base"/>
  <use tileset="monasteries"/>
  <use tileset="abbot"/>
  <option name="recalled-abbot" value="tiles-only"/>
  <player color="red"/>
  <player color="blue"/>
  <position turn="red">
    <tile at="0,0" type="monasteries/A"/>
    <tile at="0,1" type="base/U"/>
    <tile at="1,1" type="base/U"/>
    <tile at="-1,1" type="base/U"/>
    <figure at="0,0 abbacy" player="red" type="abbot"/>
    <figure at="0,0 abbacy" player="blue"/>
    <figure at="0,0 abbacy" player="blue"/>
  </position>
  <play>
    <turn tile="base/U">
      <place at="2,1"/>
      <recall on="0,0 abbacy"/>
    </turn>
    <expect player="red" score="4"/>
    <end/>
    <expect player="blue" score="2"/>
  </play>
</scenario>
