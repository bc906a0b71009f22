<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="A crop circle takes one from each, its placer last">
  <use tileset="base"/>
  <use tileset="crop-circles-2"/>
  <player color="red"/>
  <player color="blue"/>
  <player color="green"/>
  <position turn="red">
    <tile at="0,0" type="base/D"/>
    <tile at="1,0" type="base/D"/>
    <figure at="0,0 city:N" player="red"/>
    <figure at="1,0 city:N" player="green"/>
    <figure at="0,0 road:E" player="blue"/>
    <figure at="0,0 field:S" player="green"/>
  </position>
  <play>
    <turn tile="crop-circles-2/E">
      <place at="0,1" rotate="90"/>
      <choose option="2"/>
      <refused rule="crop-circles-2.shield"><pick figure="0,0 city:N"/></refused>
      <pick figure="1,0 city:N"/>
      <pick figure="0,0 city:N"/>
    </turn>
    <expect at="0,0" figures="blue:follower green:follower"/>
  </play>
</scenario>
