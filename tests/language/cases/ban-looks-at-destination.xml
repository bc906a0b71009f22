<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="A ban’s tile is the one where the figure would stand">
  <use tileset="base"/>
  <use file="../sets/no-thieves.xml"/>
  <use tileset="princess-dragon" rules="portal"/>
  <player color="red"/>
  <player color="blue"/>
  <position turn="red">
    <tile at="0,0" type="base/U"/>
  </position>
  <play>
    <turn tile="no-thieves/A">
      <place at="1,0"/>
      <refused rule="no-thieves.stings"><deploy on="road:E"/></refused>
    </turn>
    <turn tile="princess-dragon/P">
      <place at="0,-1" rotate="270"/>
      <refused rule="no-thieves.stings"><portal to="1,0 road:E"/></refused>
      <portal to="0,0 road:E"/>
    </turn>
    <end/>
    <expect player="blue" score="2"/>
  </play>
</scenario>
