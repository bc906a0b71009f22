<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="The labyrinth itself, and a free arm by the portal">
  <use tileset="base"/>
  <use tileset="labyrinth"/>
  <use tileset="princess-dragon" rules="portal"/>
  <option name="labyrinth" value="advanced"/>
  <player color="red"/>
  <player color="blue"/>
  <position turn="red">
    <tile at="0,0" type="base/U"/>
    <figure at="0,0 road:E" player="blue"/>
  </position>
  <play>
    <turn tile="labyrinth/A">
      <place at="1,0"/>
      <deploy on="road:N"/>
    </turn>
    <turn tile="base/U">
      <place at="2,0"/>
    </turn>
    <turn tile="princess-dragon/P">
      <place at="0,-1" rotate="270"/>
      <refused rule="deploy.occupied"><portal to="0,0 road:E"/></refused>
      <refused rule="deploy.occupied"><portal to="1,0 road:E"/></refused>
      <portal to="2,0 road:E"/>
    </turn>
    <end/>
    <expect player="red" score="3"/>
    <expect player="blue" score="0"/>
  </play>
</scenario>
