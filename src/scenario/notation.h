/* Actions and figures as a scenario writes them, and the way to and from the engine's values. */
#pragma once

#include "engine/game.h"
#include "tiles/notation.h"

#define TM_NO_COLOR TM_N_COLORS

typedef struct TmScenario TmScenario;

/* It stays text until it is played, because what "city:N" means depends on the board. */
typedef struct {
    const TmVerb *verb;
    char *values[TM_MAX_PARAMS]; /* One for each of the verb's parameters; NULL where left out */
} TmWrittenAction;

void tm_written_action_clear(TmWrittenAction *written);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TmWrittenAction, tm_written_action_clear)

/* An attribute that names a component: a list in a position, or anything in an <expect>. */
typedef struct {
    const TmComponent *component;
    const char *name; /* The component's, or its setting's */
    char *text;
} TmWrittenValue;

/* Of TmWrittenValue, whose texts it owns. */
GArray *tm_written_values_new(void);
/* The text for that component, or NULL. */
const char *tm_written_values_get(const GArray *values, const TmComponent *component);
/* Takes `text` over. NULL or "" takes the attribute out. */
void tm_written_values_set(GArray *values, const TmComponent *component, char *text);
/* Cards, tiles or figures (of TmToken) as a list spells them, in order of the alphabet: "blue:mayor
 * red:follower". */
char *tm_held_format(const GArray *held, const TmComponent *component, TmPlayer holder,
                     const TmScenario *scenario, const TmRuleset *rules);
/* Sorts the words, and joins them. */
char *tm_words_join_sorted(GStrvBuilder *builder);

/* The verb of an element that may stand in a <turn>, or of <end/>. NULL if there is none. */
const TmVerb *tm_scenario_find_verb(const TmScenario *scenario, const char *name);
/* The element's name. Taking a tile is written as a draw, whose element is <turn>. */
const char *tm_verb_element(const TmVerb *verb);

#define TM_FOREACH_PARAM(param, verb) for (const TmParam *param = (verb)->params; (param)->name; (param)++)

/* The tile with which the action starts a <turn>, or TM_NO_TILE if it is another kind of action. */
TmTileKind tm_action_taken_tile(const TmAction *action, const TmGame *game);

/* "3,-2 city:N blue mayor", or "supply mayor". */
typedef struct {
    gboolean in_supply;
    TmSpotName spot;
    TmColor color;                     /* Or TM_NO_COLOR */
    char type[TM_MAX_NAME_LENGTH + 1]; /* In lower case; may be empty */
} TmFigureName;

gboolean tm_figure_name_parse(const char *text, TmFigureName *name);
/* "blue:wagon", or "blue" for a follower. */
gboolean tm_owned_figure_parse(const char *text, TmFigureName *name);

/* "3,-2", "3,-2 city:N", "3,-2 corner:SE" or "supply". */
char *tm_game_spot_name(const TmGame *game, TmSpot spot);
/* Finds a written spot on the board. Otherwise gives its bare cell, and returns FALSE. */
gboolean tm_game_find_spot(const TmGame *game, const TmSpotName *name, TmSpot *spot);

/* Says why the spot is not on the tile in its cell, which may be NULL. */
char *tm_describe_missing_spot(const TmSpotName *name, const TmLaidTile *laid);

/* The written form of an action that is about to be played or tried in `game`. */
TmWrittenAction tm_action_write(const TmAction *action, const TmScenario *scenario, const TmGame *game);

typedef enum {
    TM_RESOLVED,
    TM_RESOLVE_NO_SPOT,   /* It names a tile or segment that is not there */
    TM_RESOLVE_NO_FIGURE, /* Likewise a figure or a player */
    TM_RESOLVE_AMBIGUOUS, /* It is legal for several figures that it could mean */
} TmResolution;

/* What the action means in `game`. A figure that is not fully named is the one that makes the action legal,
 * or failing that the likeliest. Unless it is resolved, `message` gets a translated sentence, and `action`
 * holds as much as could be found. */
TmResolution tm_action_resolve(const TmWrittenAction *written, const TmScenario *scenario, const TmGame *game,
                               TmAction *action, char **message);

/* Whether a file that asks for `wanted` implies another action first, and if so which: the beginning of the
 * turn, or passing over an optional step. `player` is the one that a <turn> names, or TM_NO_PLAYER. */
gboolean tm_game_implies(const TmGame *game, const TmAction *wanted, TmPlayer player, TmAction *implied);
