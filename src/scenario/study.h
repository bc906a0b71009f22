/* Changes to a scenario's play. Each is made in `draft`, a second copy read from the same text as the
 * scenario of the timeline, whose steps, moves and nodes say where. Make one change to a draft, then play it
 * afresh. formats/scenario/edit.h gives a draft, and turns it into text. */
#pragma once

#include "scenario/hit.h"
#include "scenario/timeline.h"

typedef enum {
    TM_STUDY_ILLEGAL,  /* Nothing has changed */
    TM_STUDY_FOLLOWED, /* Some line already goes on so. Nothing has changed */
    TM_STUDY_EXTENDED, /* It was added at the end of the move's line */
    TM_STUDY_BRANCHED, /* It starts a variation */
} TmStudyResult;

/* Several actions as one change, each after those that it implies. */
typedef struct {
    const TmAction *actions;
    guint count;
    TmPlayer player;     /* Who takes a last abbey with the first; otherwise TM_NO_PLAYER */
    const char *caption; /* For the first, if it is a manual step; may be NULL */
} TmStudyRun;

/* Plays them after a move, passing over steps as a file would. A turn starts with the action of
 * tm_game_take_tile(), never with the beginning or a pass before it. Unless they are illegal, `key` is for
 * tm_timeline_find_move(). */
TmStudyResult tm_study_play_run(TmScenario *draft, TmTimeline *timeline, const TmMove *move, TmStudyRun run,
                                guint64 *key);

/* The variation changes places with the rest of the line that it leaves, and each keeps its name. */
void tm_study_promote(TmScenario *draft, const TmNode *variation);
/* A NULL or empty name takes it away. */
void tm_study_name(TmScenario *draft, const TmNode *variation, const char *name);
/* Deletes a variation, check, note or mark. A turn or <end/> goes with the rest of its line, and its first
 * variation takes its place. An action goes with the rest of its turn and line, leaving the turn unfinished.
 */
void tm_study_delete(TmScenario *draft, const TmNode *node);

/* Keeps an action that is illegal after the move as a <refused>. Returns FALSE if it is legal, or lacks
 * something that a file must give. */
gboolean tm_study_keep_refused(TmScenario *draft, TmTimeline *timeline, const TmMove *move,
                               const TmAction *action);

/* Makes it the puzzle's only check that the followers of the opening position are still on this cell. */
void tm_study_aim_to_keep(TmScenario *draft, TmTimeline *timeline, TmCell cell);

/* The next three return FALSE for the steps of an illegal move, as nothing after it is played. */

/* Adds checks of the scores, and of the tiles where figures and tokens have come or gone in this turn, at the
 * first place after the step where a file can have them. */
gboolean tm_study_keep_result(TmScenario *draft, TmTimeline *timeline, const TmStep *step);

/* Replaces the step's notes. Each line of `text` is a paragraph; NULL or empty text leaves no note. */
gboolean tm_study_set_note(TmScenario *draft, const TmStep *step, const char *text);
/* `ends` are an arrow's two, or else one. A label needs its `text`. */
gboolean tm_study_add_mark(TmScenario *draft, TmTimeline *timeline, const TmStep *step, TmDrawingKind kind,
                           const TmMarkEnd *ends, const char *text, TmColor color);
