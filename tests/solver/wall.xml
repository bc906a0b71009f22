<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="The fourth wall">
  <note>An abbey needs four walls. And what pays more than a farmer?</note>
  <use tileset="base"/>
  <use tileset="abbey-mayor"/>
  <player color="red" score="36"/>
  <player color="blue" abbeys="0" score="39"/>
  <position>
    <tile at="0,0" type="base/D"/>
    <tile at="-1,0" type="base/U"/>
    <tile at="1,0" type="base/U"/>
    <tile at="-1,-1" type="base/F"/>
    <tile at="-2,-1" type="base/E" rotate="90"/>
    <tile at="-2,0" type="base/A" rotate="270"/>
    <tile at="1,-1" type="base/E"/>
    <tile at="1,-2" type="base/E" rotate="180"/>
    <tile at="2,0" type="base/D"/>
    <tile at="2,-1" type="base/E" rotate="180"/>
    <tile at="1,-3" type="base/B"/>
    <tile at="0,-3" type="base/B"/>
    <figure at="-1,-1 city:E" type="follower" player="red"/>
    <figure at="1,-1 field:E" type="follower" player="blue"/>
    <figure at="1,0 road:E" type="follower" player="blue"/>
    <figure at="1,-3 monastery" type="follower" player="red"/>
  </position>
  <pile order="fixed">base/N base/U</pile>
  <puzzle goal="lead" value="1" prompt="Red trails 36 to 39. Red to play &amp; win."/>
  <play>
    <turn tile="base/N">
      <place at="0,-2" rotate="270"/>
      <deploy figure="barn" on="corner:NE"/>
    </turn>
    <variation name="0,-1, turned 270°">
      <turn tile="base/N">
        <place at="0,-1" rotate="270"/>
      </turn>
      <turn tile="base/U">
        <place at="-1,-3" rotate="90"/>
        <deploy on="field:E"/>
      </turn>
      <end/>
    </variation>
    <turn tile="base/U">
      <place at="-1,-3" rotate="90"/>
      <deploy on="road:N"/>
    </turn>
    <turn player="red" tile="abbey-mayor/abbey">
      <place at="0,-1"/>
      <deploy on="monastery"/>
    </turn>
    <end/>
  </play>
</scenario>
