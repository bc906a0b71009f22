<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Does La Porxada’s token rescue a cathedral?">
  <note>
    An unfinished cathedral city pays nothing. But a winner with the token scores it as if completed, with all
    that a completed city gets.
  </note>
  <use tileset="base"/>
  <use tileset="porxada"/>
  <use tileset="inns-cathedrals"/>
  <use tileset="darmstadt"/>
  <player color="red" name="Ana" porxada-token="yes"/>
  <player color="blue" name="Ben"/>
  <position turn="red">
    <tile at="0,0" type="inns-cathedrals/A"/>
    <tile at="1,0" type="darmstadt/A"/>
    <tile at="0,1" type="base/E"/>
    <figure at="0,1 city:N" type="follower" player="red"/>
  </position>
  <play>
    <quiz ask="gain" player="red"
          prompt="The game ends, and Ana holds the token. What does her city pay?"
          hint="A cathedral makes it 3 a tile, and the Darmstadtium adds 3."/>
    <end/>
    <expect player="red" score="12"/>
    <expect player="blue" score="0"/>
  </play>
</scenario>
