<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="No message in another player’s turn">
  <use tileset="base"/>
  <use tileset="messages"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben" score="1"/>
  <position>
    <tile at="0,0" type="base/D"/>
    <figure at="0,0 city:N" player="blue"/>
  </position>
  <play>
    <turn tile="base/E">
      <place at="0,-1" rotate="180"/>
      <choose option="1"/>
    </turn>
    <expect player="blue" score="5"/>
    <expect messages=""/>
  </play>
</scenario>
