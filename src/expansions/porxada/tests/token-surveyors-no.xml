<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Under the token the Land Surveyors count only by agreement: no">
  <use tileset="base"/>
  <use tileset="porxada"/>
  <use tileset="land-surveyors"/>
  <option name="surveyors-porxada" value="no"/>
  <player color="red" name="Ana" porxada-token="yes"/>
  <player color="blue" name="Ben"/>
  <position city-survey="city-wealth">
    <tile at="0,0" type="base/D"/>
    <tile at="0,-1" type="base/F" rotate="90"/>
    <figure at="0,0 city:N" player="red"/>
  </position>
  <play>
    <end/>
    <expect player="red" score="6"/>
  </play>
</scenario>
