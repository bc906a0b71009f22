<?xml version="1.0" encoding="UTF-8"?>
<tileset format="1" id="gq11-river" name="Games Quarterly 11: river" group="promo" rules="river" start="A"
         description="Two more tiles for either river. The spring with a road takes the place of the usual one.">
  <leave-out id="spring" name="Another spring" tiles="river/A river-2/A"
             text="The spring with a road starts the river, and the usual one stays in the box."/>

  <tile id="A" edges="FSFR" aka="GQ/RFI">
    <river sides="E" to="field" touches="road:W"/>
    <road sides="W" to="field"/>
  </tile>
  <tile id="B" edges="CSCS" aka="GQ/CICI">
    <river sides="E W"/>
    <city sides="N"/>
    <city sides="S"/>
  </tile>
</tileset>
