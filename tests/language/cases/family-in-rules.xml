<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="A set's “rules” bring a family along, which clashes with none of its own ids">
  <use tileset="base"/>
  <use tileset="europe" rules=""/>
  <use file="../sets/own-europe.xml"/>
  <player color="red"/>
  <player color="blue"/>
  <position turn="red">
    <tile at="0,0" type="base/D"/>
    <figure at="0,0 road:E" player="blue"/>
  </position>
  <play>
    <turn tile="own-europe/A">
      <place at="1,0"/>
      <refused rule="turn.order"><deploy on="field:N"/></refused>
      <refused rule="europe.city"><isolate from="0,0 road:E" to="1,0 road:E"/></refused>
      <isolate from="0,0 road:E" to="0,0 city:N"/>
      <refused rule="europe.quarantine"><deploy on="road:E"/></refused>
    </turn>
    <expect player="red" score="1"/>
    <expect turn="red"/>
  </play>
</scenario>
