<scenario title="A required inn doubles its road, once">
  <use tileset="base"/>
  <use file="../sets/inn.xml"/>
  <use tileset="inns-cathedrals"/>
  <player color="red"/>
  <player color="blue"/>
  <position>
    <tile at="0,0" type="base/A" rotate="270"/>
    <tile at="1,0" type="inn/A"/>
    <figure at="1,0 road:E" player="red"/>
  </position>
  <play>
    <turn tile="base/A"><place at="2,0" rotate="90"/></turn>
    <expect player="red" score="6"/>
  </play>
</scenario>
