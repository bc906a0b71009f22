#include "app/report/report-view.h"

#include <glib/gi18n-lib.h>

#include "app/actions.h"
#include "app/class.h"
#include "app/document/chooser.h"
#include "app/report/balance-page.h"
#include "app/report/coverage-page.h"
#include "app/report/plan-panel.h"
#include "app/report/sharing.h"
#include "reports/sweep.h"

/* What a run of games was played with. */
typedef struct {
    char *text;  /* Of the user's set; NULL if that has no part */
    char *other; /* Likewise, of its other version */
    char *key;   /* The panel's */
} Inputs;

struct _TmReportView {
    TmView parent_instance;

    Inputs running, reported;
    const GPtrArray *sweep; /* The report shown */

    GtkStack *pages;
    TmPlanPanel *panel;
    TmCoveragePage *coverage;
    TmBalancePage *balance;
};

G_DEFINE_FINAL_TYPE(TmReportView, tm_report_view, TM_TYPE_VIEW)

static void replace_inputs(Inputs *inputs, Inputs with)
{
    g_free(inputs->text);
    g_free(inputs->other);
    g_free(inputs->key);
    *inputs = with;
}

static TmDocument *own_document(TmReportView *self)
{
    return tm_view_get_document(TM_VIEW(self));
}

static TmSetModel *own_model(TmReportView *self)
{
    return tm_workspace_get_tile_set(tm_view_get_workspace(TM_VIEW(self)));
}

static const TmTileSet *own_set(TmReportView *self)
{
    return own_document(self) ? tm_set_model_get_set(own_model(self)) : NULL;
}

static const char *own_text(TmReportView *self)
{
    return own_document(self) ? tm_document_get_text(own_document(self)) : NULL;
}

/* Following the tile set */

static const char *own_title(TmReportView *self)
{
    const TmTileSet *set = own_set(self);
    if (set && set->name && *set->name)
        return set->name;
    return own_document(self) ? tm_document_get_name(own_document(self)) : NULL;
}

static void show_staleness(TmReportView *self)
{
    g_autofree char *key = tm_plan_panel_get_key(self->panel);
    const char *reason = NULL;
    if (self->reported.text && g_strcmp0(self->reported.text, own_text(self)) != 0)
        reason = _("Your tile set has changed since these games were played. Play them again to bring the "
                   "report up to date.");
    else if (self->reported.key && !g_str_equal(self->reported.key, key))
        reason =
            _("This report is of an earlier choice. Play the games again to compare what is chosen now.");
    tm_balance_page_set_stale(self->balance, reason);
}

static void show_coverage(TmReportView *self)
{
    g_autoptr(GPtrArray) sets = tm_plan_panel_get_sets(self->panel);
    tm_coverage_page_show(self->coverage, sets, own_set(self), own_title(self));
}

static void follow_set(TmReportView *self)
{
    TmDocument *document = tm_set_model_get_document(own_model(self));
    if (document && tm_document_is_read_only(document))
        document = NULL;
    tm_view_set_document(TM_VIEW(self), document);
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    tm_view_set_titles(TM_VIEW(self), own_title(self), document ? tm_document_get_name(document) : NULL);
    tm_plan_panel_offer_set(self->panel, (TmTileSet *)own_set(self), document,
                            document && tm_problems_has_errors(tm_set_model_get_problems(own_model(self))));
    show_staleness(self);
}

static void tm_report_view_map(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(tm_report_view_parent_class)->map(widget);
    follow_set(TM_REPORT_VIEW(widget));
}

static void tm_report_view_attach(TmView *view, TmWorkspace *workspace)
{
    g_signal_connect_object(tm_workspace_get_tile_set(workspace), "read", G_CALLBACK(follow_set), view,
                            G_CONNECT_SWAPPED);
}

/* Coverage */

static void start_set(TmReportView *self, const TmEdgePattern *pattern)
{
    g_autofree char *blank = tm_edit_new_set("my-tiles", _("My Tiles"));
    g_autofree char *added = tm_edge_pattern_add_tile(pattern, blank);
    if (!added) {
        tm_view_toast(TM_VIEW(self),
                      _("To make this tile, first edit a copy of the set that brings its terrain."));
        return;
    }
    g_autoptr(TmXmlDocument) xml = tm_tile_set_parse(added, NULL, NULL);
    g_autofree char *text = tm_edit_delete_tiles(xml, TM_ONE_TILE(0));
    g_autoptr(TmDocument) document = tm_document_new(TM_FILE_TILE_SET, "my-tiles.xml", blank);
    tm_document_edit(document, text);
    tm_view_request_open(TM_VIEW(self), document);
    tm_view_present(TM_VIEW(self));
    tm_view_toast(TM_VIEW(self), _("The tile is in a new set, in the Tiles view."));
}

static void extend_set(TmReportView *self, const TmEdgePattern *pattern)
{
    TmSetModel *model = own_model(self);
    char *text = tm_set_model_can_edit(model) ? tm_edge_pattern_add_tile(pattern, own_text(self)) : NULL;
    if (!text) {
        tm_view_toast(TM_VIEW(self),
                      tm_set_model_can_edit(model)
                          ? _("Your tile set is full, or does not declare every terrain of this tile.")
                          : _("Your tile set cannot be read. Put it right in the Tiles view first."));
        return;
    }
    tm_set_model_apply(model, text);
    tm_set_model_select(model, tm_set_model_count(model) - 1, TM_NO_PART);
    g_autofree char *message =
        g_strdup_printf(_("Tile %s has been added to your set."), tm_set_model_get_selected(model)->id);
    tm_view_toast(TM_VIEW(self), message);
}

static void add_tile(GSimpleAction *action, GVariant *index, gpointer data)
{
    TmReportView *self = data;
    const TmEdgePattern *pattern = tm_coverage_page_get_pattern(self->coverage, g_variant_get_uint32(index));
    if (!pattern)
        return;
    (own_document(self) ? extend_set : start_set)(self, pattern);
    tm_coverage_page_focus(self->coverage);
}

/* Balance */

static void on_balance_changed(TmReportView *self)
{
    GActionMap *actions = tm_view_get_actions(TM_VIEW(self));
    const GPtrArray *sweep = tm_balance_page_get_sweep(self->balance);
    if (sweep != self->sweep) {
        self->sweep = sweep;
        replace_inputs(&self->reported, self->running);
        self->running = (Inputs){0};
    }
    tm_action_set_enabled(actions, "run", !tm_balance_page_is_running(self->balance));
    tm_action_set_enabled(actions, "cancel", tm_balance_page_is_running(self->balance));
    tm_action_set_enabled(actions, "export-csv", sweep != NULL);
    tm_action_set_enabled(actions, "export-json", sweep != NULL);
    show_staleness(self);
}

static void run(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    TmReportView *self = data;
    TmSimulationPlan plan;
    tm_view_present(TM_VIEW(self));
    gtk_stack_set_visible_child_name(self->pages, "balance");
    g_autoptr(GPtrArray) setups = tm_plan_panel_read(self->panel, &plan);
    if (!setups)
        return;
    replace_inputs(&self->running,
                   (Inputs){tm_scenario_has_own_set(setups->pdata[1]) ? g_strdup(own_text(self)) : NULL,
                            g_strdup(tm_plan_panel_get_other_text(self->panel)),
                            tm_plan_panel_get_key(self->panel)});
    tm_balance_page_run(self->balance, setups, &plan);
}

static void cancel(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    tm_balance_page_cancel(TM_REPORT_VIEW(self)->balance);
}

static void save_export(TmReportView *self, const char *path, char *(*format)(const GPtrArray *sweep))
{
    g_autofree char *text = format(self->sweep);
    g_autoptr(GError) error = NULL;
    tm_file_save(path, text, strlen(text), &error);
    tm_view_toast(TM_VIEW(self), error ? error->message : _("The report has been exported."));
}

static void save_csv(gpointer self, const char *path)
{
    save_export(self, path, tm_sweep_to_csv);
}

static void save_json(gpointer self, const char *path)
{
    save_export(self, path, tm_sweep_to_json);
}

static void export(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    gboolean is_csv = g_str_has_suffix(g_action_get_name(G_ACTION(action)), "csv");
    tm_choose_path(self, is_csv ? save_csv : save_json,
                   (TmPathRequest){_("Export the Report"), GTK_FILE_CHOOSER_ACTION_SAVE, _("_Export"),
                                   own_document(self), .name = is_csv ? "balance.csv" : "balance.json"});
}

static void open_game(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    TmReportView *self = data;
    guint index = g_variant_get_uint32(parameter);
    const TmBalance *balance = tm_balance_page_get_balance(self->balance);
    if (balance && index < balance->notables->len)
        tm_report_open_game(TM_VIEW(self), balance, &g_array_index(balance->notables, TmNotable, index),
                            self->reported.text, self->reported.other);
}

static void on_page_changed(TmReportView *self)
{
    tm_plan_panel_set_comparing(self->panel,
                                gtk_stack_get_visible_child(self->pages) == GTK_WIDGET(self->balance));
}

static void go_home(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    gtk_stack_set_visible_child_name(TM_REPORT_VIEW(self)->pages, "coverage");
}

/* Construction */

static void tm_report_view_unroot(GtkWidget *widget)
{
    TmReportView *self = TM_REPORT_VIEW(widget);
    g_signal_handlers_disconnect_by_data(self->pages, self);
    GTK_WIDGET_CLASS(tm_report_view_parent_class)->unroot(widget);
}

static void tm_report_view_finalize(GObject *object)
{
    replace_inputs(&TM_REPORT_VIEW(object)->running, (Inputs){0});
    replace_inputs(&TM_REPORT_VIEW(object)->reported, (Inputs){0});
    G_OBJECT_CLASS(tm_report_view_parent_class)->finalize(object);
}

static void tm_report_view_class_init(TmReportViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    TmViewClass *view_class = TM_VIEW_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = tm_report_view_finalize;
    widget_class->map = tm_report_view_map;
    widget_class->unroot = tm_report_view_unroot;
    view_class->attach = tm_report_view_attach;
    view_class->id = "report";
    view_class->label = N_("Report");
    view_class->icon_name = "tm-report-symbolic";

    TM_TEMPLATE_TYPES(TM_TYPE_BALANCE_PAGE, TM_TYPE_COVERAGE_PAGE, TM_TYPE_PLAN_PANEL);
    TM_TEMPLATE(class, TmReportView, "report/report-view.ui", pages, panel, coverage, balance);
}

static void tm_report_view_init(TmReportView *self)
{
    static const GActionEntry entries[] = {
        {.name = "gallery", .activate = go_home},
        {.name = "add-tile", .activate = add_tile, .parameter_type = "u"},
        {.name = "run", .activate = run},
        {.name = "cancel", .activate = cancel},
        {.name = "export-csv", .activate = export},
        {.name = "export-json", .activate = export},
        {.name = "open-game", .activate = open_game, .parameter_type = "u"},
    };
    gtk_widget_init_template(GTK_WIDGET(self));
    g_action_map_add_action_entries(tm_view_get_actions(TM_VIEW(self)), entries, G_N_ELEMENTS(entries), self);
    g_signal_connect_swapped(self->panel, "sets-changed", G_CALLBACK(show_coverage), self);
    g_signal_connect_swapped(self->panel, "changed", G_CALLBACK(show_staleness), self);
    g_signal_connect_swapped(self->balance, "changed", G_CALLBACK(on_balance_changed), self);
    g_signal_connect_swapped(self->pages, "notify::visible-child", G_CALLBACK(on_page_changed), self);
    on_balance_changed(self);
    on_page_changed(self);
}
