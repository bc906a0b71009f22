<scenario title="Huguenot Monastery">
  <use tileset="base"/><use file="../sets/huguenot.xml"/>
  <player color="red"/><player color="blue"/>
  <play>
    <turn tile="base/E"><place at="0,1" rotate="180"/><deploy on="city:S"/></turn>
    <turn tile="base/B"><place at="-1,1"/><deploy on="field"/></turn>
    <turn tile="huguenot-monastery/A"><place at="1,1"/></turn>
    <expect at="-1,1" figures=""/><expect player="blue" followers="6"/>
    <turn tile="base/E"><place at="0,2"/></turn>
    <expect player="red" score="8"/>
  </play>
</scenario>
