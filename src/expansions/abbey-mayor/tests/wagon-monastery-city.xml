<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="A wagon leaves a monastery for the city around it">
  <use tileset="base"/>
  <use tileset="princess-dragon"/>
  <use tileset="abbey-mayor"/>
  <player color="red"/>
  <player color="blue"/>
  <position turn="red">
    <tile at="0,0" type="princess-dragon/D"/>
    <tile at="0,-1" type="base/G" rotate="90"/>
    <tile at="-1,0" type="base/E" rotate="90"/>
    <tile at="1,0" type="base/E" rotate="270"/>
    <tile at="-1,-1" type="base/B"/>
    <tile at="1,-1" type="base/B"/>
    <tile at="-1,1" type="base/B"/>
    <tile at="1,1" type="base/B"/>
    <figure at="0,0 monastery" player="red" type="wagon"/>
  </position>
  <play>
    <turn tile="base/E"><place at="0,1" rotate="180"/><wagon player="red" to="0,0 city:N"/></turn>
    <expect at="0,0" figures="red:wagon"/>
  </play>
</scenario>
