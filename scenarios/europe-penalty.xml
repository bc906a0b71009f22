<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Who closes the road?">
  <note>
    With three or more players, completing a quarantined road costs everyone else a point for each of its
    tiles.
  </note>
  <use tileset="base"/>
  <use tileset="europe"/>
  <player color="red" name="Ana" score="12"/>
  <player color="blue" name="Ben" score="8"/>
  <player color="green" name="Chloé" score="3"/>
  <position turn="red">
    <tile at="1,0" type="base/E" rotate="180"/>
    <tile at="2,0" type="base/A"/>
    <tile at="3,0" type="base/N" rotate="180"/>
    <tile at="4,0" type="base/E" rotate="270"/>
    <tile at="1,1" type="base/D"/>
    <tile at="2,1" type="europe/A"/>
    <tile at="3,1" type="base/K"/>
    <tile at="4,1" type="base/B"/>
    <tile at="0,2" type="base/V" rotate="270"/>
    <tile at="1,2" type="base/U"/>
    <tile at="2,2" type="base/V" rotate="90"/>
    <tile at="3,2" type="base/V" rotate="180"/>
    <tile at="4,2" type="base/U"/>
  </position>
  <play>
    <turn tile="base/V">
      <place at="0,1" rotate="180"/>
      <note>Ana makes the road longer, and leaves it one tile from completion.</note>
      <refused rule="europe.quarantine"><deploy on="road:N"/></refused>
    </turn>
    <turn tile="base/A">
      <place at="0,0"/>
      <deploy on="road:S"/>
      <note>This tile completes the road, so Ben may claim it.</note>
      <quiz ask="score" player="red"
            prompt="Ana has 12 points. What will her score be after Ben’s turn?"
            hint="She loses a point for each tile of the road that Ben has completed."/>
      <score/>
    </turn>
    <expect player="red" score="7"/>
    <expect player="blue" score="13"/>
    <expect player="green" score="-2"/>
  </play>
</scenario>
