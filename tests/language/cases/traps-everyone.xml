<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="By an option, Solovei takes all at once, and keeps them from Vodyanoy">
  <use tileset="base"/>
  <use tileset="russian-promos-2"/>
  <option name="traps" value="everyone"/>
  <player color="red"/>
  <player color="blue"/>
  <position turn="red">
    <tile at="0,0" type="base/U"/>
    <tile at="-1,0" type="base/U"/>
    <tile at="-2,0" type="base/U"/>
    <tile at="-3,0" type="base/U"/>
    <figure at="0,0 road:E" player="blue"/>
    <figure at="-2,0 road:E" player="red"/>
    <figure at="-3,0 road:E" player="blue"/>
  </position>
  <play>
    <turn tile="russian-promos-2/A">
      <place at="1,0"/>
    </turn>
    <turn tile="russian-promos-2/B">
      <place at="1,1"/>
    </turn>
    <expect at="1,0" figures="blue:follower blue:follower red:follower"/>
  </play>
</scenario>
