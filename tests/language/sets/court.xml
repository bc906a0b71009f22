<?xml version="1.0" encoding="UTF-8"?>
<tileset format="1" id="court" name="The Court">
  <symbol id="moat" icon="well"/>
  <token id="seal" icon="key" count="1"/>
  <token id="writ" icon="scroll" count="1" lies="tile"/>
  <deck id="purse">
    <card id="seal" token="seal"/>
    <card id="writ" token="writ"/>
  </deck>
  <trigger id="favour" when="after-action" symbol="moat">
    <draw deck="purse"/>
  </trigger>
  <majority id="seal" on="city" strength="tokens(seal)"/>
  <majority id="toll" on="road" wins="not majority"/>
  <trigger id="farewell" when="after-last-turn">
    <for-each what="figures" whose="own" on="field" pick="in-turn">
      <points amount="size(anywhere) - 2 * sum(anywhere, followers)"/>
      <return from="it"/>
    </for-each>
  </trigger>

  <tile id="A" count="3" edges="FFFF" symbols="moat"/>
  <tile id="B" edges="CCFC">
    <city sides="N W"/>
    <city sides="E" shares="N"/>
  </tile>
</tileset>
