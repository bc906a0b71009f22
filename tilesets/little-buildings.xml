<?xml version="1.0" encoding="UTF-8"?>
<tileset format="1" id="little-buildings" name="Little Buildings" group="mini" rules="little-buildings">
</tileset>
