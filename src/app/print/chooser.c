#include "app/print/chooser.h"

#include "app/document/suggest.h"
#include "app/widgets/job.h"

#include <glib/gi18n-lib.h>

#define MOST_MESSAGES 5

char *tm_problems_summarize(const TmProblems *problems)
{
    GString *text = g_string_new(NULL);
    guint shown = 0;
    TmSeverity worst = tm_problems_has_errors(problems) ? TM_SEVERITY_ERROR : TM_SEVERITY_WARNING;
    for (guint i = 0; i < tm_problems_length(problems) && shown < MOST_MESSAGES; i++)
        if (tm_problems_get(problems, i)->severity == worst)
            g_string_append_printf(text, shown++ > 0 ? "\n\n%s" : "%s",
                                   tm_problems_get(problems, i)->message);
    guint more = tm_problems_count(problems, worst) - shown;
    if (more > 0)
        g_string_append_printf(g_string_append(text, "\n\n"),
                               g_dngettext(GETTEXT_PACKAGE, "There is %u more.", "There are %u more.", more),
                               more);
    return g_string_free(text, FALSE);
}

GtkWidget *tm_check_row_new(const char *title, const char *subtitle, gboolean ticked)
{
    g_autofree char *first = g_markup_escape_text(title, -1);
    g_autofree char *second = g_markup_escape_text(subtitle ? subtitle : "", -1);
    GtkWidget *check =
        g_object_new(GTK_TYPE_CHECK_BUTTON, "valign", GTK_ALIGN_CENTER, "active", ticked, NULL);
    GtkWidget *row = g_object_new(ADW_TYPE_ACTION_ROW, "title", first, "title-lines", 2, "subtitle", second,
                                  "subtitle-lines", 6, "activatable-widget", check, NULL);
    adw_action_row_add_prefix(ADW_ACTION_ROW(row), check);
    return row;
}

typedef struct {
    TmSetWriter write;
    char *text, *file, *path;
    GStrv scenarios;
    const char *success;
    TmProblems *problems;
} Export;

static void write_export(TmJob *job, gpointer data)
{
    const Export *export = data;
    TmPackSource source = {export->text, export->file, (const char *const *)export->scenarios, NULL};
    export->write(&source, export->path, export->problems);
}

static void report_export(gpointer view, gpointer data)
{
    const Export *export = data;
    g_autofree char *summary = tm_problems_summarize(export->problems);
    if (!*summary)
        tm_view_toast(view, export->success);
    else
        tm_tell(view,
                tm_problems_has_errors(export->problems) ? _("Cannot Save the File")
                                                         : _("Saved, with Warnings"),
                summary);
}

static void free_export(gpointer data)
{
    g_autofree Export *export = data;
    g_free(export->text);
    g_free(export->file);
    g_free(export->path);
    g_strfreev(export->scenarios);
    tm_problems_free(export->problems);
}

void tm_export_set(TmView *view, TmSetWriter write, GStrv scenarios, const char *path, const char *success)
{
    static const TmJobKind kind = {write_export, report_export, free_export, NULL};
    TmDocument *document = tm_view_get_document(view);
    Export export = {write,
                     g_strdup(tm_document_get_text(document)),
                     g_strdup(tm_document_get_path(document)),
                     g_strdup(path),
                     g_strdupv(scenarios),
                     success,
                     tm_problems_new()};
    tm_job_start_modal(&kind, g_memdup2(&export, sizeof export), view, _("Saving…"));
}
