/* What the files behind timeline.h share. */
#pragma once

#include "scenario/timeline.h"

typedef struct {
    TmStep step;
    guint event_index; /* Among the events of its move */
    GArray *passes;    /* Of TmAction: what was passed over on a copy to try a <refused>. May be NULL */
} TmStepRecord;

typedef struct {
    TmMove move;
    TmGame **checkpoint; /* The game after the move, in a counted box; NULL for most */
    /* For a later timeline to take it over: */
    guint64 writing; /* A hash of the written actions up to its own; 0 if it is implied or was warned of */
    guint n_steps;
    TmPlayer active; /* Before it */
} TmMoveRecord;

/* A game that follows a line forward, so that steps which are visited in order need no going back. */
typedef struct {
    TmGame *game;
    const TmMove *move; /* The last that was applied */
} TmWalker;

struct TmTimeline {
    TmScenario *scenario;
    TmRuleset *rules;
    GPtrArray *steps; /* Of TmStepRecord */
    GPtrArray *moves; /* Of TmMoveRecord, the opening position first */
    GPtrArray *lines; /* Of TmLine, the main line first */
    GArray *checks;   /* Of TmCheck */
    GArray *findings; /* Of TmFinding */
    gboolean playable;
    gboolean ok;
    gboolean is_overridden; /* Its options are not the scenario's own */
    int final_scores[TM_MAX_PLAYERS];
    guint checkpoint_interval;
    guint spare_tiles;  /* That its games have room for */
    TmTimeline *fuller; /* An earlier one with more moves, which an undo may bring back. May be NULL */

    GPtrArray *spare_games;
    GPtrArray
        *walkers; /* Of TmWalker, two for each depth: one for its steps, and one for where variations leave */
    TmGame *view; /* The game of the step `viewed` */
    const TmStep *viewed;
};

/* Plays the scenario from `game`, which it frees, into a timeline that has only its opening. `earlier` is
 * NULL, or one with the same opening, whose moves it takes over, with those of its `fuller`. */
void tm_timeline_play(TmTimeline *timeline, TmGame *game, const TmTimeline *earlier);
void tm_move_set_checkpoint(TmMoveRecord *record, const TmGame *game);
/* The game after the move. It is good until the timeline is next asked for a game. */
const TmGame *tm_timeline_seek(TmTimeline *timeline, const TmMove *move);

/* A copy of one of the timeline's games. On a large board, memory that is handed back is much the quickest.
 */
TmGame *tm_timeline_borrow_copy(TmTimeline *timeline, const TmGame *source);
/* `game` may be NULL. */
void tm_timeline_hand_back(TmTimeline *timeline, TmGame *game);

/* An empty step, or a line with none, that the timeline owns. */
TmStep *tm_timeline_add_step(TmTimeline *timeline, TmStepKind kind);
TmLine *tm_timeline_add_line(TmTimeline *timeline, const TmNode *node, const TmLine *parent);
/* Copies the message, and takes a reference to the breach. */
void tm_timeline_add_finding(TmTimeline *timeline, TmFinding finding);
void tm_step_add_remark(TmStep *step, const TmNode *remark);
