<?xml version="1.0" encoding="UTF-8"?>
<tileset format="1" id="wheel" name="The Wheel of Fortune" group="major" start="A1" start-lies="instead"
         description="A numbered tile moves the pig round the wheel, whose sectors pay or punish everyone."
         credits="The rules are as WikiCarpedia and Wikipedia tell them. The order of the sectors is unverified, and so
           are the numbers that are options. No layout was found: the land round the wheel, which sectors have two crown spaces,
           and which 19 base tiles bear which number are our own. Use it with the base game.">
  <terrain id="plaza" name="Plaza" letter="Z" shape="area" pattern="paving" color="#d8cbb0" claim="none"/>
  <terrain id="crown-space" name="Crown space" shape="landmark" icon="crown" color="#e9dcc0" claim="none"
           text="Each sector has a crown space, and those with a second crown have room for two followers."/>
  <symbol id="great-wheel" name="Wheel of Fortune"/>
  <symbol id="spin" name="Step of the pig" plural="Steps of the pig" icon="wheel" badge="yes"/>
  <symbol id="second-crown" name="Second crown" icon="crown"/>
  <symbol id="fortune" name="Fortune" icon="coin" badge="yes"/>
  <symbol id="tax" name="Tax" icon="scales" badge="yes"/>
  <symbol id="famine" name="Famine" icon="bread" badge="yes"/>
  <symbol id="storm" name="Storm" icon="wind-rose" badge="yes"/>
  <symbol id="inquisition" name="Inquisition" icon="book" badge="yes"/>
  <symbol id="pestilence" name="Plague" icon="skull" badge="yes"/>
  <neutral id="wheel-pig" name="Pink pig" lies="part"/>
  <option id="famine" name="What Famine pays for each city (unverified)" value="1"
          text="When the wheel stops at Famine, each farmer gets this for each completed city by its field."/>
  <option id="storm" name="What Storm pays for each follower (unverified)" value="1"
          text="When the wheel stops at Storm, each player gets this for each follower in their supply."/>
  <option id="inquisition" name="What Inquisition pays for each monk (unverified)" value="2"
          text="When the wheel stops at Inquisition, each monk gets this."/>
  <option id="lone-crown" name="What a follower alone on two crown spaces gets (unverified)" value="6"
          text="A follower alone in a sector with two crown spaces gets this in place of 3."/>
  <counter id="sector" lasts="tile"/>
  <select id="knights" name="Knight" what="figures" on="city" whose="own" where="open"/>
  <select id="farmers" name="Farmer" what="figures" on="field" whose="own"/>
  <select id="on-the-land" what="figures" whose="own" ask="The Plague: {player} takes back a follower"/>
  <select id="free-crowns" what="parts" on="crown-space" where="1 + count(second-crown) > followers"
          ask="{player} picks a crown space" reason="A sector has room for one follower, or for two if it shows a second crown."/>
  <select id="crowned" what="figures" on="crown-space" whose="own"/>
  <select id="monks" name="Monk" what="figures" on="monastery" whose="own"/>

  <trigger id="spin" name="Turning the wheel" when="setup" for="active"
           text="The pig starts on Fortune. When a tile with 1 to 3 wheels is drawn, and before it is placed, the pig goes so many
             sectors clockwise. That sector acts, and then its crown spaces pay.">
    <send neutral="wheel-pig" from="anywhere" symbol="fortune"/>
  </trigger>
  <trigger id="spin" when="drawn" symbol="spin">
    <set counter="sector" to="count(spin) + sum(wheel-pig, count(tax) + 2 * count(famine) + 3 * count(storm) + 4 * count(inquisition) + 5 * count(pestilence))"/>
    <send neutral="wheel-pig" from="anywhere" on="crown-space"
          where="count(tax) + 2 * count(famine) + 3 * count(storm) + 4 * count(inquisition) + 5 * count(pestilence) = counter(sector) - counter(sector) / 6 * 6"/>
  </trigger>
  <trigger id="fortune" name="Fortune" when="drawn" symbol="spin" if="sum(wheel-pig, count(fortune))"
           text="The player who drew the tile gets 3.">
    <points amount="3"/>
  </trigger>
  <trigger id="tax" name="Tax" when="drawn" symbol="spin" for="all" if="sum(wheel-pig, count(tax))"
           text="Each knight gets 1 for each pennant in its city, and 1 for each of its owner’s knights there.">
    <points amount="sum(knights, count(pennant) + own)"/>
  </trigger>
  <trigger id="famine" name="Famine" when="drawn" symbol="spin" for="all" if="sum(wheel-pig, count(famine))"
           text="Each farmer gets 1 for each completed city by its field (unverified).">
    <points amount="option(famine) * sum(farmers, cities)"/>
  </trigger>
  <trigger id="storm" name="Storm" when="drawn" symbol="spin" for="all" if="sum(wheel-pig, count(storm))"
           text="Each player gets 1 for each follower in their supply (unverified).">
    <points amount="option(storm) * (supply(follower) + supply(big-follower) + supply(mayor) + supply(wagon) + supply(abbot) + supply(phantom) + supply(ringmaster))"/>
  </trigger>
  <trigger id="inquisition" name="Inquisition" when="drawn" symbol="spin" for="all" if="sum(wheel-pig, count(inquisition))"
           text="Each monk gets 2 (unverified).">
    <points amount="option(inquisition) * size(monks)"/>
  </trigger>
  <trigger id="pestilence" name="Plague" when="drawn" symbol="spin" for="all" if="sum(wheel-pig, count(pestilence))"
           text="Each player takes back one follower from the land, without scoring.">
    <return from="on-the-land" pick="one"/>
  </trigger>
  <trigger id="crowns" name="Crown spaces" when="drawn" symbol="spin"
           text="When the pig stops on a sector, each follower on its crown spaces gets 3 and goes home. Alone in a sector with two
             spaces, it gets 6 (unverified).">
    <for-each what="parts" from="wheel-pig">
      <points for="occupiers" amount="own * if(count(second-crown) and followers = 1, option(lone-crown), 3)"/>
      <return figure="any" from="it" say="The crown spaces have paid, and their followers go home."/>
    </for-each>
  </trigger>
  <estimate id="crowns" if="pile > 12" worth="sum(crowned, if(count(second-crown) and followers = 1, option(lone-crown), 3))"/>
  <action id="crown" name="Take a crown space" text="Instead of deploying, you may put a follower on any free crown space.">
    <deploy figure="any" on="crown-space" from="free-crowns"/>
  </action>
  <forbid id="safe-on-the-wheel" name="Safe on the wheel" what="removing" on="crown-space"
          text="No dragon, tower or flea takes a follower from a crown space, or comes onto the wheel itself. The land round it is
            like any other."/>
  <forbid id="safe-on-the-wheel" what="entering" symbol="great-wheel"/>

  <tile id="A1">
    <city sides="W"/>
  </tile>
  <tile id="A2" part-of="A1" at="1,0">
    <plaza sides="S"/>
    <road sides="N" to="plaza:S"/>
  </tile>
  <tile id="A3" part-of="A1" at="2,0" buildings="crown-space 30,52"
        symbols-at="crown-space fortune 62,52">
    <plaza sides="S"/>
    <crown-space symbols="fortune"/>
  </tile>
  <tile id="A4" part-of="A1" at="3,0">
    <city sides="N"/>
    <road sides="E" to="city:N"/>
  </tile>
  <tile id="B1" part-of="A1" at="0,1" buildings="crown-space 52,42"
        symbols-at="crown-space pestilence 48,74; crown-space second-crown 20,42">
    <plaza sides="E"/>
    <crown-space symbols="pestilence second-crown"/>
  </tile>
  <tile id="B2" part-of="A1" at="1,1" symbols="great-wheel" symbols-at="great-wheel 100,100">
    <plaza sides="N E S W"/>
  </tile>
  <tile id="B3" part-of="A1" at="2,1" symbols="great-wheel" symbols-at="great-wheel 0,100">
    <plaza sides="N E S W"/>
  </tile>
  <tile id="B4" part-of="A1" at="3,1" buildings="crown-space 48,50"
        symbols-at="crown-space tax 50,18; crown-space second-crown 80,50">
    <plaza sides="W"/>
    <crown-space symbols="tax second-crown"/>
  </tile>
  <tile id="C1" part-of="A1" at="0,2" buildings="crown-space 52,50"
        symbols-at="crown-space inquisition 50,82">
    <plaza sides="E"/>
    <crown-space symbols="inquisition"/>
  </tile>
  <tile id="C2" part-of="A1" at="1,2" symbols="great-wheel" symbols-at="great-wheel 100,0">
    <plaza sides="N E S W"/>
  </tile>
  <tile id="C3" part-of="A1" at="2,2" symbols="great-wheel" symbols-at="great-wheel 0,0">
    <plaza sides="N E S W"/>
  </tile>
  <tile id="C4" part-of="A1" at="3,2" buildings="crown-space 48,58"
        symbols-at="crown-space famine 52,26">
    <plaza sides="W"/>
    <crown-space symbols="famine"/>
  </tile>
  <tile id="D1" part-of="A1" at="0,3">
    <city sides="S"/>
    <road sides="W" to="city:S"/>
  </tile>
  <tile id="D2" part-of="A1" at="1,3" buildings="crown-space 70,48"
        symbols-at="crown-space storm 38,48; crown-space second-crown 70,80">
    <plaza sides="N"/>
    <crown-space symbols="storm second-crown"/>
  </tile>
  <tile id="D3" part-of="A1" at="2,3">
    <plaza sides="N"/>
    <road sides="S" to="plaza:N"/>
  </tile>
  <tile id="D4" part-of="A1" at="3,3">
    <city sides="E"/>
  </tile>

  <tile id="A-1" replaces="base/A" symbols="spin">
    <monastery/>
    <road sides="S" to="monastery"/>
  </tile>
  <tile id="B-3" replaces="base/B" symbols="spin spin spin">
    <monastery/>
  </tile>
  <tile id="D-2" replaces="base/D" symbols="spin spin">
    <city sides="N"/>
    <road sides="E W"/>
  </tile>
  <tile id="E-3" replaces="base/E" symbols="spin spin spin">
    <city sides="N"/>
  </tile>
  <tile id="H-2" replaces="base/H" symbols="spin spin">
    <city sides="N"/>
    <city sides="S"/>
  </tile>
  <tile id="J-1" replaces="base/J" symbols="spin">
    <city sides="N"/>
    <road sides="E S"/>
  </tile>
  <tile id="K-2" replaces="base/K" symbols="spin spin">
    <city sides="N"/>
    <road sides="S W"/>
  </tile>
  <tile id="N-3" replaces="base/N" symbols="spin spin spin">
    <city sides="N W"/>
  </tile>
  <tile id="P-1" replaces="base/P" symbols="spin">
    <city sides="N W"/>
    <road sides="E S"/>
  </tile>
  <tile id="R-1" replaces="base/R" symbols="spin">
    <city sides="N E W"/>
  </tile>
  <tile id="U-1" count="2" replaces="base/U" symbols="spin">
    <road sides="E W"/>
  </tile>
  <tile id="U-2" count="2" replaces="base/U" symbols="spin spin">
    <road sides="E W"/>
  </tile>
  <tile id="V-2" count="2" replaces="base/V" symbols="spin spin">
    <road sides="S W"/>
  </tile>
  <tile id="V-3" count="2" replaces="base/V" symbols="spin spin spin">
    <road sides="S W"/>
  </tile>
  <tile id="W-1" replaces="base/W" symbols="spin">
    <road sides="E" to="junction"/>
    <road sides="S" to="junction"/>
    <road sides="W" to="junction"/>
  </tile>
</tileset>
