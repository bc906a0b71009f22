<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="The Plague: who may flee">
  <note>May any follower take flight, or only one that the plague has reached?</note>
  <use tileset="base"/>
  <use tileset="plague"/>
  <option name="plague-flight" value="any"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <position turn="red">
    <tile at="0,0" type="base/U" rotate="90"/>
    <tile at="1,0" type="base/E" rotate="90"/>
    <tile at="2,0" type="base/E" rotate="270"/>
    <tile at="3,0" type="plague/F" rotate="180"/>
    <tile at="4,0" type="base/V" rotate="90"/>
    <tile at="0,1" type="base/V" rotate="180"/>
    <tile at="1,1" type="base/U"/>
    <tile at="2,1" type="base/D" rotate="180"/>
    <tile at="3,1" type="base/U"/>
    <tile at="4,1" type="base/V"/>
    <tile at="1,2" type="base/N" rotate="180"/>
    <tile at="2,2" type="base/M"/>
    <tile at="3,2" type="base/A" rotate="270"/>
    <tile at="4,2" type="base/W" rotate="180"/>
    <figure at="2,1 road:E" type="follower" player="red"/>
    <outbreak at="3,0" number="1"/>
    <flea at="2,0"/>
  </position>
  <play>
    <turn tile="base/E">
      <place at="0,2" rotate="180"/>
      <flee from="2,1 road:E" to="0,0 road:N"/>
      <note>No flea is on this road yet. Ana is only being careful.</note>
      <spread to="4,0"/>
    </turn>
    <expect at="0,0" figures="red:follower"/>
    <expect at="4,0" plague="active"/>
  </play>
</scenario>
