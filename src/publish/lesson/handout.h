/* Lessons and puzzles worked out in advance, as cards of words and pictures: what a PDF handout or a web page
 * is made from. Every string is translated, plain text. */
#pragma once

#include "art/board/picture.h"
#include "explain/quiz.h"
#include "formats/open.h"

#include <gio/gio.h>

#define TM_HANDOUT_MAX_STEPS 8000
#define TM_HANDOUT_MAX_BOARD_SIDE 60

typedef enum {
    TM_HANDOUT_PDF,
    TM_HANDOUT_HTML,
} TmHandoutFormat;

typedef enum {
    TM_ANSWER_NUMBER,
    TM_ANSWER_PLACES, /* All the right picks */
    TM_ANSWER_MOVE,   /* Any right pick */
    TM_ANSWER_LISTED, /* One of a few titles */
} TmAnswerKind;

typedef struct TmMoment TmMoment;

/* Something that the reader can choose. */
typedef struct {
    char *title;
    char *mode;         /* The kind of move, such as "Mayor" or "Flee"; may be NULL */
    char *prompt;       /* What asks for the place of that kind of move; may be NULL */
    GArray *spots;      /* Of TmSpot; may be empty */
    TmSpot from;        /* The figure that it moves there, or TM_NOWHERE */
    TmLaidTile tile;    /* What it lays; its `tile` may be NULL */
    TmScene *preview;   /* May be NULL */
    TmQuizReply *reply; /* In a lesson. Its scene may be NULL */
    TmMoment *then;     /* In a puzzle */
} TmHandoutPick;

typedef enum {
    TM_JUDGED_NOT,
    TM_JUDGED_RIGHT,
    TM_JUDGED_WRONG,
} TmJudgement;

/* A point in the play of a puzzle. The reader picks, or the next follows, or the line ends. */
struct TmMoment {
    TmScene *scene;
    TmStanding standing;
    guint pile_size;
    char *text;            /* May be NULL */
    TmJudgement judgement; /* Of the move that it completes */
    char *verdict;
    GPtrArray *picks; /* Of TmHandoutPick */
    TmMoment *next;
};

typedef struct {
    TmAnswerKind kind;
    char *hint;
    gboolean is_own_hint; /* The author wrote it */
    TmQuizReply *solution;
    gboolean asks_cell;    /* The answer may be an empty cell */
    TmMoment *tree;        /* Of a puzzle, on a web page; else NULL */
    GPtrArray *picks;      /* Of TmHandoutPick. For a number, the wrong ones that have replies of their own */
    GPtrArray *shortfalls; /* For places: what to say when so many are found, and no wrong one */
    int number;
    TmQuizReply *too_low, *too_high; /* For a number. "{guess}" in their texts stands for it */
} TmHandoutQuestion;

/* How much a step has to show. */
typedef enum {
    TM_CARD_ROUTINE, /* Paper can do without it */
    TM_CARD_PLAIN,
    TM_CARD_SCORING,
    TM_CARD_REMARKED,
} TmCardWeight;

typedef struct TmCard TmCard;
struct TmCard {
    guint index; /* In its chapter */
    char *heading, *title, *text;
    char *summary;   /* A few words that may stand for the text; or NULL */
    char *details;   /* What else a puzzle's reader must know; or NULL */
    char *notes;     /* The author's; may be NULL */
    char *holdings;  /* Of a lesson: the players' counters */
    char *scores;    /* "● Ana (Red) 4 · ■ Ben (Blue) 0" */
    char *line_name; /* Set on the first card of a variation */
    TmScene *scene;
    TmHandoutQuestion *question; /* May be NULL */
    const TmCard *previous;      /* For the first card of a variation, the one that it leaves from */
    const TmCard *line_start;    /* The first card of its variation; NULL on the main line */
    TmStanding standing;
    TmCardWeight weight;
    gboolean is_note; /* Its text is the author's */
};

/* One lesson or puzzle. */
typedef struct {
    TmScenario *scenario;
    char *title;
    GPtrArray *cards;   /* Of TmCard, in reading order */
    TmComing coming;    /* A puzzle's pile */
    guint ordered_pile; /* Its size, if its order is known */
    GPtrArray *moments; /* Of all its trees */
} TmChapter;

typedef struct {
    TmHandoutFormat format;
    char *title; /* Of the course; may be NULL */
    char *note;  /* Likewise */
    guint n_courses;
    GPtrArray *chapters; /* Of TmChapter */
} TmHandout;

TmHandout *tm_handout_new(TmHandoutFormat format);
void tm_handout_free(TmHandout *handout);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TmHandout, tm_handout_free)

/* Adds a lesson; or a puzzle, which is solved first. Fails if it cannot be played or passes a limit, and with
 * G_IO_ERROR_CANCELLED. `cancellable` may be NULL. */
gboolean tm_handout_add_scenario(TmHandout *handout, TmScenario *scenario, GCancellable *cancellable,
                                 GError **error);
/* Adds each of its lessons. */
gboolean tm_handout_add_course(TmHandout *handout, const TmCourse *course, GCancellable *cancellable,
                               GError **error);
/* Either of those. A tile set is an error. */
gboolean tm_handout_add_opened(TmHandout *handout, const TmOpened *opened, GCancellable *cancellable,
                               GError **error);

/* That of its one course or chapter, or else a general one. */
const char *tm_handout_title(const TmHandout *handout);
/* The note of its one course, or NULL. */
const char *tm_handout_note(const TmHandout *handout);
