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
    TmGame *checkpoint; /* The game after the move; NULL for most */
} TmMoveRecord;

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
    int final_scores[TM_MAX_PLAYERS];
    guint checkpoint_interval;

    TmGame *replay; /* The game after the move `replayed` */
    const TmMove *replayed;
    TmGame *view; /* The game of the step `viewed` */
    const TmStep *viewed;
};

/* Plays the scenario from `game`, which it frees, into a timeline that has only its opening. */
void tm_timeline_play(TmTimeline *timeline, TmGame *game);

/* An empty step, or a line with none, that the timeline owns. */
TmStep *tm_timeline_add_step(TmTimeline *timeline, TmStepKind kind);
TmLine *tm_timeline_add_line(TmTimeline *timeline, const TmNode *node, const TmLine *parent);
/* Copies the message, and takes a reference to the breach. */
void tm_timeline_add_finding(TmTimeline *timeline, TmFinding finding);
void tm_step_add_remark(TmStep *step, const TmNode *remark);
