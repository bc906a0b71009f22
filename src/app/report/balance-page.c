#include "app/report/balance-page.h"

#include <glib/gi18n-lib.h>

#include "app/application.h"
#include "app/report/results.h"
#include "app/widgets/helpers.h"

#define PROGRESS_MILLISECONDS 100

/* The task's data. It does not keep the page alive. */
typedef struct {
    TmBalancePage *page; /* NULL once it is cancelled */
    TmScenario *before, *after;
    TmSimulationPlan plan;
    TmProgress progress;
} Job;

struct _TmBalancePage {
    AdwBin parent_instance;

    TmBalance *balance;
    Job *job;
    guint ticker;

    GtkStack *stack;
    GtkProgressBar *progress;
    GtkBox *legend, *results;
    GtkWidget *stale, *cancel;
    GtkAdjustment *scroll;
};

G_DEFINE_FINAL_TYPE(TmBalancePage, tm_balance_page, ADW_TYPE_BIN)

static guint changed_signal;

gboolean tm_balance_page_is_running(TmBalancePage *self)
{
    return self->job != NULL;
}

const TmBalance *tm_balance_page_get_balance(TmBalancePage *self)
{
    return self->balance;
}

void tm_balance_page_set_stale(TmBalancePage *self, gboolean stale)
{
    gtk_widget_set_visible(self->stale, stale);
}

static void free_job(gpointer data)
{
    Job *job = data;
    tm_scenario_unref(job->before);
    tm_scenario_unref(job->after);
    g_free(job);
}

static void drop_job(TmBalancePage *self)
{
    if (!self->job)
        return;
    g_atomic_int_set(&self->job->progress.cancelled, TRUE);
    self->job->page = NULL;
    self->job = NULL;
    g_clear_handle_id(&self->ticker, g_source_remove);
}

void tm_balance_page_cancel(TmBalancePage *self)
{
    drop_job(self);
    gtk_stack_set_visible_child_name(self->stack, self->balance ? "results" : "welcome");
    g_signal_emit(self, changed_signal, 0);
}

static void drop_balance(TmBalancePage *self)
{
    if (!self->balance)
        return;
    tm_box_clear(self->legend);
    tm_box_clear(self->results);
    g_clear_pointer(&self->balance, tm_balance_free);
}

static void on_played(GObject *source, GAsyncResult *result, gpointer data)
{
    TmBalancePage *self = ((Job *)data)->page;
    g_autoptr(TmBalance) balance = g_task_propagate_pointer(G_TASK(result), NULL);
    free_job(data);
    if (!self)
        return;
    self->job = NULL;
    g_clear_handle_id(&self->ticker, g_source_remove);
    drop_balance(self);
    self->balance = g_steal_pointer(&balance);
    tm_results_fill_legend(self->legend, self->balance);
    tm_results_fill(self->results, self->balance);
    gtk_adjustment_set_value(self->scroll, 0);
    gtk_stack_set_visible_child_name(self->stack, "results");
    g_signal_emit(self, changed_signal, 0);
}

static void play(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    Job *job = data;
    g_task_return_pointer(task, tm_balance_new(job->before, job->after, &job->plan, &job->progress), NULL);
}

static gboolean show_progress(gpointer data)
{
    TmBalancePage *self = data;
    guint played = (guint)g_atomic_int_get(&self->job->progress.games_played);
    guint games = (guint)self->job->plan.games;
    g_autofree char *text = g_strdup_printf(_("%1$u of %2$u games"), played, games);
    gtk_progress_bar_set_fraction(self->progress, (double)played / games);
    gtk_progress_bar_set_text(self->progress, text);
    return G_SOURCE_CONTINUE;
}

void tm_balance_page_run(TmBalancePage *self, TmScenario *before, TmScenario *after,
                         const TmSimulationPlan *plan)
{
    drop_job(self);
    self->job = g_new(Job, 1);
    *self->job = (Job){self, tm_scenario_ref(before), tm_scenario_ref(after), *plan, {0}};
    g_autoptr(GTask) task = g_task_new(NULL, NULL, on_played, self->job);
    g_task_set_task_data(task, self->job, NULL);
    g_task_run_in_thread(task, play);
    self->ticker = g_timeout_add(PROGRESS_MILLISECONDS, show_progress, self);
    show_progress(self);
    gtk_stack_set_visible_child_name(self->stack, "running");
    g_signal_emit(self, changed_signal, 0);
    gtk_widget_grab_focus(self->cancel);
}

static void tm_balance_page_dispose(GObject *object)
{
    drop_job(TM_BALANCE_PAGE(object));
    drop_balance(TM_BALANCE_PAGE(object));
    G_OBJECT_CLASS(tm_balance_page_parent_class)->dispose(object);
}

static void tm_balance_page_class_init(TmBalancePageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = tm_balance_page_dispose;
    changed_signal =
        g_signal_new("changed", TM_TYPE_BALANCE_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    gtk_widget_class_set_template_from_resource(widget_class, TM_RESOURCE("report/balance-page.ui"));
    gtk_widget_class_bind_template_child(widget_class, TmBalancePage, stack);
    gtk_widget_class_bind_template_child(widget_class, TmBalancePage, progress);
    gtk_widget_class_bind_template_child(widget_class, TmBalancePage, legend);
    gtk_widget_class_bind_template_child(widget_class, TmBalancePage, results);
    gtk_widget_class_bind_template_child(widget_class, TmBalancePage, stale);
    gtk_widget_class_bind_template_child(widget_class, TmBalancePage, cancel);
    gtk_widget_class_bind_template_child(widget_class, TmBalancePage, scroll);
}

static void tm_balance_page_init(TmBalancePage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
