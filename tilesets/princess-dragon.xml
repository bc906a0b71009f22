<?xml version="1.0" encoding="UTF-8"?>
<tileset format="1" id="princess-dragon" name="The Princess &amp; the Dragon" group="major" rules="dragon fairy princess portal">
  <tile id="A" edges="CCCF" aka="DG/CCc+.p">
    <city sides="N" symbols="princess no-castle"/>
    <city sides="E S" symbols="pennant"/>
    <field sides="W" borders="N"/>
    <field id="inner1" borders="N E"/>
  </tile>
  <tile id="B" edges="CCFC" aka="DG/Ccc.p">
    <city sides="N E W" symbols="princess"/>
  </tile>
  <tile id="C" edges="CCFC" symbols="portal" aka="DG/Ccc+.g">
    <city sides="N E W" symbols="pennant"/>
  </tile>
  <tile id="D" edges="CCFC" symbols="dragon" aka="DG/LCcc.d">
    <city sides="N E W"/>
    <monastery/>
  </tile>
  <tile id="E" edges="CCFF" symbols="volcano" aka="DG/CC.v">
    <city sides="E"/>
    <city sides="N"/>
  </tile>
  <tile id="F" edges="CFFC" aka="DG/Cc!.p">
    <city sides="N W" symbols="princess"/>
    <field sides="E" borders="N"/>
    <field sides="S" borders="N"/>
  </tile>
  <tile id="G" edges="CFFC" symbols="dragon" aka="DG/Cc.d">
    <city sides="N W"/>
  </tile>
  <tile id="H" edges="CFFC" aka="DG/Cc.p DG/Cc.pG">
    <city sides="N W" symbols="princess"/>
  </tile>
  <tile id="I" edges="CFFF" symbols="dragon" aka="DG/C.d DG/C.dG">
    <city sides="N"/>
  </tile>
  <tile id="J" edges="CFFF" symbols="volcano" aka="DG/C.v">
    <city sides="N"/>
  </tile>
  <tile id="K" edges="CFRR" symbols="dragon" aka="DG/RrC.d">
    <city sides="N"/>
    <road sides="S W"/>
  </tile>
  <tile id="L" edges="CFRR" symbols="portal" aka="DG/RrC.g">
    <city sides="N"/>
    <road sides="S W"/>
  </tile>
  <tile id="M" edges="CRRC" aka="DG/CcRr.p">
    <city sides="N W" symbols="princess"/>
    <road sides="E S"/>
  </tile>
  <tile id="N" edges="CRRC" symbols="portal" aka="DG/CcRr.g">
    <city sides="N W"/>
    <road sides="E S"/>
  </tile>
  <tile id="O" edges="CRRF" symbols="dragon" aka="DG/CRr.d">
    <city sides="N"/>
    <road sides="E S"/>
  </tile>
  <tile id="P" edges="CRRF" symbols="portal" aka="DG/CRr.g">
    <city sides="N"/>
    <road sides="E S"/>
  </tile>
  <tile id="Q" edges="CRRR" aka="DG/CRRR.p">
    <city sides="N" symbols="princess"/>
    <road sides="E" to="junction"/>
    <road sides="S" to="junction"/>
    <road sides="W" to="junction"/>
  </tile>
  <tile id="R" edges="FCFC" symbols="dragon" aka="DG/CFc+.d">
    <city sides="E W" symbols="pennant"/>
  </tile>
  <tile id="S" edges="FFFF" symbols="volcano" aka="DG/F.v"/>
  <tile id="T" edges="FFRF" symbols="volcano" aka="DG/R.v">
    <road sides="S" to="field"/>
  </tile>
  <tile id="U" count="2" edges="FFRR" symbols="dragon" aka="DG/Rr.d">
    <road sides="S W"/>
  </tile>
  <tile id="V" edges="FFRR" symbols="volcano" aka="DG/Rr.v">
    <road sides="S W"/>
  </tile>
  <tile id="W" edges="FRFR" symbols="dragon" aka="DG/RFr.d">
    <road sides="E W"/>
  </tile>
  <tile id="X" edges="FRFR" symbols="volcano" aka="DG/RFr.v">
    <road sides="E W"/>
  </tile>
  <tile id="Y" edges="FRRR" symbols="dragon" aka="DG/LRRR.d">
    <road sides="E" to="monastery"/>
    <road sides="S" to="monastery"/>
    <road sides="W" to="monastery"/>
    <monastery/>
  </tile>
  <tile id="Z" edges="FRRR" symbols="dragon" aka="DG/RRR.d">
    <road sides="E" to="junction"/>
    <road sides="S" to="junction"/>
    <road sides="W" to="junction"/>
  </tile>
  <tile id="AA" edges="FRRR" symbols="portal" aka="DG/RRR.g">
    <road sides="E" to="junction"/>
    <road sides="S" to="junction"/>
    <road sides="W" to="junction"/>
  </tile>
  <tile id="AB" edges="RCRC" symbols="dragon" aka="DG/CRcr.d">
    <city sides="E W"/>
    <road sides="N S" touches="city:E"/>
    <field sides="N" borders="E"/>
    <field sides="S" borders="E"/>
  </tile>
  <tile id="AC" edges="RRRR" symbols="portal" aka="DG/RrRr.g">
    <road sides="N W"/>
    <road sides="E S"/>
  </tile>
</tileset>
