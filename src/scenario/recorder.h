/* Writes played actions down as turns. */
#pragma once

#include "scenario/scenario.h"

/* Adds an action to the end of `line`, the scenario's play or a variation. Call it for every action, just
 * before it is applied to `game`, which must not be hurried. What a file implies is left out, and the last
 * turn is unfinished until it has ended. Returns the action's own node, if it has one. */
TmNode *tm_record_action(const TmScenario *scenario, TmNode *line, const TmGame *game,
                         const TmAction *action);

/* The same for an array of TmAction, played one after another on a copy of `game`. */
void tm_record_actions(const TmScenario *scenario, TmNode *line, const TmGame *game, const GArray *actions);

/* Adds checks of every player's score and followers to a line or a turn. */
void tm_record_scores(const TmScenario *scenario, TmNode *parent, const TmGame *game);
/* Adds a check of the followers on one tile, and of its gauges or else its tokens. */
void tm_record_cell(const TmScenario *scenario, TmNode *parent, const TmGame *game, TmCell cell);
