<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Acrobats, the fairy, the ringmaster and the last show">
  <use tileset="base"/>
  <use tileset="under-the-big-top"/>
  <use tileset="princess-dragon"/>
  <player color="red"/>
  <player color="blue"/>
  <position turn="red">
    <tile at="0,0" type="under-the-big-top/A"/>
    <tile at="1,0" type="under-the-big-top/G"/>
    <tile at="-1,0" type="base/B"/>
    <figure at="0,0 pyramid" player="red"/>
    <figure at="0,0 pyramid" player="red"/>
    <figure at="1,0 road:E" player="blue" type="ringmaster"/>
    <big-top at="1,0"/>
    <fairy at="0,0 pyramid" player="red"/>
  </position>
  <play>
    <turn tile="base/B">
      <expect player="red" score="2"/>
      <place at="-2,0"/>
      <refused rule="under-the-big-top.acrobat"><acrobat on="0,0 pyramid"/></refused>
      <refused rule="under-the-big-top.applaud"><applaud on="0,0 pyramid"/></refused>
    </turn>
    <turn tile="base/B">
      <place at="0,1"/>
      <acrobat on="0,0 pyramid"/>
    </turn>
    <turn tile="base/A">
      <place at="2,0" rotate="90"/>
      <applaud on="0,0 pyramid"/>
    </turn>
    <variation>
      <end/>
      <deal card="animal-7"/>
      <expect player="red" score="26"/>
      <expect player="blue" score="24"/>
    </variation>
    <expect player="red" score="14" followers="7"/>
    <expect player="blue" score="11"/>
  </play>
</scenario>
