<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="The final count">
  <note>
    When the tiles run out, what is unfinished still pays: a road 1 a tile, a city 1 a tile and 1 a pennant,
    and a monastery 1 for itself and 1 for each neighbour.
  </note>
  <use tileset="base"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <position turn="red">
    <tile at="1,0" type="base/F" rotate="90"/>
    <tile at="1,1" type="base/D"/>
    <tile at="2,1" type="base/U"/>
    <tile at="1,2" type="base/B"/>
    <tile at="2,2" type="base/E" rotate="180"/>
    <figure at="2,1 road:E" type="follower" player="red"/>
    <figure at="1,0 city:N" type="follower" player="blue"/>
    <figure at="1,2 monastery" type="follower" player="red"/>
  </position>
  <pile order="fixed">base/V</pile>
  <play>
    <turn tile="base/V">
      <place at="0,1" rotate="180"/>
      <note>That was the last tile. Ben’s open city has two tiles and a pennant, so it will pay him 3.</note>
    </turn>
    <quiz ask="gain" player="red"
          prompt="How many points does Ana gain in the final count, for her thief and her monk together?"
          hint="The road has three tiles. For the monastery, corners count as neighbours too."/>
    <end/>
    <expect player="red" score="8"/>
    <expect player="blue" score="3"/>
  </play>
</scenario>
