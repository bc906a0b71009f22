#include "app/print/output-dialog.h"

#include "app/class.h"
#include "app/print/chooser.h"
#include "app/widgets/job.h"
#include "publish/print/paths.h"

#include <glib/gi18n-lib.h>

#define PREVIEW_MARGIN 14

/* A page on its way to the preview. */
typedef struct {
    const TmOutputKind *kind;
    gpointer data; /* The dialog's, which the pages may refer to */
    TmPages *pages;
    guint page;
    cairo_surface_t *sheet;
    TmJob *job;
    gboolean owns_pages; /* Once the dialog has dropped them */
} Painting;

struct _TmOutputDialog {
    AdwWindow parent_instance;

    TmView *view;
    const TmOutputKind *kind;
    gpointer data;
    TmPages *pages;         /* NULL while there is a message to show instead */
    Painting *painting;     /* Under way */
    cairo_surface_t *sheet; /* The page that was painted last */
    gboolean is_stale;
    guint page;
    char *folder_name; /* Of the one to make */
    TmJob *saving;

    GtkWidget *save, *spinner, *preview, *fault, *previous, *next;
    GtkLabel *page_label;
    TmForm *form;
};

G_DEFINE_FINAL_TYPE(TmOutputDialog, tm_output_dialog, ADW_TYPE_WINDOW)

/* The preview */

static void paint_sheet(TmJob *job, gpointer data)
{
    Painting *painting = data;
    cairo_t *cr = cairo_create(painting->sheet);
    cairo_set_source_rgb(cr, 1, 1, 1);
    cairo_paint(cr);
    double scale = cairo_image_surface_get_width(painting->sheet) / painting->pages->size.x;
    cairo_scale(cr, scale, scale);
    painting->pages->paint(painting->pages, cr, painting->page);
    cairo_destroy(cr);
}

static void on_painted(gpointer dialog, gpointer data)
{
    TmOutputDialog *self = dialog;
    self->painting = NULL;
    g_clear_pointer(&self->sheet, cairo_surface_destroy);
    self->sheet = cairo_surface_reference(((Painting *)data)->sheet);
    gtk_widget_queue_draw(self->preview);
}

static void free_painting(gpointer data)
{
    Painting *painting = data;
    cairo_surface_destroy(painting->sheet);
    if (painting->owns_pages)
        tm_pages_free(painting->pages);
    g_rc_box_release_full(painting->data, painting->kind->clear);
    g_free(painting);
}

static void draw_preview(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    static const TmJobKind kind = {paint_sheet, on_painted, free_painting, NULL};
    TmOutputDialog *self = data;
    if (!self->pages || MIN(width, height) <= 2 * PREVIEW_MARGIN)
        return;
    TmPoint size = self->pages->size;
    double scale = fmin((width - 2 * PREVIEW_MARGIN) / size.x, (height - 2 * PREVIEW_MARGIN) / size.y);
    int density = gtk_widget_get_scale_factor(GTK_WIDGET(area));
    TmPoint shown = {ceil(size.x * scale), ceil(size.y * scale)};
    int pixels = self->sheet ? cairo_image_surface_get_width(self->sheet) : 0;
    if (!self->painting && (self->is_stale || pixels != (int)shown.x * density)) {
        self->is_stale = FALSE;
        self->painting = g_new(Painting, 1);
        *self->painting = (Painting){self->kind, g_rc_box_acquire(self->data), self->pages, self->page,
                                     .sheet = cairo_image_surface_create(
                                         CAIRO_FORMAT_RGB24, (int)shown.x * density, (int)shown.y * density)};
        self->painting->job = tm_job_start(&kind, self->painting, self, NULL);
    }

    cairo_translate(cr, floor((width - shown.x) / 2), floor((height - shown.y) / 2));
    cairo_set_source_rgba(cr, 0, 0, 0, 0.2);
    cairo_rectangle(cr, -1, -1, shown.x + 2, shown.y + 3);
    cairo_fill(cr);
    cairo_rectangle(cr, 0, 0, shown.x, shown.y);
    cairo_set_source_rgb(cr, 1, 1, 1);
    cairo_fill_preserve(cr);
    if (self->sheet) {
        cairo_scale(cr, shown.x / pixels, shown.x / pixels);
        cairo_set_source_surface(cr, self->sheet, 0, 0);
    }
    cairo_fill(cr);
}

static void drop_pages(TmOutputDialog *self)
{
    if (self->painting && self->painting->pages == self->pages)
        self->painting->owns_pages = TRUE;
    else if (self->pages)
        tm_pages_free(self->pages);
    self->pages = NULL;
}

static void show_page(TmOutputDialog *self, guint page)
{
    guint count = self->pages ? self->pages->count : 0;
    self->page = count > 0 ? MIN(page, count - 1) : 0;
    g_autofree char *label = g_strdup_printf(_("Page %1$u of %2$u"), self->page + 1, count);
    gtk_label_set_text(self->page_label, label);
    gtk_widget_set_visible(gtk_widget_get_parent(self->next), count > 1);
    gtk_widget_set_sensitive(self->previous, self->page > 0);
    gtk_widget_set_sensitive(self->next, self->page + 1 < count);
    self->is_stale = TRUE;
    gtk_widget_queue_draw(self->preview);
}

static void turn_page(TmOutputDialog *self, GtkWidget *button)
{
    show_page(self, button == self->next ? self->page + 1 : self->page - 1);
}

void tm_output_dialog_show(TmOutputDialog *self, TmPages *pages, const char *message, gboolean can_save)
{
    drop_pages(self);
    self->pages = pages;
    gtk_label_set_text(GTK_LABEL(self->fault), message && !pages ? message : "");
    gtk_widget_set_sensitive(self->save, can_save);
    show_page(self, self->page);
}

/* Settings. A field's index says what its subject is. */

enum {
    NUMBER,
    PAIR,
    WORDS,
    BUTTON
};

TmField tm_output_number(const char *title, const char *text, int *value)
{
    return (TmField){.title = title, .text = text, .subject = value, .index = NUMBER, .numbers = {*value}};
}

TmField tm_output_pair(const char *title, int *values)
{
    return (TmField){.title = title, .subject = values, .index = PAIR, .numbers = {values[0], values[1]}};
}

TmField tm_output_words(const char *title, const char *text, char **value)
{
    return (TmField){
        .title = title, .text = text, .subject = value, .index = WORDS, .words = *value ? *value : ""};
}

TmField tm_output_button(const char *title, const TmOutputStep *press)
{
    return (TmField){.title = title, .subject = press, .index = BUTTON};
}

static void fill(TmForm *form, gpointer data)
{
    TmOutputDialog *self = data;
    if (self->data)
        self->kind->fill(form, self->data);
}

static void on_answer(gpointer data, const TmField *field)
{
    TmOutputDialog *self = data;
    if (!self->data || self->saving)
        return;
    if (field->index == BUTTON) {
        (*(const TmOutputStep *)field->subject)(self, self->data);
        return;
    }
    if (field->index == WORDS) {
        g_autofree char *old = *(char **)field->subject;
        *(char **)field->subject = g_strdup(field->words);
    } else {
        memcpy((int *)field->subject, field->numbers, (field->index == PAIR ? 2 : 1) * sizeof(int));
    }
    tm_output_dialog_update(self);
}

void tm_output_dialog_update(TmOutputDialog *self)
{
    self->kind->update(self, self->data);
    tm_form_update(self->form);
}

/* Saving */

typedef struct {
    const TmOutputKind *kind;
    gpointer data;
    char *path;
    GError *error;
} Saving;

static void write_output(TmJob *job, gpointer data)
{
    Saving *saving = data;
    saving->kind->write(saving->data, saving->path, tm_job_get_cancellable(job), &saving->error);
}

static void free_saving(gpointer data)
{
    Saving *saving = data;
    g_rc_box_release_full(saving->data, saving->kind->clear);
    g_clear_error(&saving->error);
    g_free(saving->path);
    g_free(saving);
}

static void set_busy(TmOutputDialog *self, gboolean busy)
{
    gtk_widget_set_visible(self->spinner, busy);
    gtk_widget_set_sensitive(self->save, !busy);
    tm_form_set_editable(self->form, !busy);
}

static void on_saved(gpointer owner, gpointer data)
{
    TmOutputDialog *self = owner;
    const Saving *saving = data;
    self->saving = NULL;
    set_busy(self, FALSE);
    if (saving->error) {
        tm_tell(self, _("Cannot Save the File"), saving->error->message);
        return;
    }
    g_autofree char *name = g_filename_display_basename(saving->path);
    g_autofree char *message = g_strdup_printf(_("Saved as “%s”"), name);
    tm_view_toast(self->view, message);
    gtk_window_destroy(GTK_WINDOW(self));
}

void tm_output_dialog_save(TmOutputDialog *self, const char *path)
{
    static const TmJobKind kind = {write_output, on_saved, free_saving, NULL};
    if (self->saving || !self->data)
        return;
    Saving saving = {self->kind, g_rc_box_acquire(self->data),
                     self->folder_name ? tm_path_unused(path, self->folder_name) : g_strdup(path), NULL};
    self->saving = tm_job_start(&kind, g_memdup2(&saving, sizeof saving), self, NULL);
    set_busy(self, TRUE);
}

void tm_output_dialog_choose(TmOutputDialog *self, const char *name, gboolean is_folder)
{
    g_free(self->folder_name);
    self->folder_name = is_folder ? g_strdup(name) : NULL;
    tm_choose_path(
        self, (TmPathCallback)tm_output_dialog_save,
        (TmPathRequest){is_folder ? _("Choose Where to Put the Pictures’ Folder") : _(self->kind->title),
                        is_folder ? GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER : GTK_FILE_CHOOSER_ACTION_SAVE,
                        .document = tm_view_get_document(self->view), .name = is_folder ? NULL : name,
                        .accept = is_folder ? _("_Choose") : NULL});
}

static void on_accepted(TmOutputDialog *self)
{
    self->kind->accept(self, self->data);
}

/* The object */

TmOutputDialog *tm_output_dialog_open(TmView *view, const TmOutputKind *kind, gpointer data)
{
    TmOutputDialog *self = g_object_new(TM_TYPE_OUTPUT_DIALOG, "title", _(kind->title), "transient-for",
                                        tm_view_get_window(view), NULL);
    self->view = view;
    self->kind = kind;
    self->data = data;
    gtk_button_set_label(GTK_BUTTON(self->save), _(kind->button));
    tm_form_attach(self->form, fill, on_answer, self);
    tm_output_dialog_update(self);
    gtk_window_present(GTK_WINDOW(self));
    gtk_widget_child_focus(GTK_WIDGET(self->form), GTK_DIR_TAB_FORWARD);
    return self;
}

TmView *tm_output_dialog_get_view(TmOutputDialog *self)
{
    return self->view;
}

gpointer tm_output_dialog_get_data(TmOutputDialog *self)
{
    return self->data;
}

static void tm_output_dialog_unrealize(GtkWidget *widget)
{
    TmOutputDialog *self = TM_OUTPUT_DIALOG(widget);
    g_clear_pointer(&self->saving, tm_job_abandon);
    drop_pages(self);
    if (self->painting)
        tm_job_abandon(g_steal_pointer(&self->painting)->job);
    g_clear_pointer(&self->sheet, cairo_surface_destroy);
    g_clear_pointer(&self->folder_name, g_free);
    if (self->data)
        g_rc_box_release_full(g_steal_pointer(&self->data), self->kind->clear);
    GTK_WIDGET_CLASS(tm_output_dialog_parent_class)->unrealize(widget);
}

static void tm_output_dialog_class_init(TmOutputDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    widget_class->unrealize = tm_output_dialog_unrealize;
    TM_TEMPLATE_TYPES(TM_TYPE_FORM);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
    TM_TEMPLATE(class, TmOutputDialog, "print/output-dialog.ui", save, spinner, form, preview, fault,
                previous, next, page_label);
    TM_HANDLERS(class, turn_page, on_accepted);
}

static void tm_output_dialog_init(TmOutputDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->preview), draw_preview, self, NULL);
}
