<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Fleas and flight on the roads of the School">
  <use tileset="base"/>
  <use tileset="plague"/>
  <use tileset="school"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben" teacher="yes"/>
  <position>
    <tile at="-2,0" type="school/A"/>
    <tile at="-1,0" type="school/B"/>
    <tile at="0,0" type="base/D"/>
    <tile at="1,0" type="plague/F"/>
    <outbreak at="1,0" number="1"/>
    <figure at="0,0 road:E" player="red"/>
  </position>
  <play>
    <turn tile="base/B">
      <place at="0,1"/>
      <flee from="0,0 road:E" to="-1,0 road:E"/>
      <spread to="0,0"/>
    </turn>
    <expect at="-1,0" figures="red:follower"/>
    <turn tile="base/B">
      <place at="0,2"/>
      <spread to="-1,0"/>
    </turn>
    <expect player="red" followers="7"/>
    <expect player="blue" teacher="yes"/>
  </play>
</scenario>
