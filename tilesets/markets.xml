<?xml version="1.0" encoding="UTF-8"?>
<tileset format="1" id="markets" name="Markets" group="example" description="An invented example, and no published expansion.">
  <symbol id="wine" name="Wine" plural="Wine" icon="wine"/>
  <symbol id="grain" name="Grain" plural="Grain" icon="grain"/>
  <symbol id="cloth" name="Cloth" plural="Cloth" icon="cloth"/>
  <token id="wine" name="Wine" plural="Wine" icon="wine"/>
  <token id="grain" name="Grain" plural="Grain" icon="grain"/>
  <token id="cloth" name="Cloth" plural="Cloth" icon="cloth"/>
  <option id="market-prize" name="Prize for the most goods" value="10"
          text="The points for having the most of one kind of goods."/>
  <trigger id="goods" name="Goods" when="completed" on="city" for="active">
    <give token="wine" amount="count(wine)"/>
    <give token="grain" amount="count(grain)"/>
    <give token="cloth" amount="count(cloth)"/>
  </trigger>
  <trigger id="most-wine" name="The most wine" when="end" if="tokens(wine) and tokens(wine) = most(wine)">
    <points amount="option(market-prize)"/>
  </trigger>
  <trigger id="most-grain" name="The most grain" when="end" if="tokens(grain) and tokens(grain) = most(grain)">
    <points amount="option(market-prize)"/>
  </trigger>
  <trigger id="most-cloth" name="The most cloth" when="end" if="tokens(cloth) and tokens(cloth) = most(cloth)">
    <points amount="option(market-prize)"/>
  </trigger>

  <tile id="A" count="2" edges="CFFF">
    <city sides="N" symbols="wine"/>
  </tile>
  <tile id="B" edges="CFFF">
    <city sides="N" symbols="grain"/>
  </tile>
  <tile id="C" edges="CFFF">
    <city sides="N" symbols="cloth"/>
  </tile>
  <tile id="D" edges="CFFC">
    <city sides="N W" symbols="wine"/>
  </tile>
  <tile id="E" edges="CFFC">
    <city sides="N W" symbols="grain"/>
  </tile>
  <tile id="F" edges="FCFC">
    <city sides="E W" symbols="cloth"/>
  </tile>
  <tile id="G" edges="FCFC">
    <city sides="E W" symbols="grain"/>
  </tile>
  <tile id="H" edges="CCFC">
    <city sides="N E W" symbols="wine"/>
  </tile>
  <tile id="I" edges="CRRC">
    <city sides="N W" symbols="cloth"/>
    <road sides="E S"/>
  </tile>
  <tile id="J" edges="CFRC">
    <city sides="N W" symbols="wine"/>
    <road sides="S" to="city:N"/>
  </tile>
  <tile id="K" edges="CCRC">
    <city sides="N E W" symbols="grain"/>
    <road sides="S" to="city:N"/>
  </tile>
</tileset>
