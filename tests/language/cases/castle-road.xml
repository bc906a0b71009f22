<scenario title="Castle and Road">
  <use tileset="base"/><use file="../sets/castle-road.xml"/>
  <player color="red"/><player color="blue"/>
  <play>
    <turn tile="castle-and-road/A"><place at="1,0"/><deploy on="keep"/></turn>
    <turn tile="base/E"><place at="0,-1" rotate="180"/><deploy on="city:S"/><pick-feature on="0,0 city:N"/></turn>
    <expect player="red" score="4" followers="7"/><expect player="blue" score="4"/>
  </play>
</scenario>
