<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Treasure Hunt">
  <note>Whoever completes a feature takes its keys and chests. A matching pair opens a treasure.</note>
  <use tileset="base"/>
  <use tileset="treasure-hunt"/>
  <player color="red" name="Ana" gold-key="2"/>
  <player color="blue" name="Ben"/>
  <position>
    <tile at="0,0" type="treasure-hunt/D"/>
  </position>
  <play>
    <turn tile="base/E">
      <place at="0,-1" rotate="180"/>
      <refused rule="treasure-hunt.treasure-hunter"><deploy figure="treasure-hunter" on="city:S"/></refused>
    </turn>
    <expect player="red" gold-chest="1"/>
    <turn tile="base/B">
      <place at="0,1"/>
      <refused rule="treasure-hunt.open-chest"><open-chest/></refused>
    </turn>
    <turn tile="base/B">
      <place at="1,0"/>
      <open-chest/>
      <choose option="1"/>
      <deal card="hoard"/>
    </turn>
    <expect player="red" score="8" gold-key="1" gold-chest="0"/>
    <end/>
    <expect player="red" score="11"/>
  </play>
</scenario>
