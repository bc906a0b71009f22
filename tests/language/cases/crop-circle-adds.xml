<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="A crop circle adds any follower that suits">
  <use tileset="base"/>
  <use tileset="crop-circles"/>
  <use tileset="abbey-mayor" rules="mayor"/>
  <use tileset="abbot"/>
  <player color="red"/>
  <player color="blue"/>
  <player color="green"/>
  <position turn="red">
    <tile at="0,0" type="base/D"/>
    <tile at="1,0" type="base/D"/>
    <figure at="0,0 city:N" player="red"/>
    <figure at="1,0 city:N" player="green"/>
    <figure at="0,0 road:E" player="blue"/>
    <figure at="0,0 field:S" player="green"/>
  </position>
  <play>
    <turn tile="crop-circles/B">
      <place at="0,1" rotate="90"/>
      <choose option="1"/>
      <expect action="pick-follower" choices="2"/>
      <refused rule="crop-circles.shield"><pick-follower figure="abbot" on="1,0 city:N"/></refused>
      <pick-follower figure="mayor" on="1,0 city:N"/>
      <pick-follower on="0,0 city:N"/>
    </turn>
    <expect at="1,0" figures="green:follower green:mayor"/>
    <expect player="red" followers="5"/>
  </play>
</scenario>
