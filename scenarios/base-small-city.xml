<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="The smallest city">
  <note>
    Older rule books pay less for a city of only two tiles: 1 point a tile, not 2. Agree before you start.
    This table plays the old way.
  </note>
  <use tileset="base"/>
  <option name="small-city" value="2"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <position turn="red">
    <tile at="0,1" type="base/D"/>
    <tile at="0,2" type="base/E" rotate="90"/>
    <tile at="1,2" type="base/F"/>
    <figure at="0,1 city:N" type="follower" player="red"/>
    <figure at="0,2 city:E" type="follower" player="blue"/>
  </position>
  <play>
    <turn tile="base/E">
      <place at="0,0" rotate="180"/>
      <score/>
      <note>Under today’s rules this city would pay 4.</note>
    </turn>
    <expect player="red" score="2"/>
    <turn tile="base/E">
      <place at="2,2" rotate="270"/>
      <quiz ask="gain" player="blue"
            prompt="Ben completes his city too. How many points does he gain?"
            hint="It has more than two tiles, so it pays in full: 2 a tile, and 2 for the pennant."/>
      <score/>
    </turn>
    <expect player="blue" score="8"/>
  </play>
</scenario>
