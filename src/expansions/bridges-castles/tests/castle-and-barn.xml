<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="A castle counts 5 for a barn, and its knight is safe from fleas">
  <use tileset="base"/>
  <use tileset="abbey-mayor"/>
  <use tileset="plague"/>
  <use tileset="bridges-castles"/>
  <player color="red"/>
  <player color="blue"/>
  <position turn="red">
    <tile at="0,0" type="base/E"/>
    <tile at="0,1" type="base/B"/>
    <tile at="-1,1" type="base/B"/>
    <tile at="0,2" type="base/B"/>
    <tile at="-1,2" type="base/B"/>
    <tile at="1,0" type="plague/F" rotate="180"/>
    <outbreak at="1,0" number="1"/>
    <figure at="0,1 corner:SW" player="blue" type="barn"/>
    <figure at="0,0 city:N" player="red" type="follower"/>
  </position>
  <play>
    <turn tile="base/E"><place at="0,-1" rotate="180"/><castle on="city:S"/><spread to="0,0"/></turn>
    <expect at="0,0" figures="red:follower" plague="active"/>
    <end/>
    <expect player="red" score="0"/>
    <expect player="blue" score="5"/>
  </play>
</scenario>
