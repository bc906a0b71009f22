<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Drought">
  <note>Farmers in a field with a drought mark get 1 less for each city.</note>
  <use tileset="base"/>
  <use tileset="drought"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <position>
    <tile at="0,0" type="drought/A"/>
    <tile at="0,-1" type="base/E" rotate="180"/>
    <figure at="0,0 field:S" player="red"/>
    <figure at="0,-1 field:N" player="blue"/>
  </position>
  <play>
    <end/>
    <expect player="red" score="2"/>
    <expect player="blue" score="3"/>
  </play>
</scenario>
