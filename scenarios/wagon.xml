<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="The wagon drives on">
  <note>
    When its road is scored, a wagon need not go home. In the first edition it may follow the road to whatever
    lies at either end.
  </note>
  <use tileset="base"/>
  <use tileset="abbey-mayor"/>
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
      <refused rule="wagon.no-field"><deploy figure="wagon" on="field:S"/></refused>
      <deploy figure="wagon" on="road:E"/>
      <score/>
      <expect player="blue" score="4"/>
      <refused rule="wagon.occupied"><wagon player="blue" to="1,1 road:N"/></refused>
      <refused rule="wagon.completed"><wagon player="blue" to="1,1 road:W"/></refused>
      <refused rule="wagon.out-of-reach"><wagon player="blue" to="2,2 monastery"/></refused>
      <note>Being near is not enough: no road leads there.</note>
      <quiz ask="places" action="wagon"
            prompt="Where may Ben’s wagon go? Pick every place."
            hint="Go to each end of the scored road, and see what meets it there that is unfinished and free."/>
      <wagon player="blue" to="4,1 monastery"/>
      <note>The road ends at the monastery’s door, so the wagon can drive in.</note>
    </turn>
    <variation name="The wagon takes the next road">
      <turn tile="base/U">
        <place at="3,1"/>
        <deploy figure="wagon" on="road:E"/>
        <wagon player="blue" to="0,2 road:E"/>
        <note>This road meets the scored one at the junction, and the wagon may stop anywhere along it.</note>
      </turn>
      <expect at="0,2" figures="blue:wagon"/>
    </variation>
    <expect at="4,1" figures="blue:wagon"/>
  </play>
</scenario>
