<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Out through the city gate">
  <note>
    A wagon in a completed city may leave by any of its gates, as long as the road outside is still open.
  </note>
  <use tileset="base"/>
  <use tileset="abbey-mayor"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <position turn="red">
    <tile at="0,0" type="base/V" rotate="90"/>
    <tile at="1,0" type="base/E" rotate="180"/>
    <tile at="2,0" type="base/E" rotate="180"/>
    <tile at="3,0" type="base/V" rotate="180"/>
    <tile at="0,1" type="base/E" rotate="90"/>
    <tile at="1,1" type="base/T"/>
    <tile at="2,1" type="base/S"/>
    <tile at="0,2" type="base/B"/>
    <tile at="1,2" type="base/A" rotate="180"/>
    <tile at="2,2" type="base/V" rotate="180"/>
    <tile at="3,2" type="base/U"/>
    <figure at="1,0 city:S" type="wagon" player="red"/>
  </position>
  <play>
    <turn tile="base/E">
      <place at="3,1" rotate="270"/>
      <score/>
      <expect player="red" score="14"/>
      <refused rule="wagon.completed"><wagon player="red" to="1,1 road:S"/></refused>
      <refused rule="wagon.out-of-reach"><wagon player="red" to="1,2 monastery"/></refused>
      <note>A wagon makes one move. It cannot drive through a completed road to what lies beyond.</note>
      <quiz ask="places" action="wagon"
            prompt="Where may Ana’s wagon go?"
            hint="The city has two gates. Follow the road from each, and see whether it has an open end."/>
      <wagon player="red" to="3,2 road:E"/>
    </turn>
    <variation name="Ana takes the wagon back">
      <turn tile="base/E">
        <place at="3,1" rotate="270"/>
        <wagon player="red" to="supply"/>
        <note>Moving on is a choice. Back in the supply, the wagon can be deployed anywhere.</note>
      </turn>
      <expect at="1,0" figures=""/>
    </variation>
    <expect at="3,2" figures="red:wagon"/>
  </play>
</scenario>
