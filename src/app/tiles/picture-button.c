#include "app/tiles/picture-button.h"

#include "app/class.h"
#include "app/document/chooser.h"
#include "app/tiles/save-first.h"
#include "app/widgets/helpers.h"
#include "app/workspace/view.h"
#include "formats/picture/find.h"
#include "formats/tileset/import-picture.h"

#include <glib/gi18n-lib.h>

struct _TmPictureButton {
    AdwBin parent_instance;

    TmSetModel *model;
    GtkLabel *file_name, *picture_warning;
    GtkWidget *choose_picture, *crop_picture, *remove_picture;
};

G_DEFINE_FINAL_TYPE(TmPictureButton, tm_picture_button, ADW_TYPE_BIN)

static guint chosen_signal;

/* Why the picture cannot be shown, or NULL. */
static char *find_fault(const char *folder, const char *path)
{
    char *why = NULL;
    g_autofree char *file = tm_picture_find(folder, path, &why);
    return why;
}

void tm_picture_button_set(TmPictureButton *self, TmSetModel *model, const char *path)
{
    g_set_object(&self->model, model);
    g_autofree char *fault = path ? find_fault(tm_set_model_get_set(model)->folder, path) : NULL;
    g_autofree char *warning =
        fault ? g_strdup_printf(_("%s A drawing is shown in its place."), fault) : NULL;
    tm_label_show(self->file_name, path ? path : _("Choose…"));
    tm_label_show(self->picture_warning, warning);
    gtk_widget_set_visible(self->remove_picture, path != NULL);
}

void tm_picture_button_offer_crop(TmPictureButton *self, gboolean offered)
{
    gtk_widget_set_visible(self->crop_picture, offered);
}

typedef struct {
    GtkWidget *widget;
    TmSetModel *model;
    TmPictureCallback callback;
} Request;

static void free_request(Request *request)
{
    g_object_unref(request->widget);
    g_object_unref(request->model);
    g_free(request);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Request, free_request)

static void take_file(const Request *request, const char *file)
{
    GtkWidget *view = gtk_widget_get_ancestor(request->widget, TM_TYPE_VIEW);
    const TmTileSet *set = tm_set_model_get_set(request->model);
    if (!view || !set || !set->folder)
        return;
    g_autoptr(GError) error = NULL;
    g_autofree char *path = tm_picture_import(set->folder, file, &error);
    if (path)
        request->callback(request->widget, path);
    else
        tm_view_toast(TM_VIEW(view), error->message);
}

static void ask_for_file(TmDocument *document, gboolean saved, gpointer data)
{
    g_autoptr(Request) request = data;
    GtkRoot *root = gtk_widget_get_root(request->widget);
    if (!saved || !root)
        return;
    GtkFileFilter *filter = tm_file_filter_new(_("Pictures"), TM_NAMES("svg"));
    /* GTK 4.8 leaks in gtk_file_filter_add_pixbuf_formats(). */
    g_autoptr(GSList) formats = gdk_pixbuf_get_formats();
    for (const GSList *format = formats; format; format = format->next) {
        g_auto(GStrv) suffixes = gdk_pixbuf_format_get_extensions(format->data);
        for (GStrv suffix = suffixes; *suffix; suffix++)
            gtk_file_filter_add_suffix(filter, *suffix);
    }
    tm_choose_path(root, (TmPathCallback)take_file,
                   (TmPathRequest){_("Choose a Picture"), .accept = _("_Choose"), .filter = filter,
                                   .data = g_steal_pointer(&request),
                                   .free_data = (GDestroyNotify)free_request});
}

void tm_picture_choose(GtkWidget *widget, TmSetModel *model, TmPictureCallback callback)
{
    Request request = {g_object_ref(widget), g_object_ref(model), callback};
    tm_save_first(tm_set_model_get_document(model), widget,
                  _("Pictures are kept beside the tile set’s file."), ask_for_file,
                  g_memdup2(&request, sizeof request));
}

static void announce_choice(GtkWidget *button, const char *path)
{
    g_signal_emit(button, chosen_signal, 0, path);
}

void tm_picture_button_take(TmPictureButton *self, const char *file)
{
    take_file(&(Request){GTK_WIDGET(self), self->model, announce_choice}, file);
}

static void on_choose(TmPictureButton *self)
{
    tm_picture_choose(GTK_WIDGET(self), self->model, announce_choice);
}

static void on_remove(TmPictureButton *self)
{
    gtk_widget_grab_focus(self->choose_picture);
    g_signal_emit(self, chosen_signal, 0, NULL);
}

static void tm_picture_button_finalize(GObject *object)
{
    g_clear_object(&TM_PICTURE_BUTTON(object)->model);
    G_OBJECT_CLASS(tm_picture_button_parent_class)->finalize(object);
}

static void tm_picture_button_class_init(TmPictureButtonClass *class)
{
    G_OBJECT_CLASS(class)->finalize = tm_picture_button_finalize;
    chosen_signal = tm_signal_new(class, "chosen", 1, G_TYPE_STRING);

    TM_TEMPLATE(class, TmPictureButton, "tiles/picture-button.ui", file_name, picture_warning, choose_picture,
                remove_picture, crop_picture);
    TM_HANDLERS(class, on_choose, on_remove);
}

static void tm_picture_button_init(TmPictureButton *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
