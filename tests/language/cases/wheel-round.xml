<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Once round the wheel">
  <use tileset="base"/>
  <use tileset="wheel"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <position>
    <tile at="0,0" type="wheel/A1"/>
    <tile at="1,0" type="wheel/A2"/>
    <tile at="2,0" type="wheel/A3"/>
    <tile at="3,0" type="wheel/A4"/>
    <tile at="0,1" type="wheel/B1"/>
    <tile at="1,1" type="wheel/B2"/>
    <tile at="2,1" type="wheel/B3"/>
    <tile at="3,1" type="wheel/B4"/>
    <tile at="0,2" type="wheel/C1"/>
    <tile at="1,2" type="wheel/C2"/>
    <tile at="2,2" type="wheel/C3"/>
    <tile at="3,2" type="wheel/C4"/>
    <tile at="0,3" type="wheel/D1"/>
    <tile at="1,3" type="wheel/D2"/>
    <tile at="2,3" type="wheel/D3"/>
    <tile at="3,3" type="wheel/D4"/>
    <tile at="-1,0" type="base/E" rotate="90"/>
    <tile at="-1,1" type="base/B"/>
    <wheel-pig at="2,0 crown-space"/>
    <figure at="0,1 field:W" player="red"/>
    <figure at="-1,1 monastery" player="blue"/>
    <figure at="1,3 crown-space" player="red"/>
    <figure at="1,3 crown-space" player="blue"/>
  </position>
  <play>
    <turn tile="wheel/U-2"><place at="4,0"/></turn>
    <expect player="red" score="1"/>
    <expect player="blue" score="0"/>
    <turn tile="wheel/U-1"><place at="5,0"/></turn>
    <expect player="red" score="9" followers="6"/>
    <expect player="blue" score="8" followers="6"/>
    <turn tile="wheel/U-1"><place at="6,0"/></turn>
    <expect player="blue" score="10"/>
    <turn tile="wheel/W-1">
      <pick figure="-1,1 monastery"/>
      <pick figure="0,1 field:W"/>
      <place at="7,0"/>
    </turn>
    <expect player="red" followers="7"/>
    <expect player="blue" followers="7"/>
    <turn tile="wheel/J-1"><place at="8,0" rotate="90"/></turn>
    <expect player="red" score="12"/>
  </play>
</scenario>
