<?xml version="1.0" encoding="UTF-8"?>
<tileset format="1" id="phantom" name="The Phantom" group="mini"
         description="A see-through follower that may be deployed as a second figure in the same turn.">
  <figure id="phantom" name="Phantom" plural="Phantoms" second="yes"
          text="The phantom is a follower that may also be deployed as a second one, after the turn’s action."/>
</tileset>
