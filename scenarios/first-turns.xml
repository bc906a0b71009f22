<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="A road, a city and a monastery">
  <note>
    A completed road pays 1 point a tile, and a completed city 2 a tile and 2 a pennant. A monastery is
    complete when tiles surround it, and pays 1 for each of them and 1 for itself.
  </note>
  <use tileset="base"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <position turn="red">
    <tile at="0,0" type="base/V" rotate="270"/>
    <tile at="1,0" type="base/U"/>
    <tile at="3,0" type="base/V" rotate="90"/>
    <tile at="0,1" type="base/W" rotate="90"/>
    <tile at="1,1" type="base/B"/>
    <tile at="2,1" type="base/D" rotate="90"/>
    <tile at="3,1" type="base/M" rotate="270"/>
    <tile at="0,2" type="base/V" rotate="90"/>
    <tile at="1,2" type="base/E" rotate="180"/>
    <figure at="1,0 road:E" type="follower" player="red"/>
    <figure at="1,1 monastery" type="follower" player="red"/>
  </position>
  <play>
    <turn tile="base/W">
      <refused rule="tile.edge-mismatch"><place at="2,0" rotate="180"/></refused>
      <place at="2,0"/>
      <note>Turned this way round, all four edges agree. The junction ends each road that runs into it.</note>
      <refused rule="deploy.occupied"><deploy on="road:W"/></refused>
      <note>Even your own follower makes a road occupied.</note>
      <score/>
      <note>Count every tile that the road runs on, including the two with its junctions.</note>
    </turn>
    <expect player="red" score="4" followers="6"/>
    <turn tile="base/K">
      <refused rule="tile.detached"><place at="4,2"/></refused>
      <place at="3,2"/>
      <deploy on="city:N"/>
      <note>
        This tile closes the city, and nobody is in it. Ben may still claim it, because deploying comes before
        scoring.
      </note>
      <score/>
      <note>The knight is back in the supply in the very turn that he left it.</note>
    </turn>
    <expect player="blue" score="8" followers="7"/>
    <turn tile="base/V">
      <place at="2,2" rotate="180"/>
      <deploy on="road:N"/>
      <quiz ask="gain" player="red"
            prompt="Ana’s tile is the last one round her monastery. How many points does she gain?"
            hint="Count the monastery’s own tile and all its neighbours. Her new road is still open."/>
      <score/>
    </turn>
    <expect player="red" score="13"/>
    <end/>
    <expect player="red" score="17"/>
    <expect player="blue" score="8"/>
  </play>
</scenario>
