<?xml version="1.0" encoding="UTF-8"?>
<course format="1" title="The base game">
  <note>Lay tiles, claim what they show and score it, with farmers last. You need to know nothing to
    begin.</note>
  <lesson scenario="base-tiles"/>
  <lesson scenario="base-followers"/>
  <lesson scenario="first-turns"/>
  <lesson scenario="majority"/>
  <lesson scenario="base-small-city"/>
  <lesson scenario="base-end"/>
  <lesson scenario="farmers"/>
</course>
