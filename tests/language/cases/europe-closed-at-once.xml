<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="A road that the Roads of Europe completes pays and costs nothing">
  <use tileset="base"/>
  <use tileset="europe"/>
  <player color="red"/>
  <player color="blue"/>
  <player color="green"/>
  <position turn="red">
    <tile at="0,-1" type="base/A"/>
    <tile at="-1,0" type="base/A" rotate="270"/>
    <figure at="0,-1 road:S" player="blue" type="follower"/>
  </position>
  <play>
    <turn tile="europe/A">
      <place at="0,0"/>
      <refused rule="europe.closed-at-once"><deploy on="road:N"/></refused>
    </turn>
    <expect player="blue" score="0" followers="7"/>
    <expect player="green" score="0"/>
    <expect turn="blue"/>
  </play>
</scenario>
