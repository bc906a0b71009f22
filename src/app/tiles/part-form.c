#include "app/tiles/part-form.h"

#include "app/class.h"
#include "app/tiles/picker.h"
#include "app/tiles/symbol-list.h"
#include "app/widgets/words.h"
#include "formats/tileset/rule-templates.h"
#include "tiles/notation.h"

#include <glib/gi18n-lib.h>

/* The choices of where a path ends: a TmPathEnds in the low bits, then the segments. */
enum {
    N_PLAIN_ENDS = 2
};

struct _TmPartForm {
    TmPanel parent_instance;

    GtkLabel *heading, *links, *corners_fact;
    GtkWidget *card, *placeholder, *remove_part;
    TmPicker *part, *sides, *ends, *touches, *corners, *half_edges, *borders;
    TmSymbolList *part_symbols;
    TmOverlayLayers layers;
};

G_DEFINE_FINAL_TYPE(TmPartForm, tm_part_form, TM_TYPE_PANEL)

#define RESHAPE_PART(self, command, ...)                                                                   \
    TM_RESHAPE_TILE(tm_panel_get_model(self), command, tm_set_model_get_segment(tm_panel_get_model(self)), \
                    ##__VA_ARGS__)

static const TmSegment *get_part(TmPartForm *self)
{
    TmSetModel *model = tm_panel_get_model(self);
    return &tm_set_model_get_selected(model)->segments[tm_set_model_get_segment(model)];
}

static void on_part_chosen(TmPartForm *self, guint segment)
{
    TmSetModel *model = tm_panel_get_model(self);
    tm_set_model_select(model, tm_set_model_get_index(model),
                        segment == tm_set_model_get_segment(model) ? TM_NO_PART : segment);
}

static void on_remove(TmPartForm *self)
{
    RESHAPE_PART(self, tm_draft_remove_segment);
}

static void on_side_toggled(TmPartForm *self, guint side)
{
    TmSetModel *model = tm_panel_get_model(self);
    TmSideSet sides = get_part(self)->sides;
    TmSideSet others = sides & ~TM_BIT(side);
    if (!others) {
        on_remove(self);
        return;
    }
    if (sides == others)
        TM_RESHAPE_TILE(model, tm_draft_join, tm_first_bit(others), side);
    else
        TM_RESHAPE_TILE(model, tm_draft_split, side);
    tm_set_model_select_side(model, tm_first_bit(others));
}

static guint get_ends(const TmSegment *path)
{
    return path->ends | (guint)path->to << N_PLAIN_ENDS;
}

/* A path from one side has one end, which a new choice moves. One that passes through may have several. */
static void on_end_toggled(TmPartForm *self, guint choice)
{
    const TmSegment *path = get_part(self);
    gboolean passes = (path->sides & (path->sides - 1)) != 0;
    guint ends = (get_ends(path) ^ TM_BIT(choice)) &
                 (passes || (get_ends(path) & TM_BIT(choice)) ? ~0U : TM_BIT(choice));
    RESHAPE_PART(self, tm_draft_set_ends, (TmPathEnds)(ends % TM_BIT(N_PLAIN_ENDS)),
                 (TmSegmentSet)(ends >> N_PLAIN_ENDS));
}

static void on_touch_toggled(TmPartForm *self, guint other)
{
    TmSetModel *model = tm_panel_get_model(self);
    guint own = TM_BIT(tm_set_model_get_segment(model));
    TmSegmentSet others = tm_set_model_get_selected(model)->segments[other].touches;
    if (others & own)
        TM_RESHAPE_TILE(model, tm_draft_set_touches, other, others ^ own);
    else
        RESHAPE_PART(self, tm_draft_set_touches, get_part(self)->touches ^ TM_BIT(other));
}

static void on_corner_toggled(TmPartForm *self, guint corner)
{
    RESHAPE_PART(self, tm_draft_set_corners, get_part(self)->corners ^ TM_BIT(corner));
}

static void on_half_edge_toggled(TmPartForm *self, guint half_edge)
{
    TmSetModel *model = tm_panel_get_model(self);
    TmHalfEdgeSet half_edges = get_part(self)->half_edges ^ TM_BIT(half_edge);
    RESHAPE_PART(self, tm_draft_set_field_half_edges, half_edges);
    if (half_edges)
        tm_set_model_select(
            model, tm_set_model_get_index(model),
            tm_tile_field_at_half_edge(tm_set_model_get_selected(model), 0, tm_first_bit(half_edges)));
}

static void on_border_toggled(TmPartForm *self, guint city)
{
    RESHAPE_PART(self, tm_draft_set_field_borders, get_part(self)->borders ^ TM_BIT(city));
}

static void on_symbol_added(TmPartForm *self, const char *name)
{
    TM_EDIT_TILE(tm_panel_get_model(self), tm_edit_add_named_symbol,
                 tm_set_model_get_segment(tm_panel_get_model(self)), name);
}

static void on_symbol_removed(TmPartForm *self, const char *name)
{
    RESHAPE_PART(self, tm_draft_remove_symbol, name);
}

static void show_row(gpointer control, gboolean shown)
{
    gtk_widget_set_visible(gtk_widget_get_parent(control), shown);
}

/* Offers those of the NULL-terminated names that are in `offered`, and hides the row if none is. */
static void offer(TmPicker *picker, const char *const *names, guint offered, guint chosen)
{
    const char *labels[TM_PICKER_MAX_CHOICES] = {0};
    TM_FOREACH_BIT (i, offered) {
        labels[i] = names[i];
    }
    tm_picker_set(picker, labels, g_strv_length((GStrv)names), chosen);
    show_row(picker, offered != 0);
}

static void show_ends(TmPartForm *self, const TmTile *tile, const char *const *names)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add_many(builder, _("Junction"), _("Field"), NULL);
    TmSegmentSet cities = tm_tile_segments_shaped(tile, TM_SHAPE_AREA);
    for (guint i = 0; i < tile->n_segments; i++) {
        g_autofree char *gate = g_strdup_printf(_("Gate of %s"), names[i]);
        g_strv_builder_add(builder, cities & TM_BIT(i) ? gate : tm_words_terrain(tile->segments[i].terrain));
    }
    g_auto(GStrv) labels = g_strv_builder_end(builder);
    TmSegment anywhere = {.ends = TM_END_JUNCTION | TM_END_FIELD,
                          .to = cities | tm_tile_segments_shaped(tile, TM_SHAPE_BUILDING)};
    const TmSegment *part = get_part(self);
    offer(self->ends, (const char *const *)labels,
          part->terrain->shape == TM_SHAPE_PATH ? get_ends(&anywhere) : 0, get_ends(part));
}

static void show_touches(TmPartForm *self, const TmTile *tile, guint segment, const char *const *names)
{
    guint features = (TM_BIT(tile->n_segments) - 1) & ~(guint)tm_tile_segments_shaped(tile, TM_SHAPE_FIELD);
    guint touched = tile->segments[segment].touches;
    for (guint i = 0; i < tile->n_segments; i++)
        touched |= tile->segments[i].touches & TM_BIT(segment) ? TM_BIT(i) : 0;
    offer(self->touches, names, features & TM_BIT(segment) ? features & ~TM_BIT(segment) : 0, touched);
}

static void show_fact(GtkLabel *label, char *fact)
{
    g_autofree char *text = fact;
    gtk_label_set_text(label, text);
    show_row(label, text && *text);
}

static TmCornerSet find_corners(const TmTile *tile, guint field)
{
    TmCornerSet corners = 0;
    for (TmCorner corner = 0; corner < TM_N_CORNERS; corner++)
        corners |= tm_tile_field_at_corner(tile, 0, corner) == field ? TM_BIT(corner) : 0;
    return corners;
}

static void show_part(TmPartForm *self, const TmTile *tile, guint segment, const char *const *names)
{
    const TmSegment *part = &tile->segments[segment];
    gboolean is_field = part->terrain->shape == TM_SHAPE_FIELD;
    /* An area has both corners of each of its sides already. */
    guint further_corners = (0xFU & ~(part->sides | tm_side_set_rotate(part->sides, 1))) | part->corners;
    offer(self->sides, tm_side_names, part->sides ? 0xF : 0, part->sides);
    offer(self->corners, tm_corner_names, part->terrain->shape == TM_SHAPE_AREA ? further_corners : 0,
          part->corners);
    offer(self->half_edges, tm_half_edge_names, is_field ? tm_tile_field_half_edges(tile) : 0,
          part->half_edges);
    offer(self->borders, names, is_field ? tm_tile_segments_shaped(tile, TM_SHAPE_AREA) : 0, part->borders);
    show_ends(self, tile, names);
    show_touches(self, tile, segment, names);
    tm_symbol_list_set(self->part_symbols, tm_set_model_get_set(tm_panel_get_model(self)), part->terrain,
                       &part->symbols);
    show_fact(self->links, tm_words_segment_list(tile, self->layers & TM_OVERLAY_LINKS ? part->links : 0));
    show_fact(self->corners_fact,
              tm_corner_set_format(self->layers & TM_OVERLAY_CORNERS ? find_corners(tile, segment) : 0));
}

static void tm_part_form_update(TmPanel *panel, TmSetModel *model)
{
    TmPartForm *self = TM_PART_FORM(panel);
    const TmTile *tile = tm_set_model_get_selected(model);
    if (!tile)
        return;
    guint segment = tm_set_model_get_segment(model);
    const TmSegment *part = segment == TM_NO_PART ? NULL : &tile->segments[segment];
    g_auto(GStrv) names = tm_tile_segment_names(tile, 0);
    tm_picker_set(self->part, (const char *const *)names, tile->n_segments, part ? TM_BIT(segment) : 0);
    gtk_label_set_text(self->heading, part ? tm_words_terrain(part->terrain) : _("Selected Part"));
    gtk_widget_set_visible(self->card, part != NULL);
    gtk_widget_set_visible(self->placeholder, !part);
    gtk_widget_set_visible(self->remove_part, part && !part->half_edges && tm_set_model_can_edit(model));
    gtk_widget_set_sensitive(self->card, tm_set_model_can_edit(model));
    if (part)
        show_part(self, tile, segment, (const char *const *)names);
}

void tm_part_form_set_layers(TmPartForm *self, TmOverlayLayers layers)
{
    self->layers = layers;
    if (tm_panel_get_model(self))
        tm_panel_update(TM_PANEL(self));
}

static void tm_part_form_class_init(TmPartFormClass *class)
{
    TM_PANEL_CLASS(class)->update = tm_part_form_update;
    TM_TEMPLATE_TYPES(TM_TYPE_PICKER, TM_TYPE_SYMBOL_LIST);
    TM_TEMPLATE(class, TmPartForm, "tiles/part-form.ui", heading, links, corners_fact, card, placeholder,
                remove_part, part, sides, ends, touches, corners, half_edges, borders, part_symbols);
    TM_HANDLERS(class, on_part_chosen, on_remove, on_side_toggled, on_end_toggled, on_touch_toggled,
                on_corner_toggled, on_half_edge_toggled, on_border_toggled, on_symbol_added,
                on_symbol_removed);
}

static void tm_part_form_init(TmPartForm *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
