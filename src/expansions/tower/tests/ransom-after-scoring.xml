<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Points just scored can pay a ransom">
  <use tileset="base"/>
  <use tileset="tower"/>
  <player color="red"/>
  <player color="blue" prisoners="red:follower"/>
  <position turn="red">
    <tile at="0,0" type="base/E"/>
  </position>
  <play>
    <turn tile="base/E">
      <place at="0,-1" rotate="180"/><refused rule="tower.ransom"><ransom to="blue"/></refused>
      <deploy on="city:S"/><score/><ransom to="blue"/>
    </turn>
    <expect player="red" score="1" followers="7"/>
    <expect player="blue" score="3"/>
  </play>
</scenario>
