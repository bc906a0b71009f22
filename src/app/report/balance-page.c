#include "app/report/balance-page.h"

#include <glib/gi18n-lib.h>

#include "app/class.h"
#include "app/report/results.h"
#include "app/widgets/helpers.h"
#include "app/widgets/job.h"

typedef struct {
    TmScenario *before, *after;
    TmSimulationPlan plan;
    TmProgress progress;
    TmBalance *balance;
} Run;

struct _TmBalancePage {
    AdwBin parent_instance;

    TmBalance *balance;
    TmJob *job;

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

static void free_run(gpointer data)
{
    Run *run = data;
    tm_scenario_unref(run->before);
    tm_scenario_unref(run->after);
    g_clear_pointer(&run->balance, tm_balance_free);
    g_free(run);
}

void tm_balance_page_cancel(TmBalancePage *self)
{
    g_clear_pointer(&self->job, tm_job_abandon);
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

static void on_played(gpointer owner, gpointer data)
{
    TmBalancePage *self = owner;
    self->job = NULL;
    drop_balance(self);
    self->balance = g_steal_pointer(&((Run *)data)->balance);
    tm_results_fill_legend(self->legend, self->balance);
    tm_results_fill(self->results, self->balance);
    gtk_adjustment_set_value(self->scroll, 0);
    gtk_stack_set_visible_child_name(self->stack, "results");
    g_signal_emit(self, changed_signal, 0);
}

static void cancel_games(GCancellable *cancellable, TmProgress *progress)
{
    g_atomic_int_set(&progress->cancelled, TRUE);
}

static void play(TmJob *job, gpointer data)
{
    Run *run = data;
    g_cancellable_connect(tm_job_get_cancellable(job), G_CALLBACK(cancel_games), &run->progress, NULL);
    run->balance = tm_balance_new(run->before, run->after, &run->plan, &run->progress);
}

static void count_games(TmJob *job, gpointer data)
{
    Run *run = data;
    guint played = (guint)g_atomic_int_get(&run->progress.games_played);
    guint games = (guint)run->plan.games;
    tm_job_report(job, (double)played / games, g_strdup_printf(_("%1$u of %2$u games"), played, games));
}

void tm_balance_page_run(TmBalancePage *self, TmScenario *before, TmScenario *after,
                         const TmSimulationPlan *plan)
{
    g_clear_pointer(&self->job, tm_job_abandon);
    static const TmJobKind kind = {play, on_played, free_run, count_games};
    Run run = {tm_scenario_ref(before), tm_scenario_ref(after), *plan, {0}, NULL};
    self->job = tm_job_start(&kind, g_memdup2(&run, sizeof run), self, self->progress);
    gtk_stack_set_visible_child_name(self->stack, "running");
    g_signal_emit(self, changed_signal, 0);
    gtk_widget_grab_focus(self->cancel);
}

static void tm_balance_page_dispose(GObject *object)
{
    g_clear_pointer(&TM_BALANCE_PAGE(object)->job, tm_job_abandon);
    drop_balance(TM_BALANCE_PAGE(object));
    G_OBJECT_CLASS(tm_balance_page_parent_class)->dispose(object);
}

static void tm_balance_page_class_init(TmBalancePageClass *class)
{
    G_OBJECT_CLASS(class)->dispose = tm_balance_page_dispose;
    changed_signal = tm_signal_new(class, "changed", 0);
    TM_TEMPLATE(class, TmBalancePage, "report/balance-page.ui", stack, progress, legend, results, stale,
                cancel, scroll);
}

static void tm_balance_page_init(TmBalancePage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
