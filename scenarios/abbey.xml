<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="An abbey fills the hole">
  <note>
    Instead of drawing a tile, you may play your abbey into a hole with tiles on all four sides. It fits any
    edge and closes whatever runs into it, but does not count as a tile of that. You claim it like a
    monastery.
  </note>
  <use tileset="base"/>
  <use tileset="abbey-mayor"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <position turn="red">
    <tile at="0,0" type="base/A"/>
    <tile at="1,0" type="base/E"/>
    <tile at="2,0" type="base/F" rotate="90"/>
    <tile at="3,0" type="base/E" rotate="90"/>
    <tile at="0,1" type="base/V" rotate="180"/>
    <tile at="1,1" type="base/U"/>
    <tile at="3,1" type="base/V"/>
    <tile at="0,2" type="base/E" rotate="90"/>
    <tile at="1,2" type="base/E" rotate="270"/>
    <tile at="2,2" type="base/E" rotate="180"/>
    <tile at="3,2" type="base/V" rotate="180"/>
    <figure at="0,1 road:E" type="follower" player="blue"/>
    <figure at="2,0 city:N" type="follower" player="red"/>
  </position>
  <play>
    <turn tile="abbey-mayor/abbey">
      <refused rule="abbey.hole"><place at="4,1"/></refused>
      <place at="2,1"/>
      <note>The abbey closes one end of each. Only Ben’s road was already closed at its other end.</note>
      <deploy on="monastery"/>
      <quiz ask="gain" player="blue"
            prompt="Ana’s abbey has completed Ben’s road. How many points does Ben gain?"
            hint="The road ends at the abbey’s wall. The abbey itself is not one of its tiles."/>
      <score/>
    </turn>
    <expect player="blue" score="3"/>
    <expect player="red" score="9"/>
    <expect at="2,0" figures="red:follower"/>
    <note>
      The abbey was not counted as a tile of Ben’s road, and Ana’s knight stays until his city is closed in
      the north.
    </note>
  </play>
</scenario>
