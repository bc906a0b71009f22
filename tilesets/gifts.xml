<?xml version="1.0" encoding="UTF-8"?>
<tileset format="1" id="gifts" name="The Gifts" group="mini"
         description="Extend another player’s road or city, and you draw a secret gift. After drawing a tile you may
           play one."
         credits="After the mini expansion of this name, as WikiCarpedia tells it. All gifts but the road sweeper are
           unverified, and here “Take two” keeps its second tile for later. The tiles are our own.">
  <deck id="presents" name="Gifts" refills="yes" secret="yes">
    <card id="synod" name="Synod" count="5"/>
    <card id="sweeper" name="Road sweeper" count="5"/>
    <card id="cash-out" name="Cash out" count="5"/>
    <card id="change" name="Change position" count="5"/>
    <card id="take-two" name="Take two" count="5"/>
  </deck>
  <counter id="gifted" name="Gifts" lasts="tile"/>
  <hand id="spare" name="Land tile"/>
  <trigger id="gift" name="Gifts" when="extended" on="road city" if="followers and not majority and not counter(gifted)"
           text="When you extend a road or a city on which another player has the majority, you draw a secret gift: one for a tile, however many it extends.">
    <set counter="gifted" to="1"/>
    <draw deck="presents"/>
  </trigger>
  <action id="open-gift" name="Open a gift" when="drawn"
          if="cards(synod) or cards(sweeper) or cards(cash-out) or cards(change) or cards(take-two)"
          text="After drawing a tile you may play one gift. Synod: put a follower on any unfinished monastery. Road sweeper: score any unfinished road. Cash out: take back a follower, for 2 points for each follower on its feature. Change position: move a follower within its tile. Take two: draw a tile to keep.">
    <choice>
      <branch name="Synod">
        <discard card="synod"/>
        <deploy on="monastery" from="anywhere"/>
      </branch>
      <branch name="Road sweeper">
        <discard card="sweeper"/>
        <score on="road" from="anywhere" where="not completed" pick="one"/>
      </branch>
      <branch name="Cash out">
        <discard card="cash-out"/>
        <for-each what="figures" whose="own" pick="one">
          <points amount="2 * followers"/>
          <return from="it"/>
        </for-each>
      </branch>
      <branch name="Change position">
        <discard card="change"/>
        <for-each what="figures" whose="own" pick="one">
          <move from="tile" where="not followers"/>
        </for-each>
      </branch>
      <branch name="Take two">
        <discard card="take-two"/>
        <draw-tile hand="spare"/>
      </branch>
    </choice>
  </action>

  <tile id="A" count="2">
    <city sides="N"/>
    <road sides="S" to="city:N"/>
  </tile>
</tileset>
