<?xml version="1.0" encoding="UTF-8"?>
<tileset format="1" id="festival" name="The Festival" group="mini"
         description="Instead of deploying on a festival tile, a player may take back one of their figures from
           anywhere.">
  <symbol id="festival" name="Festival" icon="festival"/>
  <option id="festival-returns" name="What may go to the festival" choices="figures followers"
          text="A festival lets you take back any of your figures (“figures”), or only a follower (“followers”)."/>
  <select id="as-follower" name="Follower" what="figures" from="it"/>
  <action id="celebrate" name="Go to the festival" symbol="festival"
          text="Instead of deploying on a festival tile, you may take back one of your own figures from anywhere. It scores nothing. Some printings allow only followers.">
    <return pick="one" figure="any" whose="own" from="anywhere"/>
  </action>
  <forbid id="celebrate" what="picking" rule="celebrate" figure="any" if="option(festival-returns) and not size(as-follower)"
          reason="In this game only a follower may go to the festival."/>

  <tile id="A" edges="FCCC" symbols="festival" aka="FE/CCc">
    <city sides="E W"/>
    <city sides="S"/>
    <field sides="N" borders="E"/>
    <field borders="E S" id="inner1"/>
  </tile>
  <tile id="B" edges="CCCC" symbols="festival" aka="FE/CcCc">
    <city sides="N W"/>
    <city sides="E S"/>
    <field borders="N E" id="inner1"/>
  </tile>
  <tile id="C" edges="CFRF" symbols="festival" aka="FE/CFR">
    <city sides="N"/>
    <road sides="S" to="city:N"/>
  </tile>
  <tile id="D" edges="CRFF" symbols="festival" aka="FE/CR">
    <city sides="N"/>
    <road sides="E" to="city:N"/>
  </tile>
  <tile id="E" edges="CRCR" symbols="festival" aka="FE/CRCR">
    <city sides="N"/>
    <city sides="S"/>
    <road sides="W" to="junction city:N city:S"/>
    <road sides="E" to="junction city:N city:S"/>
  </tile>
  <tile id="F" edges="CRRF" symbols="festival" aka="FE/CRr">
    <road sides="E S"/>
    <city sides="N"/>
  </tile>
  <tile id="G" edges="FFRR" symbols="festival" aka="FE/LRR">
    <monastery/>
    <road sides="S" to="monastery"/>
    <road sides="W" to="monastery"/>
  </tile>
  <tile id="H" edges="CFFR" symbols="festival" aka="FE/RC">
    <city sides="N"/>
    <road sides="W" to="city:N"/>
  </tile>
  <tile id="I" edges="CFRR" symbols="festival" aka="FE/RrC">
    <road sides="S W"/>
    <city sides="N"/>
  </tile>
  <tile id="J" edges="RRRR" symbols="festival" aka="FE/RrRr">
    <road sides="N W"/>
    <road sides="E S"/>
  </tile>
</tileset>
