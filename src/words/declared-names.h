/* What the things that tile sets declare are called. Strings and rows live as long as the program. `rules`
 * and `set` may be NULL. */
#pragma once

#include "words/glossary.h"

/* The set's symbol, token or figure of that id, as a noun for one or for several. Else the
 * glossary's symbol, or the id as words. */
const char *tm_declared_name(const TmTileSet *set, const char *id, gboolean several);
const char *tm_declared_name_of(const TmTileSet *set, TmNameKind kind, const char *id, gboolean several);
/* "a well" */
const char *tm_declared_one(const char *noun);
/* "2 wells", by whichever of the game's sets declares the id. */
char *tm_declared_count(const TmRuleset *rules, const char *id, int count);

/* These give NULL for what no set declares. */
const TmDeclaredSign *tm_declared_token(const TmRuleset *rules, const char *id);
const TmFigureWords *tm_declared_figure_words(const TmRuleset *rules, const char *type);
const TmTerrainWords *tm_declared_terrain_words(const TmTerrain *terrain);

/* The one copy of a row that holds nothing but pointers to what lives as long as the program. */
gconstpointer tm_intern_row(gconstpointer row, gsize size);

/* What players call the card; the id itself if no set declares it. */
const char *tm_declared_card_title(const TmRuleset *rules, const char *id);
