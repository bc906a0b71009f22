<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Fleas and flight round the Wheel of Fortune">
  <use tileset="base"/>
  <use tileset="plague"/>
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
    <tile at="2,-1" type="plague/F" rotate="90"/>
    <outbreak at="2,-1" number="1"/>
    <figure at="2,0 field:N" player="red"/>
    <figure at="2,0 crown-space" player="blue"/>
    <figure at="1,0 road:N" player="blue"/>
  </position>
  <play>
    <turn tile="base/B">
      <place at="-1,2"/>
      <flee from="2,0 field:N" to="3,1 field:E"/>
      <spread to="2,0"/>
    </turn>
    <expect at="2,0" plague="active" figures="blue:follower"/>
    <expect player="red" followers="6"/>
    <expect player="blue" followers="5"/>
    <turn tile="base/B">
      <place at="-1,1"/>
      <refused rule="wheel.safe-on-the-wheel"><spread to="2,1"/></refused>
      <refused><flee from="2,0 crown-space" to="3,1 crown-space"/></refused>
      <spread to="1,0"/>
    </turn>
    <expect player="blue" followers="6"/>
  </play>
</scenario>
