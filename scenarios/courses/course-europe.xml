<?xml version="1.0" encoding="UTF-8"?>
<course format="1" title="The Roads of Europe">
  <note>One tile that puts two roads in quarantine, and makes finishing them costly for everyone else. You
    need only the base game.</note>
  <lesson scenario="europe-isolation"/>
  <lesson scenario="europe-penalty"/>
  <lesson scenario="europe-closed"/>
  <lesson scenario="europe-inn"/>
</course>
