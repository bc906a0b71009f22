<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="No trade at the inn">
  <note>
    An inn, from Inns &amp; Cathedrals, doubles a completed road. On a quarantined road, symbols like that
    lose their effect.
  </note>
  <use tileset="base"/>
  <use tileset="europe"/>
  <use tileset="inns-cathedrals"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <position turn="red">
    <tile at="1,0" type="base/B"/>
    <tile at="2,0" type="base/A"/>
    <tile at="1,1" type="inns-cathedrals/O"/>
    <tile at="2,1" type="europe/A"/>
  </position>
  <play>
    <turn tile="base/A">
      <place at="0,1" rotate="270"/>
      <deploy on="road:E"/>
      <note>This tile completes the quarantined road, so Ana may claim it.</note>
      <quiz ask="gain" player="red"
            prompt="How many points does Ana gain for the road with the inn?"
            hint="Count it as a plain road, at 1 point a tile."/>
      <score/>
    </turn>
    <expect player="red" score="4"/>
    <expect player="blue" score="0"/>
  </play>
</scenario>
