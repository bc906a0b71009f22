<tileset id="look" mark="well">
  <symbol id="well" badge="yes"/>
  <tile id="A" scenery="7" spots="city:N 20,45; field:SSE 90,90" bends="road:E 0,100" symbols-at="city:N pennant 100,0 300%">
    <city sides="N W" symbols="pennant"/>
    <road sides="E S" symbols="well"/>
  </tile>
  <tile id="B" buildings="monastery 0,0 300%; junction 100,100 30%; tower 50,50 300%; road:N 1,99">
    <monastery/>
    <tower/>
    <road sides="N" to="field"/>
    <river sides="E" to="junction"/>
    <river sides="W" to="junction"/>
  </tile>
</tileset>
