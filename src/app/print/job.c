#include "app/print/job.h"

#include "app/print/chooser.h"
#include "publish/print/rule-sheet.h"
#include "publish/print/tile-pictures.h"

void tm_print_job_free(TmPrintJob *job)
{
    tm_tile_set_unref(job->set);
    g_strfreev(job->examples);
    g_clear_error(&job->error);
    g_free(job->path);
    g_free(job);
}

TmPages *tm_print_job_lay_out(const TmPrintJob *job, GError **error)
{
    if (job->kind == TM_PRINT_SHEETS)
        return tm_sheets_new(job->set, &job->options, error);
    if (job->kind == TM_PRINT_PICTURES)
        return tm_tile_pictures_new(job->set, job->options.tile_size, error);
    g_autoptr(TmProblems) problems = tm_problems_new();
    TmPages *pages =
        tm_rule_sheet_new(job->set, NULL, (const char *const *)job->examples, job->options.paper, problems);
    g_autofree char *summary = tm_problems_summarize(problems);
    if (!pages)
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, summary);
    return pages;
}

void tm_print_job_save(TmJob *running, gpointer data)
{
    TmPrintJob *job = data;
    g_autoptr(TmPages) pages = tm_print_job_lay_out(job, &job->error);
    if (pages && job->kind == TM_PRINT_PICTURES)
        tm_tile_pictures_save(pages, job->path, job->dpi, tm_job_get_cancellable(running), &job->error);
    else if (pages)
        tm_pages_save_pdf(pages, job->path, tm_job_get_cancellable(running), &job->error);
}
