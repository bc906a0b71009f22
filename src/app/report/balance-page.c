#include "app/report/balance-page.h"

#include <glib/gi18n-lib.h>

#include "app/class.h"
#include "app/report/results.h"
#include "app/widgets/helpers.h"
#include "app/widgets/job.h"
#include "reports/sweep.h"

typedef struct {
    GPtrArray *setups;
    TmSimulationPlan plan;
    TmProgress progress;
    GPtrArray *sweep;
} Run;

struct _TmBalancePage {
    AdwBin parent_instance;

    GPtrArray *sweep;
    const TmBalance *balance; /* The one that is shown in full */
    GtkBox *details;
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

const GPtrArray *tm_balance_page_get_sweep(TmBalancePage *self)
{
    return self->sweep;
}

void tm_balance_page_set_stale(TmBalancePage *self, const char *reason)
{
    tm_label_show(GTK_LABEL(self->stale), reason);
}

static void free_run(gpointer data)
{
    Run *run = data;
    g_ptr_array_unref(run->setups);
    g_clear_pointer(&run->sweep, g_ptr_array_unref);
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
    self->balance = NULL;
    g_clear_pointer(&self->sweep, g_ptr_array_unref);
}

static void show_details(TmBalancePage *self, guint index)
{
    self->balance = self->sweep->pdata[index];
    tm_box_clear(self->legend);
    tm_box_clear(self->details);
    tm_results_fill_legend(self->legend, self->balance);
    tm_results_fill(self->details, self->balance);
}

static void on_value_chosen(TmBalancePage *self, GParamSpec *property, GtkDropDown *values)
{
    show_details(self, gtk_drop_down_get_selected(values));
}

static void on_played(gpointer owner, gpointer data)
{
    TmBalancePage *self = owner;
    self->job = NULL;
    drop_balance(self);
    self->sweep = g_steal_pointer(&((Run *)data)->sweep);
    if (self->sweep->len > 1)
        g_signal_connect_swapped(tm_results_fill_sweep(self->results, self->sweep), "notify::selected",
                                 G_CALLBACK(on_value_chosen), self);
    self->details = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, gtk_box_get_spacing(self->results)));
    gtk_box_append(self->results, GTK_WIDGET(self->details));
    show_details(self, self->sweep->len - 1);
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
    run->sweep = tm_sweep_new(run->setups, &run->plan, &run->progress);
}

static void count_games(TmJob *job, gpointer data)
{
    Run *run = data;
    guint played = (guint)g_atomic_int_get(&run->progress.games_played);
    guint games = (guint)MIN(run->plan.games * (run->setups->len - 1), G_MAXINT);
    tm_job_report(job, (double)played / games, g_strdup_printf(_("%1$u of %2$u games"), played, games));
}

void tm_balance_page_run(TmBalancePage *self, GPtrArray *setups, const TmSimulationPlan *plan)
{
    g_clear_pointer(&self->job, tm_job_abandon);
    static const TmJobKind kind = {play, on_played, free_run, count_games};
    Run run = {g_ptr_array_ref(setups), *plan, {0}, NULL};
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
