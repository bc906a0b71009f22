<?xml version="1.0" encoding="UTF-8"?>
<tileset format="1" id="traders-builders" name="Traders &amp; Builders" group="major" rules="builder pig">
  <symbol id="wine" name="Wine" plural="Wine" icon="wine"/>
  <symbol id="grain" name="Grain" plural="Grain" icon="grain"/>
  <symbol id="cloth" name="Cloth" plural="Cloth" icon="cloth"/>
  <token id="wine" name="Wine" plural="Wine" icon="wine"/>
  <token id="grain" name="Grain" plural="Grain" icon="grain"/>
  <token id="cloth" name="Cloth" plural="Cloth" icon="cloth"/>
  <trigger id="goods" name="Goods" when="completed" on="city" for="active"
           text="Whoever completes a city takes a token for each wine, grain and cloth shown in it, even with no knight there. At the end, whoever has the most of each kind scores 10 points, and so does anyone who ties.">
    <give token="wine" amount="count(wine)" say="{player} has completed the city, and so takes {number} wine."/>
    <give token="grain" amount="count(grain)" say="{player} has completed the city, and so takes {number} grain."/>
    <give token="cloth" amount="count(cloth)" say="{player} has completed the city, and so takes {number} cloth."/>
  </trigger>
  <trigger id="goods" name="The most wine" when="end" if="tokens(wine) and tokens(wine) = most(wine)">
    <points amount="10" summary="{player} scores {points} for wine"
            say="Nobody has more wine than {player}, who scores {points}."/>
  </trigger>
  <trigger id="goods" name="The most grain" when="end" if="tokens(grain) and tokens(grain) = most(grain)">
    <points amount="10" summary="{player} scores {points} for grain"
            say="Nobody has more grain than {player}, who scores {points}."/>
  </trigger>
  <trigger id="goods" name="The most cloth" when="end" if="tokens(cloth) and tokens(cloth) = most(cloth)">
    <points amount="10" summary="{player} scores {points} for cloth"
            say="Nobody has more cloth than {player}, who scores {points}."/>
  </trigger>

  <tile id="A" edges="CCCC" aka="TB/CcCC.c">
    <city sides="N W" symbols="cloth"/>
    <city sides="S"/>
    <city sides="E"/>
    <field id="inner1" borders="N S E"/>
  </tile>
  <tile id="B" edges="CCCC" aka="TB/CcCc.w">
    <city sides="N W" symbols="wine"/>
    <city sides="E S"/>
    <field id="inner1" borders="N E"/>
  </tile>
  <tile id="C" edges="CCFC" aka="TB/Ccc.g">
    <city sides="N E W" symbols="grain"/>
  </tile>
  <tile id="D" edges="CCRC" aka="TB/CccR.w">
    <city sides="N E W" symbols="wine"/>
    <road sides="S" to="city:N"/>
  </tile>
  <tile id="E" edges="CFFC" aka="TB/Cc.g">
    <city sides="N W" symbols="grain"/>
  </tile>
  <tile id="F" edges="CFFC" aka="TB/Cc.w">
    <city sides="N W" symbols="wine"/>
  </tile>
  <tile id="G" edges="CFRC" aka="TB/RCc.g">
    <city sides="N W" symbols="grain"/>
    <road sides="S" to="city:N"/>
  </tile>
  <tile id="H" edges="CFRC" aka="TB/RCc!.g">
    <city sides="N W" symbols="grain"/>
    <road sides="S" to="city:N"/>
    <field sides="SSW" borders="N"/>
    <field sides="SSE" borders="N"/>
    <field sides="E" borders="N"/>
  </tile>
  <tile id="I" edges="CFRR" aka="TB/RRC">
    <city sides="N"/>
    <road sides="W" to="field"/>
    <road sides="S" to="city:N" touches="road:W"/>
  </tile>
  <tile id="J" edges="CRCC" aka="TB/CcRC.c">
    <city sides="N W" symbols="cloth"/>
    <city sides="S"/>
    <road sides="E" to="city:N"/>
  </tile>
  <tile id="K" edges="CRCC" aka="TB/CcRC.g">
    <city sides="N W" symbols="grain"/>
    <city sides="S"/>
    <road sides="E" to="city:N"/>
  </tile>
  <tile id="L" edges="CRFC" aka="TB/CcR.c TB/CcR.cG">
    <city sides="N W" symbols="cloth"/>
    <road sides="E" to="city:N"/>
  </tile>
  <tile id="M" edges="CRFC" aka="TB/CcR!.w">
    <city sides="N W" symbols="wine"/>
    <road sides="E" to="city:N"/>
    <field sides="ENE" borders="N"/>
    <field sides="ESE" borders="N"/>
    <field sides="S" borders="N"/>
  </tile>
  <tile id="N" edges="CRFF" aka="TB/CR">
    <city sides="N"/>
    <road sides="E" to="city:N"/>
  </tile>
  <tile id="O" edges="CRRC" aka="TB/CcRR!.c">
    <city sides="N W" symbols="cloth"/>
    <road sides="S" to="city:N"/>
    <road sides="E" to="city:N"/>
    <field sides="SSW" borders="N"/>
    <field sides="SSE" borders="N"/>
    <field sides="ESE" borders="N"/>
    <field sides="ENE" borders="N"/>
  </tile>
  <tile id="P" edges="CRRC" aka="TB/CcRR.w TB/CcRR.wG">
    <city sides="N W" symbols="wine"/>
    <road sides="S" to="city:N"/>
    <road sides="E" to="city:N"/>
  </tile>
  <tile id="Q" edges="FCCC" aka="TB/CCc.c">
    <city sides="E W" symbols="cloth"/>
    <city sides="S"/>
    <field sides="N" borders="E"/>
    <field id="inner1" borders="E S"/>
  </tile>
  <tile id="R" edges="FCCC" aka="TB/CCc.w">
    <city sides="E W" symbols="wine"/>
    <city sides="S"/>
    <field sides="N" borders="E"/>
    <field id="inner1" borders="E S"/>
  </tile>
  <tile id="S" edges="FCFC" aka="TB/CFc.w">
    <city sides="E W" symbols="wine"/>
  </tile>
  <tile id="T" edges="FCRC" aka="TB/CRc.g">
    <city sides="E W" symbols="grain"/>
    <road sides="S" to="city:E"/>
  </tile>
  <tile id="U" edges="FCRC" aka="TB/CRc.w">
    <city sides="E W" symbols="wine"/>
    <road sides="S" to="city:E"/>
  </tile>
  <tile id="V" edges="FRRR" aka="TB/LRRR">
    <road sides="E" to="monastery"/>
    <road sides="S" to="monastery"/>
    <road sides="W" to="monastery"/>
    <monastery/>
  </tile>
  <tile id="W" edges="RCRC" aka="TB/CRcR.w">
    <city sides="E W" symbols="wine"/>
    <road sides="N" to="city:E"/>
    <road sides="S" to="city:E"/>
  </tile>
  <tile id="X" edges="RRRR" aka="TB/RRrr">
    <road sides="N S"/>
    <road sides="E W" touches="road:N"/>
  </tile>
</tileset>
