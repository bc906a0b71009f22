/* What a declared rule is about, and what it sees from there. */
#pragma once

#include "engine/chits.h"
#include "engine/scoring.h"
#include "language/declared.h"

/* A tile has a `site`, which is 0 while it is in hand. A feature has any of its segments. A part and a figure
 * have both. The tile of an action, and a part to deploy on, may also name a kind of `figure`. */
typedef struct {
    TmThingKind kind;
    TmSiteId site;
    TmSegmentId segment;
    TmPlayer player; /* A figure's, or the player */
    TmFigureKind figure;
    guint8 corner; /* A figure's; or the side by which a part was reached; or TM_NO_PART */
} TmThing;

static inline TmThing tm_thing(TmThingKind kind, TmSiteId site, TmSegmentId segment)
{
    return (TmThing){kind, site, segment, TM_NO_PLAYER, TM_NO_FIGURE, TM_NO_PART};
}

static inline TmThing tm_thing_of_feature(TmSegmentId segment)
{
    return tm_thing(TM_THING_FEATURE, 0, segment);
}

static inline TmThing tm_thing_of_piece(const TmGame *game, const TmPiece *piece)
{
    return (TmThing){TM_THING_FIGURE, tm_piece_site(game, piece), piece->segment, piece->player, piece->kind,
                     piece->corner};
}

/* By cell and not by id: for actions, events and pending decisions. */
TmFigure tm_thing_name(const TmGame *game, TmThing thing);
TmThing tm_thing_named(const TmGame *game, TmThingKind kind, TmFigure name);
/* Adds it to the event, which may be NULL. */
void tm_thing_note(const TmGame *game, TmThing thing, TmEvent *event, TmRole role);

/* The award that a trigger for the moment "points" is about. */
typedef struct {
    int points;
    guint hands; /* 1, or 2 if such a trigger gave them; 0 at other moments */
} TmHeard;

typedef struct {
    const TmGame *game;
    TmThing it;
    TmPlayer player;
    const TmScoring *scoring; /* While `it` is being scored; else NULL */
    const TmSum *sum;         /* May be NULL */
    TmEvent *event;           /* Gets the cells whose symbols were counted; may be NULL */
    int tiles;                /* If not 0, what the word stands for: those in a figure's area */
    TmHeard heard;
    gboolean is_other;    /* An effect has turned from the rule's own player to `player` */
    TmSiteId destination; /* Where a figure would stand, while a ban judges that; else 0 */
} TmSubject;

/* The same rule, about something else, or for another player. */
static inline TmSubject tm_subject_turn_to(const TmSubject *subject, TmThing thing)
{
    gboolean is_player = thing.kind == TM_THING_PLAYER;
    return (TmSubject){subject->game,
                       is_player ? subject->it : thing,
                       is_player ? thing.player : subject->player,
                       .event = subject->event,
                       .heard = subject->heard,
                       .destination = subject->destination,
                       .is_other = subject->is_other || (is_player && thing.player != subject->player)};
}

/* Formulas. `clause` is the one that they stand in. */

int tm_subject_evaluate(const TmSubject *subject, const TmClause *clause, const TmFormulaPart *formula);
/* Whether the clause's `if` holds, as it does when left out. */
gboolean tm_subject_meets(const TmSubject *subject, const TmClause *clause);
/* Adds the formula to a sum, as one term for each thing that it counts. It sees the sum as it was. */
void tm_subject_add_terms(const TmSubject *subject, const TmClause *clause, const TmFormula *formula,
                          const char *rule, TmSum *sum);
int tm_ruleset_read_option(const TmRuleset *rules, const TmFormulaPart *part);
/* Likewise for an amount that is no feature's value. */
void tm_subject_itemize(const TmSubject *subject, const TmFormula *formula, const char *rule, TmSum *sum);
int tm_subject_count_symbol(const TmSubject *subject, const char *symbol);
/* A bit for each of those players. */
guint tm_subject_audience(const TmSubject *subject, TmAudience audience);
/* Whether the chit lies on the thing, or on something that is part of it. */
gboolean tm_thing_bears(const TmGame *game, TmThing thing, const TmChit *chit);

/* Awards, as the moment "points" hears them. */

extern const TmTurnStep tm_turn_step_hear_award;
void tm_award_note(TmGame *game, const TmAward *award, gconstpointer data);
/* Like tm_game_award(), for points that a rule gives. */
void tm_award_pass_on(TmGame *game, const TmSubject *subject, const TmAward *award, TmEvent *event);
/* Those of the player's score that are still to be heard. */
int tm_award_unheard_points(const TmGame *game, TmPlayer player);

/* Selections. These give arrays of TmThing, in an order that does not depend on how the board came about. */

GArray *tm_select(const TmSubject *subject, const TmClause *clause);
/* Counting needs no order, and is quicker without. */
GArray *tm_select_place(const TmSubject *subject, TmPlace place, gboolean in_order);
/* Adds the tiles of a place to the subject's event, to be highlighted. */
void tm_subject_note_tiles(const TmSubject *subject, TmPlace place);
/* Along its feature, to the nearest part with the symbol. */
int tm_thing_count_steps(const TmGame *game, TmThing thing, const char *symbol);
/* Its rank in that order. */
guint64 tm_thing_rank(const TmGame *game, TmThing thing);
/* Whether a figure of that kind passes the clause's `figure`. */
gboolean tm_clause_takes_figure(const TmClause *clause, const TmRuleset *rules, TmFigureKind kind);
/* Whether the figure passes that, and its `whose`. */
gboolean tm_clause_takes_piece(const TmClause *clause, const TmSubject *subject, const TmPiece *piece);
/* The cells of an area, or of a shape within one cell of its centre. */
TmArea tm_place_area(TmPlace place);

/* Work. Whatever rules do between entering and leaving shares one budget, so that they always end soon. */

void tm_work_enter(void);
/* Returns whether this was the outermost, and the budget ran out. */
gboolean tm_work_leave(void);
/* Returns whether that much was left. */
gboolean tm_work_spend(guint amount);

/* Tracing */

extern _Thread_local GArray *tm_traces; /* NULL unless the debugger is listening */

void tm_trace_add(const TmSubject *subject, TmTrace trace, const GArray *things);

static inline int tm_trace(const TmSubject *subject, TmTraceKind kind, const TmClause *clause, int value)
{
    if (G_UNLIKELY(tm_traces))
        tm_trace_add(subject, (TmTrace){kind, clause, .value = value}, NULL);
    return value;
}
