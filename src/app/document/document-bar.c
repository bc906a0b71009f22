#include "app/document/document-bar.h"

#include "app/class.h"

#include <glib/gi18n-lib.h>

struct _TmDocumentBar {
    AdwBin parent_instance;

    TmDocument *document;
    GtkWidget *strip, *copy_button, *reload_button, *keep_button;
    GtkLabel *label;
};

G_DEFINE_FINAL_TYPE(TmDocumentBar, tm_document_bar, ADW_TYPE_BIN)

static guint edit_copy_signal;

static char *describe(TmDocument *document)
{
    if (tm_document_is_read_only(document))
        return g_strdup(_("This comes with Tilemoot, and cannot be changed."));
    if (tm_document_has_conflict(document))
        return g_strdup_printf(_("Another program has changed “%s”, and you have unsaved changes here."),
                               tm_document_get_name(document));
    if (tm_document_get_draft_error(document))
        return g_strdup_printf(_("Save often: no draft can be kept against a crash (%s)."),
                               tm_document_get_draft_error(document));
    return NULL;
}

static void update(TmDocumentBar *self)
{
    g_autofree char *message = self->document ? describe(self->document) : NULL;
    gtk_widget_set_visible(GTK_WIDGET(self), message != NULL);
    if (!message)
        return;
    gboolean read_only = tm_document_is_read_only(self->document);
    gboolean conflict = tm_document_has_conflict(self->document);
    gtk_label_set_text(self->label, message);
    gtk_widget_set_css_classes(self->strip,
                               (const char *[]){"document-bar", read_only ? "calm" : "alert", NULL});
    gtk_widget_set_visible(self->copy_button, read_only);
    gtk_widget_set_visible(self->reload_button, conflict);
    gtk_widget_set_visible(self->keep_button, conflict);
}

void tm_document_bar_set_document(TmDocumentBar *self, TmDocument *document)
{
    if (self->document)
        g_signal_handlers_disconnect_by_data(self->document, self);
    g_set_object(&self->document, document);
    if (document)
        g_signal_connect_object(document, "notify", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
    update(self);
}

static void on_copy(TmDocumentBar *self)
{
    g_signal_emit(self, edit_copy_signal, 0);
}

static void on_reload(TmDocumentBar *self)
{
    g_autoptr(GError) error = NULL;
    if (!tm_document_reload(self->document, &error))
        gtk_label_set_text(self->label, error->message);
}

static void on_keep(TmDocumentBar *self)
{
    tm_document_keep_changes(self->document);
}

/* File monitors miss changes on network drives and behind links, so look when the user comes back. */
static void on_window_active(TmDocumentBar *self, GParamSpec *spec, GtkWindow *window)
{
    if (self->document && gtk_window_is_active(window))
        tm_document_check_file(self->document);
}

static void tm_document_bar_root(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(tm_document_bar_parent_class)->root(widget);
    g_signal_connect_swapped(gtk_widget_get_root(widget), "notify::is-active", G_CALLBACK(on_window_active),
                             widget);
}

static void tm_document_bar_unroot(GtkWidget *widget)
{
    g_signal_handlers_disconnect_by_data(gtk_widget_get_root(widget), widget);
    GTK_WIDGET_CLASS(tm_document_bar_parent_class)->unroot(widget);
}

static void tm_document_bar_dispose(GObject *object)
{
    tm_document_bar_set_document(TM_DOCUMENT_BAR(object), NULL);
    G_OBJECT_CLASS(tm_document_bar_parent_class)->dispose(object);
}

static void tm_document_bar_class_init(TmDocumentBarClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = tm_document_bar_dispose;
    widget_class->root = tm_document_bar_root;
    widget_class->unroot = tm_document_bar_unroot;
    edit_copy_signal = tm_signal_new(class, "edit-copy", 0);

    TM_TEMPLATE(class, TmDocumentBar, "document/document-bar.ui", strip, label, copy_button, reload_button,
                keep_button);
    TM_HANDLERS(class, on_copy, on_reload, on_keep);
}

static void tm_document_bar_init(TmDocumentBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
