/* A scenario played through, variations and all, as the steps that the Lab and the command line show.
 * Everything here belongs to the timeline and lives as long as it does. */
#pragma once

#include "scenario/scenario.h"

typedef struct TmTimeline TmTimeline;
typedef struct TmStep TmStep;
typedef struct TmLine TmLine;
typedef struct TmMove TmMove;

/* The main line, or a variation. */
struct TmLine {
    const TmNode *node;   /* Its `text` is the variation's name, or NULL */
    const TmLine *parent; /* NULL for the main line */
    guint depth;          /* 0 for the main line */
    const TmStep *first, *last;
    const TmMove *end;         /* Its last move that could be played */
    const TmLine *next_branch; /* The next variation that leaves from the same step */
    gboolean stopped;          /* Its last step is illegal, and what is written after that was not played */
    gboolean waiting;          /* It ends in an unfinished turn */
};

/* One action that was applied, written or implied. It may have made any number of steps, or none, so this is
 * the finer place in a game from which to play on. */
struct TmMove {
    TmAction action; /* Its verb is NULL for the opening position, which has no `previous` */
    const TmMove *previous;
    const TmLine *line;
    const TmNode *node; /* What was being played */
    const TmStep *step; /* The last step once it was applied */
    guint64 key;        /* Of all the actions up to here: the same after an edit that leaves those alone */
    gboolean implied;   /* By the action of `node`, which comes later */
    TmPlayer awaited;   /* Who decides next. TM_NO_PLAYER if chance does, or no turn is under way */
};

typedef enum {
    TM_STEP_OPENING, /* The position. Always step 0. Its verdict has the position's breaches */
    TM_STEP_EVENT,   /* Something happened: `event` */
    TM_STEP_REFUSED, /* A <refused> was tried: `action` and `verdict`, or else `message` */
    TM_STEP_ILLEGAL, /* A move that cannot be played, which stops its line: likewise */
    TM_STEP_NOTE,    /* Only `remarks` */
    TM_STEP_QUIZ,    /* A question, which changes nothing: see quiz.h */
} TmStepKind;

struct TmStep {
    TmStepKind kind;
    guint index;          /* Among all steps, which are in the order of the file */
    guint turn;           /* From 1, along its line; 0 before the first turn */
    TmPlayer player;      /* Whose turn it is; TM_NO_PLAYER before the first turn and in the final scoring */
    gboolean starts_turn; /* The first step of a turn, or of the final scoring */
    const TmLine *line;
    const TmStep *previous; /* For a variation's first step, the step that it leaves from */
    const TmStep *next;     /* On its line */
    const TmLine *branches; /* The first variation that can be taken in place of `next`, or NULL */
    const TmNode *node;     /* What was being played: the turn, for its draw and its end. NULL for step 0 */
    const TmMove *move;     /* The one that caused the event, or else the last before the step */
    TmEvent *event;
    TmAction action;    /* What caused the event, or was tried. Its verb is NULL if there is none */
    TmVerdict verdict;  /* Not `refused` for a <refused> that turned out to be legal */
    char *message;      /* A translated sentence, when the action names what is not there; or NULL */
    GPtrArray *remarks; /* Of const TmNode: the notes and marks to show with it. NULL if there are none */
};

/* One comparison of an <expect>, or one <refused>. */
typedef struct {
    const TmNode *node;
    const TmStep *step; /* The last step before an <expect>; the step of a <refused> */
    const char *what;   /* The attribute compared, or "refused" */
    gboolean passed;
    char *expected, *actual; /* In the file's notation */
    char *message;           /* A translated sentence if it failed, else NULL */
} TmCheck;

/* Something to report: a breach in the position, an illegal or unusual move, or a failed check. */
typedef struct {
    TmSeverity severity;
    int line;
    const TmStep *step;    /* Its game is the one to explain `breach` with */
    const TmEvent *breach; /* Either this, */
    const char *message;   /* or a translated sentence */
} TmFinding;

/* Always succeeds, and keeps a reference to the scenario. */
TmTimeline *tm_timeline_new(TmScenario *scenario);
/* The same, but quicker where it has the opening and the moves of `earlier`, which may be NULL. The two are
 * independent afterwards, even in different threads. */
TmTimeline *tm_timeline_new_like(TmScenario *scenario, const TmTimeline *earlier);
/* The same, with `options` (of TmOptionValue) overriding its own. */
TmTimeline *tm_timeline_new_under(TmScenario *scenario, const GArray *options);
void tm_timeline_free(TmTimeline *timeline);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TmTimeline, tm_timeline_free)

TmScenario *tm_timeline_scenario(const TmTimeline *timeline);
TmRuleset *tm_timeline_rules(const TmTimeline *timeline);
/* FALSE if the set-up or the position is at fault. Then step 0 is the only one. */
gboolean tm_timeline_is_playable(const TmTimeline *timeline);
/* Whether it is playable, no line is stopped and every check holds. */
gboolean tm_timeline_is_ok(const TmTimeline *timeline);

guint tm_timeline_n_steps(const TmTimeline *timeline);
const TmStep *tm_timeline_step(const TmTimeline *timeline, guint index);
const TmLine *tm_timeline_main_line(const TmTimeline *timeline);
/* The score at the end of the main line. */
int tm_timeline_final_score(const TmTimeline *timeline, TmPlayer player);

guint tm_timeline_n_checks(const TmTimeline *timeline);
const TmCheck *tm_timeline_check(const TmTimeline *timeline, guint index);
/* In the order of play. The mistakes that the reader has reported are not repeated. */
guint tm_timeline_n_findings(const TmTimeline *timeline);
const TmFinding *tm_timeline_finding(const TmTimeline *timeline, guint index);

/* The game just after the step's event; for a refused or illegal step, the one that the action was tried in.
 * It may be read or copied but not played, and is good until the next call. */
const TmGame *tm_timeline_game(TmTimeline *timeline, const TmStep *step);
/* Calls `visit` for each step in order, with that same game. On a large board this is much quicker, as it
 * makes no copies. `visit` must not ask the timeline for a game. */
typedef void (*TmStepVisitor)(const TmStep *step, const TmGame *game, gpointer data);
void tm_timeline_visit(TmTimeline *timeline, TmStepVisitor visit, gpointer data);
/* A game for the caller to play on and free: at the first decision after the move. */
TmGame *tm_timeline_resume(TmTimeline *timeline, const TmMove *move);

/* The key of the move that would follow the one with `key`. */
guint64 tm_move_key_after(guint64 key, const TmAction *action);
/* A move with that key, on the line `near` if there is one there (it may be NULL). NULL if there is none. */
const TmMove *tm_timeline_find_move(const TmTimeline *timeline, guint64 key, const TmLine *near);

/* The first step of the next turn on the step's line, or else the line's last step. */
const TmStep *tm_step_next_turn(const TmStep *step);
/* The nearest earlier step that starts a turn, or else step 0. */
const TmStep *tm_step_previous_turn(const TmStep *step);
/* The text of its notes, as paragraphs, or NULL. */
char *tm_step_notes(const TmStep *step);
