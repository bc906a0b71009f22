/* Writing a handout: as a PDF, or as one web page that needs nothing else. */
#pragma once

#include "publish/lesson/handout.h"
#include "publish/print/pages.h"

/* Which steps get a diagram on paper. */
typedef enum {
    TM_STEPS_TURNS, /* One for each turn */
    TM_STEPS_KEY,   /* One for each turn that scores, or has a note or a mark */
    TM_STEPS_ALL,   /* Each step, but those that only start a turn or draw a tile */
} TmStepChoice;

/* NULL-terminated, in the order of the enum. */
extern const char *const tm_step_choice_names[];

/* All zero gives the usual handout, on A4. A web page has every step, and heeds only `no_hints`. */
typedef struct {
    TmPaper paper;
    TmStepChoice steps;
    const char *listed; /* Or just these steps of each lesson, such as "0, 4-9"; or NULL */
    guint per_page;     /* 1, 2, 4 or 6 diagrams; 0 goes by the size of each board */
    gboolean questions_only, no_hints;
} TmHandoutOptions;

gboolean tm_step_list_is_valid(const char *listed);

/* By the extension, in any case. */
gboolean tm_handout_format_from_path(const char *path, TmHandoutFormat *format);

/* The lessons up to their questions, then the answers with the steps and variations that would give them
 * away. The handout must outlive the pages. Fails if the options leave nothing to print. */
TmPages *tm_handout_lay_out(const TmHandout *handout, const TmHandoutOptions *options, GError **error);
/* Incomplete if it was cancelled. `cancellable` may be NULL. */
char *tm_handout_write_html(const TmHandout *handout, const TmHandoutOptions *options,
                            GCancellable *cancellable);

/* In the format that it was made for. Replaces the file in one step, or leaves it whole. */
gboolean tm_handout_save(const TmHandout *handout, const char *path, const TmHandoutOptions *options,
                         GCancellable *cancellable, GError **error);
