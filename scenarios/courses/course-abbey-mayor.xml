<?xml version="1.0" encoding="UTF-8"?>
<course format="1" title="Abbey &amp; Mayor">
  <note>Four new pieces, one at a time: the abbey, the mayor, the barn and the wagon. You need the base game,
    with farmers.</note>
  <lesson scenario="abbey"/>
  <lesson scenario="abbey-last-chance"/>
  <lesson scenario="mayor"/>
  <lesson scenario="barn-corner"/>
  <lesson scenario="barn"/>
  <lesson scenario="wagon"/>
  <lesson scenario="wagon-road"/>
  <lesson scenario="wagon-city"/>
  <lesson scenario="wagon-adjacent"/>
</course>
