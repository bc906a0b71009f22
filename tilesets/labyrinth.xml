<?xml version="1.0" encoding="UTF-8"?>
<tileset format="1" id="labyrinth" name="The Labyrinth" group="promo"
         description="Four roads run into a labyrinth, and are one road. In the advanced rules it pays more for each
           follower on it.">
  <symbol id="labyrinth" name="Labyrinth" icon="maze"/>
  <option id="labyrinth" name="The labyrinth’s rules" choices="basic advanced"
          text="With “basic”, the labyrinth only joins its four roads. With “advanced”, followers may also join on a free arm, and the completed road pays 2 more for each."/>
  <option id="labyrinth-bonus" name="The labyrinth’s bonus counts" choices="followers figures"
          text="In the advanced rules, the 2 points are for each follower on the road (“followers”), or for each figure of any kind (“figures”)."/>
  <select id="on-the-arm" name="Follower on that arm" what="figures" from="stretch" until="labyrinth"/>
  <select id="wanderers" name="Figure" what="figures" figure="any" from="feature"/>
  <share id="arms" name="The arms of the labyrinth" on="road" symbol="labyrinth" if="option(labyrinth) and not size(on-the-arm)"
         reason="The labyrinth’s roads are one, and it is occupied. A follower may join only in the advanced rules, and only on a free arm or the free labyrinth."
         text="The labyrinth is no junction: its four roads are one. In the advanced rules, a follower may take the labyrinth even if its roads are occupied, and each arm while that arm is free."/>
  <value id="crowd" name="The labyrinth’s bonus" on="road" bonus="2 * followers"
         if="option(labyrinth) and completed and count(labyrinth) and not option(labyrinth-bonus)"
         say="The labyrinth adds 2 for each follower on the road."
         text="In the advanced rules, a completed road through the labyrinth pays 2 more for each follower on it, of any colour. The option “figures” is JCloisterZone’s: a builder counts too, and the witch halves the bonus."/>
  <value id="crowd" on="road" total="value + 2 * size(wanderers)"
         if="option(labyrinth) and completed and count(labyrinth) and option(labyrinth-bonus)"/>

  <tile id="A" edges="RRRR" aka="LA/Rrrr" symbols-at="road:N labyrinth 50,50 200%" spots="road:N 50,50">
    <road sides="N E S W" symbols="labyrinth"/>
  </tile>
</tileset>
