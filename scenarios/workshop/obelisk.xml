<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Obelisk">
  <note>An obelisk stands where four fields meet, and scores the 16 tiles about it.</note>
  <use tileset="base"/>
  <use tileset="obelisk"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <position>
    <tile at="0,0" type="obelisk/A"/>
    <tile at="1,0" type="obelisk/A"/>
    <tile at="2,0" type="obelisk/A"/>
    <tile at="3,0" type="obelisk/A"/>
    <tile at="0,1" type="obelisk/A"/>
    <tile at="1,1" type="obelisk/A"/>
    <tile at="2,1" type="obelisk/A"/>
    <tile at="3,1" type="obelisk/A"/>
    <tile at="0,2" type="obelisk/A"/>
    <tile at="1,2" type="obelisk/A"/>
    <tile at="3,2" type="obelisk/A"/>
    <tile at="0,3" type="obelisk/A"/>
    <tile at="1,3" type="base/B"/>
    <tile at="2,3" type="base/B"/>
  </position>
  <play>
    <turn tile="obelisk/A">
      <place at="2,2"/>
      <refused rule="obelisk.obelisk"><deploy figure="obelisk" on="corner:SE"/></refused>
      <deploy figure="obelisk" on="corner:NW"/>
    </turn>
    <turn tile="obelisk/A"><place at="3,3"/></turn>
    <expect player="red" score="16"/>
    <variation>
      <end/>
      <expect player="red" score="15"/>
    </variation>
  </play>
</scenario>
