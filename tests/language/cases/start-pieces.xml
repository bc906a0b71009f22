<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Several start pieces">
  <use tileset="base"/>
  <use tileset="river"/>
  <use tileset="school"/>
  <use tileset="wheel"/>
  <use tileset="leipzig"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <play>
    <turn tile="river/B">
      <refused rule="tile.occupied"><place at="-2,0"/></refused>
      <place at="1,0"/>
    </turn>
    <expect at="-5,0" wheel-pig="1"/>
  </play>
</scenario>
