<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Where a barn stands">
  <note>
    The barn goes on a corner of the tile just placed, where four tiles meet and all four show field. A field
    has room for one barn.
  </note>
  <use tileset="base"/>
  <use tileset="abbey-mayor"/>
  <player color="blue" name="Ben"/>
  <player color="green" name="Chloé"/>
  <player color="red" name="Ana"/>
  <position turn="blue">
    <tile at="0,0" type="base/B"/>
    <tile at="1,0" type="base/B"/>
    <tile at="0,1" type="base/U"/>
    <tile at="1,1" type="base/U"/>
    <tile at="2,1" type="base/U"/>
    <tile at="0,2" type="base/B"/>
    <tile at="2,2" type="base/N" rotate="270"/>
    <figure at="0,0 corner:SE" type="barn" player="red"/>
  </position>
  <play>
    <turn tile="base/E">
      <place at="2,0"/>
      <refused rule="barn.occupied"><deploy figure="barn" on="corner:SW"/></refused>
      <note>The corner is a good one, but Ana’s barn already has this field.</note>
    </turn>
    <turn tile="base/N">
      <place at="1,2" rotate="180"/>
      <refused rule="deploy.terrain"><deploy on="corner:SW"/></refused>
      <note>Corners are for barns alone.</note>
      <quiz ask="places" action="deploy" figure="barn"
            prompt="On which corners of the new tile may Chloé build her barn?"
            hint="It needs four tiles, and no city at the corner. The road keeps Ana’s barn in another field."/>
      <deploy figure="barn" on="corner:NW"/>
    </turn>
  </play>
</scenario>
