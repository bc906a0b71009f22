<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="The first outbreak">
  <note>
    A source is placed, and from then on every player spreads one flea a turn. Where, and when, is up to them.
  </note>
  <use tileset="base"/>
  <use tileset="plague"/>
  <option name="plague-delay" value="0"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <position turn="red">
    <tile at="0,0" type="base/E" rotate="90"/>
    <tile at="1,0" type="base/E" rotate="270"/>
    <tile at="2,0" type="base/E" rotate="180"/>
    <tile at="0,1" type="base/A" rotate="270"/>
    <tile at="1,1" type="base/U"/>
    <tile at="2,1" type="base/D"/>
    <tile at="0,2" type="base/N" rotate="180"/>
    <tile at="1,2" type="base/N" rotate="270"/>
    <tile at="2,2" type="base/B"/>
    <figure at="1,1 road:E" type="follower" player="red"/>
    <figure at="2,2 monastery" type="follower" player="blue"/>
  </position>
  <play>
    <turn tile="plague/F">
      <place at="3,1"/>
      <refused rule="plague.infested"><deploy on="field:N"/></refused>
      <refused rule="plague.outbreak-turn"><spread to="2,1"/></refused>
    </turn>
    <expect at="3,1" plague="outbreak"/>
    <turn tile="base/V">
      <place at="3,2" rotate="180"/>
      <expect action="spread" choices="2"/>
      <refused rule="plague.not-adjacent"><spread to="1,1"/></refused>
      <refused rule="plague.must-spread"><end-turn/></refused>
      <spread to="2,1"/>
      <note>Ben steers the plague towards Ana’s thief. It is now next to his own monk, too.</note>
    </turn>
    <turn tile="base/B">
      <place at="3,0"/>
      <expect action="spread" choices="5"/>
      <spread to="2,2"/>
      <note>The monastery would have paid Ben at the end. Now it pays nothing.</note>
      <refused rule="plague.once"><spread to="2,0"/></refused>
    </turn>
    <expect at="2,2" figures="" plague="active"/>
    <turn tile="base/A">
      <place at="4,2" rotate="90"/>
      <note>This completes Ana’s road, but Ben may spread before it is scored.</note>
      <spread to="1,1"/>
    </turn>
    <variation name="Ben scores first">
      <turn tile="base/A">
        <place at="4,2" rotate="90"/>
        <score/>
        <note>Fleas on a road do not change what it is worth.</note>
        <spread to="1,1"/>
      </turn>
      <expect player="red" score="6"/>
    </variation>
    <expect player="red" score="0" followers="7"/>
  </play>
</scenario>
