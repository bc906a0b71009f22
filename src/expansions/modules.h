/* The built-in modules. Each is listed in registry.c. */
#pragma once

#include "engine/module.h"

extern const TmModule tm_module_abbey;
extern const TmModule tm_module_mayor;
extern const TmModule tm_module_barn;
extern const TmModule tm_module_wagon;
extern const TmModule tm_module_plague;
extern const TmModule tm_module_porxada;
extern const TmModule tm_module_europe;
extern const TmModule tm_module_builder;
extern const TmModule tm_module_pig;
extern const TmModule tm_module_pig_herd;
extern const TmModule tm_module_river;
extern const TmModule tm_module_dragon;
extern const TmModule tm_module_fairy;
extern const TmModule tm_module_princess;
extern const TmModule tm_module_portal;
extern const TmModule tm_module_tower;
extern const TmModule tm_module_bridge;
extern const TmModule tm_module_castle;
extern const TmModule tm_module_siege;
extern const TmModule tm_module_escape;
extern const TmModule tm_module_mage;
extern const TmModule tm_module_watchtower;
extern const TmModule tm_module_church;
extern const TmModule tm_module_little_buildings;

/* Whether the segment's city has become a castle. FALSE in a game without castles. */
gboolean tm_segment_is_castle(const TmGame *game, TmSegmentId segment);
