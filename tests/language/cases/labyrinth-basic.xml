<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="In the basic rules the labyrinth is just one road">
  <use tileset="base"/>
  <use tileset="labyrinth"/>
  <player color="red"/>
  <player color="blue"/>
  <position turn="red">
    <tile at="0,0" type="base/U"/>
    <tile at="-1,0" type="base/W"/>
    <figure at="0,0 road:E" player="blue"/>
  </position>
  <play>
    <turn tile="labyrinth/A">
      <place at="1,0"/>
      <refused rule="deploy.occupied"><deploy on="road:N"/></refused>
    </turn>
  </play>
</scenario>
