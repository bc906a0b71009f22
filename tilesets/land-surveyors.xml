<?xml version="1.0" encoding="UTF-8"?>
<tileset format="1" id="land-surveyors" name="The Land Surveyors" group="promo"
         description="One scoring tile each for cities, roads and monasteries changes what they pay, until the next scoring."
         credits="The rules and the city tiles are as WikiCarpedia tells them. The road and monastery tiles, and which stack has
           Wealth or Poverty, are unverified; their numbers are options. The four base tiles that show a farmhouse are our own
           choice.">
  <symbol id="farmhouse" name="Farmhouse" icon="hut"/>
  <option id="highway-tiles" name="The tiles that a Highway counts (unverified)" value="5"
          text="While the Highway shows, every completed road scores as if it had this many tiles."/>
  <option id="street-fair" name="What a Street Fair multiplies by (unverified)" value="2"
          text="While the Street Fair shows, a completed road’s points are multiplied by this."/>
  <option id="uprising" name="What a Peasant Uprising takes for each farmhouse (unverified)" value="1"
          text="A completed road loses this for each of its tiles with a farmhouse."/>
  <option id="hermit" name="What the Hermit takes for each city tile (unverified)" value="1"
          text="A completed monastery loses this for each of its nine tiles with a city."/>
  <option id="pilgrimage" name="What a Pilgrimage adds for each road tile (unverified)" value="1"
          text="A completed monastery gains this for each of its nine tiles with a road."/>
  <option id="surveyors-porxada" name="Whether they count under La Porxada’s token" choices="no yes"
          text="With “yes”, the scoring tiles also change an unfinished city that La Porxada’s token scores as complete. With “no”, they do not."/>
  <deck id="city-survey" name="Scoring of cities" icon="castle" refills="in-order">
    <card id="jury" name="Citizens’ Jury"/>
    <card id="bad-neighbourhood" name="Bad Neighbourhood"/>
    <card id="city-siege" name="Siege"/>
    <card id="city-wealth" name="Wealth"/>
    <card id="city-poverty" name="Poverty"/>
  </deck>
  <deck id="road-survey" name="Scoring of roads" icon="signpost" refills="in-order">
    <card id="highway" name="Highway"/>
    <card id="street-fair" name="Street Fair"/>
    <card id="uprising" name="Peasant Uprising"/>
    <card id="road-poverty" name="Poverty"/>
  </deck>
  <deck id="monastery-survey" name="Scoring of monasteries" icon="bell" refills="in-order">
    <card id="hermit" name="Hermit"/>
    <card id="pilgrimage" name="Pilgrimage"/>
    <card id="monastery-wealth" name="Wealth"/>
  </deck>
  <counter id="surveyed" lasts="tile"/>
  <select id="wide-parts" name="Part that is more than a cap" what="parts" from="feature" where="sides > 1"/>
  <select id="wide-tiles" name="Tile with more than a cap" what="tiles" from="wide-parts"/>
  <select id="farm-tiles" name="Tile with a farmhouse" what="tiles" from="feature" symbol="farmhouse"/>

  <trigger id="survey" name="The scoring tiles" when="setup" for="active"
           text="One tile of each of the three stacks is in force. After a turn in which a road, city or monastery was scored, all
             three go under their stacks. The final scoring is as usual (unverified). Under La Porxada’s token they count only
             by agreement: see the option “surveyors-porxada”.">
    <draw deck="city-survey" keep="no"/>
    <draw deck="road-survey" keep="no"/>
    <draw deck="monastery-survey" keep="no"/>
  </trigger>
  <trigger id="survey" when="scored" on="road city monastery" for="active" if="completed and followers">
    <set counter="surveyed" to="1"/>
  </trigger>
  <trigger id="survey" when="turn-end" if="counter(surveyed)">
    <tell say="A feature was scored, so the three scoring tiles go under their stacks."/>
    <draw deck="city-survey" keep="no"/>
    <draw deck="road-survey" keep="no"/>
    <draw deck="monastery-survey" keep="no"/>
  </trigger>

  <majority id="jury" name="Citizens’ Jury" on="city" if="showing(jury) and completed" wins="1"
            text="Every player with a follower in a completed city scores it."/>
  <value id="bad-neighbourhood" name="Bad Neighbourhood" on="city" if="showing(bad-neighbourhood) and completed and (not final or option(surveyors-porxada))"
         add="(2 + min(1, count(cathedral)) - min(1, count(siege))) * (size(wide-tiles) - tiles)"
         text="Tiles that add only a half-round cap to a completed city score nothing."/>
  <value id="city-siege" name="Siege" on="city" if="showing(city-siege) and completed and (not final or option(surveyors-porxada))" add="count(pennant)"
         text="Each pennant of a completed city pays 1 more."/>
  <value id="wealth" name="Wealth" on="city" if="showing(city-wealth) and completed and (not final or option(surveyors-porxada))" bonus="3"
         text="A completed city or monastery pays 3 more, if its own stack shows this tile."/>
  <value id="wealth" on="monastery" if="showing(monastery-wealth) and completed" bonus="3"/>
  <value id="poverty" name="Poverty" on="city" if="showing(city-poverty) and completed and (not final or option(surveyors-porxada))" bonus="-3"
         text="A completed city or road pays 3 less, even below zero, if its own stack shows this tile."/>
  <value id="poverty" on="road" if="showing(road-poverty) and completed" bonus="-3"/>
  <value id="highway" name="Highway" on="road" if="showing(highway) and completed" add="option(highway-tiles) - tiles"
         text="A completed road scores as if it had 5 tiles (unverified)."/>
  <value id="street-fair" name="Street Fair" on="road" if="showing(street-fair) and completed" times="option(street-fair)"
         text="A completed road pays double (unverified)."/>
  <value id="uprising" name="Peasant Uprising" on="road" if="showing(uprising) and completed"
         bonus="0 - option(uprising) * size(farm-tiles)"
         text="A completed road pays 1 less for each of its tiles with a farmhouse (unverified)."/>
  <value id="hermit" name="Hermit" on="monastery" if="showing(hermit) and completed"
         bonus="0 - option(hermit) * sum(nearby, terrain(city))"
         text="A completed monastery pays 1 less for each of its nine tiles with a city (unverified)."/>
  <value id="pilgrimage" name="Pilgrimage" on="monastery" if="showing(pilgrimage) and completed"
         bonus="option(pilgrimage) * sum(nearby, terrain(road))"
         text="A completed monastery pays 1 more for each of its nine tiles with a road (unverified)."/>

  <tile id="A" count="2" replaces="base/U">
    <road sides="E W"/>
    <field sides="WNW N ENE" symbols="farmhouse"/>
    <field sides="ESE S WSW"/>
  </tile>
  <tile id="B" count="2" replaces="base/V">
    <road sides="S W"/>
    <field sides="WNW N E SSE" symbols="farmhouse"/>
    <field sides="SSW WSW"/>
  </tile>
</tileset>
