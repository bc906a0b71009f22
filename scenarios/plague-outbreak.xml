<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="The first outbreak">
  <note>
    Six new tiles are plague sources. Once one is placed, every player must put down one flea a turn, and a
    flea sends the followers on its tile home.
  </note>
  <use tileset="base"/>
  <use tileset="plague"/>
  <option name="plague-delay" value="0"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <position turn="red">
    <tile at="0,0" type="base/E" rotate="90"/>
    <tile at="1,0" type="base/E" rotate="270"/>
    <tile at="2,0" type="base/E" rotate="180"/>
    <tile at="0,1" type="base/A" rotate="270"/>
    <tile at="1,1" type="base/U"/>
    <tile at="2,1" type="base/D"/>
    <tile at="0,2" type="base/N" rotate="180"/>
    <tile at="1,2" type="base/N" rotate="270"/>
    <tile at="2,2" type="base/B"/>
    <figure at="1,1 road:E" type="follower" player="red"/>
    <figure at="2,2 monastery" type="follower" player="blue"/>
  </position>
  <play>
    <turn tile="plague/F">
      <place at="3,1"/>
      <note>In a real game no source comes in the first 17 draws, so there is time to settle in.</note>
      <refused rule="plague.infested"><deploy on="field:N"/></refused>
      <refused rule="plague.outbreak-turn"><spread to="2,1"/></refused>
    </turn>
    <expect at="3,1" plague="outbreak"/>
    <turn tile="base/V">
      <place at="3,2" rotate="180"/>
      <expect action="spread" choices="2"/>
      <note>
        Now Ben must spread. A flea goes on a tile that shares an edge with the outbreak, or with another
        flea.
      </note>
      <quiz ask="places" action="spread"
            prompt="Where may Ben put the first flea? Pick every tile."
            hint="Corners do not count, but the tile that he has just placed does."/>
      <refused rule="plague.not-adjacent"><spread to="1,1"/></refused>
      <refused rule="plague.must-spread"><end-turn/></refused>
      <spread to="2,1"/>
      <note>Ben steers the plague towards Ana’s thief. It is now next to his own monk, too.</note>
    </turn>
    <turn tile="base/B">
      <place at="3,0"/>
      <expect action="spread" choices="5"/>
      <refused rule="plague.has-flea"><spread to="2,1"/></refused>
      <spread to="2,2"/>
      <note>The monastery would have paid Ben at the end. Now it pays nothing.</note>
      <refused rule="plague.once"><spread to="2,0"/></refused>
    </turn>
    <expect at="2,2" figures="" plague="active"/>
    <turn tile="base/B">
      <place at="4,1"/>
      <quiz ask="move" action="spread"
            prompt="Ben wants revenge. Put his flea where it sends Ana’s thief home."
            hint="A flea clears only its own tile, not the whole road.">
        <expect at="1,1" figures=""/>
      </quiz>
      <spread to="1,1"/>
      <note>The thief leaves without a point.</note>
    </turn>
    <expect player="red" score="0" followers="7"/>
  </play>
</scenario>
