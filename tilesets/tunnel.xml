<?xml version="1.0" encoding="UTF-8"?>
<tileset format="1" id="tunnel" name="The Tunnel" group="mini" rules="tunnel">
  <option id="other-tunnels" name="Tunnels on other expansions’ tiles" choices="used unused"
          text="With “used”, the tunnels on tiles of other expansions take tokens too. With “unused”, those roads simply run through."/>
  <leave-out id="other-tunnels" name="Other expansions’ tunnels" tiles="tunnel/E tunnel/F" if="option(other-tunnels)"
             text="The tunnels on one tile of Abbey &amp; Mayor and one of The Princess &amp; the Dragon take tokens too. If they are unused, those roads simply run through."/>

  <tile id="A" edges="CRRR" aka="TU/CRRR">
    <city sides="N"/>
    <road sides="E" to="field" symbols="tunnel"/>
    <road sides="S" to="field" symbols="tunnel"/>
    <road sides="W" to="field" symbols="tunnel"/>
    <field sides="WNW ENE" borders="N"/>
    <field sides="ESE SSE"/>
    <field sides="SSW WSW"/>
  </tile>
  <tile id="B" edges="CRFR" aka="TU/RCR">
    <city sides="N"/>
    <road sides="E" to="field" symbols="tunnel"/>
    <road sides="W" to="field" symbols="tunnel"/>
    <field sides="WNW ENE" borders="N"/>
    <field sides="ESE S WSW"/>
  </tile>
  <tile id="C" edges="FRRF" aka="TU/RR">
    <road sides="E" to="field" symbols="tunnel"/>
    <road sides="S" to="field" symbols="tunnel"/>
    <field sides="N ENE SSW W"/>
    <field sides="ESE SSE"/>
  </tile>
  <tile id="D" edges="RRRR" aka="TU/RRRR">
    <road sides="N" to="field"/>
    <road sides="E" to="field" symbols="tunnel"/>
    <road sides="S" to="field" symbols="tunnel"/>
    <road sides="W" to="field" symbols="tunnel"/>
    <field sides="N ENE WNW"/>
    <field sides="ESE SSE"/>
    <field sides="SSW WSW"/>
  </tile>

  <!-- The tunnels that other expansions show -->
  <tile id="E" replaces="abbey-mayor/L" edges="RCRC" aka="AM/CRcr+">
    <city sides="E W" symbols="pennant"/>
    <road sides="N" to="field" touches="city:E" symbols="tunnel"/>
    <road sides="S" to="field" symbols="tunnel"/>
    <field sides="NNW" borders="W"/>
    <field sides="NNE" borders="W"/>
    <field sides="S" borders="W"/>
  </tile>
  <tile id="F" replaces="princess-dragon/AB" edges="RCRC" symbols="dragon" aka="DG/CRcr.d">
    <city sides="E W"/>
    <road sides="N" to="field" symbols="tunnel"/>
    <road sides="S" to="field" symbols="tunnel"/>
    <field sides="N" borders="W"/>
    <field sides="S" borders="W"/>
  </tile>
</tileset>
