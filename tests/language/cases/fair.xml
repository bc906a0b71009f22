<scenario title="Fair markers">
  <use tileset="base"/><use file="../sets/fair.xml"/>
  <player color="red"/><player color="blue"/>
  <play>
    <turn tile="fair-markers/A"><place at="1,0"/><deploy on="road:E"/><choose option="1"/><pick-tile at="1,0"/></turn>
    <turn tile="fair-markers/B"><place at="1,1" rotate="180"/><deploy on="city:S"/><choose option="1"/><pick-tile at="1,1"/></turn>
    <turn tile="base/A"><place at="2,0" rotate="90"/></turn>
    <turn tile="base/A"><place at="-1,0" rotate="270"/></turn>
    <expect player="red" score="6"/>
    <end/>
    <expect player="blue" score="3"/>
  </play>
</scenario>
