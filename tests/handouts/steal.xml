<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="A steal">
  <use tileset="base"/>
  <use tileset="inns-cathedrals"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <position turn="blue">
    <tile at="0,0" type="base/D"/>
    <tile at="0,-1" type="inns-cathedrals/A"/>
    <tile at="-1,-1" type="base/E" rotate="90"/>
    <tile at="0,-2" type="base/E" rotate="180"/>
    <figure at="0,-1 city:N" type="follower" player="red"/>
  </position>
  <play>
    <turn tile="base/E">
      <place at="1,-2" rotate="180"/>
      <deploy figure="big-follower" on="city:S"/>
    </turn>
    <variation name="A small follower">
      <turn tile="base/E">
        <place at="1,-2" rotate="180"/>
        <deploy on="city:S"/>
      </turn>
      <turn tile="base/M">
        <place at="1,-1"/>
      </turn>
    </variation>
    <turn tile="base/M">
      <place at="1,-1"/>
      <quiz ask="gain" player="blue" hint="Cathedral"/>
    </turn>
    <note>Two beats one.</note>
  </play>
</scenario>
