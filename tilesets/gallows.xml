<?xml version="1.0" encoding="UTF-8"?>
<tileset format="1" id="gallows" name="Gallows" group="example" description="An invented example, and no published expansion.">
  <symbol id="gallows" name="Gallows" plural="Gallows" icon="gallows"/>
  <trigger id="gallows" name="The gallows" when="placed" if="count(gallows)">
    <choice>
      <branch name="Take the fee">
        <points amount="2"/>
      </branch>
      <branch name="Banish a follower">
        <return from="around" pick="one"/>
      </branch>
    </choice>
  </trigger>

  <tile id="A" count="2" edges="FRFR" symbols="gallows">
    <road sides="E W"/>
  </tile>
  <tile id="B" count="2" edges="FFRR" symbols="gallows">
    <road sides="S W"/>
  </tile>
  <tile id="C" count="2" edges="CFFF" symbols="gallows">
    <city sides="N"/>
  </tile>
  <tile id="D" edges="FFFF" symbols="gallows"/>
  <tile id="E" edges="CFFC" symbols="gallows">
    <city sides="N W"/>
  </tile>
  <tile id="F" edges="CRRF" symbols="gallows">
    <city sides="N"/>
    <road sides="E S"/>
  </tile>
  <tile id="G" edges="CFRR" symbols="gallows">
    <city sides="N"/>
    <road sides="S W"/>
  </tile>
  <tile id="H" edges="FRRR" symbols="gallows">
    <road sides="E" to="junction"/>
    <road sides="S" to="junction"/>
    <road sides="W" to="junction"/>
  </tile>
  <tile id="I" edges="FFRF" symbols="gallows">
    <road sides="S" to="field"/>
  </tile>
</tileset>
