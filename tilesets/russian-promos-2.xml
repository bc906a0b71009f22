<?xml version="1.0" encoding="UTF-8"?>
<tileset format="1" id="russian-promos-2" name="Solovei and Vodyanoy" group="promo"
         description="The other two Russian promos are traps: one for the followers on a road, and one for all around a lake."
         credits="After WikiCarpedia, and the answers of the tiles’ author.">
  <terrain id="oak" name="Oak of Solovei" shape="landmark" claim="none" icon="solovei" color="#8fb264"
           text="A follower in Solovei’s oak holds nothing and scores nothing."/>
  <symbol id="ambush" name="Ambush" icon="mask"/>
  <option id="traps" name="Whom Solovei takes" choices="nearest everyone"
          text="Solovei takes the nearest follower on his road (“nearest”), or all of them at once, as in JCloisterZone (“everyone”)."/>
  <counter id="waylaid" name="Followers left on the road" per="tile" lasts="tile"/>
  <select id="roads-here" name="Road on the tile" what="parts" from="tile" on="road"/>
  <select id="his-part" name="Ambushed part" what="parts" from="roads-here"
          where="count(ambush) != (option(traps) and size(roads-here) > 1 and (rotation = 90 or rotation = 270))"/>
  <select id="his-road" name="Solovei’s road" what="features" from="his-part"/>
  <select id="travellers" name="Traveller" what="figures" from="his-road" where="option(traps) or not sum(around, terrain(lake))"/>
  <select id="victims" name="Victim" what="figures" from="travellers"
          where="option(traps) or counter(nearest-traveller) = steps(ambush)"/>
  <counter id="nearest-traveller" name="Steps to the nearest traveller" lasts="tile"/>
  <select id="along-the-road" name="Tile along the road" what="tiles" from="feature"/>
  <trigger id="solovei" name="Solovei Razboynik" when="board-changed" on="oak"
           say="Solovei Razboynik whistles {from.figure} off his road, and into his oak."
           text="Whenever his road is extended, or a follower comes onto it, Solovei moves the nearest follower on it to his oak; in a tie, all the nearest."
           ruling="The tile’s author lets him take a builder too, which is not played here. The option “everyone” is JCloisterZone’s: he takes all followers at once, Vodyanoy spares the oak, and a bridge from west to east over his tile takes the place of his road.">
    <!-- “waylaid” is 1 more than the followers that he last left on the road, in this turn. -->
    <repeat times="1" if="sum(his-road, followers) and (option(traps) or
                            if(counter(waylaid), size(travellers) >= counter(waylaid), sum(his-road, new)))">
      <set counter="nearest-traveller" to="lowest(travellers, steps(ambush))"/>
      <for-each what="figures" from="victims">
        <move pick="all" from="along-the-road" on="oak"/>
      </for-each>
    </repeat>
    <set counter="waylaid" to="1 + size(travellers)" if="not option(traps)"/>
  </trigger>

  <terrain id="lake" name="Lake of Vodyanoy" shape="landmark" claim="none" icon="vodyanoy" color="#6fb1d8"
           text="A follower in Vodyanoy’s lake holds nothing."/>
  <select id="drowned" name="Follower in the lake" what="figures" whose="own" on="lake"/>
  <trigger id="vodyanoy" name="Vodyanoy" when="board-changed" on="lake" say="Vodyanoy draws {from.figure} into his lake."
           text="Vodyanoy draws every follower around him into his lake, now or later, even from the oak, but not from a castle or a quarter. Each follower in the lake at the end costs 2."
           ruling="As in JCloisterZone, nothing may be deployed on his tile.">
    <for-each what="figures" from="around" where="not (sheltered or terrain(lake) or terrain(oak) and option(traps))">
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
