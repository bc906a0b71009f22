<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="The wagon of 2016">
  <note>
    The same board under the 2016 rules, where a wagon ignores the roads and moves to any tile around its own.
  </note>
  <use tileset="base"/>
  <use tileset="abbey-mayor"/>
  <option name="wagon" value="adjacent"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <position turn="blue">
    <tile at="0,0" type="base/E"/>
    <tile at="1,0" type="base/V" rotate="270"/>
    <tile at="2,0" type="base/D" rotate="180"/>
    <tile at="3,0" type="base/V" rotate="90"/>
    <tile at="0,1" type="base/A" rotate="270"/>
    <tile at="1,1" type="base/X"/>
    <tile at="2,1" type="base/D"/>
    <tile at="4,1" type="base/A" rotate="90"/>
    <tile at="0,2" type="base/U"/>
    <tile at="1,2" type="base/V" rotate="90"/>
    <tile at="2,2" type="base/B"/>
    <tile at="3,2" type="base/N" rotate="180"/>
    <tile at="4,2" type="base/N" rotate="270"/>
    <figure at="2,0 road:E" type="follower" player="red"/>
  </position>
  <play>
    <turn tile="base/U">
      <place at="3,1"/>
      <deploy figure="wagon" on="road:E"/>
      <score/>
      <expect player="blue" score="4"/>
      <refused rule="wagon.out-of-reach"><wagon player="blue" to="1,2 road:N"/></refused>
      <note>The first edition allows this move, because the two roads meet at the junction.</note>
      <quiz ask="places" action="wagon"
            prompt="Where may Ben’s wagon go under the 2016 rules? Pick every place."
            hint="Look at the eight tiles around the wagon for a road, city or monastery that is unfinished and free."/>
      <wagon player="blue" to="3,2 city:E"/>
      <note>No road leads to this city. In this edition it only has to be next door.</note>
    </turn>
    <expect at="3,2" figures="blue:wagon"/>
  </play>
</scenario>
