/* The choices open where a replay has stopped, to compare with those that an assertion lists. Each is a
 * string in our notation: "1,0 90" for a placement, "1,0 road:E" for a figure. */
#pragma once

#include "formats/jcz/replay.h"

/* Sets of strings. They are empty if the game is not asking for that tile, or that type of figure. */
GHashTable *tm_jcz_open_placements(const TmJczEnding *ending, const TmTile *tile);
GHashTable *tm_jcz_open_spots(const TmJczEnding *ending, const char *figure);

/* "[1,0] - [0,90]; …". NULL if it is misspelt. */
GHashTable *tm_jcz_parse_placements(const char *list);
/* "{Road,WE,[0,-1]}; …". NULL if it is misspelt. A place that is not on the board stays as written. */
GHashTable *tm_jcz_parse_spots(const TmJczEnding *ending, const char *figure, const char *list);

/* The followers that may be sent home for this source, or with NULL captured; and a list of them as written:
 * "{0.small.1,City,N,[0,-1]}; …". */
GHashTable *tm_jcz_open_removals(const TmJczEnding *ending, const char *source);
GHashTable *tm_jcz_parse_figures(const TmJczEnding *ending, const char *list);

/* The members of `set` that `other` lacks, in order, as "a; b". Empty if there are none. */
char *tm_jcz_choices_beyond(GHashTable *set, GHashTable *other);
