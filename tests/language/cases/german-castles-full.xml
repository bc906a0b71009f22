<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="A surrounded castle pays 12">
  <use tileset="base"/>
  <use tileset="german-castles"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <position>
    <tile at="0,0" type="german-castles/A"/>
    <tile at="1,0" type="german-castles/A2"/>
    <tile at="-1,0" type="base/U"/>
    <tile at="-1,-1" type="base/B"/>
    <tile at="0,-1" type="base/B"/>
    <tile at="1,-1" type="base/B"/>
    <tile at="2,-1" type="base/B"/>
    <tile at="-1,1" type="base/E" rotate="180"/>
    <tile at="0,1" type="base/E" rotate="180"/>
    <tile at="1,1" type="base/E" rotate="180"/>
    <tile at="2,1" type="base/N" rotate="180"/>
    <figure at="0,0 german-castle" player="red"/>
  </position>
  <play>
    <turn tile="base/E"><place at="2,0" rotate="270"/></turn>
    <expect player="red" score="12" followers="7"/>
  </play>
</scenario>
