<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Fishermen of the River">
  <note>A follower may claim a stretch of river. Completed, it pays 2 a tile; unfinished, 1.</note>
  <use tileset="base"/>
  <use tileset="river-fishermen"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <position>
    <tile at="0,0" type="river-fishermen/A"/>
    <tile at="1,0" type="river-fishermen/B"/>
    <figure at="1,0 river:E" player="red"/>
  </position>
  <play>
    <turn tile="river-fishermen/D">
      <place at="2,0"/>
      <deploy on="river:E"/>
    </turn>
    <expect player="red" score="6" followers="6"/>
    <end/>
    <expect player="red" score="7"/>
  </play>
</scenario>
