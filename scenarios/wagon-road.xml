<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="From the road into the city">
  <note>
    A wagon scores like any follower. Then it may drive on to something that its road leads to, if that is
    unfinished and nobody is there.
  </note>
  <use tileset="base"/>
  <use tileset="abbey-mayor"/>
  <player color="blue" name="Ben"/>
  <player color="red" name="Ana"/>
  <position turn="blue">
    <tile at="0,0" type="base/B"/>
    <tile at="1,0" type="base/U" rotate="90"/>
    <tile at="0,1" type="base/A" rotate="270"/>
    <tile at="1,1" type="base/W" rotate="180"/>
    <figure at="1,0 road:N" type="follower" player="red"/>
    <figure at="1,1 road:E" type="wagon" player="blue"/>
  </position>
  <play>
    <turn tile="base/S">
      <place at="2,1" rotate="90"/>
      <score/>
      <expect player="blue" score="2"/>
      <quiz ask="places" action="wagon"
            prompt="Ben’s road ran from the junction to the city gate. Where may his wagon go?"
            hint="Three things meet the road. One is occupied, and one is already complete."/>
      <refused rule="wagon.occupied"><wagon player="blue" to="1,1 road:N"/></refused>
      <refused rule="wagon.completed"><wagon player="blue" to="1,1 road:W"/></refused>
      <wagon player="blue" to="2,1 city:E"/>
      <note>The wagon drives in through the gate, and holds the city as a knight would.</note>
    </turn>
    <expect at="2,1" figures="blue:wagon"/>
  </play>
</scenario>
