#include "app/print/pack-dialog.h"

#include "app/print/chooser.h"
#include "publish/print/pack.h"
#include "publish/print/paths.h"

#include <glib/gi18n-lib.h>

#define PATH_KEY "tm-pack-path"
#define CHOSEN_KEY "tm-pack-chosen"
#define MAX_LIST_HEIGHT 380
#define LIST_WIDTH 440
/* Of those that go with a file. Any more are counted, and listed on request. */
#define FILES_NAMED 4

/* The dialog has shown the warnings. */
static void write_pack(const TmPackSource *source, const char *path, TmProblems *problems)
{
    g_autoptr(TmProblems) own = tm_problems_new();
    g_strfreev(tm_pack_save(source, path, own));
    if (tm_problems_has_errors(own))
        tm_problems_take(problems, own);
}

static void save(gpointer view, const char *chosen)
{
    g_autofree char *path = g_strconcat(chosen, tm_file_is_pack(chosen) ? NULL : TM_PACK_SUFFIX, NULL);
    /* The user has agreed to replace only the file that was chosen. */
    if (!tm_file_is_pack(chosen) && tm_path_is_taken(path))
        tm_tell(view, _("Cannot Save the File"), _("A pack of that name is already there."));
    else
        tm_export_set(view, write_pack, g_object_get_data(view, CHOSEN_KEY), path, _("The pack is saved"));
}

static void on_accepted(GObject *dialog, const char *response, TmView *view)
{
    g_autoptr(GStrvBuilder) chosen = g_strv_builder_new();
    GtkListBox *list = g_object_get_data(dialog, "list");
    GtkListBoxRow *row = NULL;
    for (int i = 1; (row = gtk_list_box_get_row_at_index(list, i)); i++)
        if (gtk_check_button_get_active(
                GTK_CHECK_BUTTON(adw_action_row_get_activatable_widget(ADW_ACTION_ROW(row)))))
            g_strv_builder_add(chosen, g_object_get_data(G_OBJECT(row), PATH_KEY));
    g_object_set_data_full(G_OBJECT(view), CHOSEN_KEY, g_strv_builder_end(chosen),
                           (GDestroyNotify)g_strfreev);
    tm_choose_path(view, save,
                   (TmPathRequest){_("Save a Pack"), GTK_FILE_CHOOSER_ACTION_SAVE,
                                   .document = tm_view_get_document(view),
                                   .name = g_object_get_data(dialog, "name")});
}

static guint count_unnamed(const TmPackEntry *entry)
{
    guint others = g_strv_length((GStrv)entry->files->pdata + 1);
    return entry->opens && others > FILES_NAMED + 1 ? others - FILES_NAMED : 0;
}

static char *describe(const TmPackEntry *entry, const char *warnings)
{
    GString *text = g_string_new(NULL);
    guint unnamed = count_unnamed(entry);
    g_autoptr(GString) others = g_string_new(NULL);
    for (guint i = 1; entry->files->pdata[i] && (!unnamed || i <= FILES_NAMED); i++)
        g_string_append_printf(others, "%s%s", i > 1 ? ", " : "", (const char *)entry->files->pdata[i]);
    if (unnamed)
        g_string_append_printf(text,
                               /* Translators: %1$s is a list of files. */
                               g_dngettext(GETTEXT_PACKAGE, "With %1$s and %2$u more file",
                                           "With %1$s and %2$u more files", unnamed),
                               others->str, unnamed);
    else if (entry->opens && others->len > 0)
        /* Translators: %s is a list of files. */
        g_string_append_printf(text, C_("files", "With %s"), others->str);
    g_string_append(text, text->len > 0 && (entry->fault || *warnings) ? "\n" : "");
    if (entry->fault && entry->line > 0)
        g_string_append_printf(text, _("Line %1$d: %2$s"), entry->line, entry->fault);
    else
        g_string_append(text, entry->fault ? entry->fault : warnings);
    g_autofree char *plain = g_string_free(text, FALSE);
    return g_utf8_make_valid(plain, -1);
}

static void list_files(GtkMenuButton *button, gpointer names)
{
    if (gtk_menu_button_get_popover(button))
        return;
    GtkWidget *label =
        g_object_new(GTK_TYPE_LABEL, "label", names, "name", "file-names", "xalign", 0.0, NULL);
    GtkWidget *scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", label, "propagate-natural-width",
                                       TRUE, "propagate-natural-height", TRUE, "max-content-width",
                                       LIST_WIDTH, "max-content-height", MAX_LIST_HEIGHT, NULL);
    gtk_menu_button_set_popover(button, g_object_new(GTK_TYPE_POPOVER, "child", scroller, NULL));
}

static GtkWidget *new_files_button(const TmPackEntry *entry)
{
    g_autofree char *names = g_strjoinv("\n", (GStrv)entry->files->pdata + 1);
    GtkWidget *button = g_object_new(GTK_TYPE_MENU_BUTTON, "name", "all-files", "has-frame", FALSE, "valign",
                                     GTK_ALIGN_CENTER, NULL);
    tm_widget_describe(button, _("List the Files"));
    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(button), list_files, g_utf8_make_valid(names, -1),
                                          g_free);
    return button;
}

static void add_row(GtkListBox *list, const TmPackEntry *entry, gboolean is_set, const char *warnings)
{
    g_autofree char *name = g_filename_display_name(entry->files->pdata[0]);
    g_autofree char *details = describe(entry, is_set ? warnings : "");
    GtkWidget *row = tm_check_row_new(name, details, entry->opens);
    gtk_widget_set_sensitive(adw_action_row_get_activatable_widget(ADW_ACTION_ROW(row)),
                             entry->opens && !is_set);
    if (entry->fault || (is_set && *warnings))
        adw_action_row_add_suffix(ADW_ACTION_ROW(row),
                                  g_object_new(GTK_TYPE_IMAGE, "icon-name", "dialog-warning-symbolic",
                                               "css-classes",
                                               (const char *[]){entry->opens ? "warning" : "error", NULL},
                                               "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
    if (count_unnamed(entry))
        adw_action_row_add_suffix(ADW_ACTION_ROW(row), new_files_button(entry));
    g_object_set_data_full(G_OBJECT(row), PATH_KEY, g_strdup(entry->path), g_free);
    gtk_list_box_append(list, row);
}

void tm_pack_dialog_show(TmView *view)
{
    TmDocument *document = tm_view_get_document(view);
    TmPackSource source = {.text = tm_document_get_text(document), .file = tm_document_get_path(document)};
    g_autoptr(TmProblems) problems = tm_problems_new();
    g_autoptr(GPtrArray) entries = tm_pack_survey(&source, problems);
    g_autofree char *warnings = tm_problems_summarize(problems);
    GtkListBox *list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, "css-classes",
                                    (const char *[]){"boxed-list", NULL}, "valign", GTK_ALIGN_START, NULL);
    for (guint i = 0; i < entries->len; i++)
        add_row(list, entries->pdata[i], i == 0, warnings);

    GtkWidget *scroller =
        g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", list, "hscrollbar-policy", GTK_POLICY_NEVER,
                     "propagate-natural-height", TRUE, "max-content-height", MAX_LIST_HEIGHT, "width-request",
                     LIST_WIDTH, NULL);
    AdwMessageDialog *dialog =
        tm_ask(view, _("Save a Pack"), _("Whoever gets the pack gets the ticked files."), scroller, "save",
               _("_Save…"));
    g_autofree char *stem = tm_pack_folder_name(((const TmPackEntry *)entries->pdata[0])->files->pdata[0]);
    g_object_set_data_full(G_OBJECT(dialog), "name", g_strconcat(stem, TM_PACK_SUFFIX, NULL), g_free);
    g_object_set_data(G_OBJECT(dialog), "list", list);
    g_signal_connect_object(dialog, "response::save", G_CALLBACK(on_accepted), view, 0);
}
