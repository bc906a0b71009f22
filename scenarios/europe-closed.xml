<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Closed at once">
  <note>
    If the Roads of Europe itself completes a road, that road is simply over. Its thieves go home, nobody may
    claim it, and nobody gains or loses a point for it.
  </note>
  <use tileset="base"/>
  <use tileset="europe"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <player color="green" name="Chloé"/>
  <position turn="red">
    <tile at="0,0" type="base/B"/>
    <tile at="1,0" type="base/A"/>
    <tile at="0,1" type="base/A" rotate="270"/>
    <figure at="0,1 road:E" type="follower" player="blue"/>
  </position>
  <play>
    <turn tile="europe/A">
      <quiz ask="gain" player="blue"
            prompt="Ana will complete Ben’s road of three tiles with this one. How many points does Ben gain?"
            hint="His thief has to leave as soon as the tile is down, and the scoring comes later."/>
      <mark kind="ring" at="1,1" text="The tile goes here"/>
      <place at="1,1"/>
      <refused rule="europe.closed-at-once"><deploy on="road:N"/></refused>
      <note>There is no bonus turn for this road, either.</note>
    </turn>
    <expect player="blue" score="0" followers="7"/>
    <expect turn="blue"/>
  </play>
</scenario>
