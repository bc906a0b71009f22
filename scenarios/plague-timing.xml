<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Before the scoring, or after?">
  <note>You choose the moment in your turn at which to spread, and it can decide who is paid.</note>
  <use tileset="base"/>
  <use tileset="plague"/>
  <option name="plague-timing" value="after-tile"/>
  <player color="blue" name="Ben"/>
  <player color="red" name="Ana"/>
  <position turn="blue">
    <tile at="0,0" type="base/W" rotate="180"/>
    <tile at="1,0" type="base/U"/>
    <tile at="0,1" type="base/A" rotate="270"/>
    <tile at="1,1" type="plague/F"/>
    <tile at="1,2" type="base/V" rotate="180"/>
    <figure at="1,0 road:E" type="follower" player="red"/>
    <figure at="1,2 road:E" type="follower" player="red"/>
    <outbreak at="1,1" number="1"/>
  </position>
  <play>
    <turn tile="base/W">
      <refused rule="plague.timing"><spread to="1,0"/></refused>
      <note>
        The printed rules would allow this. Here we follow the author’s later ruling: the tile comes first.
      </note>
      <place at="2,0" rotate="180"/>
      <note>This completes Ana’s northern road. But it is not scored yet, and Ben still has his flea.</note>
      <spread to="1,0"/>
      <score/>
      <note>The thief was gone before the scoring, so nobody is paid.</note>
    </turn>
    <expect player="red" score="0" followers="6"/>
    <turn tile="base/A">
      <place at="2,2" rotate="90"/>
      <note>
        Ana completes her other road, which runs right through the source. The plague does not lower its
        value.
      </note>
      <quiz ask="gain" player="red"
            prompt="Ana scores first, and spreads afterwards. How many points does she gain?"
            hint="Her thief is still there, so count the road’s tiles as usual, the source too."/>
      <score/>
      <spread to="1,2"/>
      <note>The thief is safely home, and the flea finds nobody.</note>
    </turn>
    <expect player="red" score="4" followers="7"/>
  </play>
</scenario>
