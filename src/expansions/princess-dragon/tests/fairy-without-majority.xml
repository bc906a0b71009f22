<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="The fairy's 3 points go to her follower even without the majority">
  <use tileset="base"/>
  <use tileset="princess-dragon"/>
  <player color="red"/>
  <player color="blue"/>
  <position turn="red">
    <tile at="0,0" type="base/A" rotate="270"/>
    <tile at="1,0" type="base/U"/>
    <figure at="0,0 road:E" player="blue" type="follower"/>
    <figure at="1,0 road:E" player="blue" type="follower"/>
    <figure at="1,0 road:E" player="red" type="follower"/>
  </position>
  <play>
    <turn tile="base/B"><place at="1,1"/><fairy to="1,0 road:E red"/></turn>
    <turn tile="base/A"><place at="2,0" rotate="90"/></turn>
    <expect player="red" score="3"/>
    <expect player="blue" score="3"/>
  </play>
</scenario>
