<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="A road goes underground">
  <note>A road that runs into a tunnel stays open, until two tokens of one pair join its mouth to another.</note>
  <use tileset="base"/>
  <use tileset="tunnel"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <position turn="red">
    <tile at="0,0" type="base/A" rotate="270"/>
    <tile at="1,0" type="tunnel/B"/>
    <figure at="0,0 road:E" type="follower" player="red"/>
    <tunnel at="1,0 road:W" player="red" number="1"/>
  </position>
  <play>
    <turn tile="base/A">
      <place at="2,0" rotate="90"/>
      <refused rule="tunnel.token"><tunnel at="2,0 road:W"/></refused>
      <tunnel at="1,0 road:E"/>
      <quiz ask="gain" player="red"
            prompt="Ana’s second token finishes the tunnel. What does she score?"
            hint="Only the tiles that show the road count, each of them once."/>
    </turn>
    <expect player="red" score="3" followers="7"/>
  </play>
</scenario>
