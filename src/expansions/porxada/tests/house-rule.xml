<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Under the house rule La Porxada's city waits for the end">
  <use tileset="base"/>
  <use tileset="porxada"/>
  <option name="porxada-house-rule" value="yes"/>
  <player color="red"/>
  <player color="blue"/>
  <position turn="red">
    <tile at="0,-1" type="base/E" rotate="180"/>
    <tile at="0,1" type="base/E"/>
    <tile at="1,0" type="base/E" rotate="270"/>
    <tile at="-1,0" type="base/E" rotate="90"/>
    <tile at="5,5" type="base/F"/>
    <tile at="7,7" type="base/F"/>
    <figure at="0,-1 city:S" player="red" type="follower"/>
    <figure at="0,1 city:N" player="blue" type="follower"/>
    <figure at="5,5 city:E" player="red" type="follower"/>
    <figure at="7,7 city:E" player="blue" type="follower"/>
  </position>
  <play>
    <turn tile="porxada/A">
      <place at="0,0"/>
      <porxada choice="bonus"/>
      <score/>
      <expect player="red" score="0" followers="5"/>
      <refused rule="porxada.house-rule"><withdraw from="5,5 city:E"/></refused>
      <withdraw from="0,1 city:N"/>
    </turn>
    <expect player="blue" score="0" followers="6"/>
    <end/>
    <note>Red has 12 for the city, and 4 for another that the token lifts. Blue left, and has no token.</note>
    <expect player="red" score="16"/>
    <expect player="blue" score="2"/>
  </play>
</scenario>
