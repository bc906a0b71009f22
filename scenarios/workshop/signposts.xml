<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="The Signposts">
  <note>A signpost is right if the road on the next tile goes the way that it shows. Right ones pay more the more kinds there are.</note>
  <use tileset="base"/>
  <use tileset="signposts"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <position>
    <tile at="0,1" type="base/A" rotate="180"/>
    <tile at="0,0" type="signposts/C"/>
    <tile at="0,-1" type="signposts/E"/>
    <tile at="0,-2" type="signposts/A"/>
    <tile at="0,-3" type="base/V"/>
    <figure at="0,0 road:N" player="red"/>
  </position>
  <play>
    <turn tile="base/A"><place at="-1,-3" rotate="270"/></turn>
    <expect player="red" score="10"/>
    <variation>
      <end/>
      <expect player="red" score="7"/>
    </variation>
  </play>
</scenario>
