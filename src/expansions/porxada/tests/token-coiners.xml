<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Under the token the coiners pay, but only its holder">
  <use tileset="base"/>
  <use tileset="porxada"/>
  <use tileset="leipzig"/>
  <player color="red" name="Ana" porxada-token="yes"/>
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
    <tile at="1,-1" type="base/E"/>
    <tile at="1,-2" type="base/F" rotate="90"/>
    <figure at="1,-1 city:N" player="red"/>
    <figure at="1,-2 city:N" player="blue"/>
    <figure at="1,0 leipzig-quarter" player="red"/>
    <figure at="1,0 leipzig-quarter" player="blue"/>
  </position>
  <play>
    <end/>
    <expect player="red" score="9"/>
    <expect player="blue" score="3"/>
  </play>
</scenario>
