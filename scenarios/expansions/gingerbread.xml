<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="The Gingerbread Man moves on">
  <note>When he leaves a city, he pays every knight there, majority or not. His tiles here are our own.</note>
  <use tileset="base"/>
  <use tileset="gingerbread"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <position>
    <tile at="0,0" type="base/D"/>
    <tile at="0,-1" type="base/G" rotate="90"/>
    <tile at="0,1" type="base/E" rotate="180"/>
    <figure at="0,0 city:N" player="red"/>
    <figure at="0,-1 city:N" player="red"/>
    <figure at="0,-1 city:N" player="blue"/>
    <gingerbread-man at="0,0 city:N"/>
  </position>
  <play>
    <quiz ask="gain" player="blue" prompt="Ana completes the city and wins it. What does Ben score?"
          hint="His knight gets 1 for each tile from the Gingerbread Man."/>
    <turn tile="base/E">
      <place at="0,-2" rotate="180"/>
      <pick-feature on="0,1 city:S"/>
    </turn>
    <expect player="red" score="12"/>
    <expect player="blue" score="3"/>
    <expect at="0,1" gingerbread-man="1"/>
  </play>
</scenario>
