<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="What a barn gets for a siege and a castle">
  <note>
    A besieged city counts twice for a field, and a castle counts 1 more than a city.
  </note>
  <use tileset="base"/>
  <use tileset="abbey-mayor"/>
  <use tileset="siege"/>
  <use tileset="bridges-castles"/>
  <player color="red" name="Ana" castles-built="1"/>
  <player color="blue" name="Ben"/>
  <position turn="red">
    <tile at="0,0" type="siege/H"/>
    <tile at="0,-1" type="base/E" rotate="180"/>
    <tile at="0,1" type="base/B"/>
    <tile at="-1,1" type="base/E" rotate="270"/>
    <tile at="0,2" type="base/E" rotate="180"/>
    <tile at="-1,2" type="base/B"/>
    <figure at="0,1 corner:SW" type="barn" player="blue"/>
    <tile at="0,3" type="base/E"/>
    <castle at="0,3 city:N"/>
  </position>
  <play>
    <quiz ask="gain" player="blue"
          prompt="The game ends. What does Ben’s barn score?"
          hint="A barn gets 4 for an ordinary city."/>
    <end/>
    <expect player="blue" score="13"/>
    <expect player="red" score="0"/>
  </play>
</scenario>
