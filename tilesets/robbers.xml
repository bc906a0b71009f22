<?xml version="1.0" encoding="UTF-8"?>
<tileset format="1" id="robbers" name="The Robbers" group="mini"
         description="Your robber waits on the score track, and takes half of what the marker beside him scores next."
         credits="The rules are as WikiCarpedia tells them. What a robber pays at the end is unverified, and an
           option. Where several markers on his space score, the printed rule lets you choose; here he robs the first that
           moves. The eight printed tiles were not found, so these are our own.">
  <symbol id="robbers-sack" name="Robber’s sack" icon="bag"/>
  <option id="robber-at-the-end" name="What a robber on the track pays at the end (unverified)" value="3"
          text="A robber who has stolen nothing, and is still on the track, earns this in the final scoring."/>
  <!-- The track has 50 spaces, and the space 0 is 50 here. A robber with 0 is in the supply. -->
  <counter id="robber-space" name="Robber’s space (0: at home)" icon="mask" per="player"/>
  <counter id="robbers-asked" lasts="tile"/>
  <counter id="space-from" lasts="tile"/>
  <counter id="space-to" lasts="tile"/>
  <counter id="loot" per="player" lasts="tile"/>
  <!-- The Messages sets these three. -->
  <counter id="other-marker" lasts="tile"/>
  <counter id="first-space" per="player" lasts="tile"/>
  <counter id="second-space" per="player" lasts="tile"/>

  <select id="victims" what="players" whose="others" ask="{player} may put the robber by the score marker of…"/>
  <trigger id="lurking" name="Placing a robber" when="placed" symbol="robbers-sack"
           text="After placing a tile with a sack, you may put or move your robber onto the space of another player’s score
             marker. Then the next player whose robber is in the supply may do so too.">
    <for-each what="players" where="active or not counter(robber-space)">
      <set counter="robbers-asked" by="1"/>
      <set counter="space-from" to="0"/>
      <set counter="space-to" to="0"/>
      <for-each if="3 > counter(robbers-asked)" what="players" from="victims" pick="optional">
        <set counter="space-from" to="if(counter(first-space), counter(first-space), score - (score - 1) / 50 * 50)"/>
        <set counter="space-to" to="counter(second-space)"/>
      </for-each>
      <choice if="counter(space-to) and counter(space-to) != counter(space-from)">
        <branch name="By the first marker"/>
        <branch name="By the second marker">
          <set counter="space-from" to="counter(space-to)"/>
        </branch>
      </choice>
      <set if="counter(space-from)" counter="robber-space" to="counter(space-from)"
           summary="{player}’s robber waits on {number}" say="{player}’s robber now waits on space {number} of the score track."/>
    </for-each>
  </trigger>

  <trigger id="robbery" name="Robbery" when="points"
           text="When another player’s marker moves forward from your robber’s space, you score half as much, rounded up, and take
             him back. They lose nothing. Robbed points cannot be robbed: a robber moves along with that marker, as he does with
             one that goes back. Nothing is robbed in the final scoring, even under La Porxada’s token.">
    <set counter="space-to" to="score - counter(other-marker)"/>
    <set counter="space-from" to="counter(space-to) - points - (counter(space-to) - points - 1) / 50 * 50"/>
    <for-each what="players" whose="others" where="counter(robber-space) = counter(space-from)">
      <set if="secondhand or 0 > points" counter="robber-space" to="counter(space-to) - (counter(space-to) - 1) / 50 * 50"
           summary="{player}’s robber waits on {number}" say="{player}’s robber now waits on space {number} of the score track."/>
      <set if="not secondhand" counter="loot" to="max(0, (points + 1) / 2)"/>
      <set if="not secondhand and points > 0" counter="robber-space" to="0" summary="{player}’s robber strikes" say="{player}’s robber strikes, and goes home."/>
    </for-each>
    <for-each if="not secondhand" what="players" where="counter(loot)">
      <points amount="counter(loot)" summary="{player} robs {points}" say="{player} robs half of those points, rounded up: {number}."/>
      <set counter="loot" to="0"/>
    </for-each>
  </trigger>
  <trigger id="robber-at-the-end" name="A robber at the end" when="final-scoring" if="counter(robber-space)"
           text="A robber who is still on the track at the end pays 3 (unverified).">
    <points amount="option(robber-at-the-end)"/>
  </trigger>

  <tile id="A" count="2" symbols="robbers-sack">
    <road sides="E W"/>
  </tile>
  <tile id="B" count="2" symbols="robbers-sack">
    <road sides="S W"/>
  </tile>
  <tile id="C" count="2" symbols="robbers-sack">
    <city sides="N"/>
    <road sides="S" to="city:N"/>
  </tile>
  <tile id="D" symbols="robbers-sack">
    <city sides="N"/>
  </tile>
  <tile id="E" symbols="robbers-sack">
    <city sides="N W"/>
  </tile>
</tileset>
