<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="The traps take those who come later, but not from a castle">
  <use tileset="base"/>
  <use tileset="russian-promos-2"/>
  <use tileset="bridges-castles" rules="castle"/>
  <use tileset="abbey-mayor" rules="mayor"/>
  <use tileset="traders-builders" rules="builder"/>
  <option name="traps" value="everyone"/>
  <player color="red"/>
  <player color="blue"/>
  <position turn="red">
    <tile at="0,0" type="base/E"/>
    <tile at="0,-1" type="base/E" rotate="180"/>
    <castle at="0,0 city:N"/>
    <figure at="0,0 city:N" player="blue"/>
    <tile at="1,0" type="base/E" rotate="90"/>
    <figure at="1,0 city:E" player="red" type="mayor"/>
    <figure at="1,0 city:E" player="red" type="builder"/>
  </position>
  <play>
    <turn tile="russian-promos-2/B">
      <place at="0,1"/>
    </turn>
    <expect at="0,1" figures="red:mayor"/>
    <expect at="0,0" figures="blue:follower"/>
    <turn tile="russian-promos-2/A">
      <place at="0,2"/>
      <deploy on="field:S"/>
    </turn>
    <turn tile="base/U">
      <place at="0,3"/>
    </turn>
    <turn tile="base/U">
      <place at="1,2"/>
    </turn>
    <turn tile="base/U">
      <place at="2,2"/>
      <deploy on="road:E"/>
    </turn>
    <turn tile="base/U">
      <place at="3,2"/>
      <deploy on="road:E"/>
    </turn>
    <expect at="0,1" figures="red:mayor blue:follower"/>
    <expect at="0,2" figures="red:follower blue:follower"/>
    <end/>
    <expect player="red" score="-2"/>
    <expect player="blue" score="-2"/>
  </play>
</scenario>
