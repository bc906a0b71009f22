<?xml version="1.0" encoding="UTF-8"?>
<tileset format="1" id="gold-mines" name="The Gold Mines" group="mini"
         description="Gold tiles put bars on the board, which go to whoever scores the features there. The more bars a
           player has, the more each is worth.">
  <symbol id="gold-mine" name="Gold mine" icon="mine"/>
  <token id="gold" name="Gold bar" plural="Gold bars" icon="gold" lies="tile" count="16"/>
  <option id="shared-gold" name="Gold that several players claim" choices="picked dealt"
          text="The players take one bar each in turn. With “picked”, they choose which; with “dealt”, each takes the most disputed bar first."/>
  <select id="by-the-mine" name="Tile around the mine" what="tiles" from="around" ask="{player} puts a gold bar next to the mine"
          reason="The second bar goes on one of the eight tiles around the mine."/>
  <trigger id="mine" name="A gold mine" when="placed" symbol="gold-mine"
           text="Whoever places a gold mine puts one bar on it, and one on any tile around it.">
    <put token="gold" say="{player} puts a gold bar on the mine."/>
    <put token="gold" pick="one" from="by-the-mine" say="{player} puts the second bar at {to.cell}."/>
  </trigger>

  <token id="claim" name="Claim" plural="Claims" icon="flag" lies="tile" owned="yes" start="99" lasts="tile"/>
  <counter id="gold-claimed" name="Gold is claimed" lasts="tile"/>
  <select id="claimed" name="Claimed tile" what="tiles" where="lying(gold) and lying(claim)"
          ask="{player} takes a gold bar" reason="{player} can take a bar only from a feature that has just paid them."/>
  <select id="claimants" name="Claimant of that tile" what="players" where="lying(claim)"/>
  <select id="claimers" name="Player with a claim" what="players" where="size(claimed)"/>
  <trigger id="claim" name="Claiming gold" when="scored" if="completed and not terrain(field) and sum(domain, lying(gold))"
           summary="{player} has a claim to gold" say="{player} has a claim to this gold."
           text="The majority on a completed feature takes the bars on its tiles: for a monastery on all nine, and for a castle on the six of its fief. If several players have a claim, they take one bar each in turn, from the active player on. Bars left on the board at the end are lost."
           ruling="The option “dealt” is JCloisterZone’s: everyone takes the most disputed bar first.">
    <put token="claim" from="domain" where="lying(gold) and not lying(claim)"/>
    <set counter="gold-claimed" to="1"/>
  </trigger>
  <trigger id="claim" when="after-scoring" if="counter(gold-claimed)">
    <set counter="gold-claimed" to="0"/>
    <repeat if="size(claimers)">
      <for-each what="players" from="claimers">
        <!-- A player picks only where it can matter. -->
        <set counter="gold-choice" to="if(highest(claimed, size(claimants)) = 1, 0,
               if(option(shared-gold) or size(claimed) = 1 or lowest(claimed, size(claimants)) = size(claimers), 1, 2))"/>
        <take token="gold" from="claimed" if="counter(gold-choice) = 0"/>
        <take token="gold" amount="1" from="claimed" where="size(claimants) = highest(claimed, size(claimants))"
              if="counter(gold-choice) = 1"/>
        <take token="gold" amount="1" pick="one" from="claimed" if="counter(gold-choice) = 2"/>
      </for-each>
    </repeat>
  </trigger>
  <counter id="gold-choice" name="Way of taking gold" lasts="tile"/>

  <trigger id="gold-value" name="The worth of gold" when="end"
           text="At the end each bar is worth 1 to a player with up to 3 bars, 2 with up to 6, 3 with up to 9, and 4 with 10 or more.">
    <points amount="tokens(gold) * min(4, (tokens(gold) + 2) / 3)"/>
  </trigger>
  <select id="holdings" name="Own feature" what="features" from="own-followers" where="majority"/>
  <select id="own-followers" name="Own follower" what="figures" whose="own" on="road city monastery garden"/>
  <estimate id="gold-value" if="pile > players" worth="sum(holdings, if(terrain(road) or terrain(city), lying(gold), sum(domain, lying(gold))))"/>

  <tile id="A" edges="FRRF" symbols="gold-mine" aka="GO/LRr">
    <monastery/>
    <road sides="E S"/>
  </tile>
  <tile id="B" edges="CFFC" symbols="gold-mine" aka="GO/LCc">
    <monastery/>
    <city sides="N W"/>
  </tile>
  <tile id="C" edges="CRRC" symbols="gold-mine" aka="GO/LCcRr">
    <monastery/>
    <road sides="E S"/>
    <city sides="N W"/>
  </tile>
  <tile id="D" edges="RRRR" symbols="gold-mine" aka="GO/LRrRr">
    <monastery/>
    <road sides="N E"/>
    <road sides="S W"/>
  </tile>
  <tile id="E" edges="RRRR" symbols="gold-mine" aka="GO/RrRr">
    <road sides="N W"/>
    <road sides="E S"/>
  </tile>
  <tile id="F" edges="CRRC" symbols="gold-mine" aka="GO/CcRr">
    <road sides="E S"/>
    <city sides="N W"/>
  </tile>
  <tile id="G" edges="RCRC" symbols="gold-mine" aka="GO/CRcr">
    <road sides="N S" touches="city:E"/>
    <city sides="E W"/>
  </tile>
  <tile id="H" edges="RRRR" symbols="gold-mine" aka="GO/RRrr.X">
    <road sides="N S" touches="road:E"/>
    <road sides="E W"/>
  </tile>
</tileset>
