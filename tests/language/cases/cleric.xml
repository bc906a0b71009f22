<scenario title="Cleric and Serf">
  <use tileset="base"/><use file="../sets/cleric.xml"/>
  <player color="red"/><player color="blue"/>
  <position>
    <tile at="0,0" type="base/B"/><tile at="-1,-1" type="base/E"/><tile at="0,-1" type="base/E"/><tile at="1,-1" type="base/E"/>
    <tile at="-1,0" type="base/B"/><tile at="1,0" type="base/B"/><tile at="-1,1" type="base/E" rotate="180"/><tile at="0,1" type="base/E" rotate="180"/>
    <figure at="0,0 monastery" player="blue"/><figure at="-1,0 field" player="blue"/>
  </position>
  <play>
    <turn tile="cleric-serf/B"><place at="1,1" rotate="180"/><deploy figure="barn" on="corner:NW"/></turn>
    <expect player="red" cloister="1" serf="yes"/><expect player="blue" score="9" cleric="yes"/>
    <end/>
    <expect player="red" score="2"/><expect player="blue" score="10"/>
  </play>
</scenario>
