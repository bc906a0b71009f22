/* A file opened and, if it is a scenario or a game, played through: what `check` and `run` report on. */
#pragma once

#include "cli/command.h"
#include "formats/open.h"
#include "scenario/timeline.h"

typedef struct {
    guint passed, failed, skipped;
} TmReviewTally;

typedef struct {
    const char *name;
    TmOpened *opened;     /* NULL if it could not be read */
    TmTimeline *timeline; /* NULL unless it is a scenario or a game */
    TmProblems *problems; /* Of reading and of play, by line */
    TmReviewTally checks;
    TmExit status;
} TmReview;

TmReview *tm_review_new(const char *name);
void tm_review_free(TmReview *review);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TmReview, tm_review_free)

/* The names that are to be reviewed. A course, at `index` among them, puts its lessons after itself. */
GPtrArray *tm_review_queue_new(const char *const *names);
void tm_review_queue_lessons(const TmReview *review, GPtrArray *names, guint index);
