<?xml version="1.0" encoding="UTF-8"?>
<tileset format="1" id="under-the-big-top" name="Under the Big Top" group="major"
         description="The circus pays everyone who stands near it, acrobats build pyramids, and the ringmaster profits from both."
         credits="The values of the animals other than the 7, the last show at the end, who may score a pyramid, and what
           acrobats and the ringmaster get at the end follow JCloisterZone.">
  <symbol id="circus-ring" name="Circus"/>
  <neutral id="big-top" name="Big top"/>
  <deck id="animals" name="Circus animals" icon="circus" refills="yes">
    <card id="animal-1" name="Animal worth 1" value="1"/>
    <card id="animal-3" name="Animal worth 3" count="4" value="3"/>
    <card id="animal-4" name="Animal worth 4" count="5" value="4"/>
    <card id="animal-5" name="Animal worth 5" count="3" value="5"/>
    <card id="animal-6" name="Animal worth 6" count="2" value="6"/>
    <card id="animal-7" name="Animal worth 7" value="7"/>
  </deck>
  <option id="castle-audience" name="Where a follower in a castle watches the circus from" choices="either-tile own-tile"
          text="It scores if either half of its castle is near the big top (“either-tile”), or only if the tile that it stands on is (“own-tile”)."/>
  <select id="stands" what="tiles" from="nearby" of="big-top"/>
  <select id="near-big-top" name="Feature near the big top" what="features" from="nearby" of="big-top" on="city"/>
  <select id="audience" name="Spectator" what="figures" whose="own" from="nearby" of="big-top"
          where="option(castle-audience) or not (sheltered and terrain(city))"/>
  <select id="castle-audience" name="Castle spectator" what="figures" whose="own" from="near-big-top"
          where="sheltered and not option(castle-audience)"/>
  <trigger id="circus" name="The circus" when="scoring-over" symbol="circus-ring"
           text="The first circus tile gets the big top, on a hidden animal. After each later one, once features are scored,
             the animal is shown and pays its value for each follower on the big top’s tile or around it. The big top then
             moves to the new tile, onto a new animal. It pays once more at the end.">
    <draw deck="animals" keep="no" if="size(big-top)"/>
    <for-each what="tiles" from="big-top">
      <points for="all" amount="result(animals) * (size(audience) + size(castle-audience))" show="stands"
              say="{player} scores {number} for the followers who watch the show."/>
    </for-each>
    <send neutral="big-top" say="The big top moves to the new circus, onto a hidden animal."/>
  </trigger>
  <trigger id="circus" when="after-last-turn" if="size(big-top)">
    <draw deck="animals" keep="no"/>
    <for-each what="tiles" from="big-top">
      <points for="all" amount="result(animals) * (size(audience) + size(castle-audience))" show="stands"
              say="{player} scores {number} for the followers who watch the last show."/>
    </for-each>
  </trigger>

  <terrain id="pyramid" name="Pyramid" shape="landmark" icon="acrobats" color="#c9d98f" claim="none"
           text="A place for up to three acrobats, of any colours."
           ruling="The fairy favours all the acrobats of her pyramid, as in JCloisterZone."/>
    <select id="pyramids" name="Pyramid with room, in reach" what="parts" on="pyramid"
          where="followers &lt; 3 and (sum(nearby, new) or sum(new-tile, count(portal)))" ask="{player} picks a pyramid to join"
          reason="An acrobat joins a pyramid of fewer than 3, on the new tile or on one around it."/>
  <select id="full-pyramids" name="Full pyramid" what="features" on="pyramid" where="followers >= 3"
          ask="{player} picks a pyramid to score" reason="A pyramid can be scored only once it holds 3 acrobats."/>
  <action id="acrobat" name="Join a pyramid" say="{player} takes a follower for a pyramid, instead of deploying."
          text="Instead of deploying, a player may put an ordinary follower on the pyramid of the new tile or of one around it,
            as an acrobat; through a magic portal, on any. A pyramid holds 3, of any colours.">
    <deploy on="pyramid" from="pyramids" say="{player}’s follower joins the pyramid as an acrobat."/>
  </action>
  <action id="applaud" name="Score a pyramid" say="{player} has a full pyramid scored, instead of deploying."
          text="Instead of deploying, anyone may score a full pyramid: each acrobat pays 5 and goes home. At the end every
            acrobat pays 5, in a full pyramid or not.">
    <for-each what="features" pick="one" from="full-pyramids">
      <points for="occupiers" amount="5 * own" say="{player} scores {number} for acrobats."/>
      <return say="The acrobats take their bow and go home."/>
    </for-each>
  </action>
  <select id="acrobats" name="Acrobat" what="figures" on="pyramid"/>
  <trigger id="applaud" when="final-scoring">
    <for-each what="features" from="acrobats" whose="own">
      <points amount="5 * own" say="{player} scores {number} for acrobats."/>
    </for-each>
  </trigger>

  <option id="ringmaster-abbacy"
          name="The ringmaster’s bonus on a German monastery: once, or as in JCloisterZone 5 or 6"
          choices="once only-as-monk twice-as-monk"
          text="He gets it once, as monk or abbot (“once”), or only as a monk (“only-as-monk”). With “twice-as-monk”, only a monk gets it, and twice if the monastery is unfinished."/>
  <figure id="ringmaster" name="Ringmaster"
          text="The ringmaster is a follower, but no acrobat. When his feature is scored, at the end too, his owner gets 2 for
            each circus or acrobat tile under or around him, with or without the majority. In a castle he gets nothing."/>
  <trigger id="ringmaster" when="scored" for="occupiers" if="figures(ringmaster)">
    <for-each what="figures" figure="ringmaster" whose="own" from="feature" where="not sheltered and not (option(ringmaster-abbacy) and terrain(abbacy))">
      <points amount="2 * sum(nearby, count(circus-ring) + terrain(pyramid))
                * (1 + (option(ringmaster-abbacy) = 2 and not completed and terrain(monastery) and sum(tile, terrain(abbacy))))"
              say="{player}’s ringmaster earns {number} for the circus and acrobat tiles near him."/>
    </for-each>
  </trigger>

  <tile id="A" edges="FFFF" aka="BT/ffff.ac BT/ffff.g.ac ubtc1/ffff.g.ac">
    <pyramid symbols="fairy-troupe"/>
  </tile>
  <tile id="B" edges="FFRF" aka="BT/ffrf.ac ubtc1/ffrf.ac">
    <road sides="S" to="field"/>
    <pyramid symbols="fairy-troupe"/>
  </tile>
  <tile id="C" count="3" edges="FFRR" aka="BT/ffrr.ac ubtc1/ffrr.ac.1 ubtc1/ffrr.ac.2 ubtc1/ffrr.acw ubtc1/frrf.ac">
    <road sides="S" to="field"/>
    <road sides="W" to="field" touches="road:S"/>
    <pyramid symbols="fairy-troupe"/>
  </tile>
  <tile id="D" count="2" edges="RFRF" aka="BT/rfrf.ac ubtc1/rfrf.ac.1 ubtc1/rfrf.ac.2">
    <road sides="N" to="field"/>
    <road sides="S" to="field" touches="road:N"/>
    <pyramid symbols="fairy-troupe"/>
  </tile>
  <tile id="E" edges="RRRF" aka="BT/rrrf.ac">
    <road sides="N" to="field"/>
    <road sides="E" to="field" touches="road:N"/>
    <road sides="S" to="field" touches="road:E"/>
    <pyramid symbols="fairy-troupe"/>
  </tile>
  <tile id="F" edges="FFRF" symbols="circus-ring" aka="BT/ffrf.bt ubtc1/ffrf.top">
    <road sides="S" to="field"/>
  </tile>
  <tile id="G" edges="FRRF" symbols="circus-ring" aka="BT/frrf.bt BT/frrf.g.bt ubtc1/frrf.g.top">
    <road sides="E" to="field"/>
    <road sides="S" to="field" touches="road:E"/>
  </tile>
  <tile id="H" edges="FRFR" symbols="circus-ring" aka="BT/frfr.bt ubtc1/frfr.top">
    <road sides="E" to="field"/>
    <road sides="W" to="field" touches="road:E"/>
  </tile>
  <tile id="I" edges="FRRR" symbols="circus-ring" aka="BT/frrr.bt ubtc1/frrr.top">
    <road sides="E" to="field"/>
    <road sides="S" to="field" touches="road:E"/>
    <road sides="W" to="field" touches="road:S"/>
  </tile>
  <tile id="J" edges="CFFF" symbols="circus-ring" aka="BT/cfff.bt ubtc1/cfff.top">
    <city sides="N"/>
  </tile>
  <tile id="K" edges="CFFR" symbols="circus-ring" aka="BT/cffr.bt ubtc1/cffr.top.1 ubtc1/cffr.top.2">
    <city sides="N"/>
    <road sides="W" to="field" touches="city:N"/>
  </tile>
  <tile id="L" count="2" edges="CFRF" symbols="circus-ring" aka="BT/cfrf.bt ubtc1/cfrf.top">
    <city sides="N"/>
    <road sides="S" to="field" touches="city:N"/>
  </tile>
  <tile id="M" edges="CRFR" symbols="circus-ring" aka="BT/crfr.bt ubtc1/crfr.top">
    <city sides="N"/>
    <road sides="E" to="field" touches="city:N"/>
    <road sides="W" to="field" touches="city:N road:E"/>
  </tile>
  <tile id="N" edges="CFCF" symbols="circus-ring" aka="BT/cfcf.bt ubtc1/cfcf.top">
    <city sides="N"/>
    <city sides="S" touches="city:N"/>
  </tile>
  <tile id="O" edges="CCRF" symbols="circus-ring" aka="BT/ccrf.bt ubtc1/crfc.top">
    <city sides="N"/>
    <city sides="E"/>
    <road sides="S" to="field"/>
    <field sides="SSE" borders="E"/>
    <field sides="SSW W" borders="N"/>
  </tile>
  <tile id="P" edges="CRRC" symbols="circus-ring" aka="BT/crrc.bt ubtc1/crrc.top">
    <city sides="N W"/>
    <road sides="E" to="field" touches="city:N"/>
    <road sides="S" to="field" touches="city:N road:E"/>
  </tile>
</tileset>
