<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Three players at a bazaar, with the pile running out">
  <use tileset="base"/>
  <use tileset="bridges-castles"/>
  <use tileset="bazaars"/>
  <player color="red"/>
  <player color="blue"/>
  <player color="green"/>
  <position turn="red">
    <tile at="0,0" type="base/B"/>
  </position>
  <pile order="fixed">bridges-castles/F bridges-castles/C base/B base/A</pile>
  <play>
    <turn tile="bridges-castles/F">
      <place at="1,0"/>
      <deal-tile tile="bridges-castles/C"/>
      <deal-tile tile="base/B"/>
      <deal-tile tile="base/A"/>
      <refused rule="bazaar.auction"><bazaar-pick tile="base/D"/></refused>
      <bazaar-pick tile="base/A"/>
      <bazaar-bid points="0"/>
      <bazaar-bid player="red" points="40"/>
      <bazaar-sell/>
      <expect player="red" score="-40" bazaar-tile="base/A"/>
      <expect player="blue" score="40"/>
      <bazaar-pick tile="bridges-castles/C"/>
      <bazaar-bid player="green" points="2"/>
    </turn>
    <expect player="green" score="-2" bazaar-tile="bridges-castles/C"/>
    <expect player="blue" score="40" bazaar-tile="base/B"/>
    <turn tile="base/B"><place at="2,0"/></turn>
    <turn tile="bridges-castles/C"><place at="3,0"/></turn>
    <turn tile="base/A"><place at="4,0"/></turn>
    <end/>
  </play>
</scenario>
