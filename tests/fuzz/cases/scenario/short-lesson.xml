<scenario format="1" title="A town">
  <use tileset="base"/>
  <player color="red" name="Ana"/>
  <player color="blue"/>
  <play>
    <turn tile="base/E">
      <refused rule="tile.edge-mismatch"><place at="0,-1" rotate="0"/></refused>
      <place at="0,-1" rotate="180"/>
      <note>The town is closed.</note>
      <mark kind="ring" at="0,0"/>
    </turn>
    <variation name="Elsewhere"><turn tile="base/E"><place at="0,1" rotate="180"/></turn></variation>
    <expect player="red" score="0"/>
    <end/>
  </play>
</scenario>
