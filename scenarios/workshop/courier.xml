<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="The Courier">
  <note>The courier jumps to each letter. Deploy in his row or column, and you score what the occupied features around your follower are worth.</note>
  <use tileset="base"/>
  <use tileset="courier"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <position>
    <tile at="0,0" type="base/D"/>
    <tile at="1,0" type="base/D"/>
    <figure at="1,0 city:N" player="red"/>
  </position>
  <play>
    <turn tile="courier/A"><place at="-1,0"/></turn>
    <expect at="-1,0" courier="1"/>
    <turn tile="base/U">
      <place at="2,0"/>
      <deploy on="road:E"/>
    </turn>
    <expect at="2,0" courier="1"/>
    <expect player="blue" score="5"/>
  </play>
</scenario>
