/* What a puzzle may be about, as told from the events of its solution. A theme is a name: "any", "field", one
 * of a set's built-in rules, or the id of a set that declares rules. */
#pragma once

#include "engine/game.h"

#define TM_THEME_ANY "any"
#define TM_THEME_FIELD "field"

/* Those that the set brings; for NULL, those of every game. */
GStrv tm_set_themes(const TmTileSet *set);
/* "Field fight", translated. */
char *tm_theme_title(const TmTileSet *set, const char *theme);

/* Those of every game, and of the sets in use. */
GStrv tm_rules_themes(const TmRuleset *rules);
/* The set in use that brings it, or NULL. */
const TmTileSet *tm_theme_set(const TmRuleset *rules, const char *theme);

/* Those that tell the best line from the tempting one, "any" first. Both are arrays of TmAction, from `game`
 * to just before the final scoring. */
GStrv tm_themes_of(const TmGame *game, const GArray *best, const GArray *tempting);
