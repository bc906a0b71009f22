/* The leaflet that goes with a set: its tiles and tokens, its rules in words, and illustrated examples. */
#pragma once

#include "base/problem.h"
#include "publish/print/pages.h"

#define TM_RULE_SHEET_MAX_TILES 2000
#define TM_RULE_SHEET_MAX_PICTURES 6 /* Of one example */

/* `examples` are scenarios, named as for tm_open(), and NULL-terminated. Gives NULL if one of them cannot be
 * played through, or the set has too many types of tile. `file`, which may be NULL, is the set's: examples
 * that use it are played with `set` instead. */
TmPages *tm_rule_sheet_new(TmTileSet *set, const char *file, const char *const *examples, TmPaper paper,
                           TmProblems *problems);
