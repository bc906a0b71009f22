/* What things are called, in the user's language. A name that is not known is returned as it is. */
#pragma once

#include "engine/ruleset.h"
#include "words/scene.h"

/* Who sits in each seat. The names are borrowed, and NULL for a player who has none. */
typedef struct {
    TmColor colors[TM_MAX_PLAYERS];
    const char *names[TM_MAX_PLAYERS];
    gboolean hides_ids; /* Tiles go by what is on them */
} TmCast;

/* The player's own name, or else the colour's. */
const char *tm_cast_name(const TmCast *cast, TmPlayer player);

/* "Red" */
const char *tm_color_title(TmColor color);
/* What a player of that colour is called, for want of a name. */
const char *tm_color_player(TmColor color);
/* "Mayor" */
const char *tm_figure_title(const char *type);
/* "City" */
const char *tm_terrain_title(const TmTerrain *terrain);
/* "Latent fleas", for a TmCounter */
const char *tm_counter_title(const char *name);
/* "Abbey & Mayor", by the id of its tile set or the name of one of its rule modules */
const char *tm_expansion_title(const char *id);
/* Of a built-in rule that a set can switch on; NULL for any other name. */
const char *tm_module_title(const char *name);

/* The same, knowing also what the sets of a game declare. */
const char *tm_figure_title_in(const TmRuleset *rules, const char *type);
const char *tm_counter_title_in(const TmRuleset *rules, const char *name);
/* Of one token, where a counter's title is that of several. */
const char *tm_token_title_in(const TmRuleset *rules, const char *name);
/* `rules` may be NULL. */
TmTokenFace tm_token_face(const TmRuleset *rules, const char *name);
