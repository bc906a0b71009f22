<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Where a field ends">
  <note>
    A follower laid in a field is a farmer. He stays to the end, and is then paid 3 for each completed city
    beside his field. Roads and cities part one field from the next.
  </note>
  <use tileset="base"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <position turn="blue">
    <tile at="0,0" type="base/E" rotate="180"/>
    <tile at="1,0" type="base/B"/>
    <tile at="2,0" type="base/E" rotate="180"/>
    <tile at="3,0" type="base/M" rotate="90"/>
    <tile at="0,1" type="base/D"/>
    <tile at="1,1" type="base/U"/>
    <tile at="2,1" type="base/D"/>
    <tile at="3,1" type="base/V"/>
    <tile at="0,2" type="base/E" rotate="90"/>
    <tile at="1,2" type="base/E" rotate="270"/>
    <tile at="2,2" type="base/B"/>
    <figure at="1,0 field:N" type="follower" player="red"/>
    <figure at="2,2 field:N" type="follower" player="blue"/>
  </position>
  <play>
    <turn tile="base/U">
      <place at="3,2" rotate="90"/>
      <note>
        The road runs on across the board, and keeps Ana’s field in the north apart from Ben’s in the south.
      </note>
    </turn>
    <variation name="The road ends at a monastery">
      <turn tile="base/A">
        <place at="3,2" rotate="180"/>
        <note>The grass runs all the way round a monastery, so the two fields are now one.</note>
      </turn>
      <end/>
      <expect player="red" score="9"/>
      <expect player="blue" score="9"/>
    </variation>
    <quiz ask="gain" player="red"
          prompt="The game ends with the two fields apart. How many points does Ana’s farmer gain?"
          hint="Follow the grass from her farmer without crossing a road. Only completed cities count, 3 points each."/>
    <end/>
    <expect player="red" score="6"/>
    <expect player="blue" score="3"/>
  </play>
</scenario>
