<?xml version="1.0" encoding="UTF-8"?>
<tileset format="1" id="huguenot-monastery" name="Huguenot Monastery"
         credits="After WikiCarpedia’s summary of the fan expansion.">
  <symbol id="huguenot" name="Huguenot"/>
  <value id="huguenot-cities" on="city" name="Huguenot cities" times="2" if="sum(bordering, count(huguenot))"/>
  <trigger id="persecution" when="board-changed" name="Persecution" on="field" symbol="huguenot">
    <return for-good="yes"/>
  </trigger>
  <tile id="A" edges="FFFF">
    <monastery/>
    <field sides="N E S W" symbols="huguenot"/>
  </tile>
</tileset>
