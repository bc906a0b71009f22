<?xml version="1.0" encoding="UTF-8"?>
<tileset format="1" id="castle-lords" name="Castle Lords"
         credits="After WikiCarpedia’s summary of Trebuchet’s fan expansion.">
  <symbol id="lord-s-castle" name="Lord's castle"/>
  <select id="lords" what="parts" from="feature" name="Lord" whose="own" symbol="lord-s-castle"/>
  <value id="castle-road" name="Castle road" on="road" if="size(lords)" add="tiles * (tiles - 1) / 2"/>
  <tile id="A" edges="FFRF" count="4">
    <road sides="S" to="field" symbols="lord-s-castle"/>
  </tile>
</tileset>
