/* Lessons and puzzles worked out in advance, as cards of words and pictures: what a PDF handout or a web page
 * is made from. Every string is translated, plain text. */
#pragma once

#include "explain/quiz.h"
#include "formats/open.h"

#include <gio/gio.h>

#define TM_HANDOUT_MAX_STEPS 2000
#define TM_HANDOUT_MAX_BOARD_SIDE 60

typedef enum {
    TM_ANSWER_NUMBER,
    TM_ANSWER_PLACES, /* All the right picks */
    TM_ANSWER_MOVE,   /* Any right pick */
} TmAnswerKind;

/* Something that the reader can choose. */
typedef struct {
    char *title;
    GArray *spots;      /* Of TmSpot; may be empty */
    TmLaidTile tile;    /* What it lays; its `tile` may be NULL */
    TmSpot figure;      /* Where on that tile it puts a figure, or TM_NOWHERE */
    TmQuizReply *reply; /* Its scene may be NULL */
} TmHandoutPick;

typedef struct {
    TmAnswerKind kind;
    char *hint;
    TmQuizReply *solution;
    GPtrArray *picks;      /* Of TmHandoutPick */
    GPtrArray *shortfalls; /* For places: what to say when so many are found, and no wrong one */
    int number;
    TmQuizReply *too_low, *too_high; /* For a number. "{guess}" in their texts stands for it */
} TmHandoutQuestion;

typedef struct {
    const TmTile *tile;
    char *label;
} TmComingTile;

typedef struct TmCard TmCard;
struct TmCard {
    guint index; /* In its chapter */
    char *heading, *title, *text;
    char *notes;     /* The author's; may be NULL */
    char *scores;    /* "● Ana (Red) 4 · ■ Ben (Blue) 0" */
    char *line_name; /* Set on the first card of a variation */
    TmScene *scene;
    TmHandoutQuestion *question; /* May be NULL */
    const TmCard *previous;      /* For the first card of a variation, the one that it leaves from */
    gboolean routine;            /* Paper can do without it */
};

/* One lesson or puzzle. */
typedef struct {
    TmScenario *scenario;
    char *title;
    GPtrArray *cards;   /* Of TmCard, in reading order */
    GArray *coming;     /* Of TmComingTile: a puzzle's pile */
    char *coming_title; /* NULL if there is none */
} TmChapter;

typedef struct {
    char *title; /* Of the course; may be NULL */
    char *note;  /* Likewise */
    guint n_courses;
    GPtrArray *chapters; /* Of TmChapter */
} TmHandout;

TmHandout *tm_handout_new(void);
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
