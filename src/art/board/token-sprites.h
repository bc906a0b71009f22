/* The wooden pieces that belong to no player. Each lies within 10 of the origin. */
#pragma once

#include "art/tile/sprite.h"

extern const TmStroke tm_sprite_dragon[], tm_sprite_fairy[], tm_sprite_mage[], tm_sprite_witch[],
    tm_sprite_built_tower[], tm_sprite_floor[], tm_sprite_prison[], tm_sprite_castle[], tm_sprite_bridge[],
    tm_sprite_bridge_ns[], tm_sprite_bridge_ew[], tm_sprite_shed[], tm_sprite_little_house[],
    tm_sprite_little_turret[];
