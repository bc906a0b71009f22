<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="A wagon with nowhere to go returns, and is told why">
  <use tileset="base"/>
  <use tileset="abbey-mayor"/>
  <player color="red"/>
  <player color="blue"/>
  <position turn="red">
    <tile at="0,0" type="base/A" rotate="270"/>
    <figure at="0,0 monastery" player="blue" type="follower"/>
    <figure at="0,0 road:E" player="red" type="wagon"/>
  </position>
  <play>
    <turn tile="base/A">
      <place at="1,0" rotate="90"/>
      <deploy on="monastery"/>
      <score/>
      <expect action="wagon" player="red" choices="0"/>
      <refused rule="wagon.occupied"><wagon player="red" to="0,0 monastery"/></refused>
      <refused rule="wagon.completed"><wagon player="red" to="1,0 road:W"/></refused>
    </turn>
    <expect at="0,0" figures="blue:follower"/>
    <expect player="red" score="2"/>
  </play>
</scenario>
