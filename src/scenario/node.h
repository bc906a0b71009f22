/* The tree of a scenario's play: turns, variations, actions, checks and remarks, as they are written. */
#pragma once

#include "scenario/notation.h"

typedef enum {
    TM_NODE_PLAY,      /* The main line. Holds turns, variations, <end/>, checks and remarks */
    TM_NODE_VARIATION, /* Holds the same, in place of the turn or <end/> above it */
    TM_NODE_TURN,      /* Holds actions, checks and remarks */
    TM_NODE_ACTION,    /* <end/> is one too */
    TM_NODE_REFUSED,
    TM_NODE_EXPECT,
    TM_NODE_NOTE,
    TM_NODE_MARK,
    TM_NODE_QUIZ, /* Holds the checks that a right move makes hold */
} TmNodeKind;

typedef struct {
    const char *tile;    /* Interned: "base/D" */
    TmColor player;      /* Who plays with the pile empty, or TM_NO_COLOR */
    gboolean unfinished; /* The line waits in this turn for its next decision */
} TmWrittenTurn;

/* The attributes of an <expect>. */
typedef enum {
    TM_EXPECT_PLAYER,
    TM_EXPECT_SCORE,
    TM_EXPECT_FOLLOWERS,
    TM_EXPECT_AT,
    TM_EXPECT_FIGURES,
    TM_EXPECT_TURN,
    TM_EXPECT_ACTION,
    TM_EXPECT_CHOICES,
    TM_N_EXPECT_FIELDS
} TmExpectField;

typedef enum {
    TM_DRAWING_ARROW,
    TM_DRAWING_RING,
    TM_DRAWING_LABEL,
} TmDrawingKind;

/* NULL-terminated, in the order of their enums. */
extern const char *const tm_expect_field_names[];
extern const char *const tm_drawing_kind_names[];

/* A <mark>. Its places are cells or spots. */
typedef struct {
    TmDrawingKind kind;
    char *at;      /* Where an arrow starts */
    char *to;      /* An arrow's only */
    TmColor color; /* TM_NO_COLOR for the usual ink */
    /* Interned: the type of token that is meant at each place, or NULL */
    const char *tokens[2];
} TmDrawing;

typedef enum {
    TM_ASK_MOVE,            /* A legal move of `verb` after which the quiz's checks hold */
    TM_ASK_PLACES,          /* Every place that a move of `verb` may go to */
    TM_ASK_CHOICES,         /* How many such places there are */
    TM_ASK_GAIN,            /* The points that `player` gains in the rest of this turn, or else in the next */
    TM_ASK_SCORE,           /* That player's score afterwards */
    TM_ASK_FINAL_GAIN,      /* The points that the player gains in the final scoring */
    TM_ASK_FINAL_SCORE,     /* And the score after it */
    TM_ASK_HOLDER,          /* Who has the majority in the feature at `at` */
    TM_ASK_MULTIPLE_CHOICE, /* One of the author's `answers` */
} TmAsk;

/* NULL-terminated, in the order of the enum. */
extern const char *const tm_ask_names[];

/* An <answer> that the author foresees. */
typedef struct {
    char *is;       /* An option's text; else a number, a place, a colour, "shared" or "nobody" */
    char *reply;    /* May be NULL */
    gboolean right; /* Only an option can be marked so */
    guint32 offset;
} TmWrittenAnswer;

/* A <quiz>. Each string may be NULL. */
typedef struct {
    TmAsk ask;
    const TmVerb *verb; /* NULL unless it asks about moves */
    TmColor player;     /* TM_NO_COLOR for whoever is to decide */
    char *figure;       /* Only moves of this type of figure count */
    char *from;         /* Only moves from this cell or spot count */
    char *at;           /* The spot whose holder is asked for */
    char *prompt, *hint;
    GArray *answers; /* Of TmWrittenAnswer. May be NULL */
} TmWrittenQuiz;

#define TM_MAX_ANSWERS 12

/* Copies its strings. */
void tm_written_quiz_add_answer(TmWrittenQuiz *quiz, TmWrittenAnswer answer);
/* NULL past the last. */
const TmWrittenAnswer *tm_written_quiz_answer(const TmWrittenQuiz *quiz, guint index);
void tm_written_quiz_clear(TmWrittenQuiz *quiz);

static inline gboolean tm_ask_is_for_points(TmAsk ask)
{
    return ask >= TM_ASK_GAIN && ask <= TM_ASK_FINAL_SCORE;
}

static inline gboolean tm_ask_is_about_moves(TmAsk ask)
{
    return ask <= TM_ASK_CHOICES;
}

typedef struct TmNode TmNode;

struct TmNode {
    TmNodeKind kind;
    int line;        /* 0 unless it was read from text */
    guint32 offset;  /* Of its element in that text */
    gboolean flawed; /* The reader has reported a mistake in it, so it cannot be played */
    TmNode *parent, *first_child, *last_child, *previous, *next;
    /* A note's or mark's text, a line's name, a manual step's caption, or the rule of a <refused>. May
     * be NULL. */
    char *text;
    GArray *values; /* Of TmWrittenValue: what an <expect> says of components. May be NULL */
    guint back;     /* Of a note or mark: how many steps before its place in the file it is shown */
    union {
        TmWrittenTurn turn;
        TmWrittenAction action;           /* Also of a <refused> */
        char *expect[TM_N_EXPECT_FIELDS]; /* NULL where left out */
        TmDrawing drawing;
        TmWrittenQuiz quiz;
    };
};

#define TM_FOREACH_NODE(child, node) \
    for (const TmNode *child = (node)->first_child; (child); (child) = (child)->next)

/* An empty node, which becomes the last child of `parent` unless that is NULL. It owns its strings. */
TmNode *tm_node_new(TmNode *parent, TmNodeKind kind);
/* Takes the node out of its parent, if it has one, and puts it before a child of `parent`, or last for NULL.
 */
void tm_node_move(TmNode *node, TmNode *parent, TmNode *before);
/* Takes the node out of its parent, and frees it with all that it holds. */
void tm_node_free(TmNode *node);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TmNode, tm_node_free)
/* Frees its children. */
void tm_node_empty(TmNode *node);

/* Whether it is a turn, <end/> or a manual step between turns: something that a variation can stand in place
 * of. */
gboolean tm_node_is_move(const TmNode *node);
/* The first later sibling that is a turn or <end/>, or NULL. */
const TmNode *tm_node_next_move(const TmNode *node);
/* The first variation in place of a turn or <end/>, or the one after a variation; NULL if there is none. */
const TmNode *tm_node_next_variation(const TmNode *node);
/* The nearest earlier sibling that is one: what a variation stands in place of. NULL if there is none. */
const TmNode *tm_node_previous_move(const TmNode *node);

/* The arrow's two ends, or the one place of another mark, on this board. A segment that is not there gives
 * its cell. Returns how many were stored. */
guint tm_drawing_spots(const TmDrawing *drawing, const TmGame *game, TmSpot spots[2]);
/* The look of the token that is meant at its first or second place. NULL if none is, or none lies there. */
const char *tm_drawing_look(const TmDrawing *drawing, const TmGame *game, guint end);
/* Sets that place: a spot, and the token of this look there unless it is NULL. */
void tm_drawing_aim(TmDrawing *drawing, const TmGame *game, guint end, TmSpot spot, const char *look);
