/* Components: all that an expansion brings besides tiles and the players' figures. The engine keeps them, and
 * saves, hashes and checks them from the declaration alone. An expansion has no other state. */
#pragma once

#include "engine/option.h"

typedef enum {
    TM_COMPONENT_COUNTER, /* A number for each player, or for the table */
    TM_COMPONENT_TITLE,   /* Held by one player at most */
    TM_COMPONENT_TRACK,   /* Points for each player, which join the score before the final scoring */
    TM_COMPONENT_TOKEN,   /* Lies on the board, or is held by players, or both */
    TM_COMPONENT_NEUTRAL, /* A figure of nobody's: a token of which there is one, unless `count` says more */
    TM_COMPONENT_DIE,
    TM_COMPONENT_DECK, /* Or a bag. Its cards are in the stock, in a player's hand, or face up on the table */
    TM_COMPONENT_HAND, /* Tiles that a player holds, or that are set aside on the table */
    TM_COMPONENT_PLACE, /* Holds figures off the board */
    TM_COMPONENT_GAUGE, /* No state of its own: a number that `read` works out, to be shown and checked */
} TmComponentKind;

/* What on the board a token lies on. */
typedef enum {
    TM_ON_NOTHING,
    TM_ON_TILE,
    TM_ON_SEGMENT,
    TM_ON_CORNER,
    TM_ON_FIGURE, /* It goes where the figure goes; but if it has `spent`, it stays behind and is that */
} TmFooting;

typedef enum {
    TM_LASTS_GAME,
    TM_LASTS_TURN,    /* Cleared when the turn ends, a second tile included. Neither saved nor shown */
    TM_LASTS_TILE,    /* Likewise, after each tile */
    TM_LASTS_DERIVED, /* Follows from the rest, so the `refresh` hook puts it back. Neither saved nor shown */
} TmLifetime;

/* A side of a die, or a kind of card. */
typedef struct {
    const char *name; /* In lower case */
    guint count;
    int value;
    const TmComponent *token; /* If set, the card is this token, and in the stock while it is nowhere else */
} TmFacet;

/* A token in a position, or as callers see it. Off the board it is a card, a tile in hand or a figure in a
 * place: then its cell is TM_NOWHERE's. */
typedef struct {
    const TmComponent *type;
    TmCell cell;
    int number; /* Or a card's face, or a tile's kind */
    gboolean spent;
    const char *look; /* Filled in by the game: the name of its picture, such as "flea-latent" */
    guint8 segment;   /* If its type lies on more than a tile */
    guint8 corner;    /* If its type lies on one */
    /* Whose it is, if its type is `owned`; the figure that it lies on; or the figure in a place. */
    TmPlayer player;
    TmFigureKind figure;
    TmPlayer holder; /* Off the board: who has it, or TM_NO_PLAYER for the table */
} TmToken;

/* Components of one name, kind and footing are one, whichever modules list them. */
struct TmComponent {
    const char *name; /* In files: an element of <position>; an attribute of <player>, <position>, <expect> */
    TmComponentKind kind;
    gboolean per_player; /* Each player has a number, or a list, of it. Titles and tracks must say so too */
    gboolean hidden;     /* A rule's memory, which is not shown, printed or moved by hand */
    TmLifetime lasts;
    gconstpointer data;

    /* Its number: a counter's, a title's, a track's, a gauge's, or how many tokens a player holds. */
    TmOption setting;              /* Its attribute, range and value at the start */
    guint8 shares[TM_MAX_PLAYERS]; /* If set, what each has at the start with one player, with two… The
                                      attribute is then how many are used up */
    int (*read)(const TmGame *game, TmPlayer player, TmCell cell); /* A gauge's; of a tile with TM_ON_TILE */

    /* On the board. */
    TmFooting on;
    guint count; /* How many there are, or 0 for as many as are needed. If `owned`, in each colour */
    const TmOption *count_option; /* Or the option that says */
    gboolean owned;               /* Each is in a player's colour */
    gboolean numbered;
    gboolean stacks;   /* Several may lie in one place */
    const char *spent; /* The yes-or-no attribute for its other side ("eradicated"), or NULL */
    const char *(*look)(const TmGame *game, const TmToken *token); /* NULL for its name, and "-" `spent` */
    /* Refuses a token of a position or a manual step that may not lie there. It is not yet on the board. */
    void (*check)(const TmGame *game, const TmToken *token, TmVerdict *problems);

    gboolean links;    /* Two with the same player and number join their segments into one feature */
    const char *mouth; /* A segment with this symbol stays open until it is so joined */
    TmSideSet bridges; /* The sides that it joins with a road, which becomes one more segment of its tile */
    const TmComponent *turned; /* What it is after a quarter turn, if not itself */

    /* A die's or a deck's, up to the first without a name. */
    const TmFacet *faces;
    gboolean secret;     /* Only its holder knows what is in a hand */
    gboolean reshuffles; /* An empty stock takes back the cards that lie face up */
    gboolean cycles;     /* Or just the one that has lain there longest, so that their order matters */
    gboolean compulsory; /* Who holds tiles must play one of them, and cannot draw */
};

/* The `name` and `setting` of a component whose number is from 0 to `most`, or is yes or no. */
#define TM_NUMBER(id, most, at_first) \
    .name = (id), .setting = {.name = (id), .n_numbers = 1, .max = (most), .defaults = {at_first}}
#define TM_FLAG(id) .name = (id), .setting = {.name = (id), .choices = TM_NO_OR_YES}

/* Whether files give it as a list of words: cards, tiles or figures. */
static inline gboolean tm_component_is_list(const TmComponent *component)
{
    return component->kind == TM_COMPONENT_DECK || component->kind == TM_COMPONENT_HAND ||
           component->kind == TM_COMPONENT_PLACE;
}

static inline gboolean tm_component_has_chits(const TmComponent *component)
{
    return tm_component_is_list(component) ||
           (component->on != TM_ON_NOTHING && component->kind != TM_COMPONENT_GAUGE);
}

/* Whether it is an element of a <position>. */
static inline gboolean tm_component_is_on_board(const TmComponent *component)
{
    return component->on != TM_ON_NOTHING && component->kind != TM_COMPONENT_GAUGE &&
           component->lasts == TM_LASTS_GAME;
}

/* Whether it has a number that a <player> or a <position> may set. */
static inline gboolean tm_component_has_setting(const TmComponent *component)
{
    return component->setting.name && component->kind != TM_COMPONENT_GAUGE &&
           component->lasts == TM_LASTS_GAME;
}

static inline gboolean tm_component_is_shown(const TmComponent *component)
{
    return !component->hidden && component->lasts == TM_LASTS_GAME;
}

/* Whether its `at` names more than a cell. */
static inline gboolean tm_component_is_on_spot(const TmComponent *component)
{
    return component->on > TM_ON_TILE;
}

/* One with no owner or holder. */
static inline TmToken tm_token_at(const TmComponent *type, TmSpot spot)
{
    return (TmToken){type,
                     spot.cell,
                     .segment = spot.segment,
                     .corner = spot.corner,
                     .player = TM_NO_PLAYER,
                     .figure = TM_NO_FIGURE,
                     .holder = TM_NO_PLAYER};
}

/* Its index, or -1. */
int tm_component_find_face(const TmComponent *component, const char *name);

/* Those in use, in the order of their modules. NULL-terminated. */
const TmComponent *const *tm_ruleset_components(const TmRuleset *rules);
/* NULL if none in use has that name. */
const TmComponent *tm_ruleset_find_component(const TmRuleset *rules, const char *name);
/* How many of its tokens, cards or held pieces a box has; 0 if there is no limit. */
guint tm_ruleset_component_count(const TmRuleset *rules, const TmComponent *component);
/* What each player, or the table, starts with. */
int tm_ruleset_initial_value(const TmRuleset *rules, const TmComponent *component);
