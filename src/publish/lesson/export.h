/* Writing a handout: as a PDF, or as one web page that needs nothing else. */
#pragma once

#include "publish/lesson/handout.h"
#include "publish/print/pages.h"

/* What a lesson's pictures may take of a web page, for every 20 steps. */
#define TM_HTML_LESSON_BYTES 850000

typedef enum {
    TM_HANDOUT_PDF,
    TM_HANDOUT_HTML,
} TmHandoutFormat;

/* By the extension, in any case. */
gboolean tm_handout_format_from_path(const char *path, TmHandoutFormat *format);

/* The lessons up to their questions, then hints, then the answers with the steps that would give them away.
 * The handout must outlive the pages. */
TmPages *tm_handout_lay_out(const TmHandout *handout, TmPaper paper);
/* Incomplete if it was cancelled. `cancellable` may be NULL. */
char *tm_handout_write_html(const TmHandout *handout, GCancellable *cancellable);

/* Replaces the file in one step, or leaves it whole. */
gboolean tm_handout_save(const TmHandout *handout, const char *path, TmHandoutFormat format, TmPaper paper,
                         GCancellable *cancellable, GError **error);
