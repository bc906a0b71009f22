/* A saved game's sets, elements, rules, players and start tiles. */
#pragma once

#include "formats/jcz/pack.h"
#include "scenario/scenario.h"

/* Fills an empty pack, and gives a scenario with nothing played yet. NULL if there was any error. */
TmScenario *tm_jcz_read_setup(TmJczSource *source, TmJczPack *pack);

/* Takes over the interned names of the tiles to be drawn. */
void tm_jcz_set_pile(TmScenario *scenario, TmPileKind kind, GPtrArray *names);
