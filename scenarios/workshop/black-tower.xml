<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Black Tower">
  <note>A black floor takes a follower along the diagonals, as far as the tower is high. A white piece closes a tower.</note>
  <use tileset="base"/>
  <use tileset="black-tower"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <position>
    <tile at="0,0" type="black-tower/A"/>
    <tile at="1,0" type="base/B"/>
    <tile at="1,1" type="base/B"/>
    <tile at="2,1" type="base/B"/>
    <tile at="2,2" type="base/B"/>
    <figure at="1,0 monastery" player="blue"/>
    <figure at="2,2 monastery" player="blue"/>
    <black-floor at="0,0"/>
  </position>
  <play>
    <turn tile="base/E">
      <place at="-1,0"/>
      <build-black at="0,0"/>
      <refused rule="black-tower.build-black"><pick figure="1,0 monastery"/></refused>
      <pick figure="2,2 monastery"/>
    </turn>
    <expect player="blue" followers="5"/>
    <expect player="red" black-floor="3" prisoners="blue:follower"/>
    <turn tile="base/E">
      <place at="-2,0"/>
      <build-white at="0,0"/>
    </turn>
    <turn tile="base/E">
      <place at="-3,0"/>
      <refused rule="black-tower.build-black"><build-black at="0,0"/></refused>
    </turn>
  </play>
</scenario>
