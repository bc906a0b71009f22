#include "app/widgets/set-chooser.h"

#include <glib/gi18n-lib.h>

#include "app/class.h"
#include "app/widgets/helpers.h"
#include "app/widgets/set-shelf.h"
#include "formats/catalog.h"
#include "formats/tileset/builtin.h"

struct _TmSetChooser {
    GtkBox parent_instance;

    TmSetFilter *filter;
    TmSetShelf *shelf;
    GtkLabel *summary;
    GMenu *boxes;
    GPtrArray *checks; /* Each is named after its set. They are made when it is first shown */
    GPtrArray *ticked; /* Of TmTileSet */
    const TmScenario *box;
    GString *own_names; /* Of the sets that are ticked elsewhere */
};

G_DEFINE_FINAL_TYPE(TmSetChooser, tm_set_chooser, GTK_TYPE_BOX)

static guint changed_signal;

static gboolean is_ticked(TmSetChooser *self, const TmTileSet *set)
{
    return g_ptr_array_find(self->ticked, set, NULL);
}

static gboolean is_builtin(const TmUse *use)
{
    return use->set && use->set == tm_builtin_tile_set(use->set->id);
}

static void show_ticks(TmSetChooser *self)
{
    g_autoptr(GString) names = g_string_new(self->own_names->str);
    for (guint i = 0; i < self->checks->len; i++) {
        const TmTileSet *set = tm_catalog_sets()[i];
        gtk_check_button_set_active(self->checks->pdata[i], is_ticked(self, set));
        if (is_ticked(self, set))
            g_string_append_printf(names, "%s%s", names->len ? " · " : "", set->name);
    }
    tm_label_printf(self->summary, _("Chosen: %s"), names->len ? names->str : "–");
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->summary), names->str);
}

static void tick_sets(TmSetChooser *self, const TmScenario *scenario)
{
    g_ptr_array_set_size(self->ticked, 0);
    for (guint i = 0; i < scenario->uses->len; i++) {
        const TmUse *use = &g_array_index(scenario->uses, TmUse, i);
        if (is_builtin(use))
            g_ptr_array_add(self->ticked, use->set);
    }
}

void tm_set_chooser_show(TmSetChooser *self, const TmScenario *scenario)
{
    tick_sets(self, scenario);
    tm_set_chooser_show_own(self, scenario);
}

void tm_set_chooser_show_own(TmSetChooser *self, const TmScenario *scenario)
{
    g_string_truncate(self->own_names, 0);
    for (guint i = 0; i < scenario->uses->len; i++) {
        const TmUse *use = &g_array_index(scenario->uses, TmUse, i);
        if (use->set && !is_builtin(use))
            g_string_append_printf(self->own_names, "%s%s", self->own_names->len ? " · " : "",
                                   use->set->name ? use->set->name : use->set->id);
    }
    show_ticks(self);
}

static gboolean uses_id(const TmScenario *scenario, const char *id)
{
    for (guint i = 0; i < scenario->uses->len; i++) {
        const TmTileSet *set = g_array_index(scenario->uses, TmUse, i).set;
        if (set && g_str_equal(set->id, id))
            return TRUE;
    }
    return FALSE;
}

/* The options on which editions differ are those that any box gives. */
static void apply_edition(TmSetChooser *self, TmScenario *scenario)
{
    g_autoptr(TmRuleset) rules = tm_scenario_rules(scenario);
    for (const TmScenario *const *box = tm_catalog_boxes(); *box; box++)
        for (guint i = 0; i < (*box)->options->len; i++)
            tm_scenario_set_option(
                scenario, g_array_index((*box)->options, TmWrittenOption, i).value.option->name, NULL);
    g_autoptr(GArray) values = tm_box_options(self->box, rules);
    for (guint i = 0; i < values->len; i++)
        g_array_append_vals(scenario->options,
                            &(TmWrittenOption){.value = g_array_index(values, TmOptionValue, i)}, 1);
}

/* New sets go in the order of their ids, which no language changes, and before the scenario's own. */
void tm_set_chooser_apply(TmSetChooser *self, TmScenario *scenario)
{
    guint place = scenario->uses->len;
    for (guint i = scenario->uses->len; i-- > 0;) {
        const TmUse *use = &g_array_index(scenario->uses, TmUse, i);
        gboolean dropped = is_builtin(use) && !is_ticked(self, use->set);
        place = is_builtin(use) ? place - dropped : i;
        if (dropped)
            tm_scenario_remove_use(scenario, i);
    }
    for (const char *const *id = tm_builtin_tile_set_ids(); *id; id++) {
        if (!is_ticked(self, tm_builtin_tile_set(*id)) || uses_id(scenario, *id))
            continue;
        TmUse added = *tm_scenario_add_use(scenario, tm_builtin_tile_set(*id), NULL);
        TmUse *at = &g_array_index(scenario->uses, TmUse, place++);
        memmove(at + 1, at, (scenario->uses->len - place) * sizeof *at);
        *at = added;
    }
    if (self->box)
        apply_edition(self, scenario);
}

static void on_toggled(TmSetChooser *self, GtkCheckButton *check)
{
    TmTileSet *set = tm_builtin_tile_set(gtk_widget_get_name(GTK_WIDGET(check)));
    gboolean active = gtk_check_button_get_active(check);
    if (active == is_ticked(self, set))
        return;
    if (active)
        g_ptr_array_add(self->ticked, set);
    else
        g_ptr_array_remove(self->ticked, set);
    show_ticks(self);
    g_signal_emit(self, changed_signal, 0, active ? set->id : NULL);
}

static void pick_box(GtkWidget *widget, const char *action, GVariant *id)
{
    TmSetChooser *self = TM_SET_CHOOSER(widget);
    self->box = tm_catalog_find_box(g_variant_get_string(id, NULL));
    tick_sets(self, self->box);
    show_ticks(self);
    g_signal_emit(self, changed_signal, 0, NULL);
}

/* Enter ticks what the search found first, and leaves the box ready for the next name. */
static void take_first(TmSetChooser *self, GtkEditable *entry)
{
    GtkWidget *first = tm_set_shelf_get_first(self->shelf);
    for (guint i = self->checks->len; i-- > 0;)
        if (gtk_widget_get_visible(gtk_widget_get_parent(self->checks->pdata[i])) &&
            g_str_match_string(gtk_editable_get_text(entry), tm_catalog_sets()[i]->name, TRUE))
            first = self->checks->pdata[i];
    if (first && *gtk_editable_get_text(entry))
        gtk_check_button_set_active(GTK_CHECK_BUTTON(first), TRUE);
    gtk_editable_select_region(entry, 0, -1);
}

/* Escape clears the search, and then does what it does elsewhere in a dialog. */
static void stop_search(GtkEditable *entry)
{
    GtkWindow *window = GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(entry)));
    if (*gtk_editable_get_text(entry))
        gtk_editable_set_text(entry, "");
    else if (gtk_window_get_transient_for(window))
        gtk_window_close(window);
}

static void list_sets(TmSetChooser *self)
{
    if (self->checks->len > 0)
        return;
    for (TmTileSet *const *set = tm_catalog_sets(); *set; set++) {
        GtkWidget *label = tm_label_new((*set)->name, NULL);
        /* A tooltip is slow to set on a widget that is visible. */
        GtkWidget *check = g_object_new(GTK_TYPE_CHECK_BUTTON, "name", (*set)->id, "child", label, "visible",
                                        FALSE, "tooltip-text", tm_set_summary(*set), NULL);
        gtk_label_set_max_width_chars(GTK_LABEL(label), 22);
        g_object_set(label, "margin-start", 4, "hexpand", TRUE, "wrap", g_utf8_strlen((*set)->name, -1) > 22,
                     NULL);
        gtk_accessible_update_property(GTK_ACCESSIBLE(check), GTK_ACCESSIBLE_PROPERTY_LABEL, (*set)->name,
                                       -1);
        g_signal_connect_swapped(check, "toggled", G_CALLBACK(on_toggled), self);
        g_ptr_array_add(self->checks, check);
        tm_set_shelf_add(self->shelf, *set, NULL, check);
    }
    for (const TmScenario *const *box = tm_catalog_boxes(); *box; box++) {
        g_autofree char *action = g_strconcat("sets.box::", (*box)->file, NULL);
        g_menu_append(self->boxes, (*box)->title, action);
    }
    show_ticks(self);
}

TmSetChooser *tm_set_chooser_add_to(GtkBox *box, gboolean scrolls)
{
    TmSetChooser *self =
        g_object_new(TM_TYPE_SET_CHOOSER, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 8, NULL);
    GtkWidget *list = GTK_WIDGET(self->shelf);
    if (scrolls)
        list =
            g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, "vexpand", TRUE,
                         "min-content-height", 120, "child",
                         g_object_new(GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, "child", list, NULL), NULL);
    gtk_box_append(GTK_BOX(self), list);
    /* Below a list that scrolls, it can grow without moving what is being clicked. */
    gtk_box_insert_child_after(GTK_BOX(self), GTK_WIDGET(self->summary),
                               scrolls ? list : GTK_WIDGET(self->filter));
    g_object_set(self->summary, "lines", 3, "wrap", scrolls, "ellipsize", PANGO_ELLIPSIZE_END,
                 "max-width-chars", 24, NULL);
    gtk_box_append(box, GTK_WIDGET(self));
    return self;
}

static void tm_set_chooser_finalize(GObject *object)
{
    TmSetChooser *self = TM_SET_CHOOSER(object);
    g_ptr_array_unref(self->checks);
    g_ptr_array_unref(self->ticked);
    g_object_unref(self->boxes);
    g_string_free(self->own_names, TRUE);
    G_OBJECT_CLASS(tm_set_chooser_parent_class)->finalize(object);
}

static void tm_set_chooser_class_init(TmSetChooserClass *class)
{
    G_OBJECT_CLASS(class)->finalize = tm_set_chooser_finalize;
    changed_signal = tm_signal_new(class, "changed", 1, G_TYPE_STRING);
    gtk_widget_class_install_action(GTK_WIDGET_CLASS(class), "sets.box", "s", pick_box);
}

static void tm_set_chooser_init(TmSetChooser *self)
{
    self->checks = g_ptr_array_new();
    self->ticked = g_ptr_array_new();
    self->own_names = g_string_new(NULL);
    g_ptr_array_add(self->ticked, tm_builtin_tile_set(tm_builtin_tile_set_ids()[0]));
    self->boxes = g_menu_new();
    self->filter = g_object_new(TM_TYPE_SET_FILTER, NULL);
    self->shelf = TM_SET_SHELF(tm_set_shelf_new(self->filter, 2, 0));
    self->summary = GTK_LABEL(tm_label_new(NULL, "dim-label"));
    gtk_widget_set_name(GTK_WIDGET(self->summary), "chosen-sets");
    gtk_widget_add_css_class(GTK_WIDGET(self->shelf), "set-list");
    gtk_box_append(GTK_BOX(self->filter),
                   g_object_new(GTK_TYPE_MENU_BUTTON, "name", "boxes", "label", _("Boxes"), "tooltip-text",
                                _("Tick What Comes in One of the Usual Boxes"), "menu-model", self->boxes,
                                NULL));
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->filter));
    tm_list_make_one_tab_stop(self->shelf);
    g_signal_connect_swapped(tm_set_filter_get_entry(self->filter), "activate", G_CALLBACK(take_first), self);
    g_signal_connect(tm_set_filter_get_entry(self->filter), "stop-search", G_CALLBACK(stop_search), NULL);
    g_signal_connect(self, "map", G_CALLBACK(list_sets), NULL);
}
