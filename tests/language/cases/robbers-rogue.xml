<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Robbed points are not robbed, and the robber moves along">
  <use tileset="base"/>
  <use tileset="robbers"/>
  <player color="red" name="Ana" score="50"/>
  <player color="blue" name="Ben" score="10" robber-space="50"/>
  <player color="green" name="Cem" robber-space="10"/>
  <position>
    <tile at="0,0" type="base/D"/>
    <figure at="0,0 city:N" player="red"/>
  </position>
  <play>
    <turn tile="base/E"><place at="0,-1" rotate="180"/></turn>
    <expect player="red" score="54"/>
    <expect player="blue" score="12" robber-space="0"/>
    <expect player="green" score="0" robber-space="12"/>
    <end/>
    <expect player="green" score="3"/>
  </play>
</scenario>
