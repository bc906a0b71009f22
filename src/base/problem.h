/* What is wrong with a file, in a player's words. */
#pragma once

#include <glib.h>

typedef enum {
    TM_SEVERITY_WARNING,
    TM_SEVERITY_ERROR,
} TmSeverity;

/* Bytes `start` to `end` of a text give way to `text`. */
typedef struct {
    gsize start, end;
    char *text;
} TmSplice;

typedef struct {
    TmSeverity severity;
    char *file;       /* May be NULL */
    int line;         /* From 1; 0 for the file as a whole */
    gsize start, end; /* The bytes to underline; equal when they are not known */
    char *message;    /* Translated, plain text */
    char *tile;       /* The id of the tile concerned, or NULL */
    char *fix_label;  /* What the fix does, or NULL when there is none */
    TmSplice fix;     /* Applies to the text that was read */
} TmProblem;

/* A list of problems, in the order found. */
typedef struct TmProblems TmProblems;

/* Problems of one severity beyond this many are counted, and one last problem says that there are more. */
#define TM_MAX_PROBLEMS 1000

TmProblems *tm_problems_new(void);
void tm_problems_free(TmProblems *problems);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TmProblems, tm_problems_free)

/* These return the new problem, which the list owns, for the caller to add detail to. That is NULL past
 * TM_MAX_PROBLEMS, or when `problems` is NULL; the setters below take NULL. */
TmProblem *tm_problems_add(TmProblems *problems, TmSeverity severity, const char *file, int line,
                           const char *format, ...) G_GNUC_PRINTF(5, 6);
TmProblem *tm_problems_add_valist(TmProblems *problems, TmSeverity severity, const char *file, int line,
                                  const char *format, va_list arguments) G_GNUC_PRINTF(5, 0);

void tm_problem_set_tile(TmProblem *problem, const char *id);
/* Takes over the splice's text. */
void tm_problem_set_fix(TmProblem *problem, const char *label, TmSplice fix);
/* Adds the sentence "Did you mean …?" if one of the NULL-terminated `names` is near `wrong`, and returns it.
 */
const char *tm_problem_suggest(TmProblem *problem, const char *wrong, const char *const *names);

/* Moves every problem of `from` to the end of `problems`. */
void tm_problems_take(TmProblems *problems, TmProblems *from);
/* By line, within each file; otherwise the order stays. */
void tm_problems_sort(TmProblems *problems);

guint tm_problems_length(const TmProblems *problems);
TmProblem *tm_problems_get(const TmProblems *problems, guint index);
guint tm_problems_count(const TmProblems *problems, TmSeverity severity);

static inline gboolean tm_problems_has_errors(const TmProblems *problems)
{
    return tm_problems_count(problems, TM_SEVERITY_ERROR) > 0;
}

/* "FILE:LINE: error: …", with no line end. */
char *tm_problem_format(const TmProblem *problem);
/* All of them, each on a line. */
char *tm_problems_format(const TmProblems *problems);

/* The text after the splice. */
char *tm_splice_apply(const TmSplice *splice, const char *text);
/* The smallest splice of whole characters that turns one text into the other. Free its `text`. */
TmSplice tm_splice_between(const char *before, const char *after);
