<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Solovei takes the nearest follower each time that his road grows">
  <use tileset="base"/>
  <use tileset="russian-promos-2"/>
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
    <expect at="1,0" figures="blue:follower"/>
    <turn tile="base/E">
      <place at="0,-1"/>
    </turn>
    <expect at="1,0" figures="blue:follower"/>
    <turn tile="base/U">
      <place at="2,0"/>
    </turn>
    <expect at="1,0" figures="blue:follower red:follower"/>
    <expect at="-3,0" figures="blue:follower"/>
    <turn tile="russian-promos-2/B">
      <place at="2,1"/>
    </turn>
    <expect at="2,1" figures="blue:follower red:follower"/>
  </play>
</scenario>
