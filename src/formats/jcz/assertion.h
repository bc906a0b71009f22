/* Testing a saved game's assertions. */
#pragma once

#include "formats/jcz/read.h"
#include "formats/jcz/replay.h"

/* Adds those about scores to the end of the scenario's play, and the outcome of each other to `assertions`.
 */
void tm_jcz_test_assertions(TmJczSource *source, TmScenario *scenario, const TmJczPack *pack,
                            const TmJczEnding *ending, GArray *assertions);
