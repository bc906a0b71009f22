/* The move picker's buttons: one for each choice, and one for each tile that may be chosen. */
#include <glib/gi18n-lib.h>

#include "app/stage/move-picker-private.h"
#include "app/widgets/helpers.h"
#include "app/widgets/icon.h"
#include "formats/tileset/builtin.h"
#include "words/nouns.h"
#include "words/prompts.h"

#define FIGURE_SIZE 24
#define TILE_SIZE 56
#define N_NUMBER_KEYS 9
#define MOST_NAMED 5 /* Buttons that leave room for the figures' names */
#define MOST_ENTERED 999

const TmDecisionChoice *tm_move_picker_nth_choice(TmMovePicker *self, guint index)
{
    for (guint i = 0; !self->asking && i < self->choices->len; i++) {
        const TmDecisionChoice *choice = self->choices->pdata[i];
        if (!choice->aside && index-- == 0)
            return choice;
    }
    return NULL;
}

const TmDecisionChoice *tm_move_picker_usual_choice(TmMovePicker *self)
{
    TmAction usual = tm_action_new(&tm_verb_end_turn);
    gboolean opening = tm_game_awaits_tile(self->game);
    if (!opening)
        tm_game_default_action(self->game, &usual);
    const TmDecisionChoice *choice = NULL;
    for (guint i = 0; (choice = tm_move_picker_nth_choice(self, i)); i++)
        if (opening || choice->by_chance || choice->pattern.verb == &tm_verb_discard ||
            (choice->pattern.verb == usual.verb && !tm_choice_has_places(choice)))
            break;
    return choice;
}

static const TmDecisionChoice *choice_of(gpointer button)
{
    return g_object_get_data(button, "choice");
}

/* The keys that follow are for the board. */
static void put_menus_away(TmMovePicker *self)
{
    gtk_menu_button_popdown(self->aside_button);
    gtk_menu_button_popdown(self->tile_button);
    gtk_widget_grab_focus(GTK_WIDGET(self->board));
}

static void on_choice_clicked(TmMovePicker *self, GtkButton *button)
{
    put_menus_away(self);
    tm_move_picker_choose(self, choice_of(button));
}

/* The pointer or the focus has come to a button, or left it. */
static void on_crossed(TmMovePicker *self, GParamSpec *property, GtkEventController *controller)
{
    GtkWidget *button = gtk_event_controller_get_widget(controller);
    gboolean inside = FALSE;
    g_object_get(controller, property->name, &inside, NULL);
    if (!self->choices || !g_ptr_array_find(self->choices, choice_of(button), NULL))
        return;
    self->pointed = inside ? choice_of(button) : NULL;
    tm_move_picker_show(self);
}

/* Its name, by which styles and tests know it, is "choice-VERB", then its figure, or "place" if places
 * follow. */
static void name_button(GtkWidget *button, const TmDecisionChoice *choice, const char *figure)
{
    const char *detail = tm_choice_has_places(choice) ? "place" : NULL;
    g_autofree char *name =
        g_strjoin("-", "choice", choice->pattern.verb->name, figure ? figure : detail, NULL);
    gtk_widget_set_name(button, name);
}

/* The type of the figure that the action names, or NULL. */
static const char *figure_named(const TmGame *game, const TmAction *action)
{
    const TmParam *param = tm_verb_find_param(action->verb, TM_PARAM_FIGURE_KIND);
    if (!param)
        return NULL;
    TmFigureKind kind = (param->slot == TM_SLOT_SOURCE ? action->source : action->target).kind;
    return tm_ruleset_figure_name(tm_game_rules(game), kind == TM_NO_FIGURE ? TM_FOLLOWER : kind);
}

/* The figure, with a word on what is done with it; or, if it is simply deployed, on what it is. */
static GtkWidget *figure_face_new(TmMovePicker *self, const TmDecisionChoice *choice, const char *figure)
{
    TmPlayer mover = tm_move_picker_get_mover(self, choice);
    GtkImage *image = tm_image_new(FIGURE_SIZE);
    tm_image_set_figure(image, figure, self->cast.colors[mover], TM_FIGURE_SOLID);
    gboolean is_deployed = choice->pattern.verb == &tm_verb_deploy;
    if (is_deployed && tm_move_picker_nth_choice(self, MOST_NAMED))
        return GTK_WIDGET(image);
    g_autofree char *caption = is_deployed ? g_strdup(tm_figure_title_in(tm_game_rules(self->game), figure))
                                           : tm_prompt_for_action(self->game, &self->cast, &choice->pattern,
                                                                  mover, TM_PROMPT_CAPTION);
    GtkWidget *face = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4);
    gtk_box_append(GTK_BOX(face), GTK_WIDGET(image));
    gtk_box_append(GTK_BOX(face), gtk_label_new(caption));
    return face;
}

static GtkWidget *button_new(TmMovePicker *self, const TmDecisionChoice *choice, guint number)
{
    const TmAction *pattern = &choice->pattern;
    TmPlayer mover = tm_move_picker_get_mover(self, choice);
    gboolean is_mode = tm_choice_has_places(choice);
    g_autofree char *label =
        tm_prompt_for_action(self->game, &self->cast, pattern, mover,
                             is_mode || choice->by_chance ? TM_PROMPT_MODE : TM_PROMPT_BUTTON);
    g_autofree char *keyed = g_strdup_printf("%s (%u)", label, number);
    GtkWidget *button = is_mode && !choice->aside ? gtk_toggle_button_new_with_label(label)
                                                  : gtk_button_new_with_label(label);
    const char *figure = figure_named(self->game, pattern);
    if (figure && !choice->aside)
        gtk_button_set_child(GTK_BUTTON(button), figure_face_new(self, choice, figure));
    const TmParam *tile = tm_verb_find_param(pattern->verb, TM_PARAM_TILE);
    if (tile && !choice->aside && !choice->by_chance && tm_game_is_interrupted(self->game)) {
        GtkImage *image = tm_image_new(TILE_SIZE);
        tm_image_set_tile(image, tm_ruleset_tile(tm_game_rules(self->game), tm_action_value(pattern, tile)),
                          0);
        gtk_button_set_child(GTK_BUTTON(button), GTK_WIDGET(image));
    }
    tm_widget_describe(button, !choice->aside && number <= N_NUMBER_KEYS ? keyed : label);
    name_button(button, choice, figure);
    gtk_widget_set_focus_on_click(button, FALSE);
    g_object_set_data(G_OBJECT(button), "choice", (gpointer)choice);
    g_signal_connect_object(button, "clicked", G_CALLBACK(on_choice_clicked), self, G_CONNECT_SWAPPED);

    GtkEventController *motion = gtk_event_controller_motion_new();
    g_signal_connect_object(motion, "notify::contains-pointer", G_CALLBACK(on_crossed), self,
                            G_CONNECT_SWAPPED);
    gtk_widget_add_controller(button, motion);
    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_object(focus, "notify::is-focus", G_CALLBACK(on_crossed), self, G_CONNECT_SWAPPED);
    gtk_widget_add_controller(button, focus);
    return button;
}

static void on_number_entered(TmMovePicker *self, GtkButton *button)
{
    GtkSpinButton *entry = GTK_SPIN_BUTTON(gtk_widget_get_prev_sibling(GTK_WIDGET(button)));
    TmAction action = choice_of(button)->pattern;
    gtk_spin_button_update(entry);
    action.value = (guint32)gtk_spin_button_get_value_as_int(entry);
    put_menus_away(self);
    tm_move_picker_try(self, action, TM_NO_PLAYER);
}

/* For a verb that takes a number, of which the buttons offer only some. */
static GtkWidget *number_entry_new(TmMovePicker *self, const TmDecisionChoice *choice)
{
    g_autofree char *label = tm_prompt_for_action(self->game, &self->cast, &choice->pattern,
                                                  tm_move_picker_get_mover(self, choice), TM_PROMPT_MODE);
    GtkWidget *box = g_object_new(GTK_TYPE_BOX, "css-classes", TM_NAMES("linked"), NULL);
    GtkWidget *entry = gtk_spin_button_new_with_range(0, MOST_ENTERED, 1);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "label", label, "name", "choice-number", NULL);
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(entry), (int)choice->pattern.value + 1);
    tm_widget_describe(entry, label);
    g_object_set_data(G_OBJECT(button), "choice", (gpointer)choice);
    g_signal_connect_object(button, "clicked", G_CALLBACK(on_number_entered), self, G_CONNECT_SWAPPED);
    gtk_box_append(GTK_BOX(box), entry);
    gtk_box_append(GTK_BOX(box), button);
    return box;
}

void tm_move_picker_build_buttons(TmMovePicker *self)
{
    gtk_menu_button_popdown(self->aside_button);
    gtk_menu_button_popdown(self->tile_button);
    tm_box_clear(self->buttons);
    tm_box_clear(self->asides);
    gboolean deciding = self->choices && !self->asking;
    guint number = 0;
    for (guint i = 0; deciding && i < self->choices->len; i++) {
        const TmDecisionChoice *choice = self->choices->pdata[i];
        GtkWidget *button = button_new(self, choice, choice->aside ? 0 : ++number);
        tm_widget_set_style(button, "flat", choice->aside);
        tm_widget_set_style(button, "suggested-action", choice == tm_move_picker_usual_choice(self));
        /* The prompt says all there is to say of a choice of places that has no rival. */
        gtk_widget_set_visible(button, choice->aside || !tm_choice_has_places(choice) ||
                                           tm_move_picker_nth_choice(self, 1));
        gtk_box_append(choice->aside ? self->asides : self->buttons, button);
    }
    const TmDecisionChoice *last = number > 0 ? tm_move_picker_nth_choice(self, number - 1) : NULL;
    if (last && tm_verb_find_param(last->pattern.verb, TM_PARAM_NUMBER))
        gtk_box_append(self->asides, number_entry_new(self, last));
    gtk_widget_set_visible(GTK_WIDGET(self->aside_button),
                           gtk_widget_get_first_child(GTK_WIDGET(self->asides)) != NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->tile_button), deciding && !self->pile_only &&
                                                              tm_game_awaits_tile(self->game) &&
                                                              tm_game_pile_size(self->game) > 0);
    gtk_widget_set_visible(self->cancel_button, self->asking);
    gtk_widget_set_visible(GTK_WIDGET(self->extras), !self->asking);
}

void tm_move_picker_show_mode(TmMovePicker *self)
{
    for (GtkWidget *button = gtk_widget_get_first_child(GTK_WIDGET(self->buttons)); button;
         button = gtk_widget_get_next_sibling(button))
        if (GTK_IS_TOGGLE_BUTTON(button))
            gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(button), choice_of(button) == self->aim.choice);
}

/* Tiles */

static void on_tile_clicked(TmMovePicker *self, GtkWidget *button)
{
    TmTileKind kind = tm_ruleset_find_tile(tm_game_rules(self->game), gtk_widget_get_name(button));
    put_menus_away(self);
    tm_move_picker_try(self, tm_game_take_tile(self->game, kind), TM_NO_PLAYER);
}

static GtkWidget *tile_button_new(TmMovePicker *self, TmTileKind kind)
{
    const TmTile *tile = tm_ruleset_tile(tm_game_rules(self->game), kind);
    guint left = tm_game_pile_count(self->game, kind);
    g_autofree char *count = g_strdup_printf("×%u", left);
    g_autofree char *title = tm_noun_tile(tile);
    g_autofree char *words = g_strdup_printf(
        g_dngettext(GETTEXT_PACKAGE, "%s, %u left in the pile", "%s, %u left in the pile", left), title,
        left);
    GtkImage *image = tm_image_new(TILE_SIZE);
    tm_image_set_tile(image, tile, 0);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2);
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(image));
    gtk_box_append(GTK_BOX(box), gtk_label_new(count));
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", box, "name", tile->name, "has-frame", FALSE,
                                     "focus-on-click", FALSE, NULL);
    tm_widget_set_style(button, "used-up", left == 0);
    tm_widget_describe(button, words);
    g_signal_connect_object(button, "clicked", G_CALLBACK(on_tile_clicked), self, G_CONNECT_SWAPPED);
    return g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "child", button, "focusable", FALSE, NULL);
}

void tm_move_picker_fill_tiles(GtkMenuButton *button, gpointer picker)
{
    TmMovePicker *self = picker;
    for (GtkWidget *old = NULL; (old = gtk_widget_get_first_child(GTK_WIDGET(self->tiles)));)
        gtk_flow_box_remove(self->tiles, old);
    int own = 0; /* The tiles of the user's files come first */
    for (TmTileKind kind = 0; kind < tm_ruleset_n_tiles(tm_game_rules(self->game)); kind++) {
        const TmTile *tile = tm_ruleset_tile(tm_game_rules(self->game), kind);
        if (!tile->first_part &&
            !(tile->next_part && tm_ruleset_copies(tm_game_rules(self->game), kind) == 0))
            gtk_flow_box_insert(self->tiles, tile_button_new(self, kind),
                                tile->set == tm_builtin_tile_set(tile->set->id) ? -1 : own++);
    }
}
