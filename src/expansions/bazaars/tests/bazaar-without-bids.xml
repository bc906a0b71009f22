<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="A bazaar without bids, and none in its own round">
  <use tileset="base"/>
  <use tileset="abbey-mayor"/>
  <use tileset="bridges-castles"/>
  <use tileset="bazaars"/>
  <option name="bazaar-bids" value="no"/>
  <player color="red"/>
  <player color="blue"/>
  <play>
    <turn tile="bridges-castles/F">
      <place at="0,1"/>
      <deal-tile tile="bridges-castles/C"/>
      <deal-tile tile="bridges-castles/D"/>
      <bazaar-pick tile="bridges-castles/D"/>
    </turn>
    <expect player="blue" score="0" bazaar-tile="bridges-castles/D"/>
    <turn tile="bridges-castles/D"><place at="0,2"/></turn>
    <turn tile="bridges-castles/C"><place at="1,1"/></turn>
    <turn tile="base/B"><place at="-1,1"/></turn>
  </play>
</scenario>
