/* The board at this step, as a picture on the clipboard or in a file. */
#include "app/play/playing-private.h"
#include "art/board/picture.h"

static gboolean is_on(TmPlaying *self, const char *name)
{
    g_autoptr(GVariant) state = g_action_get_state(G_ACTION(tm_action_find(self->actions, name)));
    return g_variant_get_boolean(state);
}

static GBytes *render(TmPlaying *self, TmPictureFormat format, GError **error)
{
    TmPictureOptions options = {.hide_marks = !is_on(self, "picture-highlights"),
                                .hide_coordinates = !is_on(self, "picture-coordinates")};
    g_autoptr(TmScene) scene = tm_scene_new_for_step(tm_workspace_get_timeline(self->workspace),
                                                     tm_workspace_get_step(self->workspace));
    g_autoptr(TmPicture) picture = tm_picture_new_for_scene(scene, &options);
    return tm_picture_export(picture, format, error);
}

static void copy_picture(TmPlaying *self)
{
    if (!tm_workspace_get_step(self->workspace))
        return;
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = render(self, TM_PICTURE_PNG, &error);
    g_autoptr(GdkTexture) texture = bytes ? gdk_texture_new_from_bytes(bytes, &error) : NULL;
    if (texture)
        gdk_clipboard_set_texture(gtk_widget_get_clipboard(GTK_WIDGET(self->view)), texture);
    tm_view_toast(self->view, texture ? _("The board is copied as a picture") : error->message);
}

static gboolean save_picture(TmPlaying *self, const char *path, GError **error)
{
    TmPictureFormat format;
    g_autoptr(GBytes) bytes =
        tm_picture_format_from_path(path, &format, error) ? render(self, format, error) : NULL;
    return bytes && tm_file_save(path, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error);
}

static void on_file_chosen(TmPlaying *self, int response)
{
    g_autoptr(GtkFileChooserNative) chooser = g_steal_pointer(&self->chooser);
    g_autoptr(GFile) file =
        response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file(GTK_FILE_CHOOSER(chooser)) : NULL;
    g_autoptr(GError) error = NULL;
    if (!file || !tm_workspace_get_step(self->workspace))
        return;
    if (!g_file_peek_path(file))
        tm_view_toast(self->view, _("Choose a folder on this computer."));
    else
        tm_view_toast(self->view, save_picture(self, g_file_peek_path(file), &error)
                                      ? _("The picture is saved")
                                      : error->message);
}

static void export_picture(GSimpleAction *action, GVariant *extension, gpointer data)
{
    TmPlaying *self = data;
    if (self->chooser || !tm_workspace_get_step(self->workspace))
        return;
    g_autofree char *stem =
        g_path_get_basename(tm_document_get_name(tm_scenario_model_get_document(self->model)));
    if (strrchr(stem, '.'))
        *strrchr(stem, '.') = '\0';
    g_autofree char *name = g_strdup_printf("%s-%u.%s", stem, tm_workspace_get_step(self->workspace)->index,
                                            g_variant_get_string(extension, NULL));
    self->chooser = gtk_file_chooser_native_new(_("Export the Board"), tm_view_get_window(self->view),
                                                GTK_FILE_CHOOSER_ACTION_SAVE, _("_Export"), NULL);
    gtk_file_chooser_set_current_name(GTK_FILE_CHOOSER(self->chooser), name);
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(self->chooser), TRUE);
    g_signal_connect_swapped(self->chooser, "response", G_CALLBACK(on_file_chosen), self);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(self->chooser));
}

void tm_playing_add_pictures(TmPlaying *self)
{
    static const GActionEntry entries[] = {
        {.name = "export-picture", .activate = export_picture, .parameter_type = "s"},
        {.name = "picture-highlights", .state = "true"},
        {.name = "picture-coordinates", .state = "true"},
    };
    g_action_map_add_action_entries(self->actions, entries, G_N_ELEMENTS(entries), self);
    tm_playing_add_commands(self, &(TmPlayCommand){"copy-picture", copy_picture}, 1);
}
