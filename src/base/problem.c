#include "base/problem.h"

#include "base/spelling.h"

#include <glib/gi18n-lib.h>
#include <string.h>

/* A message quotes the file, where a value can be of any length. */
#define LONGEST_MESSAGE 1000

struct TmProblems {
    GPtrArray *items;
    guint counts[TM_SEVERITY_ERROR + 1];
};

static void free_problem(gpointer data)
{
    TmProblem *problem = data;
    g_free(problem->file);
    g_free(problem->message);
    g_free(problem->tile);
    g_free(problem->fix_label);
    g_free(problem->fix.text);
    g_free(problem);
}

TmProblems *tm_problems_new(void)
{
    TmProblems *problems = g_new0(TmProblems, 1);
    problems->items = g_ptr_array_new_with_free_func(free_problem);
    return problems;
}

void tm_problems_free(TmProblems *problems)
{
    g_ptr_array_unref(problems->items);
    g_free(problems);
}

/* Takes over a message, and gives it back as one line of bounded length. */
static char *tidy_message(char *message)
{
    g_autofree char *whole = message;
    gboolean too_long = strlen(whole) > LONGEST_MESSAGE;
    g_autofree char *kept = g_utf8_make_valid(whole, too_long ? LONGEST_MESSAGE : -1);
    for (char *c = kept; *c; c++)
        if (g_ascii_iscntrl(*c))
            *c = ' ';
    return g_strconcat(kept, too_long ? "…" : "", NULL);
}

static TmProblem *append(TmProblems *problems, TmSeverity severity, const char *file, int line, char *message)
{
    TmProblem *problem = g_new(TmProblem, 1);
    *problem = (TmProblem){.severity = severity, .file = g_strdup(file), .line = line, .message = message};
    g_ptr_array_add(problems->items, problem);
    return problem;
}

/* Counts a problem, and says whether it is to be listed. */
static gboolean make_room(TmProblems *problems, TmSeverity severity, const char *file, int line)
{
    guint earlier = problems->counts[severity]++;
    if (earlier == TM_MAX_PROBLEMS)
        append(problems, severity, file, line,
               g_strdup(severity == TM_SEVERITY_ERROR ? _("There are more errors, which are not listed.")
                                                      : _("There are more warnings, which are not listed.")));
    return earlier < TM_MAX_PROBLEMS;
}

TmProblem *tm_problems_add_valist(TmProblems *problems, TmSeverity severity, const char *file, int line,
                                  const char *format, va_list arguments)
{
    if (!problems || !make_room(problems, severity, file, line))
        return NULL;
    return append(problems, severity, file, line, tidy_message(g_strdup_vprintf(format, arguments)));
}

TmProblem *tm_problems_add(TmProblems *problems, TmSeverity severity, const char *file, int line,
                           const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    TmProblem *problem = tm_problems_add_valist(problems, severity, file, line, format, arguments);
    va_end(arguments);
    return problem;
}

void tm_problem_set_tile(TmProblem *problem, const char *id)
{
    if (!problem)
        return;
    g_free(problem->tile);
    problem->tile = g_strdup(id);
}

void tm_problem_set_fix(TmProblem *problem, const char *label, TmSplice fix)
{
    if (!problem) {
        g_free(fix.text);
        return;
    }
    g_free(problem->fix_label);
    g_free(problem->fix.text);
    problem->fix_label = g_strdup(label);
    problem->fix = fix;
}

const char *tm_problem_suggest(TmProblem *problem, const char *wrong, const char *const *names)
{
    const char *nearest = problem ? tm_nearest_name(wrong, names) : NULL;
    if (nearest) {
        g_autofree char *message = problem->message;
        /* Translators: the first %s is a whole sentence that says what is wrong. */
        problem->message = g_strdup_printf(_("%s Did you mean “%s”?"), message, nearest);
    }
    return nearest;
}

void tm_problems_take(TmProblems *problems, TmProblems *from)
{
    gsize length = 0;
    g_autofree TmProblem **items = (TmProblem **)g_ptr_array_steal(from->items, &length);
    for (gsize i = 0; i < length; i++) {
        TmProblem *problem = items[i];
        from->counts[problem->severity]--;
        if (problems && make_room(problems, problem->severity, problem->file, problem->line))
            g_ptr_array_add(problems->items, problem);
        else
            free_problem(problem);
    }
    for (TmSeverity severity = 0; severity <= TM_SEVERITY_ERROR; severity++) {
        if (problems)
            problems->counts[severity] += from->counts[severity];
        from->counts[severity] = 0;
    }
}

static int file_rank(GHashTable *ranks, const TmProblem *problem)
{
    const char *file = problem->file ? problem->file : "";
    if (!g_hash_table_contains(ranks, file))
        g_hash_table_insert(ranks, g_strdup(file), GUINT_TO_POINTER(g_hash_table_size(ranks)));
    return GPOINTER_TO_INT(g_hash_table_lookup(ranks, file));
}

static int compare_places(gconstpointer a, gconstpointer b, gpointer ranks)
{
    const TmProblem *first = *(const TmProblem *const *)a;
    const TmProblem *second = *(const TmProblem *const *)b;
    int files = file_rank(ranks, first) - file_rank(ranks, second);
    return files ? files : first->line - second->line;
}

void tm_problems_sort(TmProblems *problems)
{
    if (!problems)
        return;
    g_autoptr(GHashTable) ranks = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < problems->items->len; i++)
        file_rank(ranks, problems->items->pdata[i]);
    g_ptr_array_sort_with_data(problems->items, compare_places, ranks);
}

guint tm_problems_length(const TmProblems *problems)
{
    return problems ? problems->items->len : 0;
}

TmProblem *tm_problems_get(const TmProblems *problems, guint index)
{
    g_return_val_if_fail(index < tm_problems_length(problems), NULL);
    return problems->items->pdata[index];
}

guint tm_problems_count(const TmProblems *problems, TmSeverity severity)
{
    return problems ? problems->counts[severity] : 0;
}

/* "error" and "warning" stay in English, for the programs that look for them. */
char *tm_problem_format(const TmProblem *problem)
{
    GString *text = g_string_new(problem->file);
    if (problem->line > 0)
        g_string_append_printf(text, problem->file ? ":%d" : "%d", problem->line);
    g_string_append_printf(text, "%s%s: %s", text->len > 0 ? ": " : "",
                           problem->severity == TM_SEVERITY_ERROR ? "error" : "warning", problem->message);
    return g_string_free(text, FALSE);
}

char *tm_problems_format(const TmProblems *problems)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < tm_problems_length(problems); i++) {
        g_autofree char *line = tm_problem_format(tm_problems_get(problems, i));
        g_string_append_printf(text, "%s\n", line);
    }
    return g_string_free(text, FALSE);
}

char *tm_splice_apply(const TmSplice *splice, const char *text)
{
    g_return_val_if_fail(splice->start <= splice->end && splice->end <= strlen(text), g_strdup(text));
    GString *result = g_string_new_len(text, (gssize)splice->start);
    g_string_append(result, splice->text);
    g_string_append(result, text + splice->end);
    return g_string_free(result, FALSE);
}

/* A splice may part neither the bytes of a character nor a CR from its LF. */
static gboolean is_boundary(const char *text, gsize offset)
{
    return ((guchar)text[offset] & 0xC0) != 0x80 &&
           !(offset > 0 && text[offset - 1] == '\r' && text[offset] == '\n');
}

TmSplice tm_splice_between(const char *before, const char *after)
{
    gsize start = 0;
    while (before[start] && before[start] == after[start])
        start++;
    while (start > 0 && !(is_boundary(before, start) && is_boundary(after, start)))
        start--;
    gsize end = strlen(before);
    gsize after_end = strlen(after);
    for (; end > start && after_end > start && before[end - 1] == after[after_end - 1]; end--)
        after_end--;
    for (; !is_boundary(before, end) || !is_boundary(after, after_end); end++)
        after_end++;
    return (TmSplice){start, end, g_strndup(after + start, after_end - start)};
}
