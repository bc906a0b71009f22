<?xml version="1.0" encoding="UTF-8"?>
<course format="1" title="Café night">
  <note>Two rulings that we keep arguing about.</note>
  <note>Bring tea.</note>
  <lesson scenario="wagon"/>
  <lesson file="../../cli/files/town.xml"/>
</course>
