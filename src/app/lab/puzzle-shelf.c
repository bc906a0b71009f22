#include "app/lab/puzzle-shelf.h"

#include <glib/gi18n-lib.h>

#include "app/lab/example-card.h"
#include "app/puzzle/record.h"
#include "app/widgets/helpers.h"
#include "app/widgets/pace.h"
#include "formats/puzzles.h"
#include "words/names.h"

/* Each is a drop-down whose first choice is any. A card has its own choice for each, as data of the same
 * name. */
enum {
    THEME,
    LEVEL,
    RECORD,
    N_FILTERS
};

static const char *const filter_names[N_FILTERS] = {"puzzle-theme", "puzzle-level", "puzzle-record"};

typedef struct {
    GtkFlowBox *shelf;
    GtkWidget *bar;
    GtkDropDown *filters[N_FILTERS];
    GtkLabel *tally;
} Shelf;

static guint choice_of(gpointer card, guint filter)
{
    return GPOINTER_TO_UINT(g_object_get_data(card, filter_names[filter]));
}

static const char *word_of(const Shelf *self, gpointer card, guint filter)
{
    return gtk_string_list_get_string(GTK_STRING_LIST(gtk_drop_down_get_model(self->filters[filter])),
                                      choice_of(card, filter));
}

static gboolean is_wanted(GtkFlowBoxChild *child, gpointer data)
{
    const Shelf *self = data;
    for (guint filter = 0; filter < N_FILTERS; filter++) {
        guint wanted = gtk_drop_down_get_selected(self->filters[filter]);
        if (wanted > 0 && wanted != choice_of(gtk_flow_box_child_get_child(child), filter))
            return FALSE;
    }
    return TRUE;
}

static void show_records(Shelf *self)
{
    guint count = 0;
    guint solved = 0;
    for (GtkFlowBoxChild *child; (child = gtk_flow_box_get_child_at_index(self->shelf, (int)count));
         count++) {
        GtkWidget *card = gtk_flow_box_child_get_child(child);
        TmPuzzleRecord record = tm_puzzle_record(gtk_widget_get_name(card));
        g_object_set_data(G_OBJECT(card), filter_names[RECORD], GUINT_TO_POINTER(record + 1));
        const char *mark = record == TM_PUZZLE_SOLVED ? "✓ " : record == TM_PUZZLE_FAILED ? "↻ " : "";
        g_autofree char *topic =
            g_strconcat(mark, word_of(self, card, LEVEL), " · ", word_of(self, card, THEME), NULL);
        tm_example_card_set_topic(TM_EXAMPLE_CARD(card), topic);
        gtk_accessible_update_property(GTK_ACCESSIBLE(card), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                       word_of(self, card, RECORD), -1);
        solved += record == TM_PUZZLE_SOLVED;
    }
    tm_label_printf(self->tally, _("Solved: %1$u of %2$u"), solved, count);
    gtk_flow_box_invalidate_filter(self->shelf);
}

/* The rules that one must know: those of the last set that it uses. */
static guint find_theme(Shelf *self, const TmScenario *puzzle)
{
    GtkStringList *themes = GTK_STRING_LIST(gtk_drop_down_get_model(self->filters[THEME]));
    const char *title = tm_expansion_title(g_array_index(puzzle->uses, TmUse, puzzle->uses->len - 1).set->id);
    guint index = 1;
    while (gtk_string_list_get_string(themes, index) &&
           !g_str_equal(gtk_string_list_get_string(themes, index), title))
        index++;
    if (!gtk_string_list_get_string(themes, index))
        gtk_string_list_append(themes, title);
    return index;
}

static void add_bar(Shelf *self)
{
    const char *const choices[N_FILTERS][5] = {
        {_("Any theme")},
        {_("Any level"), _("Easy"), _("Medium"), _("Hard")},
        {_("Solved or not"), _("Not tried yet"), _("To try again"), _("Solved")}};
    const char *const labels[N_FILTERS] = {_("Theme"), _("Difficulty"), _("Progress")};
    GtkWidget *stack = gtk_widget_get_parent(GTK_WIDGET(self->shelf));
    self->bar = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
    for (guint filter = 0; filter < N_FILTERS; filter++) {
        self->filters[filter] = GTK_DROP_DOWN(gtk_drop_down_new_from_strings(choices[filter]));
        gtk_widget_set_name(GTK_WIDGET(self->filters[filter]), filter_names[filter]);
        tm_widget_describe(self->filters[filter], labels[filter]);
        g_signal_connect_object(self->filters[filter], "notify::selected",
                                G_CALLBACK(gtk_flow_box_invalidate_filter), self->shelf, G_CONNECT_SWAPPED);
        gtk_box_append(GTK_BOX(self->bar), GTK_WIDGET(self->filters[filter]));
    }
    self->tally = GTK_LABEL(tm_label_new(NULL, "dim-label"));
    gtk_widget_set_hexpand(GTK_WIDGET(self->tally), TRUE);
    gtk_box_append(GTK_BOX(self->bar), GTK_WIDGET(self->tally));
    gtk_widget_insert_before(self->bar, gtk_widget_get_parent(stack), stack);
}

static void show_bar(GtkStack *stack, GParamSpec *property, GtkWidget *bar)
{
    gtk_widget_set_visible(bar,
                           gtk_stack_get_visible_child(stack) == g_object_get_data(G_OBJECT(bar), "shelf"));
}

void tm_puzzle_shelf_fill(GtkFlowBox *shelf)
{
    Shelf *self = g_new0(Shelf, 1);
    g_auto(GStrv) ids = tm_builtin_puzzle_ids();
    self->shelf = shelf;
    add_bar(self);
    for (char **id = ids; *id; id++) {
        g_autoptr(TmScenario) puzzle = tm_builtin_puzzle(*id, NULL);
        GtkWidget *card = tm_example_card_new(*id, puzzle, NULL, "lab.open-example");
        g_object_set_data(G_OBJECT(card), filter_names[THEME], GUINT_TO_POINTER(find_theme(self, puzzle)));
        g_object_set_data(G_OBJECT(card), filter_names[LEVEL], GUINT_TO_POINTER(puzzle->puzzle.difficulty));
        gtk_flow_box_append(shelf, card);
        gtk_widget_set_focusable(gtk_widget_get_parent(card), FALSE);
        tm_pace_hold(card);
    }
    gtk_flow_box_set_filter_func(shelf, is_wanted, self, g_free);
    show_records(self);
    g_object_set_data(G_OBJECT(self->bar), "shelf", shelf);
    g_signal_connect_swapped(shelf, "map", G_CALLBACK(show_records), self);
    g_signal_connect_object(gtk_widget_get_parent(GTK_WIDGET(shelf)), "notify::visible-child",
                            G_CALLBACK(show_bar), self->bar, 0);
}
