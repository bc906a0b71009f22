<?xml version="1.0" encoding="UTF-8"?>
<tileset format="1" id="russian-promos-2" name="Solovei and Vodyanoy" group="promo"
         description="The other two Russian promos are traps: one for the followers on a road, and one for all around a lake."
         credits="As JCloisterZone plays them; no printed rules were found.">
  <terrain id="oak" name="Oak of Solovei" shape="landmark" claim="none" icon="solovei" color="#8fb264"
           text="A follower in Solovei’s oak holds nothing and scores nothing."/>
  <symbol id="ambush" name="Ambush" icon="mask"/>
  <select id="along-the-road" what="tiles" from="feature"/>
  <trigger id="solovei" name="Solovei Razboynik" when="board-changed" on="road" symbol="ambush" if="followers"
           say="Solovei Razboynik whistles {from.figure} off his road, and into his oak."
           text="Any follower on Solovei’s road, now or later, is moved to his oak.">
    <for-each what="figures" from="feature">
      <move pick="all" from="along-the-road" on="oak"/>
    </for-each>
  </trigger>

  <terrain id="lake" name="Lake of Vodyanoy" shape="landmark" claim="none" icon="vodyanoy" color="#6fb1d8"
           text="A follower in Vodyanoy’s lake holds nothing."/>
  <select id="drowned" name="Follower in the lake" what="figures" whose="own" on="lake"/>
  <trigger id="vodyanoy" name="Vodyanoy" when="board-changed" on="lake" say="Vodyanoy draws {from.figure} into his lake."
           text="Vodyanoy draws every follower around him into his lake, now or later, except from a castle, a quarter or the oak. Nothing may be deployed on his tile. Each follower in the lake at the end costs 2.">
    <for-each what="figures" from="around" where="not (sheltered or terrain(oak) or terrain(lake))">
      <move pick="all" from="around" on="lake"/>
    </for-each>
  </trigger>
  <forbid id="vodyanoy" what="deploying" how="any" figure="any" on="field road" if="sum(tile, terrain(lake))"
          reason="Nothing may be deployed on Vodyanoy’s tile."/>
  <trigger id="vodyanoy" when="end">
    <points amount="-2 * size(drowned)" show="drowned"
            say="{player} loses 2 points for each follower left in the lake."/>
  </trigger>

  <action id="free" name="Free a follower"
          text="Instead of deploying, a player may take one of their followers back from the oak or the lake, but not in the turn that places that tile.">
    <return pick="one" whose="own" from="anywhere" on="oak lake" summary="Frees a follower"
            say="{player} frees the follower, which goes back to the supply."/>
  </action>
  <forbid id="free" what="picking" rule="free" if="new and (terrain(oak) or terrain(lake))"
          reason="A follower cannot be freed in the turn that places its trap."/>

  <tile id="A" edges="FRFR" aka="RU/SR" buildings="oak 50,24 140%">
    <road sides="E W" symbols="ambush"/>
    <oak/>
  </tile>
  <tile id="B" edges="FFFF" aka="RU/V" buildings="lake 50,50 230%">
    <lake/>
  </tile>
</tileset>
