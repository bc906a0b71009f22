<?xml version="1.0" encoding="UTF-8"?>
<tileset format="1" id="fishing-boats" name="Fishing Boats" group="fan"
         description="A boat goes on a river and counts as two followers. After scoring it may sail on to an adjoining
           river."
         credits="After the fan expansion of this name, as the VASSAL module’s notes and WikiCarpedia tell it. The
           tiles are our own.">
  <require tileset="river-fishermen"/>
  <figure id="boat" name="Boat" strength="2" on="river" stays="yes"/>
  <trigger id="boat" when="after-scoring" on="river" for="all"
           text="Each player has a boat, which goes on a river and counts as two followers. After its river is scored, a boat
             may sail on to an adjoining river that has no follower.">
    <for-each what="figures" figure="boat" whose="own" from="feature">
      <move pick="optional" from="linked" on="river" where="not followers"/>
    </for-each>
  </trigger>

  <tile id="A" count="2">
    <river sides="E"/>
  </tile>
  <tile id="B" count="2">
    <river sides="E W"/>
  </tile>
  <tile id="C" count="2">
    <river sides="E" to="junction"/>
    <river sides="S" to="junction"/>
    <river sides="W" to="junction"/>
  </tile>
</tileset>
