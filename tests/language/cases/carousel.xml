<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Each carousel turns the order of play round">
  <use tileset="base"/>
  <use file="../sets/carousel.xml"/>
  <player color="red"/>
  <player color="blue"/>
  <player color="green"/>
  <player color="yellow"/>
  <play>
    <turn tile="carousel/A"><place at="0,1"/></turn>
    <expect turn="yellow"/>
    <turn tile="base/B"><place at="0,2"/></turn>
    <expect turn="green"/>
    <turn tile="carousel/A"><place at="0,3"/></turn>
    <expect turn="yellow"/>
  </play>
</scenario>
