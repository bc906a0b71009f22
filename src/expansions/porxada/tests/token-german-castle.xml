<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Under the token a castle’s bonus for a completed city applies">
  <use tileset="base"/>
  <use tileset="porxada"/>
  <use tileset="german-castles"/>
  <option name="castle-bonus-at-the-end" value="no"/>
  <player color="red" name="Ana" porxada-token="yes"/>
  <player color="blue" name="Ben"/>
  <position>
    <tile at="0,0" type="german-castles/A"/>
    <tile at="1,0" type="german-castles/A2"/>
    <tile at="0,3" type="german-castles/F"/>
    <tile at="1,3" type="german-castles/F2"/>
    <figure at="1,0 city:E" player="red"/>
    <figure at="1,3 city:S" player="blue"/>
  </position>
  <play>
    <end/>
    <expect player="red" score="5"/>
    <expect player="blue" score="1"/>
  </play>
</scenario>
