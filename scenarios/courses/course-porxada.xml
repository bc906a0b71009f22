<?xml version="1.0" encoding="UTF-8"?>
<course format="1" title="La Porxada">
  <note>One tile and a choice: swap two followers now, or play for a bonus at the end. You need only the base
    game.</note>
  <lesson scenario="porxada-swap"/>
  <lesson scenario="porxada-bonus"/>
  <lesson scenario="porxada-token"/>
  <lesson scenario="porxada-house-rule"/>
</course>
