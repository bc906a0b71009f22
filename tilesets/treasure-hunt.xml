<?xml version="1.0" encoding="UTF-8"?>
<tileset format="1" id="treasure-hunt" name="Treasure Hunt" group="fan"
         description="Whoever completes a feature takes its keys and chests. A matching pair opens a treasure."
         credits="After the fan expansion of this name, from Carcassonne Central (topic 459). The mix of treasures is the
           author’s, but what a hoard and a trap do is our choice, its special land tiles are ordinary ones here, and the
           key of all colours is left out. The tiles are our own.">
  <symbol id="gold-key" name="Gold key" icon="key"/>
  <symbol id="gold-chest" name="Gold chest" icon="chest"/>
  <symbol id="silver-key" name="Silver key" icon="key"/>
  <symbol id="silver-chest" name="Silver chest" icon="chest"/>
  <symbol id="iron-key" name="Iron key" icon="key"/>
  <symbol id="iron-chest" name="Iron chest" icon="chest"/>
  <token id="gold-key" name="Gold key" icon="key"/>
  <token id="gold-chest" name="Gold chest" icon="chest"/>
  <token id="silver-key" name="Silver key" icon="key"/>
  <token id="silver-chest" name="Silver chest" icon="chest"/>
  <token id="iron-key" name="Iron key" icon="key"/>
  <token id="iron-chest" name="Iron chest" icon="chest"/>
  <figure id="treasure-hunter" name="Treasure hunter"/>
  <counter id="hunters" name="Treasure hunter" per="player"/>
  <hand id="maps" name="Land tile"/>
  <deck id="treasures" name="Treasure">
    <card id="land" name="Land tile" count="3" value="1"/>
    <card id="hunter" name="Treasure hunter" count="2" value="2"/>
    <card id="hoard" name="Hoard" count="1" value="3"/>
    <card id="trap" name="Trap" count="2" value="4"/>
  </deck>
  <trigger id="finds" name="Keys and chests" when="completed">
    <give token="gold-key" amount="count(gold-key)"/>
    <give token="gold-chest" amount="count(gold-chest)"/>
    <give token="silver-key" amount="count(silver-key)"/>
    <give token="silver-chest" amount="count(silver-chest)"/>
    <give token="iron-key" amount="count(iron-key)"/>
    <give token="iron-chest" amount="count(iron-chest)"/>
  </trigger>
  <action id="open-chest" name="Open a chest" when="placed"
          if="tokens(gold-key) and tokens(gold-chest) or
              tokens(silver-key) and tokens(silver-chest) or
              tokens(iron-key) and tokens(iron-chest)"
          text="After placing a tile, you may spend a key and a chest of one metal to turn up a treasure: a land tile to keep in hand, the treasure hunter, a hoard of 8 points, or a trap that costs 3.">
    <choice>
      <branch name="Gold chest" if="tokens(gold-key) and tokens(gold-chest)">
        <give token="gold-key" amount="-1"/>
        <give token="gold-chest" amount="-1"/>
      </branch>
      <branch name="Silver chest" if="tokens(silver-key) and tokens(silver-chest)">
        <give token="silver-key" amount="-1"/>
        <give token="silver-chest" amount="-1"/>
      </branch>
      <branch name="Iron chest" if="tokens(iron-key) and tokens(iron-chest)">
        <give token="iron-key" amount="-1"/>
        <give token="iron-chest" amount="-1"/>
      </branch>
    </choice>
    <draw deck="treasures" keep="no"/>
    <draw-tile hand="maps" if="result(treasures) = 1"/>
    <set counter="hunters" to="1" if="result(treasures) = 2"/>
    <points amount="8" if="result(treasures) = 3"/>
    <points amount="-3" if="result(treasures) = 4"/>
  </action>
  <forbid id="treasure-hunter" what="deploying" figure="treasure-hunter" if="not counter(hunters)"
          reason="The treasure hunter must first be found in a chest."/>
  <trigger id="finds" when="end">
    <points amount="3 * (tokens(gold-key) + tokens(silver-key) + tokens(iron-key) +
                         tokens(gold-chest) + tokens(silver-chest) + tokens(iron-chest))"/>
  </trigger>

  <tile id="A" count="2">
    <road sides="E W" symbols="gold-key"/>
  </tile>
  <tile id="B" count="2">
    <road sides="S W" symbols="silver-key"/>
  </tile>
  <tile id="C" count="2">
    <road sides="S" symbols="iron-key"/>
  </tile>
  <tile id="D" count="2">
    <city sides="N" symbols="gold-chest"/>
  </tile>
  <tile id="E" count="2">
    <city sides="N W" symbols="silver-chest"/>
  </tile>
  <tile id="F" count="2">
    <city sides="E W" symbols="iron-chest"/>
  </tile>
</tileset>
