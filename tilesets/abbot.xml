<?xml version="1.0" encoding="UTF-8"?>
<tileset format="1" id="abbot" name="The Abbot" group="base"
         description="Some tiles of the sets in use show a garden, which only an abbot may take.">
  <terrain id="garden" name="Garden" shape="building" claim="abbot" pattern="trees" color="#f0c9d4"
           completed="9" final="1 + neighbors"/>
  <terrain id="pyramid" name="Pyramid" shape="landmark" icon="acrobats" color="#c9d98f" claim="none"/>
  <figure id="abbot" name="Abbot" plural="Abbots" on="monastery garden"/>
  <option id="recalled-abbot" name="What a recalled abbot pays" choices="scored tiles-only"
          text="With “scored”, he gets what his monastery or garden would pay at the end. With “tiles-only”, he gets 1 for his tile and each around it, and no bonus."/>
  <action id="recall" name="Recall the abbot"
          text="Instead of deploying, a player may take their abbot back, and scores what he would get at the end."
          ruling="The option “tiles-only” is JCloisterZone’s: 1 for his tile and each around it, with no bonus, even from an abbacy.">
    <for-each what="features" pick="one" figure="abbot" whose="own" on="monastery garden abbacy" where="not completed">
      <score from="it" figure="abbot" whose="own" alone="yes" if="option(recalled-abbot) = 0"/>
      <points amount="1 + neighbors" if="option(recalled-abbot)"/>
      <return from="it" figure="abbot" whose="own" if="option(recalled-abbot)"/>
    </for-each>
  </action>
  <symbol id="diagonal-flier" name="Diagonal flying machine" icon="flying-machine" points="NW"/>

  <tile id="E" replaces="base/E" edges="CFFF" aka="BA/CG">
    <city sides="N"/>
    <garden/>
  </tile>
  <tile id="H" replaces="base/H" edges="CFCF" aka="BA/CFCG">
    <city sides="N"/>
    <city sides="S"/>
    <garden/>
  </tile>
  <tile id="I" replaces="base/I" edges="CFFC" aka="BA/CCG">
    <city sides="N"/>
    <city sides="W"/>
    <garden/>
  </tile>
  <tile id="M" replaces="base/M" edges="CFFC" aka="BA/Cc+G">
    <city sides="N W" symbols="pennant"/>
    <garden/>
  </tile>
  <tile id="N" replaces="base/N" edges="CFFC" aka="BA/CcG">
    <city sides="N W"/>
    <garden/>
  </tile>
  <tile id="R" replaces="base/R" edges="CCFC" aka="BA/CccG">
    <city sides="N E W"/>
    <garden/>
  </tile>
  <tile id="U" replaces="base/U" edges="FRFR" aka="BA/RFrG">
    <road sides="E W"/>
    <garden/>
  </tile>
  <tile id="V" replaces="base/V" edges="FFRR" aka="BA/RrG">
    <road sides="S W"/>
    <garden/>
  </tile>
  <tile id="AM-J" replaces="abbey-mayor/J" edges="FFRF" aka="AM/RG">
    <road sides="S" to="field"/>
    <garden/>
  </tile>
  <tile id="BC-H" replaces="bridges-castles/H" edges="FRFC" aka="BB/CFR!G">
    <city sides="W" symbols="no-castle"/>
    <road sides="E" to="city:W"/>
    <garden/>
    <field sides="N" borders="W"/>
    <field sides="ENE" borders="W"/>
    <field sides="ESE S" borders="W"/>
  </tile>
  <tile id="FL-A" replaces="flier/A" edges="FFFF" symbols="diagonal-flier" aka="FL/F.dG">
    <garden/>
  </tile>
  <tile id="IC-C" replaces="inns-cathedrals/C" edges="CCCC" aka="IC/CCCCG">
    <city sides="N"/>
    <city sides="E"/>
    <city sides="S"/>
    <city sides="W"/>
    <garden/>
    <field id="inner1" borders="N E S W"/>
  </tile>
  <tile id="IC-O" replaces="inns-cathedrals/O" edges="FRFR" aka="IC/RFr.iG">
    <road sides="E W" symbols="inn"/>
    <garden/>
  </tile>
  <tile id="MW-E" replaces="mage-witch/E" edges="CRRC" symbols="magic" aka="MW/CCRrG">
    <city sides="N"/>
    <city sides="W"/>
    <road sides="E S"/>
    <garden/>
  </tile>
  <tile id="PD-H" replaces="princess-dragon/H" edges="CFFC" aka="DG/Cc.pG">
    <city sides="N W" symbols="princess"/>
    <garden/>
  </tile>
  <tile id="PD-I" replaces="princess-dragon/I" edges="CFFF" symbols="dragon" aka="DG/C.dG">
    <city sides="N"/>
    <garden/>
  </tile>
  <tile id="R-F" replaces="river/F" edges="FFSS" aka="RI.1/IIG">
    <river sides="S W"/>
    <garden/>
  </tile>
  <tile id="R2-F" replaces="river-2/F" edges="FFSS" aka="RI.2/IIG">
    <river sides="S W"/>
    <garden/>
  </tile>
  <tile id="T-K" replaces="tower/K" edges="FFFF" aka="TO/FG">
    <tower/>
    <garden/>
  </tile>
  <tile id="T-M" replaces="tower/M" edges="FFRR" aka="TO/RRG">
    <road sides="W" to="field"/>
    <road sides="S" to="field" touches="road:W"/>
    <tower/>
    <garden/>
  </tile>
  <tile id="TB-L" replaces="traders-builders/L" edges="CRFC" aka="TB/CcR.cG">
    <city sides="N W" symbols="cloth"/>
    <road sides="E" to="city:N"/>
    <garden/>
  </tile>
  <tile id="TB-P" replaces="traders-builders/P" edges="CRRC" aka="TB/CcRR.wG">
    <city sides="N W" symbols="wine"/>
    <road sides="S" to="city:N"/>
    <road sides="E" to="city:N"/>
    <garden/>
  </tile>
  <tile id="KR-B" replaces="king-robber/B" edges="CFFR" aka="KR/RCG">
    <road sides="W" to="city:N"/>
    <city sides="N"/>
    <garden/>
  </tile>
  <tile id="SD-B" replaces="spiel-doch/B" edges="FRRR" aka="SD/RRRG">
    <road sides="E" to="junction"/>
    <road sides="S" to="junction"/>
    <road sides="W" to="junction"/>
    <garden/>
  </tile>
  <tile id="HS-N" replaces="hills-sheep/N" edges="FFRR" symbols="hill" aka="HS/RR.hG">
    <road sides="W" to="junction"/>
    <road sides="S" to="junction"/>
    <garden/>
  </tile>
  <tile id="BT-A" replaces="under-the-big-top/A" edges="FFFF" aka="BT/ffff.g.ac ubtc1/ffff.g.ac">
    <pyramid symbols="fairy-troupe"/>
    <garden/>
  </tile>
  <tile id="BT-G" replaces="under-the-big-top/G" edges="FRRF" symbols="circus-ring" aka="BT/frrf.g.bt ubtc1/frrf.g.top">
    <road sides="E" to="field"/>
    <road sides="S" to="field" touches="road:E"/>
    <garden/>
  </tile>
</tileset>
