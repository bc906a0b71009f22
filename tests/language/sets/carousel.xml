<?xml version="1.0" encoding="UTF-8"?>
<tileset format="1" id="carousel" name="The Carousel" credits="After the fan expansion of this name, as FanCloisterZone plays it.">
  <symbol id="carousel" name="Carousel" icon="wheel"/>
  <counter id="reversed" name="Reversed"/>
  <trigger id="carousel" name="The carousel" when="placed" symbol="carousel">
    <set counter="reversed" to="not counter(reversed)"/>
  </trigger>
  <trigger id="carousel" when="turn-end" for="others" if="counter(reversed) and players - 1 > seat">
    <skip-turn/>
  </trigger>
  <tile id="A" edges="FFFF" count="4" symbols="carousel"/>
</tileset>
