<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Tunnel tokens still work on a quarantined road">
  <note>The tunnel joins Ben’s road to the quarantined one, and completes it: he scores 4, and all but Ana lose 4.</note>
  <use tileset="base"/>
  <use tileset="europe"/>
  <use tileset="tunnel"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <player color="green" name="Cem"/>
  <position>
    <tile at="0,0" type="europe/A"/>
    <tile at="1,0" type="tunnel/B"/>
    <tile at="0,1" type="base/A" rotate="180"/>
    <tile at="2,0" type="base/A" rotate="90"/>
    <figure at="2,0 road:W" player="blue"/>
    <tunnel at="1,0 road:E" player="red" number="1"/>
  </position>
  <play>
    <turn tile="base/B">
      <place at="2,1"/>
      <tunnel at="1,0 road:W"/>
    </turn>
    <expect player="red" score="0"/>
    <expect player="blue" score="0" followers="7"/>
    <expect player="green" score="-4"/>
  </play>
</scenario>
