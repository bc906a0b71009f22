#include "art/tile/canvas.h"

#define MEDIUM_DETAIL_PIXELS 64
#define FULL_DETAIL_PIXELS 100
#define SMALL_TILE_SYMBOL_GROWTH 1.3

double tm_canvas_random(TmCanvas *canvas, double min, double max)
{
    canvas->random = canvas->random * G_GUINT64_CONSTANT(6364136223846793005) + 1;
    return min + (max - min) * (double)(canvas->random >> 40) / (1 << 24);
}

void tm_canvas_add(TmCanvas *canvas, TmProp prop)
{
    g_array_append_val(canvas->props, prop);
}

void tm_canvas_take(TmCanvas *canvas, TmPoint center, double radius)
{
    TmDisc disc = {center, radius};
    g_array_append_val(canvas->taken, disc);
}

gboolean tm_canvas_is_free(const TmCanvas *canvas, TmPoint center, double radius)
{
    for (guint i = canvas->taken->len; i-- > 0;) {
        const TmDisc *disc = &g_array_index(canvas->taken, TmDisc, i);
        TmPoint away = tm_point_sub(center, disc->center);
        if (tm_point_dot(away, away) < (radius + disc->radius) * (radius + disc->radius))
            return FALSE;
    }
    return TRUE;
}

TmPoint tm_canvas_turn_direction(const TmCanvas *canvas, TmPoint direction)
{
    return tm_point_sub(tm_tile_art_turn(canvas->art, direction),
                        tm_tile_art_turn(canvas->art, (TmPoint){0, 0}));
}

TmCurve tm_canvas_turn_curve(const TmCanvas *canvas, const TmCurve *curve)
{
    TmCurve turned = *curve;
    tm_curve_rotate(&turned, canvas->art->rotation);
    return turned;
}

static int compare_props(gconstpointer a, gconstpointer b)
{
    double difference = ((const TmProp *)a)->foot.y - ((const TmProp *)b)->foot.y;
    return (difference > 0) - (difference < 0);
}

static void paint_props(const TmCanvas *canvas, gboolean flat)
{
    for (guint i = 0; i < canvas->props->len; i++) {
        const TmProp *prop = &g_array_index(canvas->props, TmProp, i);
        if (prop->is_flat != flat)
            continue;
        tm_draw_begin(canvas->cr, prop->foot, prop->scale / 100);
        cairo_transform(canvas->cr, &(cairo_matrix_t){prop->is_mirrored ? -1 : 1, prop->slope, 0, 1, 0, 0});
        cairo_rotate(canvas->cr, prop->angle);
        tm_sprite_paint(canvas->cr, prop->sprite, prop->tint, canvas->detail);
        cairo_restore(canvas->cr);
    }
}

static void paint_symbols(const TmCanvas *canvas)
{
    for (guint i = 0; i < canvas->plan->symbols->len; i++) {
        const TmPlacedSymbol *symbol = &g_array_index(canvas->plan->symbols, TmPlacedSymbol, i);
        double radius = symbol->disc.radius;
        if (canvas->detail == TM_DETAIL_LOW && symbol->look.grows_when_small)
            radius = fmin(radius * SMALL_TILE_SYMBOL_GROWTH, tm_distance_to_rim(symbol->disc.center));
        tm_symbol_look_paint(&symbol->look, canvas->cr, tm_tile_art_turn(canvas->art, symbol->disc.center),
                             2 * radius);
    }
}

static void paint_layers(TmCanvas *canvas, TmTileLayers layers)
{
    if (layers & TM_TILE_LAYER_GROUND) {
        tm_canvas_paint_grass(canvas);
        tm_canvas_paint_paths(canvas);
        tm_canvas_paint_areas(canvas);
        tm_canvas_paint_nodes(canvas);
        paint_props(canvas, TRUE);
    }
    if (layers & TM_TILE_LAYER_UPRIGHT) {
        paint_props(canvas, FALSE);
        tm_tile_art_paint_deck(canvas->art, canvas->cr, canvas->detail);
        paint_symbols(canvas);
    }
}

/* The designer's picture is all ground, and turns with the tile. Grass shows where it is clear. */
static void paint_artwork(const TmTileArt *art, cairo_t *cr)
{
    tm_draw_begin(cr, tm_tile_art_turn(art, (TmPoint){0, 0}), 1);
    cairo_rotate(cr, art->rotation * G_PI_2);
    cairo_new_path(cr);
    cairo_rectangle(cr, 0, 0, 1, 1);
    cairo_clip(cr);
    tm_draw_set_color(cr, TM_RGB_GRASS, 1);
    cairo_paint(cr);
    tm_artwork_paint_framed(art->plan->artwork, cr, &art->plan->look.framing);
    cairo_restore(cr);
}

static void paint_drawing(const TmTileArt *art, cairo_t *cr, TmTileLayers layers, TmDetail detail,
                          guint variant)
{
    g_autoptr(GArray) props = g_array_new(FALSE, FALSE, sizeof(TmProp));
    g_autoptr(GArray) taken = g_array_new(FALSE, FALSE, sizeof(TmDisc));
    guint64 seed = art->plan->seed + variant * G_GUINT64_CONSTANT(0x9E3779B97F4A7C15);
    TmCanvas canvas = {art, art->plan, cr, detail, seed, props, taken};
    tm_canvas_add_fixtures(&canvas);
    tm_canvas_add_country(&canvas);
    tm_canvas_add_towers(&canvas);
    tm_canvas_add_houses(&canvas);
    tm_canvas_add_cover(&canvas);
    g_array_sort(props, compare_props);

    canvas.random = ~seed; /* So that the ground does not depend on how many houses fitted */
    tm_draw_begin(cr, (TmPoint){0, 0}, 1);
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_WINDING);
    cairo_set_dash(cr, NULL, 0, 0);
    cairo_new_path(cr);
    cairo_rectangle(cr, 0, 0, 1, 1);
    cairo_clip(cr);
    paint_layers(&canvas, layers);
    cairo_restore(cr);
}

void tm_tile_art_paint(const TmTileArt *art, cairo_t *cr, TmTileLayers layers, double pixels, guint variant)
{
    TmDetail detail = (pixels >= MEDIUM_DETAIL_PIXELS) + (pixels >= FULL_DETAIL_PIXELS);
    if (!art->plan->artwork) {
        paint_drawing(art, cr, layers, detail, variant);
        return;
    }
    if (layers & TM_TILE_LAYER_GROUND)
        paint_artwork(art, cr);
    if (layers & TM_TILE_LAYER_UPRIGHT)
        tm_tile_art_paint_deck(art, cr, detail);
    if (layers & TM_TILE_LAYER_UPRIGHT && art->plan->look.symbols_on_top)
        paint_symbols(&(TmCanvas){.art = art, .plan = art->plan, .cr = cr, .detail = detail});
}
