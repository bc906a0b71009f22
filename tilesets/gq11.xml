<?xml version="1.0" encoding="UTF-8"?>
<tileset format="1" id="gq11" name="Games Quarterly 11" group="promo"
         description="Ten tiles with no new rule. By a house rule, the pigs on the all-field tile are a herd.">
  <symbol id="pigs" name="Pigs" icon="pig"/>
  <option id="gq11-pigs" name="The pigs of Games Quarterly" choices="scenery herd"
          text="With “scenery”, the pigs do nothing. With “herd”, the farmers of their field get 1 more for each city."/>
  <value id="pigs" name="The pigs as a herd" on="field" each="1" if="option(gq11-pigs) and count(pigs) and own and not count(pig-herd)"
         text="By a house rule, the pigs are a herd like that of the River II: the farmers of their field get 1 more for each city. A second herd adds nothing."/>

  <tile id="A" edges="RRRR" aka="GQ/LRRRR">
    <monastery/>
    <road sides="N" to="monastery"/>
    <road sides="W" to="monastery"/>
    <road sides="S" to="monastery"/>
    <road sides="E" to="monastery"/>
  </tile>
  <tile id="B" edges="FFFF" aka="GQ/F">
    <field sides="N E S W" symbols="pigs"/>
  </tile>
  <tile id="C" edges="FCRC" aka="GQ/CRc">
    <city sides="E W"/>
    <road sides="S" to="city:E"/>
  </tile>
  <tile id="D" edges="RCRC" aka="GQ/CRcR.1">
    <city sides="E W"/>
    <road sides="S" to="city:E"/>
    <road sides="N" to="city:E"/>
  </tile>
  <tile id="E" edges="CRCR" aka="GQ/CRCr.2">
    <road sides="E W"/>
    <city sides="N"/>
    <city sides="S"/>
  </tile>
  <tile id="F" edges="CRRR" aka="GQ/CRRr">
    <road sides="E" to="city:N"/>
    <road sides="S W"/>
    <city sides="N"/>
  </tile>
  <tile id="G" edges="CFFC" aka="GQ/Cc!">
    <city sides="N W" corners="SE"/>
  </tile>
  <tile id="H" edges="CFRC" aka="GQ/RCc">
    <city sides="N W"/>
    <road sides="S" to="city:N"/>
  </tile>
  <tile id="I" edges="CRRC" aka="GQ/CcRR">
    <city sides="N W"/>
    <road sides="S" to="city:N"/>
    <road sides="E" to="city:N"/>
  </tile>
  <tile id="J" edges="CCRC" aka="GQ/CcCR">
    <city sides="N W"/>
    <city sides="E"/>
    <road sides="S" to="city:N"/>
  </tile>
</tileset>
