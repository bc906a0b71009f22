/* Actions: the answers to the game's decisions.
 *
 * A verb describes its own parameters, so files, the window and the bots handle any expansion's actions
 * without knowing them. */
#pragma once

#include "engine/types.h"

#include <string.h>

/* Whatever a verb's parameters do not fill stays as tm_action_new() left it. */
typedef struct {
    const TmVerb *verb;
    TmFigure source; /* Who or what moves */
    TmFigure target; /* Where to, or the other figure */
    guint32 value;   /* A tile kind, a rotation, or the index of a choice */
    guint32 second;  /* Another such */
} TmAction;

typedef enum {
    TM_SLOT_SOURCE,
    TM_SLOT_TARGET,
    TM_SLOT_VALUE,
    TM_SLOT_SECOND,
} TmSlot;

/* How a parameter is spelt, and which part of its slot it fills. */
typedef enum {
    TM_PARAM_CELL,        /* "3,-2": the spot, as a bare cell */
    TM_PARAM_SPOT,        /* "3,-2 city:N", or "supply" for TM_NOWHERE: the spot */
    TM_PARAM_PART,        /* "city:N" or "corner:SE", on the tile just placed, or a whole spot: the spot */
    TM_PARAM_FIGURE,      /* "3,-2 city:N blue mayor", or "supply mayor" with no player: the whole figure */
    TM_PARAM_FIGURE_KIND, /* "mayor": the figure's kind, which is TM_FOLLOWER when left out */
    TM_PARAM_PLAYER,      /* "blue": the figure's player */
    TM_PARAM_ROTATION,    /* "90": the value, in quarter turns */
    TM_PARAM_TILE,        /* "base/D": the value, as a tile kind */
    TM_PARAM_CHOICE,      /* One of `choices`: the value, as its index */
    TM_PARAM_NUMBER,      /* "-3": the value, as an int within TM_MAX_PARAM_NUMBER of 0 */
    TM_PARAM_NAME,        /* "flea": the value, as the GQuark of the word in lower case */
} TmParamType;

#define TM_MAX_PARAM_NUMBER 1000000

typedef struct {
    const char *name; /* The XML attribute */
    TmParamType type;
    TmSlot slot;
    gboolean optional;
    const char *const *choices;
} TmParam;

/* Grows when it must, and keeps its room when it is emptied. Start from {0}. */
typedef struct {
    TmAction *actions;
    guint count;
    guint room;
} TmActionList;

#define TM_MAX_PARAMS 4

struct TmVerb {
    const char *name;                  /* The XML element */
    TmParam params[TM_MAX_PARAMS + 1]; /* Ends at the first without a name */

    /* Reports what the action breaks, apart from coming at the wrong step, which it must still cope with. */
    void (*check)(const TmGame *game, const TmAction *action, TmVerdict *verdict);
    void (*apply)(TmGame *game, const TmAction *action);
    /* Set for a free action, which belongs to no step and may come in any gap between steps. */
    void (*offer)(const TmGame *game, const TmVerb *verb, TmActionList *list);
    /* A quick test of whether that may yet offer any in this turn. May be NULL. */
    gboolean (*is_possible)(const TmGame *game, const TmVerb *verb);
    const TmTurnStep *joins; /* A step of the base game that it answers too, or NULL */
    gboolean duty;           /* A free action that the turn cannot end without, while it is possible */
    gboolean manual;         /* See engine/manual.h */
    gconstpointer data;
};

/* The verbs of every game. Files spell the first two as <turn>, and never spell a pass. */
extern const TmVerb tm_verb_begin_turn;
extern const TmVerb tm_verb_draw; /* tile */
extern const TmVerb tm_verb_pass;
extern const TmVerb tm_verb_place; /* at, rotate */
extern const TmVerb tm_verb_discard;
extern const TmVerb tm_verb_deploy; /* figure, on */
extern const TmVerb tm_verb_score;
extern const TmVerb tm_verb_end_turn;
extern const TmVerb tm_verb_end_game; /* <end/> */

static inline TmAction tm_action_new(const TmVerb *verb)
{
    return (TmAction){verb, tm_figure_at(TM_NOWHERE), tm_figure_at(TM_NOWHERE), 0, 0};
}

/* The value of a parameter that is no figure or place. */
static inline guint32 tm_action_value(const TmAction *action, const TmParam *param)
{
    return param->slot == TM_SLOT_SECOND ? action->second : action->value;
}

/* For long lists of actions that differ only in their target's cell. Copying by halves lets the compiler keep
 * the pattern in two vector registers. */
static inline void tm_action_copy_to_cell(TmAction *action, const TmAction *pattern, TmCell cell)
{
    memcpy(action, pattern, 16);
    memcpy((char *)action + 16, (const char *)pattern + 16, sizeof *action - 16);
    action->target.spot.cell = cell;
}

gboolean tm_action_equal(const TmAction *a, const TmAction *b);

void tm_action_list_grow(TmActionList *list, guint extra);
void tm_action_list_clear(TmActionList *list);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TmActionList, tm_action_list_clear)

/* Makes room for `extra` more actions, and returns where they go. */
static inline TmAction *tm_action_list_reserve(TmActionList *list, guint extra)
{
    if (G_UNLIKELY(list->count + extra > list->room))
        tm_action_list_grow(list, extra);
    return list->actions + list->count;
}

/* Empties it. Its `actions` is then not NULL, so that a loop may add to that. */
static inline void tm_action_list_restart(TmActionList *list)
{
    list->count = 0;
    if (G_UNLIKELY(!list->actions))
        tm_action_list_grow(list, 1);
}

/* Appends tm_action_new(verb), for the caller to fill in. */
static inline TmAction *tm_action_list_add(TmActionList *list, const TmVerb *verb)
{
    TmAction *action = tm_action_list_reserve(list, 1);
    list->count++;
    *action = tm_action_new(verb);
    return action;
}
