<?xml version="1.0" encoding="UTF-8"?>
<tileset id="settlers" name="The Settlers"
         credits="After forum.carcassonnecentral.com, topic 1654, without its final scoring. A scenario gives each player four followers.">
  <value id="hamlet" on="city" if="completed and tiles = 2" total="2"/>
  <value id="lane" on="road" if="tiles = 2" total="1"/>
  <value id="chapel" on="monastery" if="neighbors = 1 or neighbors = 2" add="-1"/>
  <action id="settle" name="Score a follower">
    <for-each what="figures" whose="own" pick="one">
      <points amount="value - terrain(field) * cities"/>
      <return from="it"/>
    </for-each>
  </action>
  <trigger id="no-majority" when="scored" for="occupiers"><points amount="value * (own - majority)"/></trigger>
</tileset>
