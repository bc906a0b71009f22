<?xml version="1.0" encoding="UTF-8"?>
<course format="1" title="The Plague">
  <note>Spread the plague, run from it and see it die out, in about ten minutes. You need only the base
    game.</note>
  <lesson scenario="plague-outbreak"/>
  <lesson scenario="plague-timing"/>
  <lesson scenario="plague-flight"/>
  <lesson scenario="plague-split"/>
  <lesson scenario="plague-merge"/>
  <lesson scenario="plague-eradication"/>
</course>
