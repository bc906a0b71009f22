<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="He starts, moves for his tile, and leaves the board">
  <use tileset="base"/>
  <use tileset="gingerbread"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <play>
    <expect at="0,0" gingerbread-man="1"/>
    <turn tile="base/G">
      <place at="0,-1" rotate="90"/>
      <deploy on="city:S"/>
    </turn>
    <turn tile="gingerbread/D"><place at="1,0"/></turn>
    <expect at="0,0" gingerbread-man="1"/>
    <turn tile="base/E"><place at="0,-2" rotate="180"/></turn>
    <expect player="red" score="9"/>
    <expect at="0,0" gingerbread-man="0"/>
    <turn tile="gingerbread/A">
      <place at="0,1" rotate="180"/>
      <deploy on="city:S"/>
      <pick-feature on="0,1 city:S"/>
    </turn>
    <expect player="blue" score="0"/>
    <turn tile="gingerbread/F"><place at="-1,1" rotate="0"/><refused><pick-feature on="0,1 city:S"/></refused><pick-feature on="-1,1 city:N"/></turn>
    <expect player="blue" score="1" followers="6"/>
  </play>
</scenario>
