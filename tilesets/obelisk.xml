<?xml version="1.0" encoding="UTF-8"?>
<tileset format="1" id="obelisk" name="Obelisk" group="fan"
         description="An obelisk stands where four fields meet, and scores the 16 tiles about it."
         credits="After the fan expansion of this name, as FanCloisterZone plays it. The tiles are our own.">
  <area id="precinct" name="Precinct" cells="#### #### #### ####"/>
  <figure id="obelisk" name="Obelisk" follower="no" corner="yes" area="precinct" completed="tiles" final="tiles"/>

  <tile id="A" count="14"/>
</tileset>
