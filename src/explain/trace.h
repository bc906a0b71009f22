/* The debugger for declared rules: what they worked out at a step, in words. */
#pragma once

#include "scenario/timeline.h"

/* One rule, considered once: for one player, about one thing. */
typedef struct {
    const char *rule; /* "wells.well" */
    char *heading;    /* "Wells, for Ana, about the road at 1,0" */
    gboolean applies; /* Its filters and its condition held */
    GPtrArray
        *lines; /* Of strings: the words of its formulas, its conditions, selections and effects, in order */
} TmRuleReport;

/* Of TmRuleReport, in the order considered: during the step's move, or as its refused action was judged. The
 * last step of a move also has those of the moves after it that made no step. It ends the life of the game
 * that the timeline last gave. */
GArray *tm_step_rule_reports(TmTimeline *timeline, const TmStep *step);

/* Whether there can be something to report of it. */
gboolean tm_tile_set_declares_rules(const TmTileSet *set);
