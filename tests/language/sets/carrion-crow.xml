<?xml version="1.0" encoding="UTF-8"?>
<tileset format="1" id="carrion-crow" name="The Carrion Crow"
         credits="After WikiCarpedia’s summary of Decar’s idea. When the crow flies is our choice.">
  <symbol id="nest" name="Nest" icon="tree"/>
  <neutral id="crow" name="Crow"/>
  <token id="carrion" name="Carrion" plural="Carrion" lies="feature" start="3"/>
  <select id="baits" what="parts" where="sum(tile, lying(carrion))"/>
  <select id="prey" what="figures"/>
  <action id="lay-bait" name="Lay bait" cost="1" token="carrion">
    <put token="carrion" from="feature" where="not followers" pick="one"/>
  </action>
  <value id="carrion" name="Carrion in a field" on="field" add="-3 * min(cities, lying(carrion))"/>
  <trigger id="crow" name="The crow" when="placed" symbol="nest">
    <send neutral="crow"/>
    <return from="prey" pick="one" if="distance(baits) > distance(prey)"
            where="distance(crow) = lowest(prey, distance(crow))"/>
  </trigger>
  <trigger id="crow" when="end">
    <points amount="tokens(carrion)"/>
  </trigger>
  <tile id="A" edges="FFFF" count="4" symbols="nest"/>
</tileset>
