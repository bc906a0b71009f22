<?xml version="1.0" encoding="UTF-8"?>
<tileset format="1" id="peasant-revolts" name="The Peasant Revolts" group="mini"
         description="A revolt sends home your unprotected followers on its terrain, and pays 2 for each protected
           one. If you lose none, it passes to the next player."
         credits="After the mini expansion of this name, as WikiCarpedia tells it. The tiles are our own.">
  <symbol id="revolt" name="Revolt" icon="fire"/>
  <counter id="protected" name="Protection" per="figure"/>
  <!-- 1 on the roads, 2 in the cities, 3 in the monasteries. -->
  <counter id="unrest" name="Revolt"/>
  <hand id="unseen" name="Tiles set aside" owned="no"/>
  <select id="threatened" what="figures" whose="own"
          where="counter(unrest) = terrain(road) + 2 * terrain(city) + 3 * terrain(monastery)"/>
  <select id="safe" name="Protected follower" what="figures" from="threatened" where="counter(protected)"/>
  <select id="victims" what="figures" from="threatened" where="not counter(protected)"/>
  <trigger id="revolt" name="Revolt" when="setup" for="active"
           text="Three of the revolt tiles are set aside unseen. Drawing one starts a revolt in the monasteries if it shows one, else in the cities if it shows one, else on the roads. It sends home your unprotected followers there, and pays 2 for each protected one. If you lose none, it passes to the next player.">
    <draw-tile hand="unseen" amount="3" symbol="revolt"/>
  </trigger>
  <trigger id="revolt" when="drawn" symbol="revolt">
    <set counter="unrest" to="if(terrain(monastery), 3, if(terrain(city), 2, 1))"/>
    <for-each what="players">
      <points amount="2 * size(safe)" if="counter(unrest)"/>
      <for-each what="players" whose="own" if="counter(unrest) and size(victims)">
        <return from="victims"/>
        <set counter="unrest" to="0"/>
      </for-each>
    </for-each>
    <set counter="unrest" to="0"/>
  </trigger>
  <action id="protect-new" name="Protect the new follower" when="deployed" cost="4"
           text="You may pay 4 points to protect the follower that you have just deployed against a revolt.">
    <for-each what="figures" whose="own" from="new-tile" pick="one">
      <set counter="protected" to="1"/>
    </for-each>
  </action>
  <action id="protect" name="Protect a follower" cost="2"
           text="Instead of deploying, you may pay 2 points to protect one of your followers on the board against a revolt.">
    <for-each what="figures" whose="own" where="not counter(protected)" pick="one">
      <set counter="protected" to="1"/>
    </for-each>
  </action>

  <tile id="A" count="2" symbols="revolt">
    <road sides="E W"/>
  </tile>
  <tile id="B" count="2" symbols="revolt">
    <road sides="S W"/>
  </tile>
  <tile id="C" count="2" symbols="revolt">
    <city sides="N"/>
  </tile>
  <tile id="D" count="2" symbols="revolt">
    <city sides="N W"/>
  </tile>
  <tile id="E" count="2" symbols="revolt">
    <monastery/>
  </tile>
  <tile id="F" count="2" symbols="revolt">
    <monastery/>
    <road sides="S"/>
  </tile>
</tileset>
