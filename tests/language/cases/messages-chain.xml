<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="One message leads to another, and the stack goes round">
  <use tileset="base"/>
  <use tileset="messages"/>
  <player color="red" name="Ana" score="4" second-marker="3"/>
  <player color="blue" name="Ben"/>
  <position messages="small-road small-city small-monastery further-tile for-pennants for-knights for-farmers score-and-return">
    <tile at="0,0" type="base/D"/>
    <tile at="1,0" type="base/U"/>
    <figure at="0,0 road:E" player="red"/>
  </position>
  <play>
    <turn tile="base/E">
      <place at="0,-1" rotate="180"/>
      <deploy on="city:S"/>
      <choose option="1"/>
      <refused rule="chance.card"><deal card="small-city"/></refused>
      <deal card="small-road"/>
      <choose option="1"/>
      <choose option="2"/>
      <deal card="small-city"/>
      <choose option="2"/>
    </turn>
    <expect player="red" score="12" second-marker="5" followers="6"/>
  </play>
</scenario>
