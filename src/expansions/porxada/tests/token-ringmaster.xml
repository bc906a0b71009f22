<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Under the token the ringmaster earns his bonus, once">
  <use tileset="base"/>
  <use tileset="porxada"/>
  <use tileset="under-the-big-top"/>
  <player color="red" name="Ana" porxada-token="yes"/>
  <player color="blue" name="Ben"/>
  <position>
    <tile at="0,0" type="base/D"/>
    <tile at="0,-1" type="base/F" rotate="90"/>
    <tile at="0,1" type="under-the-big-top/A"/>
    <figure at="0,0 city:N" player="red" type="ringmaster"/>
  </position>
  <play>
    <end/>
    <expect player="red" score="8"/>
  </play>
</scenario>
