<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="By a house rule the pigs are a herd">
  <use tileset="base"/>
  <use tileset="gq11"/>
  <option name="gq11-pigs" value="herd"/>
  <player color="red"/>
  <player color="blue"/>
  <position turn="red">
    <tile at="0,0" type="base/E"/>
    <tile at="0,-1" type="base/E" rotate="180"/>
    <tile at="0,1" type="gq11/B"/>
    <figure at="0,0 field:S" player="red"/>
  </position>
  <play>
    <end/>
    <expect player="red" score="4"/>
  </play>
</scenario>
