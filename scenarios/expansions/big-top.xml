<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="The circus moves on">
  <note>
    The big top stands on the latest circus, over a hidden animal. When the next circus is placed, that animal pays its
    value for each follower on or around the old one.
  </note>
  <use tileset="base"/>
  <use tileset="under-the-big-top"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <play>
    <turn tile="under-the-big-top/H">
      <place at="1,0"/>
      <deploy on="road:E"/>
    </turn>
    <turn tile="under-the-big-top/A">
      <place at="1,1"/>
      <acrobat on="1,1 pyramid"/>
    </turn>
    <turn tile="base/B">
      <place at="0,1"/>
      <acrobat on="1,1 pyramid"/>
      <note>An acrobat may join a pyramid on the new tile, or on one around it. He watches the circus too.</note>
    </turn>
    <turn tile="under-the-big-top/F">
      <place at="-1,0" rotate="270"/>
      <quiz ask="gain" player="red" prompt="Ben places the next circus, and the animal under the big top is worth 5. What does Ana score?"
            hint="Count her followers on the big top’s tile and on the eight around it."/>
      <deal card="animal-5"/>
    </turn>
    <expect player="red" score="10"/>
    <expect player="blue" score="5"/>
  </play>
</scenario>
