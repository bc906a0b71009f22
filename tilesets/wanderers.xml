<?xml version="1.0" encoding="UTF-8"?>
<tileset format="1" id="wanderers" name="Wanderers" group="fan"
         description="A wanderer owns a whole network of roads, and earns the tiles of each city that is completed on
           it. A mayor’s office does the same from a city."
         credits="After the fan expansion Wanderers and mayor’s office, from Carcassonne Central (topic 2315). The
           tiles are our own.">
  <require tileset="abbey-mayor" rules="mayor"/>
  <figure id="wanderer" name="Wanderer" follower="no" on="road" stays="yes"/>
  <figure id="office" name="Mayor’s office" follower="no" on="city" stays="yes"/>
  <select id="network-cities" what="features" of="network" from="linked" on="city"/>
  <select id="gate-roads" what="features" from="linked" on="road"/>
  <select id="reached-roads" what="features" of="gate-roads" from="network"/>
  <select id="reached-cities" what="features" of="reached-roads" from="linked" on="city"/>
  <select id="rivals" what="figures" figure="wanderer" from="network"/>
  <select id="wanderers" what="figures" figure="wanderer" whose="own" from="reached-roads"/>
  <select id="offices" what="figures" figure="office" whose="own" from="reached-cities"/>
  <select id="mayors" what="figures" figure="mayor" whose="own" from="feature"/>
  <forbid id="wanderer" what="deploying" figure="wanderer" if="size(network-cities) &lt; 2 or size(rivals)"
          reason="A wanderer needs a network of roads that links two cities and has no wanderer yet."
          text="Each player has a wanderer, who is no follower. He goes on a road, held or not, whose network links at least two
            cities and has no wanderer yet, and he stays there."/>
  <forbid id="office" what="deploying" figure="office" if="not completed or not size(mayors)"
          reason="An office opens only in a city that your mayor has just won."
          text="Each player has an office, which is no follower. A player who wins a completed city with a mayor may open the
            office in that city, where it stays."/>
  <trigger id="tolls" name="Tolls" when="completed" on="city" for="all"
           text="When a city is completed, each wanderer and each office on its network of roads earns 1 for each of its tiles.">
    <points amount="(size(wanderers) + size(offices)) * tiles"/>
  </trigger>
  <trigger id="office" when="completed" on="city" for="winners" if="size(mayors)">
    <deploy figure="office" pick="optional" from="feature"/>
  </trigger>

  <tile id="A" count="4">
    <city sides="N"/>
    <road sides="S" to="city:N"/>
  </tile>
  <tile id="B" count="2">
    <city sides="N W" symbols="pennant"/>
    <road sides="S" to="city:N"/>
  </tile>
</tileset>
