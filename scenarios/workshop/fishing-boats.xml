<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Fishing Boats">
  <note>A boat goes on a river and counts as two followers. After scoring it may sail on to an adjoining river.</note>
  <use tileset="base"/>
  <use tileset="fishing-boats"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <position>
    <tile at="0,0" type="fishing-boats/A"/>
    <tile at="1,0" type="fishing-boats/B"/>
    <figure at="0,0 river:E" player="red" type="boat"/>
    <figure at="1,0 river:E" player="blue"/>
  </position>
  <play>
    <turn tile="fishing-boats/C">
      <place at="2,0"/>
      <refused rule="fishing-boats.boat"><pick-feature on="1,0 river:E"/></refused>
      <pick-feature on="2,0 river:S"/>
    </turn>
    <expect player="red" score="6"/>
    <expect player="blue" score="0" followers="7"/>
    <expect at="2,0" figures="red:boat"/>
    <variation>
      <turn tile="fishing-boats/C"><place at="2,0"/></turn>
      <expect at="0,0" figures=""/>
    </variation>
  </play>
</scenario>
