<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="At the gallows">
  <note>Whoever places a gallows chooses: 2 points, or send home one follower from the tiles around it.</note>
  <use tileset="base"/>
  <use tileset="gallows"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <position turn="red">
    <tile at="0,0" type="base/D"/>
    <tile at="1,0" type="base/U"/>
    <tile at="2,0" type="base/K"/>
    <figure at="0,0 city:N" type="follower" player="blue"/>
    <figure at="2,0 city:N" type="follower" player="blue"/>
  </position>
  <play>
    <turn tile="gallows/D">
      <place at="0,1"/>
      <choose option="1"/>
    </turn>
    <expect player="red" score="2"/>
    <expect at="0,0" figures="blue:follower"/>
    <variation>
      <turn tile="gallows/D">
        <place at="0,1"/>
        <choose option="2"/>
        <refused rule="gallows.gallows"><pick figure="2,0 city:N"/></refused>
        <pick figure="0,0 city:N"/>
      </turn>
      <expect player="red" score="0"/>
      <expect player="blue" score="0" followers="6"/>
    </variation>
  </play>
</scenario>
