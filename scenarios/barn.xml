<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="The barn pays three times">
  <note>
    A barn pays farmers 3 a city when it is built, 1 a city when they join it later, and its owner 4 a city at
    the end.
  </note>
  <use tileset="base"/>
  <use tileset="abbey-mayor"/>
  <player color="blue" name="Ben"/>
  <player color="green" name="Chloé"/>
  <player color="red" name="Ana"/>
  <position turn="blue">
    <tile at="0,0" type="base/E" rotate="180"/>
    <tile at="1,0" type="base/B"/>
    <tile at="3,0" type="base/E" rotate="180"/>
    <tile at="4,0" type="base/M" rotate="90"/>
    <tile at="0,1" type="base/E"/>
    <tile at="1,1" type="base/V" rotate="270"/>
    <tile at="2,1" type="base/V"/>
    <tile at="3,1" type="base/E"/>
    <tile at="4,1" type="base/B"/>
    <tile at="0,2" type="base/U"/>
    <tile at="1,2" type="base/V" rotate="90"/>
    <tile at="2,2" type="base/V" rotate="180"/>
    <tile at="3,2" type="base/U"/>
    <figure at="0,1 field:S" type="follower" player="red"/>
    <figure at="1,2 field:S" type="follower" player="green"/>
  </position>
  <play>
    <turn tile="base/A">
      <place at="2,0" rotate="180"/>
      <refused rule="barn.corner"><deploy figure="barn" on="corner:SE"/></refused>
      <note>Two of these four tiles show city at the corner.</note>
      <deploy figure="barn" on="corner:SW"/>
      <note>Ana’s farmer is no obstacle. Only another barn would be.</note>
      <score/>
      <note>It is the farmer’s owner who is paid now, not the barn’s.</note>
    </turn>
    <expect player="red" score="6" followers="7"/>
    <turn tile="base/A">
      <place at="4,2" rotate="90"/>
      <note>The road ends at this monastery, so Chloé’s field in the south now runs round it to the barn.</note>
      <refused rule="barn.no-farmer"><deploy on="field:N"/></refused>
      <score/>
      <note>The same two cities, but a latecomer gets only 1 point for each.</note>
    </turn>
    <expect player="green" score="2" followers="7"/>
    <quiz ask="gain" player="blue"
          prompt="The game ends. How many points does Ben’s barn gain?"
          hint="It pays 4 for each completed city beside its field."/>
    <end/>
    <expect player="blue" score="8"/>
  </play>
</scenario>
