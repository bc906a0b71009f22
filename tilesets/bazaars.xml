<?xml version="1.0" encoding="UTF-8"?>
<tileset format="1" id="bazaars" name="Bazaar auctions" group="major" rules="bazaar-auction"
         description="The auctions of Bridges, Castles and Bazaars. Use it together with that set, which has the tiles.">
</tileset>
