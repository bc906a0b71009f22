<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Without the token the Gingerbread Man pays nothing at the end">
  <use tileset="base"/>
  <use tileset="porxada"/>
  <use tileset="gingerbread"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <position>
    <tile at="0,0" type="base/D"/>
    <tile at="0,-1" type="base/F" rotate="90"/>
    <figure at="0,0 city:N" player="red"/>
    <gingerbread-man at="0,0 city:N"/>
  </position>
  <play>
    <end/>
    <expect player="red" score="3"/>
  </play>
</scenario>
