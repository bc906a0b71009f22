<?xml version="1.0" encoding="UTF-8"?>
<course format="1" title="The other expansions">
  <note>One short lesson for each. Take them in any order.</note>
  <lesson scenario="expansions/inns-cathedrals"/>
  <lesson scenario="expansions/builder"/>
  <lesson scenario="expansions/river"/>
  <lesson scenario="expansions/dragon"/>
  <lesson scenario="expansions/tower"/>
  <lesson scenario="expansions/castle"/>
  <lesson scenario="expansions/bazaar"/>
  <lesson scenario="expansions/count"/>
  <lesson scenario="expansions/shepherd"/>
  <lesson scenario="expansions/hill"/>
  <lesson scenario="expansions/big-top"/>
  <lesson scenario="expansions/siege"/>
  <lesson scenario="expansions/mage-witch"/>
  <lesson scenario="expansions/abbot"/>
  <lesson scenario="expansions/phantom"/>
  <lesson scenario="expansions/king-robber"/>
  <lesson scenario="expansions/cult"/>
  <lesson scenario="expansions/festival"/>
  <lesson scenario="expansions/flier"/>
  <lesson scenario="expansions/gold-mines"/>
  <lesson scenario="expansions/crop-circles"/>
  <lesson scenario="expansions/monasteries"/>
  <lesson scenario="expansions/wind-roses"/>
  <lesson scenario="expansions/labyrinth"/>
  <lesson scenario="expansions/russian-promos"/>
  <lesson scenario="expansions/russian-promos-2"/>
  <lesson scenario="expansions/tunnel"/>
  <lesson scenario="expansions/ferries"/>
  <lesson scenario="expansions/little-buildings"/>
  <lesson scenario="expansions/watchtowers"/>
  <lesson scenario="expansions/darmstadt"/>
  <lesson scenario="expansions/wheel"/>
  <lesson scenario="expansions/school"/>
  <lesson scenario="expansions/messages"/>
  <lesson scenario="expansions/robbers"/>
  <lesson scenario="expansions/german-castles"/>
  <lesson scenario="expansions/barber-surgeons"/>
  <lesson scenario="expansions/leipzig"/>
  <lesson scenario="expansions/land-surveyors"/>
  <lesson scenario="expansions/gingerbread"/>
</course>
