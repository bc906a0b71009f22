<?xml version="1.0" encoding="UTF-8"?>
<tileset format="1" id="little-forest" name="The Little Forest" group="fan"
         description="Twelve forest tiles open the game, stack by stack, and each must continue the forest."
         credits="After Quevy’s fan expansion of this name. Its scoring was not found, so the forest pays as in the
           set “forests”. The tiles are our own.">
  <require tileset="forests" rules="forest"/>
  <symbol id="old-oak" name="Old oak" icon="tree"/>
  <select id="continued" what="features" from="new-tile" on="forest" where="tiles > 1"/>
  <select id="waiting" what="features" on="forest" where="not new and not completed"/>
  <forbid id="one-forest" name="One forest" what="placing" symbol="old-oak" if="size(waiting) and not size(continued)"
          reason="This tile must continue the forest."
          text="While any forest on the board is incomplete, a tile with an old oak must continue a forest."/>

  <tile id="A" count="3" stack="4" symbols="old-oak">
    <forest sides="N E W"/>
  </tile>
  <tile id="B" count="3" stack="3" symbols="old-oak">
    <forest sides="N W"/>
  </tile>
  <tile id="C" count="3" stack="2" symbols="old-oak">
    <forest sides="N"/>
    <road sides="E W"/>
  </tile>
  <tile id="D" count="3" stack="1" symbols="old-oak">
    <forest sides="N"/>
  </tile>
</tileset>
