<?xml version="1.0" encoding="UTF-8"?>
<tileset format="1" id="vineyards" name="Vineyards" group="example"
         credits="After the vineyards of Hills &amp; Sheep. The tiles are our own."
         description="A vineyard adds 3 points to each completed monastery beside it.">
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
