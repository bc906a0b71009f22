/* The choices open where a replay has stopped, to compare with those that an assertion lists. Each is a
 * string in our notation: "1,0 90" for a placement, "1,0 road:E" for a figure. */
#pragma once

#include "formats/jcz/replay.h"

gboolean tm_jcz_is_deploying(const TmJczEnding *ending);

/* Sets of strings. They are empty if the game is not asking for that tile, or that type of figure. */
GHashTable *tm_jcz_open_placements(const TmJczEnding *ending, const TmTile *tile);
GHashTable *tm_jcz_open_spots(const TmJczEnding *ending, const char *figure);

/* "[1,0] - [0,90]; …". NULL if it is misspelt. */
GHashTable *tm_jcz_parse_placements(const char *list);
/* "{Road,WE,[0,-1]}; …". NULL if it is misspelt. A place that is not on the board stays as written. */
GHashTable *tm_jcz_parse_spots(const TmJczEnding *ending, const char *figure, const char *list);

/* What messages of this type could do now, if their subject starts so; and a list of such as written:
 * "{0.small.1,City,N,[0,-1]}; …", "{Road,W,[0,-1]}; …" or "[0,-1]; …". */
GHashTable *tm_jcz_open_actions(const TmJczEnding *ending, TmJczMessageType type, const char *subject);
GHashTable *tm_jcz_parse_actions(const TmJczEnding *ending, TmJczMessageType type, const char *subject,
                                 const char *list);

/* The members of `set` that `other` lacks, in order, as "a; b". Empty if there are none. */
char *tm_jcz_choices_beyond(GHashTable *set, GHashTable *other);

/* How many of its tokens, such as "GOLD", a player has; for a title, the size that won it. -1 if it is
 * unknown. */
int tm_jcz_count_tokens(const TmGame *game, TmPlayer player, const char *token);
