<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="The Peasant Revolts">
  <note>A revolt sends home your unprotected followers on its terrain, and pays 2 for each protected one. If you lose none, it passes to the next player.</note>
  <use tileset="base"/>
  <use tileset="peasant-revolts"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <play>
    <set-aside tile="peasant-revolts/B"/>
    <set-aside tile="peasant-revolts/E"/>
    <set-aside tile="peasant-revolts/E"/>
    <turn tile="base/U">
      <place at="1,0"/>
      <deploy on="road:E"/>
      <protect-new figure="1,0 road:E"/>
    </turn>
    <expect player="red" score="-4"/>
    <turn tile="base/U">
      <place at="0,1"/>
      <deploy on="road:E"/>
    </turn>
    <turn tile="peasant-revolts/A"><place at="2,0"/></turn>
    <expect player="red" score="-2" followers="6"/>
    <expect player="blue" followers="7"/>
  </play>
</scenario>
