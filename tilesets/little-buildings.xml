<?xml version="1.0" encoding="UTF-8"?>
<tileset format="1" id="little-buildings" name="Little Buildings" rules="little-buildings">
</tileset>
