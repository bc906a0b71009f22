<?xml version="1.0" encoding="UTF-8"?>
<tileset format="1" id="count" name="The Count of Carcassonne" group="major" start="A" start-lies="instead"
         description="The City of Carcassonne replaces the start tile. Players who score for others send followers to its
           four quarters, and from there into features just before they are scored. It counts as a completed city for fields
           and for the King."
         credits="The order in which players leave the quarters follows JCloisterZone.">
  <!-- The tiles M and N are the middle of the City as JCloisterZone's saves have it, with all four quarters on one tile. -->
  <terrain id="castle-quarter" name="Castle quarter" shape="landmark" icon="castle" color="#c9b8d8" like="city" claim="none"
           text="Followers wait here for a city."/>
  <terrain id="market-quarter" name="Market quarter" shape="landmark" icon="scales" color="#e8d49a" like="field" claim="none"
           text="Followers wait here for a field."/>
  <terrain id="blacksmith-quarter" name="Blacksmith’s quarter" shape="landmark" icon="hammer" color="#bdb5a8" like="road" claim="none"
           text="Followers wait here for a road."/>
  <terrain id="cathedral-quarter" name="Cathedral quarter" shape="landmark" icon="cathedral" color="#b9d0e4" like="monastery" claim="none"
           text="Followers wait here for a monastery, a shrine or an abbey."/>
  <symbol id="inner-city" name="Inner city"/>
  <neutral id="count" name="Count of Carcassonne" lies="part"/>
  <option id="count-move" name="Where the Count goes: where the player likes, to the next quarter, or after the follower"
          choices="chosen clockwise with-follower"
          text="When a follower enters the City, its player may move the Count (“chosen”), or he goes to the next quarter (“clockwise”) or to that follower’s (“with-follower”)."/>
  <option id="count-final" name="The quarters that followers may leave at the end: the market, or any as in the first edition"
          choices="market any-quarter"
          text="Before the final scoring, followers may move out of the market alone (“market”), or out of every quarter (“any-quarter”)."/>
  <option id="count-points" name="The points that decide who may enter the City: all, or those for features as in JCloisterZone"
          choices="all features"
          text="A player who scores only for others may enter the City. With “all”, any points count for that; with “features”, only what features pay."/>
  <option id="count-towers" name="Towers reach into the quarters, as in JCloisterZone" choices="no yes"
          text="With “no”, followers in the City’s quarters are safe. With “yes”, a tower can capture them."/>
  <select id="quarters" name="Quarter" what="parts" on="castle-quarter market-quarter blacksmith-quarter cathedral-quarter"
          ask="{player} may move the Count to another quarter" reason="The Count moves to another of the four quarters, or stays."/>
  <select id="residents" name="Own follower in a quarter that the Count does not block" what="figures" whose="own"
          ask="{player} may pick a follower to leave the City"
          reason="Only {player}’s own follower may leave, for a feature of its quarter’s kind, and none from the Count’s quarter."
          on="castle-quarter market-quarter blacksmith-quarter cathedral-quarter" where="not lying(count)"/>

  <select id="scorers" name="Other player who has just scored" what="players" whose="others"
          where="if(option(count-points), won, gained)"/>
  <counter id="residents-before" name="Followers in the quarter before" per="part" lasts="tile"/>
  <trigger id="enter-quarter" when="setup" for="active">
    <send neutral="count" from="quarters" on="castle-quarter" say="The Count starts in the castle quarter."/>
  </trigger>
  <trigger id="enter-quarter" when="scoring-over" if="option(count-move) = 2">
    <for-each what="parts" from="quarters">
      <set counter="residents-before" to="followers"/>
    </for-each>
  </trigger>
  <action id="enter-quarter" name="Enter the City" when="scoring-over"
          if="not if(option(count-points), won, gained) and size(scorers)" say="{player} scored only for others, and enters the City."
          text="A player whose tile scores for an opponent, and nothing for themselves, may put one follower from the supply
            into any quarter, besides the action. Having done so, they may move the Count, who starts in the castle quarter, to
            any other.">
    <deploy figure="any" from="anywhere" on="castle-quarter market-quarter blacksmith-quarter cathedral-quarter"
            where="not (terrain(market-quarter) and option(farmers))"
            say="{player}’s follower goes to {to.feature}." ask="{player} may put a follower into a quarter"/>
    <send neutral="count" pick="optional" from="quarters" where="not lying(count)" if="option(count-move) = 0"
          say="The Count moves to {to.feature}, which nobody may now leave."/>
    <send neutral="count" from="quarters" if="option(count-move) = 1"
          where="terrain(market-quarter) and sum(count, terrain(castle-quarter))
            or terrain(blacksmith-quarter) and sum(count, terrain(market-quarter))
            or terrain(cathedral-quarter) and sum(count, terrain(blacksmith-quarter))
            or terrain(castle-quarter) and sum(count, terrain(cathedral-quarter))"
          say="The Count moves to {to.feature}, which nobody may now leave."/>
    <send neutral="count" from="quarters" where="followers > counter(residents-before)" if="option(count-move) = 2"
          say="The Count moves to {to.feature}, which nobody may now leave."/>
  </action>

  <select id="new-barns" name="New barn" what="figures" figure="barn" from="feature" where="new"/>
  <select id="barn-fields" name="Field that a barn is about to score" what="features" from="new-tile" on="field"
          where="figures(barn) and (followers or size(new-barns))" ask="{player} picks where the follower goes"
          reason="The castle leads to a city, the blacksmith to a road, the cathedral to a monastery and the market to a field, which must be about to score."/>
  <select id="closing" name="Feature that is about to be scored" what="parts" where="completed" ask="{player} picks where the follower goes"
          reason="The castle leads to a city, the blacksmith to a road, the cathedral to a monastery and the market to a field, which must be about to score."/>
  <select id="open" name="Feature that is scored at the end" what="parts" where="not completed" ask="{player} picks where the follower goes"
          reason="The castle leads to a city, the blacksmith to a road, the cathedral to a monastery and the market to a field, which must be about to score."/>
  <trigger id="leave-quarter" name="Leave the City" when="before-scoring" for="others" if="size(residents)"
           text="Before features are scored, each player may move any number of followers to them, the next player first and
             the active one last: from the castle to a city, from the blacksmith to a road, from the cathedral to a monastery,
             and from the market to a field. Nobody leaves the Count’s quarter. At the end the players take turns to move one
             follower each from the market to any field; in the first edition, from any quarter to an incomplete feature.">
    <for-each what="figures" pick="any" from="residents">
      <move from="closing" on="city" if="terrain(castle-quarter)" say="{player}’s follower leaves the City for {to.feature} at {to.cell}."/>
      <move from="closing" on="road" if="terrain(blacksmith-quarter)" say="{player}’s follower leaves the City for {to.feature} at {to.cell}."/>
      <move from="closing" on="monastery" if="terrain(cathedral-quarter)" say="{player}’s follower leaves the City for {to.feature} at {to.cell}."/>
      <move from="barn-fields" if="terrain(market-quarter)" say="{player}’s follower leaves the City for {to.feature} at {to.cell}."/>
    </for-each>
  </trigger>
  <trigger id="leave-quarter" when="before-scoring" for="active" if="size(residents)">
    <for-each what="figures" pick="any" from="residents">
      <move from="closing" on="city" if="terrain(castle-quarter)" say="{player}’s follower leaves the City for {to.feature} at {to.cell}."/>
      <move from="closing" on="road" if="terrain(blacksmith-quarter)" say="{player}’s follower leaves the City for {to.feature} at {to.cell}."/>
      <move from="closing" on="monastery" if="terrain(cathedral-quarter)" say="{player}’s follower leaves the City for {to.feature} at {to.cell}."/>
      <move from="barn-fields" if="terrain(market-quarter)" say="{player}’s follower leaves the City for {to.feature} at {to.cell}."/>
    </for-each>
  </trigger>
  <trigger id="leave-quarter" when="after-last-turn">
    <for-each what="figures" pick="in-turn" from="residents" where="terrain(market-quarter) or option(count-final)">
      <move from="open" on="city" if="terrain(castle-quarter)" say="{player}’s follower leaves the City for {to.feature} at {to.cell}."/>
      <move from="open" on="road" if="terrain(blacksmith-quarter)" say="{player}’s follower leaves the City for {to.feature} at {to.cell}."/>
      <move from="open" on="monastery" if="terrain(cathedral-quarter)" say="{player}’s follower leaves the City for {to.feature} at {to.cell}."/>
      <move from="open" on="field" if="terrain(market-quarter)" say="{player}’s follower leaves the City for {to.feature} at {to.cell}."/>
    </for-each>
  </trigger>

  <estimate id="leave-quarter" worth="min(2, sum(residents, terrain(market-quarter))) * 12
            + min(2, sum(residents, terrain(castle-quarter))) * min(12, pile / 3)"/>

  <forbid id="city-walls" name="The City’s walls" what="entering" symbol="inner-city"
          reason="Nothing gets past the walls into the quarters of the City."
          text="The dragon, fleas, portals and fliers reach the outskirts of the City, but not its quarters, and no tower
            captures a follower there."/>
  <forbid id="city-walls" name="The City’s walls" what="removing" on="castle-quarter market-quarter blacksmith-quarter cathedral-quarter"
          if="not option(count-towers)"/>

  <tile id="A" edges="CCCC" symbols="inner-city" buildings="market-quarter 45,24 165%; blacksmith-quarter 45,76 165%">
    <city sides="N E S W"/>
    <market-quarter/>
    <blacksmith-quarter/>
  </tile>
  <tile id="B" part-of="A" at="-1,0" edges="CCCC" symbols="inner-city"
        buildings="castle-quarter 55,24 165%; cathedral-quarter 55,76 165%">
    <city sides="N E S W"/>
    <castle-quarter/>
    <cathedral-quarter/>
  </tile>
  <tile id="C" part-of="A" at="-2,0" edges="FCFF" aka="CO/5">
    <city sides="E"/>
  </tile>
  <tile id="D" part-of="A" at="-2,-1" edges="FFFR" aka="CO/1">
    <road sides="W" to="field"/>
    <field sides="WNW N E"/>
    <field sides="WSW S"/>
  </tile>
  <tile id="E" part-of="A" at="-1,-1" edges="FFCF" aka="CO/2">
    <city sides="S"/>
  </tile>
  <tile id="F" part-of="A" at="0,-1" edges="FFCF" aka="CO/3">
    <city sides="S"/>
  </tile>
  <tile id="G" part-of="A" at="1,-1" edges="RFFF" aka="CO/4">
    <road sides="N" to="field"/>
    <field sides="W NNW"/>
    <field sides="NNE E S"/>
  </tile>
  <tile id="H" part-of="A" at="1,0" edges="FFFC" aka="CO/8">
    <city sides="W"/>
  </tile>
  <tile id="I" part-of="A" at="1,1" edges="FCFF" aka="CO/12">
    <city sides="E"/>
  </tile>
  <tile id="J" part-of="A" at="0,1" edges="CFRF" aka="CO/11">
    <city sides="N"/>
    <road sides="S" to="city:N"/>
  </tile>
  <tile id="K" part-of="A" at="-1,1" edges="CFFF" aka="CO/10">
    <city sides="N"/>
  </tile>
  <tile id="L" part-of="A" at="-2,1" edges="FFCF" aka="CO/9">
    <city sides="S"/>
  </tile>
  <tile id="M" count="0" edges="CCCC" symbols="inner-city" aka="CO/6">
    <city sides="N E S W"/>
  </tile>
  <tile id="N" count="0" edges="CCCC" symbols="inner-city" aka="CO/7"
        buildings="castle-quarter 25,25; market-quarter 75,25; blacksmith-quarter 75,75; cathedral-quarter 25,75">
    <city sides="N E S W"/>
    <castle-quarter/>
    <market-quarter/>
    <blacksmith-quarter/>
    <cathedral-quarter/>
  </tile>
</tileset>
