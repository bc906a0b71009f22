<?xml version="1.0" encoding="UTF-8"?>
<tileset format="1" id="messages" name="The Messages" group="mini"
         description="Each player has two score markers. One that stops on a multiple of 5 in your own turn brings you a message."
         credits="The rules are as WikiCarpedia tells them. Unverified: what the farmers’ message pays, which is
           an option, and that the last message needs the majority. Here the further tile is played as a bonus turn.">
  <option id="message-farmers" name="What the message pays for each farmer (unverified)" value="2"
          text="The message about farmers pays you this for each of yours on the board."/>
  <counter id="second-marker" name="Points on the second marker" icon="letter" per="player"/>
  <deck id="messages" name="Message" icon="letter" refills="in-order">
    <card id="small-road" name="Score your smallest road"/>
    <card id="small-city" name="Score your smallest city"/>
    <card id="small-monastery" name="Score your smallest monastery"/>
    <card id="further-tile" name="Play one more tile"/>
    <card id="for-pennants" name="Points for your pennants"/>
    <card id="for-knights" name="Points for your knights"/>
    <card id="for-farmers" name="Points for your farmers"/>
    <card id="score-and-return" name="Score a follower and take it back"/>
  </deck>
  <counter id="message-due" lasts="turn"/>
  <!-- The Robbers reads these three. -->
  <counter id="other-marker" lasts="tile"/>
  <counter id="first-space" per="player" lasts="tile"/>
  <counter id="second-space" per="player" lasts="tile"/>
  <select id="own-roads" name="Own road" what="features" on="road" whose="own" where="open"/>
  <select id="own-cities" name="Own city" what="features" on="city" whose="own" where="open"/>
  <select id="own-monasteries" name="Own monastery" what="features" on="monastery" whose="own" where="open"/>
  <select id="knights" name="Knight" what="figures" on="city" whose="own" where="open"/>
  <select id="farmers" name="Farmer" what="figures" on="field" whose="own"/>
  <select id="leaders" what="figures" whose="own" on="road city monastery field" where="majority and not sheltered"
          ask="{player} picks a follower to score and take back"/>

  <trigger id="two-markers" name="Two score markers" when="points"
           text="Whenever you gain or lose points in play, you choose which of your two markers moves. Your score is their sum.
             If they stand on the same number, the first moves.">
    <set counter="other-marker" to="counter(second-marker)"/>
    <choice if="score - points != 2 * counter(second-marker)">
      <branch name="Move the first marker"/>
      <branch name="Move the second marker">
        <set counter="other-marker" to="score - points - counter(second-marker)"/>
        <set counter="second-marker" by="points" say="{player}’s second marker now stands on {number}."/>
      </branch>
    </choice>
    <set counter="message-due" to="1"
         if="active and points > 0 and score - counter(other-marker) = (score - counter(other-marker)) / 5 * 5"/>
  </trigger>
  <trigger id="two-markers" when="placed" symbol="robbers-sack" for="all">
    <set counter="first-space" to="score - counter(second-marker) - (score - counter(second-marker) - 1) / 50 * 50"/>
    <set counter="second-space" to="counter(second-marker) - (counter(second-marker) - 1) / 50 * 50"/>
  </trigger>

  <estimate id="message" if="active and counter(message-due)" worth="3"/>
  <trigger id="message" name="A message" when="turn-end" if="counter(message-due)"
           text="If one of your markers stops on a multiple of 5 in your own turn, you draw a message after the scoring. You follow
             it or take 2 points, which may bring another, and it goes under the stack. Three messages score your least
             valuable road, city or monastery as at the end, majority or not, and the follower stays. Three pay for your pieces:
             2 for each pennant in your cities, 2 for each knight, or 2 for each farmer. One gives you another tile. One scores
             a feature where you have the majority as at the end, and sends that follower home. The final scoring brings none.">
    <repeat if="counter(message-due)">
      <set counter="message-due" to="0"/>
      <draw deck="messages" keep="no"/>
      <choice>
        <branch name="Follow the message">
          <points if="showing(small-road)" amount="lowest(own-roads, value)"/>
          <points if="showing(small-city)" amount="lowest(own-cities, value)"/>
          <points if="showing(small-monastery)" amount="lowest(own-monasteries, value)"/>
          <extra-turn again="yes" if="showing(further-tile)"/>
          <points if="showing(for-pennants)" amount="2 * sum(own-cities, count(pennant))"/>
          <points if="showing(for-knights)" amount="2 * size(knights)"/>
          <points if="showing(for-farmers)" amount="option(message-farmers) * size(farmers)"/>
          <for-each if="showing(score-and-return)" what="figures" from="leaders" pick="one">
            <points amount="value"/>
            <return from="it" say="The follower has scored, and goes home."/>
          </for-each>
        </branch>
        <branch name="Take 2 points">
          <points amount="2"/>
        </branch>
      </choice>
    </repeat>
  </trigger>
</tileset>
