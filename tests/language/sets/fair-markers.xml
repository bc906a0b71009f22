<?xml version="1.0" encoding="UTF-8"?>
<tileset id="fair-markers" name="Fair markers"
         credits="After forum.carcassonnecentral.com, topic 1189. Here a fair is connected to every feature on its tile.">
  <symbol id="fair" name="Fair" icon="tent"/>
  <token id="marker" name="Marker" lies="tile" count="12"/>
  <counter id="marked" name="Claimed marker" per="figure"/>
  <select id="unclaimed" what="tiles" from="feature" where="lying(marker)"/>
  <trigger id="fair" when="placed" symbol="fair"><put token="marker"/></trigger>
  <trigger id="claim" when="deployed" if="size(unclaimed)">
    <choice>
      <branch name="Claim it">
        <take token="marker" from="unclaimed" pick="one" amount="1" keep="no"/>
        <set counter="marked" to="1"/>
      </branch>
      <branch name="Leave it"><points amount="0"/></branch>
    </choice>
  </trigger>
  <trigger id="luck" when="scored" for="winners" if="value > 0">
    <for-each what="figures" whose="own" from="feature" where="counter(marked)">
      <points amount="2"/>
      <set counter="marked" to="0"/>
    </for-each>
  </trigger>
  <trigger id="loss" when="returned" if="counter(marked)"><points amount="-1"/></trigger>
  <tile id="A" count="2" symbols="fair"><city sides="S"/></tile>
</tileset>
