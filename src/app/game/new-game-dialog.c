#include "app/game/new-game-dialog.h"

#include <glib/gi18n-lib.h>

#include "app/class.h"
#include "app/widgets/helpers.h"
#include "app/widgets/icon.h"
#include "app/widgets/set-chooser.h"
#include "formats/scenario/write.h"
#include "player/simulation.h"

/* A seat's choices are nobody, and then those of TmComputer. */
#define NOBODY 0

struct _TmNewGameDialog {
    AdwWindow parent_instance;

    GtkBox *seats, *sets;
    TmSetChooser *chooser;
    GtkCheckButton *own_check, *own_first;
    GtkLabel *problem;
    GtkWidget *start_button;
    GtkDropDown *kinds[TM_MAX_PLAYERS];
    GtkEditable *names[TM_MAX_PLAYERS];

    TmWorkspace *workspace;
    TmTileSet *own; /* The open tile set, or NULL */
    char *own_path;
};

G_DEFINE_FINAL_TYPE(TmNewGameDialog, tm_new_game_dialog, ADW_TYPE_WINDOW)

static gboolean uses_own(TmNewGameDialog *self)
{
    return self->own && gtk_check_button_get_active(self->own_check);
}

static TmScenario *read_form(TmNewGameDialog *self)
{
    TmScenario *scenario = tm_scenario_new();
    if (uses_own(self))
        tm_scenario_add_use(scenario, self->own, self->own_path)->first =
            gtk_check_button_get_active(self->own_first);
    for (TmColor color = 0; color < TM_MAX_PLAYERS; color++) {
        guint kind = gtk_drop_down_get_selected(self->kinds[color]);
        g_autofree char *name = g_strstrip(g_strdup(gtk_editable_get_text(self->names[color])));
        if (kind != NOBODY)
            tm_scenario_add_seat(scenario, color, *name ? name : NULL)->computer = (TmComputer)(kind - 1);
    }
    tm_set_chooser_apply(self->chooser, scenario);
    return scenario;
}

static void start(TmNewGameDialog *self)
{
    g_autoptr(TmScenario) scenario = read_form(self);
    g_autoptr(TmRuleset) rules = tm_scenario_rules(scenario);
    g_autofree char *obstacle =
        scenario->seats->len > 0 ? tm_simulation_obstacle(rules) : g_strdup(_("Seat at least one player."));
    tm_label_show(self->problem, obstacle);
    if (obstacle)
        return;
    g_autofree char *text = tm_scenario_write(scenario);
    g_autoptr(TmDocument) document = tm_document_new(TM_FILE_SCENARIO, _("game.xml"), text);
    g_autoptr(TmWorkspace) workspace = g_object_ref(self->workspace);
    gtk_window_destroy(GTK_WINDOW(self));
    tm_workspace_open(workspace, document);
}

static gboolean is_seated(GBinding *binding, const GValue *kind, GValue *seated, gpointer data)
{
    g_value_set_boolean(seated, g_value_get_uint(kind) != NOBODY);
    return TRUE;
}

static void add_seat(TmNewGameDialog *self, TmColor color)
{
    static const guint usual[TM_MAX_PLAYERS] = {1 + TM_COMPUTER_NONE, 1 + TM_COMPUTER_CASUAL};
    const char *const kinds[] = {_("Nobody"),
                                 _("A person"),
                                 _("Computer: beginner"),
                                 _("Computer: casual"),
                                 _("Computer: sensible"),
                                 _("Computer: full strength"),
                                 NULL};
    GtkBox *row = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8));
    GtkImage *figure = tm_image_new(28);
    g_autofree char *seat = g_strconcat("seat-", tm_color_names[color], NULL);
    g_autofree char *naming = g_strdup_printf(_("%s: name"), tm_color_title(color));
    tm_image_set_figure(figure, "follower", color, TM_FIGURE_SOLID);
    self->kinds[color] = GTK_DROP_DOWN(gtk_drop_down_new_from_strings(kinds));
    g_object_set(self->kinds[color], "name", seat, "selected", usual[color], "width-request", 220, NULL);
    tm_widget_describe(self->kinds[color], tm_color_title(color));
    self->names[color] =
        g_object_new(GTK_TYPE_ENTRY, "placeholder-text", tm_color_player(color), "width-chars", 10,
                     "max-width-chars", 12, "activates-default", TRUE, NULL);
    tm_widget_describe(self->names[color], naming);
    g_object_bind_property_full(self->kinds[color], "selected", self->names[color], "sensitive",
                                G_BINDING_SYNC_CREATE, is_seated, NULL, NULL, NULL);
    gtk_box_append(row, GTK_WIDGET(figure));
    gtk_box_append(row, GTK_WIDGET(self->kinds[color]));
    gtk_box_append(row, GTK_WIDGET(self->names[color]));
    gtk_box_append(self->seats, GTK_WIDGET(row));
}

static void on_own_toggled(TmNewGameDialog *self)
{
    g_autoptr(TmScenario) scenario = read_form(self);
    tm_set_chooser_show_own(self->chooser, scenario);
}

static void offer_own_set(TmNewGameDialog *self, gboolean trying)
{
    TmSetModel *model = tm_workspace_get_tile_set(self->workspace);
    TmDocument *document = tm_set_model_get_document(model);
    if (!document || !tm_document_get_path(document) ||
        tm_problems_has_errors(tm_set_model_get_problems(model)))
        return;
    self->own = tm_tile_set_ref((TmTileSet *)tm_set_model_get_set(model));
    self->own_path = g_strdup(tm_document_get_path(document));
    g_signal_connect_swapped(self->own_check, "toggled", G_CALLBACK(on_own_toggled), self);
    g_object_set(self->own_check, "label", self->own->name ? self->own->name : self->own->id, "active",
                 trying, "visible", TRUE, NULL);
    g_object_set(self->own_first, "active", trying, "visible", self->own->tiles->len > 0, NULL);
    g_object_bind_property(self->own_check, "active", self->own_first, "sensitive", G_BINDING_SYNC_CREATE);
    on_own_toggled(self);
}

void tm_new_game_dialog_present(GtkWindow *parent, TmWorkspace *workspace, gboolean trying)
{
    TmNewGameDialog *self = g_object_new(TM_TYPE_NEW_GAME_DIALOG, "transient-for", parent, NULL);
    self->workspace = g_object_ref(workspace);
    offer_own_set(self, trying);
    gtk_window_present(GTK_WINDOW(self));
    gtk_widget_grab_focus(self->start_button);
}

static void tm_new_game_dialog_finalize(GObject *object)
{
    TmNewGameDialog *self = TM_NEW_GAME_DIALOG(object);
    g_clear_pointer(&self->own, tm_tile_set_unref);
    g_free(self->own_path);
    g_object_unref(self->workspace);
    G_OBJECT_CLASS(tm_new_game_dialog_parent_class)->finalize(object);
}

static void tm_new_game_dialog_class_init(TmNewGameDialogClass *class)
{
    G_OBJECT_CLASS(class)->finalize = tm_new_game_dialog_finalize;

    TM_TEMPLATE(class, TmNewGameDialog, "game/new-game-dialog.ui", seats, sets, own_check, own_first, problem,
                start_button);
    TM_HANDLERS(class, start);
}

static void tm_new_game_dialog_init(TmNewGameDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (TmColor color = 0; color < TM_MAX_PLAYERS; color++)
        add_seat(self, color);
    self->chooser = tm_set_chooser_add_to(self->sets, TRUE);
}
