#include "app/shell/shortcuts.h"

#include "app/widgets/helpers.h"
#include "app/widgets/keys.h"
#include "app/widgets/pace.h"

#include <adwaita.h>
#include <glib/gi18n-lib.h>

#define WINDOW_WIDTH 900
#define WINDOW_HEIGHT 560
#define LABELS_TO_A_ROW 5

/* Keys that GTK names by a speck, or not as keyboards do. */
static const struct {
    guint key;
    const char *name;
    const char *cap; /* If it is not the name */
} key_names[] = {
    {GDK_KEY_Left, N_("Left arrow"), "←"},   {GDK_KEY_Right, N_("Right arrow"), "→"},
    {GDK_KEY_Up, N_("Up arrow"), "↑"},       {GDK_KEY_Down, N_("Down arrow"), "↓"},
    {GDK_KEY_Page_Up, N_("Page Up"), NULL},  {GDK_KEY_Page_Down, N_("Page Down"), NULL},
    {GDK_KEY_Return, N_("Enter"), NULL},     {GDK_KEY_BackSpace, N_("Backspace"), NULL},
    {GDK_KEY_period, N_("Full stop"), NULL}, {GDK_KEY_comma, N_("Comma"), NULL},
    {GDK_KEY_plus, N_("Plus"), NULL},        {GDK_KEY_minus, N_("Minus"), NULL},
};

/* "Ctrl+Up arrow"; or, for a cap, "Ctrl+↑". */
static char *name_key(const char *accelerator, gboolean for_cap)
{
    guint key = 0;
    GdkModifierType modifiers = 0;
    if (!gtk_accelerator_parse(accelerator, &key, &modifiers))
        return g_strdup(accelerator);
    for (guint i = 0; i < G_N_ELEMENTS(key_names); i++) {
        if (key_names[i].key != key)
            continue;
        g_autofree char *held = gtk_accelerator_get_label(GDK_KEY_a, modifiers);
        held[strlen(held) - 1] = '\0';
        return g_strconcat(held, for_cap && key_names[i].cap ? key_names[i].cap : _(key_names[i].name), NULL);
    }
    return gtk_accelerator_get_label(key, modifiers);
}

/* Its title, such as "Next step: Right arrow", is what the search matches and shows, and what is spoken. */
static GtkWidget *row_new(const TmKeyRow *row)
{
    g_autofree char *all = tm_key_row_get_keys(row);
    g_auto(GStrv) keys = g_strsplit(all, " ", -1);
    g_autoptr(GString) title = g_string_new(_(row->title));
    GtkBox *box =
        g_object_new(GTK_TYPE_BOX, "spacing", 6, "css-classes", (const char *[]){"key-row", NULL}, NULL);
    GtkWidget *label = tm_label_new(_(row->title), NULL);
    gtk_widget_set_hexpand(label, TRUE);
    gtk_box_append(box, label);
    for (char **key = keys; *key; key++) {
        (*key)[strcspn(*key, "|")] = '\0';
        g_autofree char *name = name_key(*key, FALSE);
        g_autofree char *cap = name_key(*key, TRUE);
        g_string_append_printf(title, "%s %s", key == keys ? ":" : ",", name);
        gtk_box_append(box, g_object_new(GTK_TYPE_LABEL, "label", cap, "valign", GTK_ALIGN_CENTER,
                                         "css-classes", (const char *[]){"key-cap", NULL}, NULL));
    }
    GtkWidget *widget = g_object_new(ADW_TYPE_PREFERENCES_ROW, "use-markup", FALSE, "title", title->str,
                                     "activatable", FALSE, "child", box, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL, title->str, -1);
    return widget;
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
