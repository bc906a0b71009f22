<?xml version="1.0" encoding="UTF-8"?>
<tileset format="1" id="hills-sheep" name="Hills &amp; Sheep" group="major"
         description="Shepherds gather flocks at the risk of the wolf, hills break ties, and vineyards enrich monasteries."
         credits="How joined flocks are shared, that a flock left at the end scores nothing, and that several players on hills
           share, follow JCloisterZone.">
  <symbol id="hill" name="Hill" icon="hill"/>
  <hand id="under-hills" name="Tiles under hills" icon="hill" owned="no"/>
  <option id="hill-ties" name="Who wins a tie: any player on a hill, or the one with the most followers on hills"
          choices="any-follower most-followers"
          text="With “any-follower”, all tied players with a follower on a hill score. With “most-followers”, only those with the most on hills do."/>
  <select id="on-a-hill" name="Follower on a hill" what="figures" whose="own" from="feature" where="sum(tile, count(hill))"/>
  <trigger id="hill" name="Hills" when="placed" symbol="hill"
           text="A hill is laid on another tile from the pile, face down, which is out of the game. In a tie for the
             majority, a player with a follower on a hill wins; if several have one, they share.">
    <draw-tile hand="under-hills"/>
  </trigger>
  <majority id="hill" tiebreak="if(option(hill-ties), size(on-a-hill), size(on-a-hill) > 0)"
            say="{player} has a follower on a hill, and so wins the tie."/>

  <symbol id="vineyard" name="Vineyard" plural="Vineyards" icon="vineyard"/>
  <option id="garden-vineyards" name="Vineyards enrich gardens too" choices="no yes"
          text="With “yes”, a completed garden gets 3 for each vineyard around it, as a monastery does. With “no”, it gets nothing for them."/>
  <value id="vineyard" name="Vineyards" on="monastery" if="completed" bonus="3 * around(vineyard)"
         text="A completed monastery gets 3 for each vineyard around it. An incomplete one gets nothing for them."/>
  <value id="garden-vineyard" name="Vineyards and gardens" on="garden" if="completed and option(garden-vineyards)"
         bonus="3 * around(vineyard)"
         text="A garden gets nothing for vineyards, unless the option “garden-vineyards” counts it as a monastery."/>

  <token id="sheep-1" name="Sheep" plural="Sheep" lies="figure" count="4"/>
  <token id="sheep-2" name="Pair of sheep" plural="Pairs of sheep" lies="figure" count="5"/>
  <token id="sheep-3" name="Trio of sheep" plural="Trios of sheep" lies="figure" count="5"/>
  <token id="sheep-4" name="Quartet of sheep" plural="Quartets of sheep" lies="figure" count="2"/>
  <token id="flock-wolf" name="Wolf" icon="wolf" lies="figure" count="2"/>
  <deck id="flock-bag" name="Bag of sheep" icon="bag">
    <card id="sheep-1" name="1 sheep" token="sheep-1" count="4" value="1"/>
    <card id="sheep-2" name="2 sheep" token="sheep-2" count="5" value="2"/>
    <card id="sheep-3" name="3 sheep" token="sheep-3" count="5" value="3"/>
    <card id="sheep-4" name="4 sheep" token="sheep-4" count="2" value="4"/>
    <card id="wolf" name="Wolf" token="flock-wolf" count="2"/>
  </deck>
  <figure id="shepherd" name="Shepherd" follower="no" on="field" stays="yes" exposed="yes"
          text="Instead of a follower, a player may put their shepherd on a field of the new tile that has no shepherd.
            Farmers do not matter to him, nor he to them."/>
  <forbid id="shepherd" what="deploying" figure="shepherd" if="figures(shepherd)"
          reason="That field has a shepherd already."/>
  <select id="shepherds" name="Shepherd of the field" what="figures" figure="shepherd" from="feature"/>
  <select id="own-shepherds" name="Own shepherd of the field" what="figures" figure="shepherd" whose="own" from="feature"/>
  <select id="enclosed-flocks" name="Enclosed field with a shepherd" what="features" figure="shepherd" from="all-shepherds"
          where="enclosed"/>
  <select id="all-shepherds" name="Shepherd" what="figures" figure="shepherd"/>
  <counter id="flock-tended" name="Flock tended in this turn" per="feature" lasts="tile"/>
  <trigger id="flock" name="The flock" when="after-action" if="size(all-shepherds)"
           text="A new shepherd draws a token from the bag at once. A player who extends their own shepherd’s field must,
             after the action, draw again or gather the flock for 1 a sheep. A wolf sends the shepherd home with nothing.
             Shepherds on a joined field share all its sheep, and its wolves. The flock of an enclosed field is gathered at
             once; a flock left at the end scores nothing.">
    <for-each what="figures" figure="shepherd" whose="own" from="tile">
      <set counter="flock-tended" to="1"/>
      <draw deck="flock-bag"/>
      <return figure="shepherd" if="lying(flock-wolf)" say="The wolf scatters the flock, and the shepherd goes home."/>
    </for-each>
    <for-each what="features" from="enclosed-flocks" where="counter(flock-tended) or not (new and size(own-shepherds))">
      <for-each what="players" from="shepherds">
        <points amount="lying(sheep-1) + 2 * lying(sheep-2) + 3 * lying(sheep-3) + 4 * lying(sheep-4)"
                say="The field is enclosed, so {player} gathers the flock of {number} sheep."/>
      </for-each>
      <return figure="shepherd" say="The shepherd goes home, and the sheep go back into the bag."/>
    </for-each>
    <for-each what="figures" figure="shepherd" whose="own" from="feature" where="not counter(flock-tended)">
      <set counter="flock-tended" to="1"/>
      <choice>
        <branch name="Grow the flock">
          <draw deck="flock-bag"/>
          <return figure="shepherd" if="lying(flock-wolf)"
                  say="The wolf scatters the flock, and every shepherd of the field goes home."/>
        </branch>
        <branch name="Gather the flock">
          <for-each what="features" from="feature">
            <for-each what="players" from="shepherds">
              <points amount="lying(sheep-1) + 2 * lying(sheep-2) + 3 * lying(sheep-3) + 4 * lying(sheep-4)"
                      say="{player} gathers the flock of {number} sheep."/>
            </for-each>
          </for-each>
          <return figure="shepherd" say="The shepherd goes home, and the sheep go back into the bag."/>
        </branch>
      </choice>
      <for-each what="features" from="feature" where="enclosed and figures(shepherd)">
        <for-each what="players" from="shepherds">
          <points amount="lying(sheep-1) + 2 * lying(sheep-2) + 3 * lying(sheep-3) + 4 * lying(sheep-4)"
                  say="The field is enclosed, so {player} gathers the flock of {number} sheep."/>
        </for-each>
        <return figure="shepherd" say="The shepherd goes home, and the sheep go back into the bag."/>
      </for-each>
    </for-each>
  </trigger>
  <select id="own-flocks" name="Field with the player’s shepherd" what="features" figure="shepherd" whose="own" from="all-shepherds"/>
  <estimate id="flock" if="pile > 2 * players"
            worth="sum(own-flocks, 3 * (lying(sheep-1) + 2 * lying(sheep-2) + 3 * lying(sheep-3) + 4 * lying(sheep-4)) / 4 + 1)"/>

  <tile id="A" count="2" edges="CFFF" symbols="vineyard" aka="HS/C!.v">
    <city sides="N" symbols="no-castle"/>
    <field sides="E SSE" borders="N"/>
    <field sides="SSW W" borders="N"/>
  </tile>
  <tile id="B" count="2" edges="CCFC" symbols="vineyard" aka="HS/CC!.v">
    <city sides="N W"/>
    <city sides="E" shares="N"/>
  </tile>
  <tile id="C" edges="CFFC" symbols="hill" aka="HS/Cc.h.1">
    <city sides="N W"/>
  </tile>
  <tile id="D" edges="CFFC" symbols="hill" aka="HS/CC.h.2">
    <city sides="N"/>
    <city sides="W"/>
  </tile>
  <tile id="E" edges="CFFC" symbols="vineyard" aka="HS/Cc.v">
    <city sides="N W"/>
  </tile>
  <tile id="F" edges="CFCF" symbols="hill" aka="HS/CFC.h">
    <city sides="N"/>
    <city sides="S"/>
  </tile>
  <tile id="G" edges="FCFC" symbols="vineyard" aka="HS/CFC.v">
    <city sides="W" symbols="no-castle"/>
    <city sides="E" symbols="no-castle" touches="city:W"/>
  </tile>
  <tile id="H" edges="CFRF" symbols="hill" aka="HS/CFR.h">
    <city sides="N"/>
    <road sides="S" to="city:N"/>
  </tile>
  <tile id="I" edges="CRRF" symbols="hill" aka="HS/CRr.h">
    <city sides="N"/>
    <road sides="E S"/>
  </tile>
  <tile id="J" edges="CRRF" aka="HS/LCRr">
    <monastery/>
    <city sides="N"/>
    <road sides="E S"/>
  </tile>
  <tile id="K" edges="RRRF" aka="HS/LRrR">
    <monastery/>
    <road sides="S" to="monastery"/>
    <road sides="N E"/>
  </tile>
  <tile id="L" edges="CFRC" symbols="vineyard" aka="HS/RCC.v">
    <city sides="N"/>
    <city sides="W"/>
    <road sides="S" to="city:N"/>
  </tile>
  <tile id="M" edges="RFRF" symbols="hill" aka="HS/RFR.h">
    <road sides="N" to="junction"/>
    <road sides="S" to="junction"/>
  </tile>
  <tile id="N" edges="FFRR" symbols="hill" aka="HS/RR.h HS/RR.hG">
    <road sides="W" to="junction"/>
    <road sides="S" to="junction"/>
  </tile>
  <tile id="O" edges="CFRR" symbols="hill" aka="HS/RrC.h">
    <road sides="S W"/>
    <city sides="N"/>
  </tile>
  <tile id="P" edges="FRRR" symbols="vineyard" aka="HS/RRr.v">
    <road sides="E W"/>
    <road sides="S" to="field"/>
  </tile>
</tileset>
