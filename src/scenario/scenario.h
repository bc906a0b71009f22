/* A scenario as it is written. It may break the rules, and may name things that do not exist.
 * Each `line` and `offset` says where an item's element starts, and is 0 unless it was read from text. */
#pragma once

#include "base/problem.h"
#include "scenario/node.h"

typedef struct {
    TmTileSet *set; /* A reference. NULL if it could not be read */
    char *id;       /* Of a built-in set; or else */
    char *file;     /* as written, relative to the scenario */
    GStrv rules;    /* NULL for all of the set's */
    gboolean first; /* A shuffled pile deals its tiles before the others */
    int line;
    guint32 offset;
} TmUse;

typedef struct {
    TmOptionValue value;
    int line;
    guint32 offset;
} TmWrittenOption;

/* Who plays a seat in the window. */
typedef enum {
    TM_COMPUTER_NONE,
    TM_COMPUTER_BEGINNER,
    TM_COMPUTER_CASUAL,
    TM_COMPUTER_SENSIBLE,
    TM_COMPUTER_STRONG,
} TmComputer;

/* NULL-terminated, in the order of the enum. */
extern const char *const tm_computer_names[];

typedef struct {
    TmColor color;
    TmComputer computer;
    char *name; /* May be NULL */
    int score;
    GStrv lost;       /* Figure types; may be NULL */
    GArray *lists;    /* Of TmWrittenValue: cards, tiles and figures held */
    GArray *settings; /* Of TmOptionValue */
    int line;
    guint32 offset;
} TmSeat;

typedef struct {
    TmCell cell;
    const char *type; /* Interned: "base/D" */
    TmRotation rotation;
    int line;
    guint32 offset;
} TmWrittenTile;

typedef struct {
    TmSpotName spot;
    const char *type; /* Interned */
    TmColor color;
    int line;
    guint32 offset;
} TmWrittenFigure;

typedef struct {
    TmToken token;
    TmPartName part;            /* For a type that lies on a segment, in place of the token's own `segment` */
    const char *color, *figure; /* Interned: its owner, or the figure that it lies on. May be NULL */
    int line;
    guint32 offset;
} TmWrittenToken;

/* Sets `part` from the token, which lies on this tile. */
void tm_written_token_name_part(TmWrittenToken *written, TmLaidTile laid);

typedef struct {
    gboolean given;   /* Otherwise the board is the start tile */
    TmColor turn;     /* TM_NO_COLOR for the first player */
    GArray *tiles;    /* Of TmWrittenTile */
    GArray *figures;  /* Of TmWrittenFigure */
    GArray *tokens;   /* Of TmWrittenToken */
    GArray *settings; /* Of TmOptionValue */
    GArray *lists;    /* Of TmWrittenValue */
    int line;
    guint32 offset;
} TmWrittenPosition;

typedef struct {
    TmPileKind kind;
    GPtrArray *tiles;    /* Of interned names */
    gboolean may_choose; /* Any tile of a fixed pile may be drawn, without a warning */
    int line;
    guint32 offset;
} TmWrittenPile;

typedef enum {
    TM_GOAL_LEAD,
    TM_GOAL_WIN,
    TM_GOAL_POINTS,
    TM_GOAL_REACH, /* Make the puzzle's checks hold */
} TmGoal;

typedef enum {
    TM_DIFFICULTY_NONE,
    TM_DIFFICULTY_EASY,
    TM_DIFFICULTY_MEDIUM,
    TM_DIFFICULTY_HARD,
} TmDifficulty;

/* NULL-terminated, in the order of their enums. */
extern const char *const tm_goal_names[];
extern const char *const tm_difficulty_names[];

typedef struct {
    gboolean given;
    TmGoal goal;
    gboolean has_value;
    double value;
    char *prompt; /* May be NULL */
    TmDifficulty difficulty;
    TmNode *checks; /* Its children are the <expect>s of a puzzle to reach; never NULL */
    int line;
    guint32 offset;
} TmPuzzle;

/* Reference-counted. Do not change one that has a timeline. */
struct TmScenario {
    char *file;      /* The name that problems carry; may be NULL */
    char *title;     /* May be NULL */
    TmNode *remarks; /* Its children are the notes and marks of the scenario as a whole */
    GArray *uses;    /* Of TmUse */
    GArray *options; /* Of TmWrittenOption; the last for an option wins */
    GArray *seats;   /* Of TmSeat, in the order of play: a TmPlayer is an index */
    TmWrittenPosition position;
    TmWrittenPile pile;
    TmPuzzle puzzle;
    TmNode *play;    /* The main line; never NULL */
    gboolean flawed; /* The reader has reported a mistake outside the play, so nothing can be played */
};

TmScenario *tm_scenario_new(void);
TmScenario *tm_scenario_ref(TmScenario *scenario);
void tm_scenario_unref(TmScenario *scenario);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TmScenario, tm_scenario_unref)

/* These return the new item, which is good until the next is added. A set with no `file` is a built-in one.
 */
TmUse *tm_scenario_add_use(TmScenario *scenario, TmTileSet *set, const char *file);
TmSeat *tm_scenario_add_seat(TmScenario *scenario, TmColor color, const char *name);
/* The options that only its set declares go with it. */
void tm_scenario_remove_use(TmScenario *scenario, guint index);
/* A NULL value takes the option out. Returns FALSE if there is no such option or value. */
gboolean tm_scenario_set_option(TmScenario *scenario, const char *name, const char *value);

static inline TmSeat *tm_scenario_seat(const TmScenario *scenario, TmPlayer player)
{
    return &g_array_index(scenario->seats, TmSeat, player);
}

/* TM_NO_COLOR and TM_NO_PLAYER when there is no such player. */
TmColor tm_scenario_color(const TmScenario *scenario, TmPlayer player);
TmPlayer tm_scenario_player(const TmScenario *scenario, TmColor color);
/* Whether the computer plays any seat. */
gboolean tm_scenario_has_computer(const TmScenario *scenario);
/* Whether any of its sets is not built in. */
gboolean tm_scenario_has_own_set(const TmScenario *scenario);
/* The text of its first note, or NULL. */
const char *tm_scenario_summary(const TmScenario *scenario);

/* The tile of that name, "base/D", in the sets that it uses; or NULL. */
const TmTile *tm_scenario_find_tile(const TmScenario *scenario, const char *name);
/* The node that was read from the same element as one of another copy of the scenario; or NULL. */
TmNode *tm_scenario_find_node(TmScenario *scenario, const TmNode *twin);

/* The tile as it is with the position's bridge on it, which is kept in `room`; or else as it was. */
TmLaidTile tm_scenario_bridged_tile(const TmScenario *scenario, TmLaidTile laid, TmTile *room);

/* Whether the two have the same rules and colours, and list the same cells for tiles and figures. */
gboolean tm_scenario_sets_up_alike(const TmScenario *a, const TmScenario *b);
/* Compiles its sets, options and players. */
TmRuleset *tm_scenario_rules(const TmScenario *scenario);
/* The same, with `options` (of TmOptionValue; may be NULL) overriding its own. */
TmRuleset *tm_scenario_rules_with(const TmScenario *scenario, const GArray *options);
/* Its position, scores and pile. What cannot be put on the board (a tile of an unknown type, a figure on no
 * segment) is left out; `problems`, which may be NULL, is told of those that the reader cannot know. */
TmPosition *tm_scenario_position(const TmScenario *scenario, const TmRuleset *rules, TmProblems *problems);
/* The reverse: replaces its position, scores and pile. */
void tm_scenario_set_position(TmScenario *scenario, const TmRuleset *rules, const TmPosition *position);
