<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="An inn under quarantine">
  <note>An inn doubles a completed road, unless the road is quarantined.</note>
  <use tileset="base"/>
  <use tileset="inns-cathedrals"/>
  <use tileset="europe"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <position turn="red">
    <tile at="0,0" type="europe/A"/>
    <tile at="0,-1" type="base/T"/>
    <tile at="-1,0" type="inns-cathedrals/O"/>
    <tile at="-1,-1" type="inns-cathedrals/K" rotate="90"/>
    <figure at="-1,-1 road:W" type="follower" player="red"/>
  </position>
  <play>
    <turn tile="base/W">
      <place at="-2,-1" rotate="180"/>
      <note>Ana’s road has two tiles and an inn, so it pays 4.</note>
    </turn>
    <expect player="red" score="4"/>
    <turn tile="base/A">
      <place at="-2,0" rotate="270"/>
      <deploy on="road:E"/>
      <note>Ben’s road has an inn too, but it runs through the Roads of Europe. Its four tiles pay only 4.</note>
    </turn>
    <expect player="blue" score="4"/>
  </play>
</scenario>
