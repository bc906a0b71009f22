#include "app/shortcuts.h"

#include <adwaita.h>
#include <glib/gi18n-lib.h>

#define WINDOW_WIDTH 900
#define WINDOW_HEIGHT 560

/* A row without keys is a heading. */
typedef struct {
    const char *title;
    const char *keys; /* As GtkShortcutLabel reads them */
} Row;

static const Row lab_rows[] = {
    {N_("Steps"), NULL},
    {N_("Next step"), "Right"},
    {N_("Previous step"), "Left"},
    {N_("Next turn"), "Page_Down"},
    {N_("Previous turn"), "Page_Up"},
    {N_("First step"), "Home"},
    {N_("Last step"), "End"},
    {N_("Down or up the list, through variations"), "Down Up"},
    {N_("Play or pause"), "p space"},
    {N_("Enter the next variation"), "v"},
    {N_("Leave the variation"), "Escape"},
    {N_("Show the rule"), "r"},
    {N_("Board"), NULL},
    {N_("Go to any cell"), "<Control>Left <Control>Right <Control>Up <Control>Down"},
    {N_("Ask about the next part of the tile"), "i"},
    {N_("Zoom in"), "plus"},
    {N_("Zoom out"), "minus"},
    {N_("Fit the board"), "0"},
    {N_("Pan"), "<Shift>Left <Shift>Right <Shift>Up <Shift>Down"},
    {N_("Show or hide the players"), "F9"},
    {N_("Show or hide the steps"), "<Shift>F9"},
    {N_("Teaching"), NULL},
    {N_("Add or change a question"), "q"},
    {N_("Next or previous answer"), "period comma"},
    {N_("Pick the answer"), "space"},
    {N_("Check the answer, or go on"), "Return"},
    {N_("Next difference between two rulings"), "d"},
    {N_("Present"), "F5"},
    {N_("Blank the presentation"), "b"},
    {NULL, NULL},
};

static const Row playing_rows[] = {
    {N_("Playing"), NULL},
    {N_("Start or stop making moves"), "m"},
    {N_("Next or previous choice"), "period comma"},
    {N_("Go to any cell"), "<Control>Left <Control>Right <Control>Up <Control>Down"},
    {N_("Play, draw or pass"), "Return"},
    {N_("Press a button"), "1...9"},
    {N_("Choose the tile"), "c"},
    {N_("Turn the tile"), "t"},
    {N_("Turn it even where it does not fit"), "<Shift>t"},
    {N_("Back to the last decision"), "BackSpace"},
    {N_("Keep the refusal"), "<Shift>k"},
    {N_("Notes and Variations"), NULL},
    {N_("Write a note"), "n"},
    {N_("Arrow, ring or label"), "a o l"},
    {N_("Keep this result"), "k"},
    {N_("Manual step"), "h"},
    {N_("Score now"), "s"},
    {N_("Name the variation"), "F2"},
    {N_("Delete from this step"), "Delete"},
    {N_("Copy the board as a picture"), "<Control><Shift>c"},
    {NULL, NULL},
};

static const Row tiles_rows[] = {
    {N_("Tiles"), NULL},
    {N_("New tile"), "<Control>t"},
    {N_("Duplicate the tile"), "<Control>d"},
    {N_("Rotate the tile"), "<Control>r"},
    {N_("Mirror the tile"), "<Control>m"},
    {N_("Move the tile earlier or later"), "<Alt>Up <Alt>Down"},
    {N_("Cut, copy or paste the tile"), "<Control>x <Control>c <Control>v"},
    {N_("Next or previous part of the tile"), "Right Left"},
    {N_("Delete the tile or part"), "Delete"},
    {N_("Menu of an edge"), "n e s w"},
    {N_("Filter the tiles"), "<Control>f"},
    {N_("Print the tiles"), "<Control>p"},
    {N_("Set details"), "<Control>i"},
    {N_("Rules"), "<Control>l"},
    {N_("Back to the list of rules"), "Escape"},
    {N_("Complete the XML"), "<Control>space"},
    {N_("Try the set in a game"), "F5"},
    {NULL, NULL},
};

static const Row position_rows[] = {
    {N_("Position"), NULL},
    {N_("Find a tile"), "<Control>f"},
    {N_("Go to the figures and tokens"), "<Control>g"},
    {N_("Go to the board"), "<Control>b"},
    {N_("Go to any cell"), "Left Right Up Down"},
    {N_("Pick up or put down"), "Return"},
    {N_("Put down, and keep holding"), "<Shift>Return"},
    {N_("Turn, or choose a figure’s place"), "r <Shift>r"},
    {N_("Select the next figure or token"), "p"},
    {N_("Select a region"), "<Shift>Left <Shift>Right <Shift>Up <Shift>Down"},
    {N_("Select all tiles"), "<Control>a"},
    {N_("Copy, cut or paste tiles"), "<Control>c <Control>x <Control>v"},
    {N_("Delete"), "Delete BackSpace"},
    {N_("Cancel"), "Escape"},
    {N_("Show or hide the side panel"), "F9"},
    {N_("Pile"), NULL},
    {N_("Move the tile earlier or later"), "<Alt>Left <Alt>Right"},
    {N_("Draw the tile first"), "<Alt>Up"},
    {NULL, NULL},
};

static const Row window_rows[] = {
    {N_("Files"), NULL},
    {N_("Gallery"), "<Alt>Home"},
    {N_("New tile set"), "<Control>n"},
    {N_("New scenario"), "<Control><Alt>n"},
    {N_("Open"), "<Control>o"},
    {N_("Save"), "<Control>s"},
    {N_("Save as"), "<Control><Shift>s"},
    {N_("Undo"), "<Control>z"},
    {N_("Redo"), "<Control><Shift>z <Control>y"},
    {N_("Window"), NULL},
    {N_("Tiles view"), "<Alt>1"},
    {N_("Position view"), "<Alt>2"},
    {N_("Lab view"), "<Alt>3"},
    {N_("Report view"), "<Alt>4"},
    {N_("Main Menu"), "F10"},
    {N_("Move a divider with the arrow keys"), "F8"},
    {N_("Open the rule reference"), "F1"},
    {N_("Open the manual"), "<Shift>F1"},
    {N_("Keyboard shortcuts"), "<Control>question"},
    {N_("New window"), "<Control><Shift>n"},
    {N_("Close the window"), "<Control>w"},
    {N_("Quit"), "<Control>q"},
    {NULL, NULL},
};

typedef struct {
    const char *name, *title, *icon_name;
    const Row *rows;
} Page;

static const Page pages[] = {
    {"window", N_("Window"), "input-keyboard-symbolic", window_rows},
    {"tiles", N_("Tiles"), "tm-tiles-symbolic", tiles_rows},
    {"position", N_("Position"), "tm-position-symbolic", position_rows},
    {"lab", N_("Lab"), "tm-lab-symbolic", lab_rows},
    {"playing", N_("Playing"), "tm-arrow-symbolic", playing_rows},
};

/* "Next step: Right" */
static char *spell_out(const Row *row)
{
    GString *words = g_string_new(_(row->title));
    g_auto(GStrv) keys = g_strsplit(row->keys, " ", -1);
    for (char **each = keys; *each; each++) {
        guint key = 0;
        GdkModifierType modifiers = 0;
        g_autofree char *label =
            gtk_accelerator_parse(*each, &key, &modifiers) ? gtk_accelerator_get_label(key, modifiers) : NULL;
        g_string_append_printf(words, "%s %s", each == keys ? ":" : ",", label ? label : *each);
    }
    return g_string_free(words, FALSE);
}

static GtkWidget *row_new(const Row *row)
{
    g_autofree char *spoken = spell_out(row);
    AdwActionRow *widget =
        g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", _(row->title), NULL);
    GtkWidget *keys =
        g_object_new(GTK_TYPE_SHORTCUT_LABEL, "accelerator", row->keys, "valign", GTK_ALIGN_CENTER, NULL);
    adw_action_row_add_suffix(widget, keys);
    gtk_accessible_reset_relation(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
    gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL, spoken, -1);
    return GTK_WIDGET(widget);
}

static AdwPreferencesPage *page_new(const Page *page)
{
    AdwPreferencesPage *widget = g_object_new(ADW_TYPE_PREFERENCES_PAGE, "name", page->name, "title",
                                              _(page->title), "icon-name", page->icon_name, NULL);
    AdwPreferencesGroup *group = NULL;
    for (const Row *row = page->rows; row->title; row++) {
        if (row->keys) {
            adw_preferences_group_add(group, row_new(row));
        } else {
            g_autofree char *title = g_markup_escape_text(_(row->title), -1);
            group = g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);
            adw_preferences_page_add(widget, group);
        }
    }
    return widget;
}

void tm_shortcuts_show(GtkWindow *parent, const char *view)
{
    AdwPreferencesWindow *window = g_object_new(
        ADW_TYPE_PREFERENCES_WINDOW, "title", _("Keyboard Shortcuts"), "transient-for", parent,
        "destroy-with-parent", TRUE, "default-width", WINDOW_WIDTH, "default-height", WINDOW_HEIGHT, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(window), "key-list");
    for (guint i = 0; i < G_N_ELEMENTS(pages); i++) {
        adw_preferences_window_add(window, page_new(&pages[i]));
        if (g_str_equal(pages[i].name, view))
            adw_preferences_window_set_visible_page_name(window, view);
    }
    gtk_window_present(GTK_WINDOW(window));
}
