<?xml version="1.0" encoding="UTF-8"?>
<tileset format="1" id="leipzig" name="The Markets of Leipzig" group="promo" start="A" start-lies="instead"
         description="Give up a road that leads to Leipzig, and its follower brings you a quarter’s bonus for the rest of the game."
         credits="The rules are as WikiCarpedia and Carcassonne Central tell them. All four bonuses are unverified, and their
           numbers are options. The printed tiles were not found, so the city is our own, and so are the four base tiles that
           show a farmhouse. An eighth follower for each player is advised.">
  <terrain id="leipzig-quarter" name="City quarter" shape="landmark" icon="house" color="#e9dcc0" claim="none"
           text="Only a follower from a road to Leipzig comes here. It stays to the end, and nothing takes it away."/>
  <symbol id="leipzig-road" name="Road to Leipzig" plural="Roads to Leipzig" icon="signpost"/>
  <symbol id="wainwrights" name="Wainwrights" icon="wheel" badge="yes"/>
  <symbol id="coiners" name="Coiners" icon="coin" badge="yes"/>
  <symbol id="bookbinders" name="Bookbinders" icon="book" badge="yes"/>
  <symbol id="tanners" name="Tanners" icon="cloth" badge="yes"/>
  <symbol id="farmhouse" name="Farmhouse" icon="hut"/>
  <option id="wainwrights" name="The wainwrights’ points for each tile (unverified)" value="1"
          text="A player in that quarter gets this for each tile of a completed road where they have a follower."/>
  <option id="coiners" name="The coiners’ points (unverified)" value="3"
          text="A player in that quarter gets this for a completed city with a pennant where they have a follower."/>
  <option id="bookbinders" name="The bookbinders’ points (unverified)" value="4"
          text="A player in that quarter gets this whenever any monastery is completed."/>
  <option id="tanners" name="The tanners’ points for each farmhouse (unverified)" value="2"
          text="At the end, a player in that quarter gets this for each farmhouse in their farmers’ fields."/>
  <select id="traders" name="Own follower in Leipzig" what="figures" whose="own" on="leipzig-quarter"/>
  <select id="free-quarters" name="Quarter without an own follower" what="parts" on="leipzig-quarter" where="not own"
          ask="{player} picks a quarter of Leipzig" reason="A player has one follower at most in each quarter."/>
  <select id="travellers" what="figures" from="feature" whose="own"
          ask="{player} may send a follower to Leipzig, or pass to score the road"/>
  <select id="own-fields" name="Own field" what="features" on="field" whose="own"/>
  <forbid id="safe-in-leipzig" name="Safe in Leipzig" what="removing" on="leipzig-quarter"
          text="No dragon, tower or flea takes a follower from Leipzig."/>
  <trigger id="to-leipzig" name="Going to Leipzig" when="completed" on="road" for="winners"
           if="sum(network, count(leipzig-road)) and size(free-quarters)"
           text="When a road is completed that leads to Leipzig, directly or over junctions, a player with the majority may send a
             follower from it to a quarter where they have none. They then score nothing for the road, and nor does a player
             without the majority. The quarter’s bonus holds at once.">
    <for-each what="figures" from="travellers" pick="optional">
      <for-each what="players" from="feature" where="not majority">
        <return whose="own"/>
      </for-each>
      <move on="leipzig-quarter" from="free-quarters" say="{player} gives up the road, and its follower goes to a quarter of Leipzig."/>
      <points if="own and sum(traders, count(wainwrights))" amount="option(wainwrights) * tiles"/>
      <return whose="own"/>
    </for-each>
  </trigger>
  <estimate id="to-leipzig" worth="min(pile, 70) * sum(traders, 2 * count(wainwrights) + 2 * count(coiners) + 3 * count(bookbinders)) / 18"/>
  <trigger id="wainwrights" name="Wainwrights" when="scored" on="road" for="occupiers"
           if="completed and sum(traders, count(wainwrights))"
           text="You get 1 for each tile of a completed road where you have a follower, majority or not (unverified).">
    <points amount="option(wainwrights) * tiles"/>
  </trigger>
  <value id="coiners" name="Coiners" on="city" if="completed and count(pennant) and sum(traders, count(coiners))"
         bonus="option(coiners)"
         text="You get 3 for a completed city with a pennant where you have a follower, majority or not (unverified). So you do
           for one that La Porxada’s token scores as completed."/>
  <trigger id="coiners" when="scored" on="city" for="occupiers"
           if="completed and not majority and count(pennant) and sum(traders, count(coiners))">
    <points amount="option(coiners)"/>
  </trigger>
  <trigger id="bookbinders" name="Bookbinders" when="after-scoring" on="monastery" for="all" if="sum(traders, count(bookbinders))"
           text="You get 4 whenever any monastery is completed (unverified).">
    <points amount="option(bookbinders)"/>
  </trigger>
  <trigger id="tanners" name="Tanners" when="final-scoring" if="sum(traders, count(tanners))"
           text="At the end you get 2 for each farmhouse in the fields of your farmers (unverified).">
    <points amount="option(tanners) * sum(own-fields, count(farmhouse))"/>
  </trigger>

  <tile id="A" buildings="leipzig-quarter 74,74"
        symbols-at="leipzig-quarter wainwrights 86,42; road:W leipzig-road 16,28">
    <city sides="E S"/>
    <road sides="W" to="city:E" symbols="leipzig-road"/>
    <leipzig-quarter symbols="wainwrights"/>
  </tile>
  <tile id="B" part-of="A" at="1,0" buildings="leipzig-quarter 26,74"
        symbols-at="leipzig-quarter coiners 14,42; road:E leipzig-road 84,28">
    <city sides="S W"/>
    <road sides="E" to="city:S" symbols="leipzig-road"/>
    <leipzig-quarter symbols="coiners"/>
  </tile>
  <tile id="C" part-of="A" at="1,1" buildings="leipzig-quarter 26,26"
        symbols-at="leipzig-quarter bookbinders 14,58; road:E leipzig-road 84,72">
    <city sides="N W"/>
    <road sides="E" to="city:N" symbols="leipzig-road"/>
    <leipzig-quarter symbols="bookbinders"/>
  </tile>
  <tile id="D" part-of="A" at="0,1" buildings="leipzig-quarter 74,26"
        symbols-at="leipzig-quarter tanners 86,58; road:W leipzig-road 16,72">
    <city sides="N E"/>
    <road sides="W" to="city:N" symbols="leipzig-road"/>
    <leipzig-quarter symbols="tanners"/>
  </tile>
  <tile id="A2" part-of="A" at="-1,0">
    <road sides="N E"/>
  </tile>
  <tile id="B2" part-of="A" at="2,0">
    <road sides="E W"/>
  </tile>
  <tile id="C2" part-of="A" at="2,1">
    <road sides="S W"/>
  </tile>
  <tile id="D2" part-of="A" at="-1,1">
    <road sides="E W"/>
  </tile>
  <tile id="E" count="2" replaces="base/E" symbols="farmhouse">
    <city sides="N"/>
  </tile>
  <tile id="F" replaces="base/N" symbols="farmhouse">
    <city sides="N W"/>
  </tile>
  <tile id="G" replaces="base/B" symbols="farmhouse">
    <monastery/>
  </tile>
</tileset>
