<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Three questions">
  <use tileset="base"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <play>
    <turn tile="base/E">
      <place at="0,-1" rotate="180"/>
      <deploy on="city:S"/>
      <quiz ask="holder" at="0,-1 city:S"/>
      <quiz ask="multiple-choice" prompt="Is the city complete?">
        <answer is="It has an open edge" reply="Follow the wall all round."/>
        <answer is="Its wall is closed" right="yes"/>
      </quiz>
      <quiz ask="gain" player="red">
        <answer is="2" reply="Each tile counts twice."/>
      </quiz>
      <score/>
    </turn>
  </play>
</scenario>
