#include "app/position/tray.h"

#include <glib/gi18n-lib.h>

#include "app/class.h"
#include "app/position/pointer.h"
#include "app/position/words.h"
#include "app/widgets/helpers.h"
#include "app/widgets/icon.h"
#include "app/widgets/pace.h"
#include "expansions/kit.h"

#define ICON_SIZE 26
#define COLUMNS 5
#define MAX_HEIGHT 224

struct _TmTray {
    AdwBin parent_instance;

    TmWorkbench *bench;
    GtkGrid *grid;
    GPtrArray *buttons; /* Which the grid owns. They are reused, so that the focus stays */
    guint n_shown;
    int column, row; /* Where the next goes */
};

G_DEFINE_FINAL_TYPE(TmTray, tm_tray, ADW_TYPE_BIN)

static guint chosen_signal;

static void on_clicked(TmTray *self, GtkButton *button)
{
    TmItem item = *tm_widget_get_item(button);
    g_signal_emit(self, chosen_signal, 0, &item);
}

static GtkWidget *new_button(TmTray *self)
{
    GtkWidget *content = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    gtk_box_append(GTK_BOX(content), GTK_WIDGET(tm_image_new(ICON_SIZE)));
    gtk_box_append(GTK_BOX(content), g_object_new(GTK_TYPE_LABEL, "valign", GTK_ALIGN_END, NULL));
    gtk_widget_set_halign(content, GTK_ALIGN_CENTER);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", content, "has-frame", FALSE, NULL);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_clicked), self);
    gtk_grid_attach(self->grid, button, self->column, self->row, 1, 1);
    return button;
}

static void end_row(TmTray *self)
{
    self->row += self->column > 0;
    self->column = 0;
}

/* Gives the button's image, for the caller to paint. */
static GtkImage *add_button(TmTray *self, TmItem item, const char *name, const char *count,
                            const char *description)
{
    if (self->n_shown == self->buttons->len)
        g_ptr_array_add(self->buttons, new_button(self));
    GtkWidget *button = self->buttons->pdata[self->n_shown++];
    GtkWidget *content = gtk_button_get_child(GTK_BUTTON(button));
    g_object_set(
        gtk_layout_manager_get_layout_child(gtk_widget_get_layout_manager(GTK_WIDGET(self->grid)), button),
        "column", self->column, "row", self->row, NULL);
    if (++self->column == COLUMNS)
        end_row(self);
    if (!g_str_equal(gtk_widget_get_name(button), name))
        gtk_widget_set_name(button, name);
    tm_widget_set_item(button, item);
    tm_widget_describe(button, description);
    tm_label_show(GTK_LABEL(gtk_widget_get_last_child(content)), count);
    return GTK_IMAGE(gtk_widget_get_first_child(content));
}

static void refill(TmTray *self);

static gboolean has_time(TmTray *self)
{
    return self->n_shown < self->buttons->len || tm_pace_may_add(self, 1, TM_RESUME(refill));
}

static void add_figure(TmTray *self, TmPlayer player, TmFigureKind kind)
{
    TmWorkbench *bench = self->bench;
    TmItem item = {.kind = TM_ITEM_FIGURE,
                   .type = g_intern_string(tm_ruleset_figure_name(bench->rules, kind)),
                   .color = tm_scenario_color(bench->scenario, player)};
    guint left = tm_game_supply(bench->game, player, kind);
    g_autofree char *title = tm_item_title(bench, &item);
    g_autofree char *name = g_strconcat(tm_color_names[item.color], ":", item.type, NULL);
    g_autofree char *count = g_strdup_printf("%u", left);
    /* Translators: a figure, and how many are in its player's supply. */
    g_autofree char *description = g_strdup_printf(_("%s: %u in the supply"), title, left);
    tm_image_set_figure(add_button(self, item, name, count, description), item.type, item.color,
                        left > 0 ? TM_FIGURE_SOLID : TM_FIGURE_GHOST);
}

static int next_number(const TmScenario *scenario, const TmComponent *type)
{
    int highest = 0;
    for (guint i = 0; i < scenario->position.tokens->len; i++) {
        const TmToken *token = &g_array_index(scenario->position.tokens, TmWrittenToken, i).token;
        if (token->type == type)
            highest = MAX(highest, token->number);
    }
    return highest + 1;
}

static void add_token(TmTray *self, const TmComponent *type, gboolean spent, TmPlayer owner)
{
    TmItem item = {.kind = TM_ITEM_TOKEN, .token = tm_token_at(type, TM_NOWHERE)};
    item.token.spent = spent;
    item.token.player = owner;
    item.color = type->owned ? tm_scenario_color(self->bench->scenario, owner) : 0;
    /* Tokens that get used up are numbered in turn. Any other number is a height. */
    if (type->numbered)
        item.token.number = type->spent ? next_number(self->bench->scenario, type) : 1;
    TmSceneToken shown = tm_item_scene_token(self->bench, &item);
    g_autofree char *name =
        g_strconcat(type->owned ? tm_color_names[item.color] : "", type->owned ? ":" : "", shown.kind, NULL);
    g_autofree char *title = tm_item_title(self->bench, &item);
    tm_image_set_icon(
        add_button(self, item, name, NULL, title),
        &(TmIcon){.kind = TM_ICON_TOKEN, .name = shown.kind, .number = shown.number, .face = shown.face});
}

static void add_all(TmTray *self, const TmRuleset *rules)
{
    for (guint player = 0; player < self->bench->scenario->seats->len; player++) {
        for (guint kind = 0; kind < tm_ruleset_n_figures(rules) && has_time(self); kind++)
            add_figure(self, (TmPlayer)player, (TmFigureKind)kind);
        if (tm_ruleset_n_figures(rules) > 1)
            end_row(self);
    }
    end_row(self);
    g_autoptr(GPtrArray) tokens = tm_kit_tokens(rules);
    for (guint i = 0; i < tokens->len; i++) {
        const TmComponent *type = tokens->pdata[i];
        for (guint seat = 0; seat < (type->owned ? self->bench->scenario->seats->len : 1); seat++)
            for (int spent = FALSE; spent <= (type->spent && type->on != TM_ON_FIGURE) && has_time(self);
                 spent++)
                add_token(self, type, spent, type->owned ? (TmPlayer)seat : TM_NO_PLAYER);
    }
}

static void on_loaded(TmTray *self)
{
    self->n_shown = 0;
    self->column = self->row = 0;
    if (self->bench->game)
        add_all(self, self->bench->rules);
    while (self->buttons->len > self->n_shown)
        gtk_grid_remove(self->grid, g_ptr_array_steal_index(self->buttons, self->buttons->len - 1));
}

static void on_touched(TmTray *self)
{
    const TmItem *held = &self->bench->hand.item;
    for (guint i = 0; i < self->buttons->len; i++) {
        const TmItem *item = tm_widget_get_item(self->buttons->pdata[i]);
        tm_widget_set_style(self->buttons->pdata[i], "held",
                            item->kind == held->kind && item->type == held->type &&
                                item->color == held->color && item->token.type == held->token.type &&
                                item->token.spent == held->token.spent);
    }
}

static void refill(TmTray *self)
{
    on_loaded(self);
    on_touched(self);
}

void tm_tray_focus(TmTray *self)
{
    if (self->buttons->len > 0)
        gtk_widget_grab_focus(self->buttons->pdata[0]);
}

void tm_tray_attach(TmTray *self, TmWorkbench *bench)
{
    self->bench = bench;
    g_signal_connect_object(bench, "loaded", G_CALLBACK(on_loaded), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(bench, "touched", G_CALLBACK(on_touched), self, G_CONNECT_SWAPPED);
}

static void tm_tray_finalize(GObject *object)
{
    g_ptr_array_unref(TM_TRAY(object)->buttons);
    G_OBJECT_CLASS(tm_tray_parent_class)->finalize(object);
}

static void tm_tray_class_init(TmTrayClass *class)
{
    G_OBJECT_CLASS(class)->finalize = tm_tray_finalize;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "tray");
    chosen_signal = tm_signal_new(class, "chosen", 1, G_TYPE_POINTER);
}

static void tm_tray_init(TmTray *self)
{
    self->buttons = g_ptr_array_new();
    self->grid = g_object_new(GTK_TYPE_GRID, "column-homogeneous", TRUE, "halign", GTK_ALIGN_START, NULL);
    GtkWidget *viewport = g_object_new(GTK_TYPE_VIEWPORT, "child", self->grid, "scroll-to-focus", TRUE, NULL);
    adw_bin_set_child(ADW_BIN(self), g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                                  GTK_POLICY_NEVER, "propagate-natural-height", TRUE,
                                                  "max-content-height", MAX_HEIGHT, "child", viewport, NULL));
}
