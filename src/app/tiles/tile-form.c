#include "app/tiles/tile-form.h"

#include "app/class.h"
#include "app/tiles/picture-button.h"
#include "app/tiles/symbol-list.h"
#include "app/widgets/helpers.h"
#include "app/widgets/live-entry.h"
#include "app/widgets/words.h"
#include "formats/tileset/rule-templates.h"
#include "tiles/notation.h"
#include "words/phrase.h"

#include <glib/gi18n-lib.h>

struct _TmTileForm {
    TmPanel parent_instance;

    TmLiveEntry *tile_id;
    GtkSpinButton *count;
    GtkSwitch *monastery, *own_fields;
    TmSymbolList *tile_symbols;
    TmPictureButton *tile_picture;
    GtkWidget *add_field;
};

G_DEFINE_FINAL_TYPE(TmTileForm, tm_tile_form, TM_TYPE_PANEL)

static void on_id_edited(TmTileForm *self, const char *id)
{
    TM_EDIT_TILE(tm_panel_get_model(self), tm_edit_set_tile_id, id);
}

static gboolean read_count(TmTileForm *self, int *count)
{
    return tm_int_parse(gtk_editable_get_text(GTK_EDITABLE(self->count)), 0, TM_MAX_TILE_COUNT, count);
}

static void on_count_changed(TmTileForm *self)
{
    TmSetModel *model = tm_panel_get_model(self);
    const TmTile *tile = model ? tm_set_model_get_selected(model) : NULL;
    int count = 0;
    if (tile && !tm_panel_is_updating(self) && read_count(self, &count) &&
        (guint)count != tm_tile_first_part(tile)->count)
        tm_set_model_apply(model, tm_edit_count_tiles(tm_set_model_get_xml(model),
                                                      tm_set_model_get_chosen(model), (guint)count));
}

static const TmTerrain *terrain_of(gpointer toggle)
{
    return g_object_get_data(toggle, "terrain");
}

static void on_building_switched(TmTileForm *self, GParamSpec *property, GtkSwitch *toggle)
{
    if (!tm_panel_is_updating(self))
        TM_RESHAPE_TILE(tm_panel_get_model(self), tm_draft_set_building, terrain_of(toggle),
                        gtk_switch_get_active(toggle));
}

static GtkWidget *new_building_row(TmTileForm *self, const TmTerrain *terrain)
{
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    GtkWidget *toggle =
        g_object_new(GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, "name", terrain->name, NULL);
    gtk_widget_add_css_class(row, "form-row");
    gtk_box_append(GTK_BOX(row), g_object_new(GTK_TYPE_LABEL, "label", terrain->title, "xalign", 0.0,
                                              "hexpand", TRUE, "ellipsize", PANGO_ELLIPSIZE_END, NULL));
    gtk_box_append(GTK_BOX(row), toggle);
    gtk_accessible_update_property(GTK_ACCESSIBLE(toggle), GTK_ACCESSIBLE_PROPERTY_LABEL, terrain->title, -1);
    g_object_set_data(G_OBJECT(toggle), "terrain", (gpointer)terrain);
    g_signal_connect_swapped(toggle, "notify::active", G_CALLBACK(on_building_switched), self);
    return row;
}

/* After the monastery's row comes one for each building and landmark that the set declares. A row stays while
 * its terrain does, and so keeps the focus. */
static void update_buildings(TmTileForm *self, const TmTile *tile)
{
    GtkWidget *last = gtk_widget_get_parent(GTK_WIDGET(self->monastery));
    GtkBox *card = GTK_BOX(gtk_widget_get_parent(last));
    gtk_switch_set_active(self->monastery, tm_tile_segments_of(tile, &tm_terrain_monastery) != 0);
    TM_FOREACH_CLAUSE (declared, tile->set->declared->terrains) {
        const TmTerrain *terrain = declared->terrain;
        if (terrain->letter || !tm_terrain_is_declared(terrain))
            continue;
        if (terrain_of(gtk_widget_get_last_child(gtk_widget_get_next_sibling(last))) != terrain)
            gtk_box_insert_child_after(card, new_building_row(self, terrain), last);
        last = gtk_widget_get_next_sibling(last);
        gtk_switch_set_active(GTK_SWITCH(gtk_widget_get_last_child(last)),
                              tm_tile_segments_of(tile, terrain) != 0);
    }
    while (terrain_of(gtk_widget_get_last_child(gtk_widget_get_next_sibling(last))))
        gtk_box_remove(card, gtk_widget_get_next_sibling(last));
}

static void derive_fields(TmTileForm *self)
{
    TM_RESHAPE_TILE(tm_panel_get_model(self), tm_draft_derive_fields);
}

/* Only a listed field can have a symbol, so the switch stays on until the user has agreed. */
static void ask_about_symbols(TmTileForm *self, const TmTile *tile, GPtrArray *names)
{
    gtk_switch_set_active(self->own_fields, TRUE);
    gboolean has_room = tile->symbols.count + names->len <= TM_MAX_SYMBOLS;
    g_autofree char *body =
        tm_words_fill(has_room ? _("Only fields made by hand can have symbols. These would go on the tile "
                                   "itself, and belong to no field: {1}.")
                               : _("Only fields made by hand can have symbols, and the tile has no room for "
                                   "these. Remove them first: {1}."),
                      tm_list_format(names), NULL, NULL);
    AdwMessageDialog *question =
        tm_ask(self, _("Move the Symbols to the Tile?"), body, NULL, "move", _("_Move Them"));
    adw_message_dialog_set_response_enabled(question, "move", has_room);
    g_signal_connect_object(question, "response::move", G_CALLBACK(derive_fields), self, G_CONNECT_SWAPPED);
}

static void on_fields_switched(TmTileForm *self)
{
    if (tm_panel_is_updating(self))
        return;
    const TmTile *tile = tm_set_model_get_selected(tm_panel_get_model(self));
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    TM_FOREACH_BIT (field, tm_tile_segments_shaped(tile, TM_SHAPE_FIELD)) {
        const TmSymbols *symbols = &tile->segments[field].symbols;
        for (guint i = 0; i < symbols->count; i++)
            g_ptr_array_add(names, (gpointer)tm_words_name(tile->set, TM_NAME_SYMBOL, symbols->names[i]));
    }
    if (gtk_switch_get_active(self->own_fields))
        TM_RESHAPE_TILE(tm_panel_get_model(self), tm_draft_list_fields);
    else if (names->len > 0)
        ask_about_symbols(self, tile, names);
    else
        derive_fields(self);
}

static void on_add_field(TmTileForm *self)
{
    TmSetModel *model = tm_panel_get_model(self);
    TM_RESHAPE_TILE(model, tm_draft_add_inner_field);
    tm_set_model_select(model, tm_set_model_get_index(model),
                        tm_set_model_get_selected(model)->n_segments - 1);
}

static void on_symbol_added(TmTileForm *self, const char *name)
{
    TM_EDIT_TILE(tm_panel_get_model(self), tm_edit_add_named_symbol, TM_NO_PART, name);
}

static void on_symbol_removed(TmTileForm *self, const char *name)
{
    TM_RESHAPE_TILE(tm_panel_get_model(self), tm_draft_remove_symbol, TM_NO_PART, name);
}

static void on_picture_chosen(TmTileForm *self, const char *path)
{
    TM_EDIT_TILE(tm_panel_get_model(self), tm_edit_set_tile_picture, path);
}

static void tm_tile_form_update(TmPanel *panel, TmSetModel *model)
{
    TmTileForm *self = TM_TILE_FORM(panel);
    const TmTile *tile = tm_set_model_get_selected(model);
    int count = 0;
    gtk_widget_set_sensitive(GTK_WIDGET(self), tile && tm_set_model_can_edit(model));
    if (!tile)
        return;
    tm_live_entry_set_value(self->tile_id, tile->id);
    if (!read_count(self, &count) || (guint)count != tm_tile_first_part(tile)->count)
        gtk_spin_button_set_value(self->count, tm_tile_first_part(tile)->count);
    update_buildings(self, tile);
    gtk_switch_set_active(self->own_fields, tile->lists_fields);
    gtk_widget_set_visible(self->add_field, tile->lists_fields || !tm_tile_field_half_edges(tile));
    tm_symbol_list_set(self->tile_symbols, tile->set, NULL, &tile->symbols);
    tm_picture_button_set(self->tile_picture, model, tile->picture);
    tm_picture_button_offer_crop(self->tile_picture, tile->picture != NULL);
}

static void tm_tile_form_class_init(TmTileFormClass *class)
{
    TM_PANEL_CLASS(class)->update = tm_tile_form_update;
    TM_TEMPLATE_TYPES(TM_TYPE_LIVE_ENTRY, TM_TYPE_PICTURE_BUTTON, TM_TYPE_SYMBOL_LIST);
    TM_TEMPLATE(class, TmTileForm, "tiles/tile-form.ui", tile_id, count, monastery, own_fields, tile_symbols,
                add_field, tile_picture);
    TM_HANDLERS(class, on_picture_chosen, on_id_edited, on_count_changed, on_building_switched,
                on_fields_switched, on_add_field, on_symbol_added, on_symbol_removed);
}

static void tm_tile_form_init(TmTileForm *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_object_set_data(G_OBJECT(self->monastery), "terrain", (gpointer)&tm_terrain_monastery);
    gtk_spin_button_set_increments(self->count, 1, 10);
    gtk_spin_button_set_range(self->count, 0, TM_MAX_TILE_COUNT);
}
