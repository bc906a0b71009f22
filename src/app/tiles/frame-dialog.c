#include "app/tiles/frame-dialog.h"

#include "app/tiles/sheet-view.h"
#include "app/widgets/helpers.h"
#include "app/widgets/picture.h"
#include "formats/tileset/look.h"
#include "formats/tileset/write.h"

#include <adwaita.h>
#include <glib/gi18n-lib.h>

#define PREVIEW_SIZE 150

enum {
    COLUMNS,
    ROWS,
    GAP,
    LEFT,
    TOP,
    SIZE,
    SLANT,
    N_NUMBERS
};

/* A crop has only those from LEFT on. */
static const struct {
    const char *name, *label;
    double min, max, step;
} numbers[N_NUMBERS] = {
    {"columns", N_("Columns"), 1, TM_MAX_SHEET_LINES, 1},
    {"rows", N_("Rows"), 1, TM_MAX_SHEET_LINES, 1},
    {"gap", N_("Gap, %"), 0, 100, .2},
    {"left", N_("From the left, %"), -10, 100, .1},
    {"top", N_("From the top, %"), -10, 100, .1},
    {"size", N_("Tile’s width, %"), 1, 100, .1},
    {"slant", N_("Slant, degrees"), -45, 45, .1},
};

#define TM_TYPE_FRAME_DIALOG (tm_frame_dialog_get_type())
G_DECLARE_FINAL_TYPE(TmFrameDialog, tm_frame_dialog, TM, FRAME_DIALOG, AdwWindow)

struct _TmFrameDialog {
    AdwWindow parent_instance;

    TmSetModel *model;
    TmTileSet *set;
    TmArtwork *artwork;
    TmTile tile; /* What the preview shows. Its turn is whole quarters: the slant comes on top */
    TmSheet sheet;
    gboolean slices, is_showing;
    GtkWidget *view, *preview, *caution;
    GtkSpinButton *spins[N_NUMBERS];
};

G_DEFINE_FINAL_TYPE(TmFrameDialog, tm_frame_dialog, ADW_TYPE_WINDOW)

static TmTile cut_tile(TmFrameDialog *self, guint column, guint row)
{
    TmTile tile = self->tile;
    const TmFraming *chosen = &self->tile.look.framing;
    TmFraming *framing = &tile.look.framing;
    *framing = tm_sheet_frame(&self->sheet, self->artwork, column, row);
    framing->is_mirrored = chosen->is_mirrored;
    framing->turn = tm_degrees_wrap(chosen->turn + (chosen->is_mirrored ? -framing->turn : framing->turn));
    return tile;
}

static void show(TmFrameDialog *self)
{
    const TmSheet *sheet = &self->sheet;
    const double values[N_NUMBERS] = {sheet->columns,
                                      sheet->rows,
                                      100 * sheet->gap,
                                      100 * sheet->origin.x / self->artwork->width,
                                      100 * sheet->origin.y / self->artwork->height,
                                      100 * sheet->size / self->artwork->width,
                                      sheet->slant};
    self->is_showing = TRUE;
    for (guint i = 0; i < N_NUMBERS; i++)
        if (self->spins[i])
            gtk_spin_button_set_value(self->spins[i], values[i]);
    self->is_showing = FALSE;
    TmTile first = cut_tile(self, 0, 0);
    g_autofree char *caution = tm_artwork_caution(self->artwork, first.picture, &first.look.framing);
    tm_label_show(GTK_LABEL(self->caution), caution);
    tm_tile_picture_set(TM_TILE_PICTURE(self->preview), &first, 0);
    gtk_widget_queue_draw(self->view);
}

static void on_number_changed(TmFrameDialog *self, GtkSpinButton *spin)
{
    TmSheet *sheet = &self->sheet;
    double value = gtk_spin_button_get_value(spin);
    if (self->is_showing)
        return;
    TmPoint middle = tm_sheet_point(sheet, tm_sheet_extent(sheet).x / 2, tm_sheet_extent(sheet).y / 2);
    double width = sheet->size * tm_sheet_extent(sheet).x;
    sheet->columns = spin == self->spins[COLUMNS] ? (guint)value : sheet->columns;
    sheet->rows = spin == self->spins[ROWS] ? (guint)value : sheet->rows;
    sheet->gap = spin == self->spins[GAP] ? value / 100 : sheet->gap;
    sheet->size =
        spin == self->spins[SIZE] ? value / 100 * self->artwork->width : width / tm_sheet_extent(sheet).x;
    sheet->origin.x = spin == self->spins[LEFT] ? value / 100 * self->artwork->width : sheet->origin.x;
    sheet->origin.y = spin == self->spins[TOP] ? value / 100 * self->artwork->height : sheet->origin.y;
    if (spin == self->spins[SLANT]) {
        *sheet = (TmSheet){middle, sheet->size, sheet->gap, value, sheet->columns, sheet->rows};
        sheet->origin = tm_sheet_point(sheet, -tm_sheet_extent(sheet).x / 2, -tm_sheet_extent(sheet).y / 2);
    }
    show(self);
}

/* Only the picture turns, not what the designer has placed. */
static void change_framing(TmFrameDialog *self, void (*change)(TmTileLook *look))
{
    TmTileLook look = self->tile.look;
    change(&look);
    self->tile.look.framing = look.framing;
    show(self);
}

static void on_turn(TmFrameDialog *self)
{
    change_framing(self, tm_tile_look_rotate);
}

static void on_mirror(TmFrameDialog *self)
{
    change_framing(self, tm_tile_look_mirror);
}

static void on_symbols_toggled(TmFrameDialog *self, GtkCheckButton *check)
{
    self->tile.look.symbols_on_top = gtk_check_button_get_active(check);
    show(self);
}

/* They take the place of a new set's one blank tile. */
static void add_slices(TmFrameDialog *self)
{
    g_autoptr(GString) xml = g_string_new(NULL);
    for (guint i = 0; i < self->sheet.columns * self->sheet.rows; i++) {
        TmTile tile = cut_tile(self, i % self->sheet.columns, i / self->sheet.columns);
        g_autofree char *written = tm_tile_write(&tile);
        if (!tm_artwork_is_blank(self->artwork, &tile.look.framing))
            g_string_append(xml, written);
    }
    const TmXmlDocument *document = tm_set_model_get_xml(self->model);
    const TmTile *only = tm_set_model_count(self->model) == 1 ? tm_set_model_get_tile(self->model, 0) : NULL;
    gboolean is_new = only && only->n_segments == 1 && tm_tile_field_half_edges(only) == 0xFF &&
                      !only->picture && only->symbols.count == 0 && only->count == 1 && !only->lists_fields &&
                      !only->set->start;
    g_autofree char *emptied = is_new ? tm_edit_delete_tiles(document, TM_ONE_TILE(0)) : NULL;
    g_autoptr(TmXmlDocument) empty = emptied ? tm_tile_set_parse(emptied, NULL, NULL) : NULL;
    guint place = empty ? 0 : tm_set_model_count(self->model);
    tm_set_model_apply(self->model, tm_edit_paste_tiles(empty ? empty : document, place, xml->str));
    tm_set_model_select(self->model, place, TM_NO_PART);
}

static void on_accept(TmFrameDialog *self)
{
    for (guint i = 0; i < N_NUMBERS; i++)
        if (self->spins[i] && gtk_widget_get_focus_child(GTK_WIDGET(self->spins[i])))
            gtk_spin_button_update(self->spins[i]);
    TmTile tile = cut_tile(self, 0, 0);
    if (tm_set_model_can_edit(self->model) && self->slices)
        add_slices(self);
    else if (tm_set_model_can_edit(self->model))
        TM_EDIT_TILE(self->model, tm_edit_set_tile_look, tile.picture, &tile.look);
    gtk_window_close(GTK_WINDOW(self));
}

static GtkWidget *make_button(TmFrameDialog *self, const char *name, const char *label, GCallback callback)
{
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "name", name, "label", label, "use-underline", TRUE, NULL);
    g_signal_connect_swapped(button, "clicked", callback, self);
    return button;
}

static GtkWidget *make_controls(TmFrameDialog *self)
{
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 10, "margin-top", 12,
                                 "margin-bottom", 12, "margin-start", 14, "margin-end", 14, NULL);
    for (int i = self->slices ? 0 : LEFT; i < N_NUMBERS; i++) {
        GtkWidget *spin = gtk_spin_button_new_with_range(numbers[i].min, numbers[i].max, numbers[i].step);
        self->spins[i] = GTK_SPIN_BUTTON(spin);
        gtk_widget_set_name(spin, numbers[i].name);
        tm_widget_describe(spin, _(numbers[i].label));
        g_signal_connect_swapped(spin, "value-changed", G_CALLBACK(on_number_changed), self);
        gtk_grid_attach(grid, g_object_new(GTK_TYPE_LABEL, "label", _(numbers[i].label), "xalign", 0., NULL),
                        0, i, 1, 1);
        gtk_grid_attach(grid, spin, 1, i, 1, 1);
    }
    GtkWidget *check =
        g_object_new(GTK_TYPE_CHECK_BUTTON, "name", "symbols_on_top", "label", _("Keep the _symbols on top"),
                     "use-underline", TRUE, "active", self->tile.look.symbols_on_top, NULL);
    g_signal_connect_swapped(check, "toggled", G_CALLBACK(on_symbols_toggled), self);
    gtk_grid_attach(grid, make_button(self, "turn", _("_Turn"), G_CALLBACK(on_turn)), 0, N_NUMBERS, 1, 1);
    gtk_grid_attach(grid, make_button(self, "mirror", _("_Mirror"), G_CALLBACK(on_mirror)), 1, N_NUMBERS, 1,
                    1);
    gtk_grid_attach(grid, check, 0, N_NUMBERS + 1, 2, 1);
    self->preview = tm_tile_picture_new_layers(PREVIEW_SIZE, TM_TILE_LAYER_ALL);
    gtk_widget_set_halign(self->preview, GTK_ALIGN_CENTER);
    gtk_grid_attach(grid, self->preview, 0, N_NUMBERS + 2, 2, 1);
    self->caution = tm_label_new("", "warning");
    g_object_set(self->caution, "name", "caution", "max-width-chars", 30, NULL);
    gtk_grid_attach(grid, self->caution, 0, N_NUMBERS + 3, 2, 1);
    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", grid, "hscrollbar-policy", GTK_POLICY_NEVER,
                        "hexpand", FALSE, NULL);
}

static void present(GtkWindow *parent, TmSetModel *model, const TmTile *tile, gboolean slices)
{
    TmTileSet *set = (TmTileSet *)tm_set_model_get_set(model);
    TmArtwork *artwork = tm_artwork_get(set->folder, tile->picture);
    if (!artwork)
        return;
    TmFrameDialog *self = g_object_new(TM_TYPE_FRAME_DIALOG, "title",
                                       slices ? _("Slice a Sheet into Tiles") : _("Crop and Turn"),
                                       "transient-for", parent, "modal", TRUE, "destroy-with-parent", TRUE,
                                       "default-width", 900, "default-height", slices ? 640 : 540, NULL);
    self->model = g_object_ref(model);
    self->set = tm_tile_set_ref(set);
    self->artwork = artwork;
    self->slices = slices;
    self->sheet = slices ? tm_sheet_guess(artwork) : tm_sheet_of_framing(artwork, &tile->look.framing);
    self->tile = *tile;
    self->tile.set = set;
    self->tile.look.framing.turn = tm_degrees_wrap(90 * round(tile->look.framing.turn / 90));

    GtkWidget *accept =
        make_button(self, "accept", slices ? _("_Add Tiles") : _("_Apply"), G_CALLBACK(on_accept));
    gtk_widget_add_css_class(accept, "suggested-action");
    AdwHeaderBar *header = g_object_new(ADW_TYPE_HEADER_BAR, "show-start-title-buttons", FALSE,
                                        "show-end-title-buttons", FALSE, NULL);
    adw_header_bar_pack_start(header,
                              make_button(self, "cancel", _("_Cancel"), G_CALLBACK(gtk_window_close)));
    adw_header_bar_pack_end(header, accept);
    self->view = tm_sheet_view_new(artwork, &self->sheet);
    g_signal_connect_swapped(self->view, "changed", G_CALLBACK(show), self);
    GtkWidget *body = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    gtk_box_append(GTK_BOX(body), self->view);
    gtk_box_append(GTK_BOX(body), make_controls(self));
    GtkWidget *content = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_box_append(GTK_BOX(content), GTK_WIDGET(header));
    gtk_box_append(GTK_BOX(content), body);
    adw_window_set_content(ADW_WINDOW(self), content);
    show(self);
    gtk_window_present(GTK_WINDOW(self));
}

void tm_frame_dialog_crop(GtkWindow *parent, TmSetModel *model)
{
    present(parent, model, tm_set_model_get_selected(model), FALSE);
}

void tm_frame_dialog_slice(GtkWindow *parent, TmSetModel *model, const char *path)
{
    static char *no_names[] = {NULL};
    TmTile blank = {.count = 1, .aka = no_names, .picture = g_intern_string(path)};
    for (guint side = 0; side < TM_N_SIDES; side++)
        blank.edges[side] = &tm_terrain_field;
    present(parent, model, &blank, TRUE);
}

static void tm_frame_dialog_finalize(GObject *object)
{
    TmFrameDialog *self = TM_FRAME_DIALOG(object);
    g_clear_object(&self->model);
    g_clear_pointer(&self->set, tm_tile_set_unref);
    g_clear_pointer(&self->artwork, tm_artwork_unref);
    G_OBJECT_CLASS(tm_frame_dialog_parent_class)->finalize(object);
}

static void tm_frame_dialog_class_init(TmFrameDialogClass *class)
{
    G_OBJECT_CLASS(class)->finalize = tm_frame_dialog_finalize;
    gtk_widget_class_add_binding_action(GTK_WIDGET_CLASS(class), GDK_KEY_Escape, 0, "window.close", NULL);
}

static void tm_frame_dialog_init(TmFrameDialog *self)
{
}
