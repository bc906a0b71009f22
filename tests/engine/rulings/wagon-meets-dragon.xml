<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="A wagon that moves onto the dragon's tile does not survive there">
  <use tileset="base"/>
  <use tileset="abbey-mayor"/>
  <use tileset="princess-dragon"/>
  <player color="red"/>
  <player color="blue"/>
  <position turn="red">
    <tile at="0,0" type="base/W"/>
    <tile at="1,0" type="base/U"/>
    <figure at="0,0 road:W" player="red" type="wagon"/>
    <dragon at="1,0"/>
  </position>
  <play>
    <turn tile="base/A"><place at="-1,0" rotate="270"/><wagon player="red" to="1,0 road:E"/></turn>
    <expect at="1,0" figures=""/>
    <expect player="red" score="2"/>
  </play>
</scenario>
