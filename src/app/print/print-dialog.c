#include "app/print/print-dialog.h"

#include "app/application.h"
#include "app/print/chooser.h"
#include "formats/open.h"
#include "formats/reach.h"
#include "publish/print/companions.h"
#include "publish/print/paths.h"
#include "publish/print/tile-pictures.h"

#include <glib/gi18n-lib.h>

#define PREVIEW_MARGIN 14
#define EXAMPLE_KEY "tm-example"

struct _TmPrintDialog {
    AdwWindow parent_instance;

    TmView *view;
    TmTileSet *set;
    TmPrintKind kind;
    TmPages *pages; /* NULL while there is an error to show instead */
    guint page;
    GPtrArray *example_checks;
    TmJob *saving;

    GtkWidget *save, *spinner, *form, *preview, *fault, *previous, *next, *examples;
    GtkWidget *size_row, *bleed_row, *backs_row, *tokens_row, *once_row;
    GtkLabel *page_label;
    AdwComboRow *paper, *format;
    GtkAdjustment *size, *bleed;
    GtkSwitch *backs, *tokens, *once;
};

G_DEFINE_FINAL_TYPE(TmPrintDialog, tm_print_dialog, ADW_TYPE_WINDOW)

static const struct {
    const char *title, *button, *suffix;
} kinds[] = {
    [TM_PRINT_SHEETS] = {N_("Print Tiles"), N_("_Save PDF…"), "-tiles.pdf"},
    [TM_PRINT_RULES] = {N_("Rule Sheet"), N_("_Save PDF…"), "-rules.pdf"},
    [TM_PRINT_PICTURES] = {N_("Tile Pictures"), N_("_Save Pictures…"), "-pictures"},
};

static TmPrintJob *read_form(TmPrintDialog *self)
{
    static const guint resolutions[] = {TM_DPI_VECTORS, 300, 600};
    g_autoptr(GStrvBuilder) examples = g_strv_builder_new();
    for (guint i = 0; i < self->example_checks->len; i++)
        if (gtk_check_button_get_active(self->example_checks->pdata[i]))
            g_strv_builder_add(examples, g_object_get_data(self->example_checks->pdata[i], EXAMPLE_KEY));
    TmSheetOptions options = {
        .paper = adw_combo_row_get_selected(self->paper),
        .tile_size = gtk_adjustment_get_value(self->size),
        .bleed = gtk_adjustment_get_value(self->bleed),
        .backs = gtk_switch_get_active(self->backs),
        .tokens = gtk_switch_get_active(self->tokens),
        .one_of_each = gtk_switch_get_active(self->once),
    };
    TmPrintJob job = {self->kind,
                      tm_tile_set_ref(self->set),
                      options,
                      g_strv_builder_end(examples),
                      resolutions[adw_combo_row_get_selected(self->format)],
                      NULL,
                      NULL};
    return g_memdup2(&job, sizeof job);
}

/* The preview */

/* Through a bitmap, so that the page is not painted again with each frame. */
static void draw_preview(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    TmPrintDialog *self = data;
    if (!self->pages || MIN(width, height) <= 2 * PREVIEW_MARGIN)
        return;
    TmPoint size = self->pages->size;
    double scale = fmin((width - 2 * PREVIEW_MARGIN) / size.x, (height - 2 * PREVIEW_MARGIN) / size.y);
    int density = gtk_widget_get_scale_factor(GTK_WIDGET(area));
    TmPoint shown = {ceil(size.x * scale), ceil(size.y * scale)};
    cairo_surface_t *sheet =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)shown.x * density, (int)shown.y * density);
    cairo_t *paper = cairo_create(sheet);
    cairo_set_source_rgb(paper, 1, 1, 1);
    cairo_paint(paper);
    cairo_scale(paper, scale * density, scale * density);
    self->pages->paint(self->pages, paper, self->page);
    cairo_destroy(paper);

    cairo_translate(cr, floor((width - shown.x) / 2), floor((height - shown.y) / 2));
    cairo_set_source_rgba(cr, 0, 0, 0, 0.2);
    cairo_rectangle(cr, -1, -1, shown.x + 2, shown.y + 3);
    cairo_fill(cr);
    cairo_scale(cr, 1.0 / density, 1.0 / density);
    cairo_set_source_surface(cr, sheet, 0, 0);
    cairo_paint(cr);
    cairo_surface_destroy(sheet);
}

static void show_page(TmPrintDialog *self, guint page)
{
    guint count = self->pages ? self->pages->count : 0;
    self->page = count > 0 ? MIN(page, count - 1) : 0;
    g_autofree char *label =
        g_strdup_printf(self->kind == TM_PRINT_PICTURES ? _("Tile %1$u of %2$u") : _("Page %1$u of %2$u"),
                        self->page + 1, count);
    gtk_label_set_text(self->page_label, count > 0 ? label : "");
    gtk_widget_set_sensitive(self->previous, self->page > 0);
    gtk_widget_set_sensitive(self->next, self->page + 1 < count);
    gtk_widget_queue_draw(self->preview);
}

static void turn_page(TmPrintDialog *self, GtkWidget *button)
{
    show_page(self, button == self->next ? self->page + 1 : self->page - 1);
}

static void update(TmPrintDialog *self)
{
    if (!self->set)
        return;
    g_autoptr(TmPrintJob) job = read_form(self);
    g_autoptr(GError) error = NULL;
    g_clear_pointer(&self->pages, tm_pages_free);
    self->pages = tm_print_job_lay_out(job, &error);
    gtk_label_set_text(GTK_LABEL(self->fault), error ? error->message : "");
    gtk_widget_set_sensitive(self->save, self->pages != NULL);
    show_page(self, self->page);
}

/* Examples */

/* NULL unless the example takes in a file from outside its folder and the set's. */
static char *warn_of_outside(const TmPrintDialog *self, const TmOpened *opened)
{
    g_auto(GStrv) files =
        opened && opened->scenario ? tm_scenario_outside_files(opened->scenario, self->set->folder) : NULL;
    if (!files || !files[0])
        return NULL;
    g_autofree char *list = g_strjoinv(", ", files);
    g_autofree char *shown = g_filename_display_name(list);
    /* Translators: %s is one or more paths. */
    return g_markup_printf_escaped(_("From outside its folder: %s"), shown);
}

/* One that comes with a warning is left for the user to tick. */
static void add_example(TmPrintDialog *self, const char *name, gboolean ticked)
{
    g_autoptr(TmProblems) problems = tm_problems_new();
    g_autoptr(TmOpened) opened = tm_open(name, problems);
    g_autofree char *file = g_filename_display_basename(name);
    g_autofree char *title = g_markup_escape_text(
        opened && opened->scenario && opened->scenario->title ? opened->scenario->title : file, -1);
    GtkWidget *check = g_object_new(GTK_TYPE_CHECK_BUTTON, "valign", GTK_ALIGN_CENTER, NULL);
    GtkWidget *row = g_object_new(ADW_TYPE_ACTION_ROW, "title", title, "title-lines", 2, "activatable-widget",
                                  check, NULL);
    g_autofree char *warning = warn_of_outside(self, opened);
    if (warning)
        adw_action_row_set_subtitle(ADW_ACTION_ROW(row), warning);
    adw_action_row_add_prefix(ADW_ACTION_ROW(row), check);
    adw_preferences_group_add(ADW_PREFERENCES_GROUP(self->examples), row);
    g_object_set_data_full(G_OBJECT(check), EXAMPLE_KEY, g_strdup(name), g_free);
    g_signal_connect_swapped(check, "toggled", G_CALLBACK(update), self);
    g_ptr_array_add(self->example_checks, check);
    gtk_check_button_set_active(GTK_CHECK_BUTTON(check), ticked && !warning);
}

static void list_examples(TmPrintDialog *self)
{
    const char *path = tm_document_get_path(tm_view_get_document(self->view));
    g_auto(GStrv) names = path ? tm_find_companions(path) : tm_find_builtin_companions(self->set->id);
    for (GStrv name = names; *name; name++)
        add_example(self, *name, FALSE);
}

static void on_example_chosen(gpointer self, const char *path)
{
    add_example(self, path, TRUE);
}

static void choose_example(TmPrintDialog *self)
{
    tm_choose_path(self, tm_view_get_document(self->view), GTK_FILE_CHOOSER_ACTION_OPEN, _("Add an Example"),
                   NULL, on_example_chosen);
}

/* Saving */

static void set_busy(TmPrintDialog *self, gboolean busy)
{
    gtk_widget_set_visible(self->spinner, busy);
    gtk_widget_set_sensitive(self->save, !busy);
    gtk_widget_set_sensitive(self->form, !busy);
}

static void on_saved(gpointer owner, gpointer data)
{
    TmPrintDialog *self = owner;
    const TmPrintJob *job = data;
    self->saving = NULL;
    set_busy(self, FALSE);
    if (job->error) {
        tm_tell(self, _("Cannot Save the File"), job->error->message);
        return;
    }
    g_autofree char *name = g_filename_display_basename(job->path);
    g_autofree char *message = g_strdup_printf(_("Saved as “%s”"), name);
    tm_view_toast(self->view, message);
    gtk_window_destroy(GTK_WINDOW(self));
}

static char *suggest_name(TmPrintDialog *self)
{
    g_autofree char *stem = tm_safe_file_name(self->set->id);
    return g_strconcat(stem, kinds[self->kind].suffix, NULL);
}

void tm_print_dialog_save(TmPrintDialog *self, const char *path)
{
    g_autofree char *name = suggest_name(self);
    TmPrintJob *job = read_form(self);
    job->path = self->kind == TM_PRINT_PICTURES ? tm_path_unused(path, name) : g_strdup(path);
    set_busy(self, TRUE);
    static const TmJobKind kind = {tm_print_job_save, on_saved, (GDestroyNotify)tm_print_job_free, NULL};
    self->saving = tm_job_start(&kind, job, self, NULL);
}

static void choose_output(TmPrintDialog *self)
{
    g_autofree char *name = self->kind == TM_PRINT_PICTURES ? NULL : suggest_name(self);
    tm_choose_path(self, tm_view_get_document(self->view),
                   name ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER,
                   name ? _("Save the PDF") : _("Choose Where to Put the Pictures’ Folder"), name,
                   (TmPathCallback)tm_print_dialog_save);
}

/* The object */

static void show_rows(TmPrintDialog *self)
{
    GtkWidget *sheet_rows[] = {self->bleed_row, self->backs_row, self->tokens_row, self->once_row};
    for (guint i = 0; i < G_N_ELEMENTS(sheet_rows); i++)
        gtk_widget_set_visible(sheet_rows[i], self->kind == TM_PRINT_SHEETS);
    gtk_widget_set_visible(GTK_WIDGET(self->paper), self->kind != TM_PRINT_PICTURES);
    gtk_widget_set_visible(GTK_WIDGET(self->format), self->kind == TM_PRINT_PICTURES);
    gtk_widget_set_visible(self->size_row, self->kind != TM_PRINT_RULES);
    gtk_widget_set_visible(self->examples, self->kind == TM_PRINT_RULES);
}

GtkWindow *tm_print_dialog_new(TmView *view, TmTileSet *set, TmPrintKind kind)
{
    TmPrintDialog *self = g_object_new(TM_TYPE_PRINT_DIALOG, "title", _(kinds[kind].title), "transient-for",
                                       gtk_widget_get_root(GTK_WIDGET(view)), NULL);
    self->view = view;
    self->set = tm_tile_set_ref(set);
    self->kind = kind;
    gtk_button_set_label(GTK_BUTTON(self->save), _(kinds[kind].button));
    show_rows(self);
    if (kind == TM_PRINT_RULES)
        list_examples(self);
    update(self);
    g_signal_connect_swapped(self, "show", G_CALLBACK(gtk_widget_grab_focus),
                             kind == TM_PRINT_PICTURES ? self->format : self->paper);
    return GTK_WINDOW(self);
}

static void tm_print_dialog_dispose(GObject *object)
{
    TmPrintDialog *self = TM_PRINT_DIALOG(object);
    g_clear_pointer(&self->saving, tm_job_abandon);
    g_clear_pointer(&self->pages, tm_pages_free);
    g_clear_pointer(&self->set, tm_tile_set_unref);
    g_clear_pointer(&self->example_checks, g_ptr_array_unref);
    G_OBJECT_CLASS(tm_print_dialog_parent_class)->dispose(object);
}

static void tm_print_dialog_class_init(TmPrintDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = tm_print_dialog_dispose;
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
    gtk_widget_class_set_template_from_resource(widget_class, TM_RESOURCE("print/print-dialog.ui"));
    gtk_widget_class_bind_template_child(widget_class, TmPrintDialog, save);
    gtk_widget_class_bind_template_child(widget_class, TmPrintDialog, spinner);
    gtk_widget_class_bind_template_child(widget_class, TmPrintDialog, form);
    gtk_widget_class_bind_template_child(widget_class, TmPrintDialog, preview);
    gtk_widget_class_bind_template_child(widget_class, TmPrintDialog, fault);
    gtk_widget_class_bind_template_child(widget_class, TmPrintDialog, previous);
    gtk_widget_class_bind_template_child(widget_class, TmPrintDialog, next);
    gtk_widget_class_bind_template_child(widget_class, TmPrintDialog, examples);
    gtk_widget_class_bind_template_child(widget_class, TmPrintDialog, size_row);
    gtk_widget_class_bind_template_child(widget_class, TmPrintDialog, bleed_row);
    gtk_widget_class_bind_template_child(widget_class, TmPrintDialog, backs_row);
    gtk_widget_class_bind_template_child(widget_class, TmPrintDialog, tokens_row);
    gtk_widget_class_bind_template_child(widget_class, TmPrintDialog, once_row);
    gtk_widget_class_bind_template_child(widget_class, TmPrintDialog, page_label);
    gtk_widget_class_bind_template_child(widget_class, TmPrintDialog, paper);
    gtk_widget_class_bind_template_child(widget_class, TmPrintDialog, format);
    gtk_widget_class_bind_template_child(widget_class, TmPrintDialog, size);
    gtk_widget_class_bind_template_child(widget_class, TmPrintDialog, bleed);
    gtk_widget_class_bind_template_child(widget_class, TmPrintDialog, backs);
    gtk_widget_class_bind_template_child(widget_class, TmPrintDialog, tokens);
    gtk_widget_class_bind_template_child(widget_class, TmPrintDialog, once);
    gtk_widget_class_bind_template_callback(widget_class, update);
    gtk_widget_class_bind_template_callback(widget_class, turn_page);
    gtk_widget_class_bind_template_callback(widget_class, choose_example);
    gtk_widget_class_bind_template_callback(widget_class, choose_output);
}

static void tm_print_dialog_init(TmPrintDialog *self)
{
    const char *paper = gtk_paper_size_get_default();
    self->example_checks = g_ptr_array_new();
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_adjustment_configure(self->size, TM_PRINT_TILE_SIZE, TM_PRINT_MIN_TILE_SIZE, TM_PRINT_MAX_TILE_SIZE,
                             0.5, 5, 0);
    gtk_adjustment_configure(self->bleed, TM_PRINT_BLEED, 0, TM_PRINT_MAX_BLEED, 0.5, 1, 0);
    adw_combo_row_set_selected(self->paper,
                               g_str_equal(paper, GTK_PAPER_NAME_LETTER) ? TM_PAPER_LETTER : TM_PAPER_A4);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->preview), draw_preview, self, NULL);
}
