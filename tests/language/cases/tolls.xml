<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Opponents are those of the rule’s player, and others those of the active one">
  <use tileset="base"/>
  <use file="../sets/tolls.xml"/>
  <player color="red"/>
  <player color="blue"/>
  <player color="green"/>
  <position turn="red">
    <tile at="0,0" type="base/W"/>
    <tile at="1,0" type="tolls/A"/>
    <figure at="1,0 road:E" player="blue"/>
  </position>
  <play>
    <turn tile="base/W">
      <place at="2,0"/>
    </turn>
    <expect player="red" score="1" receipt="0"/>
    <expect player="blue" score="2" receipt="1"/>
    <expect player="green" score="1" receipt="1"/>
  </play>
</scenario>
