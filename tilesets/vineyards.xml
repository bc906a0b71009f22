<?xml version="1.0" encoding="UTF-8"?>
<tileset format="1" id="vineyards" name="Vineyards"
         credits="After the vineyards of Hills &amp; Sheep. The tiles are our own.">
  <symbol id="vineyard" name="Vineyard" plural="Vineyards" icon="vineyard"/>
  <value id="vineyard" name="Vineyards" on="monastery" if="completed" bonus="3 * around(vineyard)"/>

  <tile id="A" count="2" edges="FFFF" symbols="vineyard"/>
  <tile id="B" count="2" edges="FRFR" symbols="vineyard">
    <road sides="E W"/>
  </tile>
  <tile id="C" count="2" edges="FFRR" symbols="vineyard">
    <road sides="S W"/>
  </tile>
  <tile id="D" edges="CFFF" symbols="vineyard">
    <city sides="N"/>
  </tile>
  <tile id="E" edges="CFFC" symbols="vineyard">
    <city sides="N W"/>
  </tile>
  <tile id="F" edges="CFRR" symbols="vineyard">
    <city sides="N"/>
    <road sides="S W"/>
  </tile>
  <tile id="G" edges="FFRF" symbols="vineyard">
    <road sides="S" to="field"/>
  </tile>
  <tile id="H" edges="FFFF">
    <monastery/>
  </tile>
  <tile id="I" edges="CFFF">
    <monastery/>
    <city sides="N"/>
  </tile>
</tileset>
