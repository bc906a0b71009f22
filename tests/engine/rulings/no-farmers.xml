<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Without farmers no field is claimed, and a supply runs out">
  <use tileset="base"/>
  <option name="farmers" value="no"/>
  <option name="followers" value="1"/>
  <player color="red"/>
  <play>
    <turn tile="base/U">
      <refused rule="tile.occupied"><place at="0,0"/></refused>
      <refused rule="tile.detached"><place at="2,0"/></refused>
      <refused rule="tile.discard"><discard/></refused>
      <place at="1,0"/>
      <refused rule="deploy.no-farmers"><deploy on="field:N"/></refused>
      <deploy on="road:E"/>
    </turn>
    <turn tile="base/U">
      <place at="2,0"/>
      <refused rule="deploy.supply"><deploy on="road:E"/></refused>
      <refused rule="deploy.occupied"><deploy on="road:E"/></refused>
    </turn>
  </play>
</scenario>
