<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="The dragon and the fairy">
  <note>
    A volcano calls the dragon. Each dragon tile then walks it six steps, and it eats the followers that it
    meets, unless the fairy keeps it out.
  </note>
  <use tileset="base"/>
  <use tileset="princess-dragon"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <position turn="red">
    <tile at="0,0" type="base/U"/>
    <tile at="1,0" type="base/U"/>
    <tile at="0,1" type="base/B"/>
    <tile at="1,1" type="base/B"/>
    <figure at="0,1 monastery" type="follower" player="red"/>
    <figure at="1,1 monastery" type="follower" player="blue"/>
  </position>
  <play>
    <turn tile="princess-dragon/X">
      <place at="2,0"/>
      <refused rule="dragon.tile"><deploy on="road:E"/></refused>
      <fairy to="0,1 monastery"/>
    </turn>
    <turn tile="princess-dragon/I">
      <place at="2,1" rotate="180"/>
      <note>Ben has drawn a dragon tile, so he takes the first step, and then the players take turns.</note>
      <dragon to="1,0"/>
      <quiz ask="places" action="dragon"
            prompt="Where may Ana move the dragon?"
            hint="It never goes back to a tile of this walk."/>
      <dragon to="1,1"/>
      <refused rule="dragon.walk"><dragon to="0,1"/></refused>
      <dragon to="2,1"/>
      <note>The dragon has walked into a dead end, and stops early.</note>
    </turn>
    <expect at="1,1" figures=""/>
    <quiz ask="gain" player="red"
          prompt="What does Ana gain in her next turn?"
          hint="Her monk has the fairy beside him."/>
    <turn tile="base/U">
      <place at="-1,0"/>
    </turn>
    <expect player="red" score="1"/>
  </play>
</scenario>
