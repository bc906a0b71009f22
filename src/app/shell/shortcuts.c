#include "app/shell/shortcuts.h"

#include "app/widgets/keys.h"
#include "app/widgets/pace.h"

#include <adwaita.h>
#include <glib/gi18n-lib.h>

#define WINDOW_WIDTH 900
#define WINDOW_HEIGHT 560
#define LABELS_TO_A_ROW 5

/* "Next step: Right" */
static char *spell_out(const TmKeyRow *row, const char *listed)
{
    GString *words = g_string_new(_(row->title));
    g_auto(GStrv) keys = g_strsplit(listed, " ", -1);
    for (char **each = keys; *each; each++) {
        guint key = 0;
        GdkModifierType modifiers = 0;
        g_autofree char *label =
            gtk_accelerator_parse(*each, &key, &modifiers) ? gtk_accelerator_get_label(key, modifiers) : NULL;
        g_string_append_printf(words, "%s %s", each == keys ? ":" : ",", label ? label : *each);
    }
    return g_string_free(words, FALSE);
}

static GtkWidget *row_new(const TmKeyRow *row)
{
    g_autoptr(GRegex) unlisted = g_regex_new("\\|\\S+", 0, 0, NULL);
    g_autofree char *all = tm_key_row_get_keys(row);
    g_autofree char *listed = g_regex_replace_literal(unlisted, all, -1, 0, "", 0, NULL);
    g_autofree char *spoken = spell_out(row, listed);
    AdwActionRow *widget =
        g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", _(row->title), NULL);
    GtkWidget *keys =
        g_object_new(GTK_TYPE_SHORTCUT_LABEL, "accelerator", listed, "valign", GTK_ALIGN_CENTER, NULL);
    adw_action_row_add_suffix(widget, keys);
    gtk_accessible_reset_relation(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
    gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL, spoken, -1);
    return GTK_WIDGET(widget);
}

/* How far the pages have been filled. */
typedef struct {
    GPtrArray *pages; /* Those that are not full yet. The last is being filled */
    const TmKeyRow *row;
    AdwPreferencesGroup *group;
} Filling;

static void free_filling(gpointer data)
{
    g_autofree Filling *filling = data;
    g_ptr_array_unref(filling->pages);
}

static void fill_pages(gpointer window)
{
    Filling *filling = g_object_get_data(window, "filling");
    while (filling->pages->len > 0 && tm_pace_may_add(window, LABELS_TO_A_ROW, fill_pages)) {
        gpointer page = filling->pages->pdata[filling->pages->len - 1];
        const TmKeyRow *row = filling->row =
            (filling->row ? filling->row : (const TmKeyRow *)g_object_get_data(page, "keys")) + 1;
        if (row->page || (!row->title && !row->keys)) {
            g_ptr_array_remove_index(filling->pages, filling->pages->len - 1);
            filling->row = NULL;
        } else if (row->title && row->keys) {
            adw_preferences_group_add(filling->group, row_new(row));
        } else if (row->title) {
            g_autofree char *title = g_markup_escape_text(_(row->title), -1);
            filling->group = g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);
            adw_preferences_page_add(page, filling->group);
        }
    }
}

void tm_shortcuts_show(GtkWindow *parent, const char *view)
{
    AdwPreferencesWindow *window = g_object_new(
        ADW_TYPE_PREFERENCES_WINDOW, "title", _("Keyboard Shortcuts"), "transient-for", parent,
        "destroy-with-parent", TRUE, "default-width", WINDOW_WIDTH, "default-height", WINDOW_HEIGHT, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(window), "key-list");
    Filling *filling = g_new0(Filling, 1);
    filling->pages = g_ptr_array_new();
    g_object_set_data_full(G_OBJECT(window), "filling", filling, free_filling);
    for (const TmKeyRow *row = tm_keys; row->title || row->keys; row++) {
        if (!row->page)
            continue;
        AdwPreferencesPage *page = g_object_new(ADW_TYPE_PREFERENCES_PAGE, "name", row->page, "title",
                                                _(row->title), "icon-name", row->icon_name, NULL);
        g_object_set_data(G_OBJECT(page), "keys", (gpointer)row);
        adw_preferences_window_add(window, page);
        gboolean is_shown = g_strcmp0(row->page, view) == 0;
        g_ptr_array_insert(filling->pages, is_shown ? -1 : 0, page);
        if (is_shown)
            adw_preferences_window_set_visible_page(window, page);
    }
    tm_pace_wait_a_frame(window, fill_pages);
    gtk_window_present(GTK_WINDOW(window));
}
