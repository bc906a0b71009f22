<?xml version="1.0" encoding="UTF-8"?>
<tileset format="1" id="black-tower" name="Black Tower" group="fan" rules="tower-prisoners"
         description="A black floor takes a follower along the diagonals, as far as the tower is high. A white piece
           closes a tower."
         credits="After the fan expansion of this name, as FanCloisterZone plays it. Here its towers stand apart from
           those of The Tower, and each player has the pieces of a game for two. The tiles are our own.">
  <token id="black-floor" name="Black floor" icon="tower" lies="tile" start="4"/>
  <token id="white-roof" name="White roof" icon="house" lies="tile" start="2"/>
  <area id="shadow" name="Shadow" cells="#.# .#. #.#" reach="lying(black-floor)"/>
  <select id="open-towers" name="Open tower" what="tiles" on="tower" where="not lying(white-roof)"/>
  <action id="build-black" name="Black floor" cost="1" token="black-floor"
          text="Instead of deploying, put a black floor on an open tower, and capture up to one follower on its diagonals, as far
            as the tower is high. Prisoners are exchanged and ransomed as with The Tower.">
    <for-each what="tiles" from="open-towers" pick="one">
      <put token="black-floor"/>
      <return from="shadow" pick="optional" captive="yes"/>
    </for-each>
  </action>
  <action id="build-white" name="White roof" cost="1" token="white-roof"
          text="Instead of deploying, put a white roof on an open tower that has a black floor. That closes the tower.">
    <put token="white-roof" from="open-towers" where="lying(black-floor)" pick="one"/>
  </action>

  <tile id="A" count="2">
    <tower/>
  </tile>
  <tile id="B" count="2">
    <tower/>
    <road sides="E W"/>
  </tile>
  <tile id="C" count="2">
    <city sides="N"/>
    <tower/>
  </tile>
</tileset>
