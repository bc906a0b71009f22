#include "app/tiles/arranger.h"

#include "art/tile/draw.h"
#include "art/tile/tile-art.h"
#include "formats/tileset/look.h"

#include <glib/gi18n-lib.h>

#define ACCENT 0x1C71D8
#define KNOB_PIXELS 7
#define SPOT_PIXELS 17

const TmTile *tm_arranger_get_tile(const TmArranger *self, TmSetModel *model)
{
    return self->is_dragging ? &self->preview : tm_set_model_get_selected(model);
}

static gboolean find_again(const TmTile *tile, TmHandle *handle)
{
    g_autoptr(GArray) handles = tm_tile_list_handles(tile);
    for (guint i = 0; i < handles->len; i++) {
        if (tm_handle_equal(handle, &g_array_index(handles, TmHandle, i))) {
            *handle = g_array_index(handles, TmHandle, i);
            return TRUE;
        }
    }
    return FALSE;
}

void tm_arranger_update(TmArranger *self, const TmTile *tile)
{
    self->is_dragging = FALSE;
    self->grip = TM_GRIP_NONE;
    self->has_chosen = self->has_chosen && tile && find_again(tile, &self->chosen);
}

/* On its ring, towards the middle of the tile, so that it is never off the tile. */
static TmPoint find_knob(const TmHandle *handle)
{
    TmPoint inward = {handle->pin.x > .55 ? -G_SQRT2 / 2 : G_SQRT2 / 2,
                      handle->pin.y > .55 ? -G_SQRT2 / 2 : G_SQRT2 / 2};
    return tm_point_move(tm_handle_point(handle), inward, handle->radius);
}

void tm_arranger_hover(TmArranger *self, const TmTile *tile, TmPoint point, double pixel)
{
    self->grip = TM_GRIP_NONE;
    if (!tile)
        return;
    if (self->has_chosen && self->chosen.radius > 0 &&
        tm_point_distance(point, find_knob(&self->chosen)) < 1.6 * KNOB_PIXELS * pixel) {
        self->grip = TM_GRIP_RESIZE;
        self->hovered = self->chosen;
        return;
    }
    g_autoptr(TmTileArt) art = tm_tile_art_get(tile, 0);
    g_autoptr(GArray) handles = tm_tile_list_handles(tile);
    for (guint i = 0; i < handles->len && !self->grip; i++) {
        self->hovered = g_array_index(handles, TmHandle, i);
        double reach = self->hovered.pin.kind == TM_PIN_SPOT ? SPOT_PIXELS * pixel : self->hovered.radius;
        if (self->hovered.pin.kind == TM_PIN_BEND
                ? tm_tile_art_segment_at(art, point) == self->hovered.segment
                : tm_point_distance(point, tm_handle_point(&self->hovered)) < reach)
            self->grip = TM_GRIP_MOVE;
    }
}

void tm_arranger_begin(TmArranger *self, const TmTile *tile, TmPoint point)
{
    self->chosen = self->hovered;
    self->has_chosen = self->is_dragging = TRUE;
    self->grabbed = point;
    self->preview = *tile;
}

void tm_arranger_drag(TmArranger *self, TmSetModel *model, TmPoint point)
{
    const TmHandle *start = &self->hovered;
    TmPoint center = tm_handle_point(start);
    double size = start->pin.size;
    if (self->grip == TM_GRIP_RESIZE)
        size *= tm_point_distance(point, center) / MAX(tm_point_distance(self->grabbed, center), 1e-3);
    else
        center = tm_point_move(center, tm_point_sub(point, self->grabbed), 1);
    TmTile moved = *tm_set_model_get_selected(model);
    if (!tm_tile_move_handle(&moved, start, center, size))
        return;
    self->preview = moved;
    find_again(&self->preview, &self->chosen);
}

static void apply(TmSetModel *model, const TmTile *tile)
{
    TmTileLook look = tile->look;
    TM_EDIT_TILE(model, tm_edit_set_tile_look, tile->picture, &look);
}

void tm_arranger_finish(TmArranger *self, TmSetModel *model)
{
    self->is_dragging = FALSE;
    apply(model, &self->preview);
}

void tm_arranger_choose_next(TmArranger *self, const TmTile *tile)
{
    g_autoptr(GArray) handles = tm_tile_list_handles(tile);
    guint next = 0;
    for (guint i = 0; i < handles->len && self->has_chosen; i++)
        next = tm_handle_equal(&self->chosen, &g_array_index(handles, TmHandle, i)) ? i + 1 : next;
    self->has_chosen = next < handles->len;
    if (self->has_chosen)
        self->chosen = g_array_index(handles, TmHandle, next);
}

void tm_arranger_nudge(TmArranger *self, TmSetModel *model, TmPoint step, double growth)
{
    TmTile moved = *tm_set_model_get_selected(model);
    if (self->has_chosen &&
        tm_tile_move_handle(&moved, &self->chosen, tm_point_move(tm_handle_point(&self->chosen), step, 1),
                            self->chosen.pin.size + (self->chosen.radius > 0 ? growth : 0)))
        apply(model, &moved);
}

void tm_arranger_release(TmArranger *self, TmSetModel *model)
{
    TmTile released = *tm_set_model_get_selected(model);
    if (!self->has_chosen)
        return;
    tm_tile_release_handle(&released, &self->chosen);
    apply(model, &released);
}

const char *tm_arranger_hint(const TmArranger *self)
{
    if (self->grip == TM_GRIP_NONE)
        return self->has_chosen
                   ? _("Shift and the arrows move it, + and − resize it, and Backspace puts it back.")
                   : NULL;
    if (self->grip == TM_GRIP_RESIZE)
        return _("Drag to make it larger or smaller.");
    if (self->hovered.pin.kind == TM_PIN_SPOT)
        return _("Drag to move the spot where a figure stands.");
    return self->hovered.pin.kind == TM_PIN_BEND ? _("Drag to bend it.")
                                                 : _("Drag to move it. Click it for a knob that resizes it.");
}

char *tm_arranger_describe(const TmArranger *self)
{
    const TmPin *pin = &self->chosen.pin;
    const char *kinds[] = {_("Figure’s spot"), _("Bend"), _("Building"), pin->symbol};
    /* Translators: read aloud. A thing on the tile, the part that it belongs to, and its place in hundredths.
     */
    return self->has_chosen ? g_strdup_printf(_("%1$s %2$s, %3$d across and %4$d down"), kinds[pin->kind],
                                              pin->part ? pin->part : "", (int)lround(100 * pin->x),
                                              (int)lround(100 * pin->y))
                            : NULL;
}

static void paint_ring(const TmHandle *handle, cairo_t *cr, double size, gboolean is_chosen)
{
    TmPoint center = {handle->pin.x * size, handle->pin.y * size};
    /* The ring of a spot or bend goes round the part's name. */
    double radius = handle->radius > 0 ? handle->radius * size : 2 * SPOT_PIXELS;
    tm_draw_disc(cr, center, radius, tm_pen_line(TM_RGB_WHITE, 4));
    cairo_set_dash(cr, (const double[]){4, 5}, is_chosen ? 0 : 2, 0);
    tm_draw_disc(cr, center, radius, tm_pen_line(ACCENT, 1.8));
    cairo_set_dash(cr, NULL, 0, 0);
    TmPoint knob = find_knob(handle);
    if (is_chosen && handle->radius > 0) {
        cairo_rectangle(cr, knob.x * size - KNOB_PIXELS, knob.y * size - KNOB_PIXELS, 2 * KNOB_PIXELS,
                        2 * KNOB_PIXELS);
        tm_draw_path(cr, tm_pen(ACCENT, TM_RGB_WHITE, 2));
    }
}

void tm_arranger_paint(const TmArranger *self, cairo_t *cr, double size)
{
    if (self->grip && !self->is_dragging && self->hovered.pin.kind != TM_PIN_BEND)
        paint_ring(&self->hovered, cr, size, FALSE);
    if (self->has_chosen)
        paint_ring(&self->chosen, cr, size, TRUE);
}
