<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="A road over a junction leads to Leipzig; tanners count farmhouses">
  <use tileset="base"/>
  <use tileset="leipzig"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <position>
    <tile at="0,0" type="leipzig/A"/>
    <tile at="1,0" type="leipzig/B"/>
    <tile at="1,1" type="leipzig/C"/>
    <tile at="0,1" type="leipzig/D"/>
    <tile at="-1,0" type="leipzig/A2"/>
    <tile at="2,0" type="leipzig/B2"/>
    <tile at="2,1" type="leipzig/C2"/>
    <tile at="-1,1" type="leipzig/D2"/>
    <tile at="3,0" type="base/W"/>
    <tile at="1,-1" type="leipzig/E"/>
    <figure at="1,-1 field:S" player="red"/>
  </position>
  <play>
    <turn tile="base/A">
      <place at="4,0" rotate="90"/>
      <deploy on="road:W"/>
      <refused><pick figure="1,-1 field:S"/></refused>
      <pick figure="4,0 road:W"/>
      <pick-feature on="0,1 leipzig-quarter"/>
    </turn>
    <end/>
    <expect player="red" score="5"/>
  </play>
</scenario>
