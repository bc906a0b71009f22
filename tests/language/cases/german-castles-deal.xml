<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Castle tiles are dealt, and keep apart">
  <use tileset="base"/>
  <use tileset="german-castles"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <play>
    <set-aside tile="german-castles/A"/>
    <set-aside tile="german-castles/B"/>
    <set-aside tile="german-castles/C"/>
    <set-aside tile="german-castles/D"/>
    <set-aside tile="german-castles/E"/>
    <set-aside tile="german-castles/F"/>
    <expect player="blue" castle-tiles="german-castles/C german-castles/D"/>
    <turn tile="german-castles/A"><place at="1,0"/></turn>
    <turn tile="german-castles/D">
      <refused rule="german-castles.castles-apart"><place at="0,1" rotate="90"/></refused>
      <place at="-1,0" rotate="270"/>
    </turn>
    <expect turn="red"/>
  </play>
</scenario>
