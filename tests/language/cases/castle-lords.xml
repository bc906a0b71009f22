<scenario title="Castle Lords">
  <use tileset="base"/><use file="../sets/castle-lords.xml"/>
  <player color="red"/><player color="blue"/>
  <position>
    <tile at="0,0" type="base/D"/><tile at="1,0" type="castle-lords/A" rotate="90"/><tile at="-1,0" type="base/U"/>
    <figure at="1,0 road:W" player="red"/><figure at="0,0 road:E" player="blue"/>
  </position>
  <play>
    <turn tile="base/A"><place at="-2,0" rotate="270"/></turn>
    <expect player="red" score="10"/><expect player="blue" score="4"/>
  </play>
</scenario>
