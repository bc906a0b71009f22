<?xml version="1.0" encoding="UTF-8"?>
<course format="1" title="When expansions meet">
  <note>What the Plague, barns, wagons, La Porxada and the Roads of Europe do with the others.</note>
  <lesson scenario="expansions/flea-and-pig"/>
  <lesson scenario="expansions/builder-and-plague"/>
  <lesson scenario="expansions/pig-and-barn"/>
  <lesson scenario="expansions/barn-siege-castle"/>
  <lesson scenario="expansions/wagon-and-dragon"/>
  <lesson scenario="expansions/token-and-cathedral"/>
  <lesson scenario="expansions/europe-and-volcano"/>
</course>
