/* The functions here that have GTK's and GIO's names take the place of the libraries' own. */
#include "fuzz/window/desktop.h"

#include "app/harness.h"

#include <dlfcn.h>

/* File dialogs */

#define TM_TYPE_CHOOSER (tm_chooser_get_type())
G_DECLARE_FINAL_TYPE(TmChooser, tm_chooser, TM, CHOOSER, GtkNativeDialog)

struct _TmChooser {
    GtkNativeDialog parent_instance;

    GtkFileChooserAction action;
    char *name;
    GFile *file;
};

static TmChooser *shown;

static void tm_chooser_interface_init(gpointer interface)
{
}

G_DEFINE_FINAL_TYPE_WITH_CODE(TmChooser, tm_chooser, GTK_TYPE_NATIVE_DIALOG,
                              G_IMPLEMENT_INTERFACE(GTK_TYPE_FILE_CHOOSER, tm_chooser_interface_init))

static void tm_chooser_show(GtkNativeDialog *dialog)
{
    shown = TM_CHOOSER(dialog);
}

static void tm_chooser_hide(GtkNativeDialog *dialog)
{
    if (shown == TM_CHOOSER(dialog))
        shown = NULL;
}

static void tm_chooser_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    if (g_str_equal(spec->name, "action"))
        g_value_set_enum(value, (int)TM_CHOOSER(object)->action);
}

static void tm_chooser_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
}

static void tm_chooser_finalize(GObject *object)
{
    g_free(TM_CHOOSER(object)->name);
    g_clear_object(&TM_CHOOSER(object)->file);
    G_OBJECT_CLASS(tm_chooser_parent_class)->finalize(object);
}

static void tm_chooser_class_init(TmChooserClass *class)
{
    GTK_NATIVE_DIALOG_CLASS(class)->show = tm_chooser_show;
    GTK_NATIVE_DIALOG_CLASS(class)->hide = tm_chooser_hide;
    G_OBJECT_CLASS(class)->get_property = tm_chooser_get_property;
    G_OBJECT_CLASS(class)->set_property = tm_chooser_set_property;
    G_OBJECT_CLASS(class)->finalize = tm_chooser_finalize;

    guint count = 0;
    g_autofree GParamSpec **specs =
        g_object_interface_list_properties(g_type_default_interface_ref(GTK_TYPE_FILE_CHOOSER), &count);
    for (guint i = 0; i < count; i++)
        g_object_class_override_property(G_OBJECT_CLASS(class), i + 1, specs[i]->name);
}

static void tm_chooser_init(TmChooser *self)
{
}

GtkFileChooserNative *gtk_file_chooser_native_new(const char *title, GtkWindow *parent,
                                                  GtkFileChooserAction action, const char *accept_label,
                                                  const char *cancel_label)
{
    TmChooser *self = g_object_new(TM_TYPE_CHOOSER, "title", title, "transient-for", parent, NULL);
    self->action = action;
    return (GtkFileChooserNative *)self;
}

void gtk_file_chooser_add_filter(GtkFileChooser *chooser, GtkFileFilter *filter)
{
}

gboolean gtk_file_chooser_set_current_folder(GtkFileChooser *chooser, GFile *file, GError **error)
{
    return TRUE;
}

void gtk_file_chooser_set_current_name(GtkFileChooser *chooser, const char *name)
{
    g_free(TM_CHOOSER(chooser)->name);
    TM_CHOOSER(chooser)->name = g_strdup(name);
}

GFile *gtk_file_chooser_get_file(GtkFileChooser *chooser)
{
    return TM_CHOOSER(chooser)->file ? g_object_ref(TM_CHOOSER(chooser)->file) : NULL;
}

GListModel *gtk_file_chooser_get_files(GtkFileChooser *chooser)
{
    GListStore *files = g_list_store_new(G_TYPE_FILE);
    if (TM_CHOOSER(chooser)->file)
        g_list_store_append(files, TM_CHOOSER(chooser)->file);
    return G_LIST_MODEL(files);
}

gboolean tm_desktop_asks(TmFileQuestion *question)
{
    if (shown)
        *question = (TmFileQuestion){shown->action, shown->name};
    return shown != NULL;
}

void tm_desktop_answer(const char *path)
{
    TmChooser *chooser = shown;
    g_clear_object(&chooser->file);
    chooser->file = path ? g_file_new_for_path(path) : NULL;
    gtk_native_dialog_hide(GTK_NATIVE_DIALOG(chooser));
    g_signal_emit_by_name(chooser, "response", path ? GTK_RESPONSE_ACCEPT : GTK_RESPONSE_CANCEL);
}

/* Links: GTK opens them all through these. */

void g_app_info_launch_default_for_uri_async(const char *uri, GAppLaunchContext *context,
                                             GCancellable *cancellable, GAsyncReadyCallback callback,
                                             gpointer user_data)
{
    g_autoptr(GTask) task = g_task_new(NULL, cancellable, callback, user_data);
    g_task_return_boolean(task, TRUE);
}

gboolean g_app_info_launch_default_for_uri_finish(GAsyncResult *result, GError **error)
{
    return g_task_propagate_boolean(G_TASK(result), error);
}

/* Saving */

gboolean g_file_set_contents_full(const char *filename, const char *contents, gssize length,
                                  GFileSetContentsFlags flags, int mode, GError **error)
{
    g_autofree char *scratch = tm_test_scratch_path(G_DIR_SEPARATOR_S);
    g_autofree char *path = g_canonicalize_filename(filename, NULL);
    if (!g_str_has_prefix(path, scratch))
        g_error("%s is outside the scratch folder", path);
    __typeof__(g_file_set_contents_full) *save = dlsym(RTLD_NEXT, "g_file_set_contents_full");
    return save(filename, contents, length, flags, mode, error);
}
