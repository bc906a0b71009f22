/* Puts a tile's picture together, layer by layer. */
#include "art/tile/canvas.h"

#include <glib/gi18n-lib.h>

#define MEDIUM_DETAIL_PIXELS 64
#define FULL_DETAIL_PIXELS 100
#define RICH_DETAIL_PIXELS 200
#define SYMBOL_GROWTH .12   /* For each level of detail that is left out */
#define PIXEL_TOLERANCE .25 /* Of curves */
#define SHADOW_ALPHA .27
#define MARK_PLACE ((TmPoint){.77, .925})
#define MARK_RADIUS .045

static int compare_props(gconstpointer a, gconstpointer b)
{
    double difference = ((const TmProp *)a)->foot.y - ((const TmProp *)b)->foot.y;
    return (difference > 0) - (difference < 0);
}

static gboolean is_in_the_way(const TmCanvas *canvas, const TmProp *prop)
{
    TmPoint middle = {prop->foot.x, prop->foot.y - (prop->is_flat ? 0 : .6 * prop->radius)};
    for (guint i = 0; i < canvas->plan->symbols->len && prop->radius > 0; i++) {
        const TmDisc *disc = &g_array_index(canvas->plan->symbols, TmPlacedSymbol, i).disc;
        if (tm_point_distance(middle, tm_tile_art_turn(canvas->art, disc->center)) <
            .85 * disc->radius + prop->radius)
            return TRUE;
    }
    return FALSE;
}

/* The scenery is chosen as if there were no symbols, so that moving one moves nothing else. */
static void choose_props(TmCanvas *canvas)
{
    tm_canvas_add_fixtures(canvas);
    tm_canvas_add_country(canvas);
    tm_canvas_add_houses(canvas);
    tm_canvas_add_cover(canvas);
    for (guint i = canvas->props->len; i-- > 0;)
        if (is_in_the_way(canvas, &g_array_index(canvas->props, TmProp, i)))
            g_array_remove_index(canvas->props, i);
    g_array_sort(canvas->props, compare_props);
}

static void paint_props(const TmCanvas *canvas, gboolean flat)
{
    for (guint i = 0; i < canvas->props->len; i++) {
        const TmProp *prop = &g_array_index(canvas->props, TmProp, i);
        if (prop->is_flat == flat)
            prop->paint(canvas, prop);
    }
}

static void paint_icons(const TmCanvas *canvas)
{
    const TmArtLayout *layout = &canvas->plan->layout;
    for (const TmArtNode *node = layout->nodes; node < layout->nodes + layout->n_nodes; node++) {
        if (!tm_layout_node_icon(layout, node))
            continue;
        g_auto(TmSymbolLook) look = tm_symbol_look(NULL, tm_layout_node_icon(layout, node));
        look.has_dais = FALSE;
        tm_symbol_look_paint(&look, canvas->cr, tm_tile_art_turn(canvas->art, node->center),
                             2 * node->radius);
    }
}

/* All shadows are one shape, so they are no darker where they overlap. */
static void paint_scenery(TmCanvas *canvas)
{
    if (canvas->detail > TM_DETAIL_LOW) {
        canvas->casts_shadows = TRUE;
        paint_props(canvas, FALSE);
        canvas->casts_shadows = FALSE;
        tm_draw_path_alpha(canvas->cr, tm_pen_fill(TM_RGB_SHADOW), SHADOW_ALPHA);
    }
    paint_props(canvas, FALSE);
    paint_icons(canvas);
    tm_tile_art_paint_deck(canvas->art, canvas->cr, canvas->detail);
    /* A wooden bridge passes behind a monastery. */
    for (guint i = 0; i < canvas->props->len && canvas->plan->deck_sides; i++)
        if (g_array_index(canvas->props, TmProp, i).paint == tm_paint_monastery)
            tm_paint_monastery(canvas, &g_array_index(canvas->props, TmProp, i));
}

/* Among roofs, trees or rocks, a symbol needs some light behind it. One that grows is bold enough. */
static void paint_halo(const TmCanvas *canvas, const TmPlacedSymbol *symbol, TmPoint center, double radius)
{
    const TmArtLayout *layout = &canvas->plan->layout;
    const TmSymbolLook *look = &symbol->look;
    guint owner = tm_tile_plan_owner(canvas->plan, symbol->disc.center);
    if (!tm_owner_is_in(owner, layout->areas) || layout->styles[owner].pattern == TM_PATTERN_WATER ||
        canvas->plan->artwork || look->has_badge || look->is_landmark || look->grows_when_small ||
        look->is_own)
        return;
    for (guint coat = 0; coat < 3; coat++) {
        tm_path_ellipse(canvas->cr, center, radius * (1.06 - .1 * coat), radius * (1.06 - .1 * coat));
        tm_draw_path_alpha(canvas->cr, tm_pen_fill(TM_RGB_PLASTER),
                           layout->styles[owner].is_built ? .36 : .17);
    }
}

static void paint_symbols(const TmCanvas *canvas)
{
    for (guint i = 0; i < canvas->plan->symbols->len; i++) {
        const TmPlacedSymbol *symbol = &g_array_index(canvas->plan->symbols, TmPlacedSymbol, i);
        double radius = symbol->disc.radius;
        if (symbol->look.grows_when_small)
            radius *= 1 + SYMBOL_GROWTH * (TM_DETAIL_RICH - canvas->detail);
        TmPoint center = tm_tile_art_turn(canvas->art, symbol->disc.center);
        paint_halo(canvas, symbol, center, radius);
        tm_draw_begin(canvas->cr, center, 1);
        if (symbol->look.bearing != TM_UNSET)
            cairo_rotate(canvas->cr, symbol->look.bearing * G_PI_4 + canvas->art->rotation * G_PI_2);
        tm_symbol_look_paint(&symbol->look, canvas->cr, (TmPoint){0, 0}, 2 * radius);
        cairo_restore(canvas->cr);
    }
}

/* The designer's picture is all ground, and turns with the tile. Grass shows where it is clear. */
static void paint_artwork(const TmTileArt *art, cairo_t *cr)
{
    tm_draw_begin(cr, tm_tile_art_turn(art, (TmPoint){0, 0}), 1);
    cairo_rotate(cr, art->rotation * G_PI_2);
    tm_draw_set_color(cr, TM_RGB_GRASS, 1);
    cairo_paint(cr);
    tm_artwork_paint_framed(art->plan->artwork, cr, &art->plan->look.framing);
    cairo_restore(cr);
}

static void paint_drawing(TmCanvas *canvas, TmTileLayers layers)
{
    if (layers & (TM_TILE_LAYER_LAND | TM_TILE_LAYER_SCENERY))
        choose_props(canvas);
    if (layers & TM_TILE_LAYER_LAND) {
        tm_canvas_paint_land(canvas);
        paint_props(canvas, TRUE);
    }
    if (layers & TM_TILE_LAYER_PATHS)
        tm_canvas_paint_paths(canvas);
    if (layers & TM_TILE_LAYER_AREAS) {
        tm_canvas_paint_areas(canvas);
        tm_canvas_paint_nodes(canvas);
    }
    if (layers & TM_TILE_LAYER_SCENERY)
        paint_scenery(canvas);
}

static void paint(const TmTileArt *art, cairo_t *cr, TmTileLayers layers, double pixels, guint variant,
                  double bleed)
{
    const TmTilePlan *plan = art->plan;
    g_autoptr(GArray) props = g_array_new(FALSE, FALSE, sizeof(TmProp));
    g_autoptr(GArray) taken = g_array_new(FALSE, FALSE, sizeof(TmDisc));
    TmDetail detail =
        (pixels >= MEDIUM_DETAIL_PIXELS) + (pixels >= FULL_DETAIL_PIXELS) + (pixels >= RICH_DETAIL_PIXELS);
    TmSeed seed = tm_seed(tm_seed(plan->layout.seed, plan->look.scenery), variant);
    TmCanvas canvas = {art, plan, cr, detail, seed, FALSE, props, taken};
    tm_draw_begin(cr, (TmPoint){0, 0}, 1);
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_WINDING);
    cairo_set_dash(cr, NULL, 0, 0);
    if (cairo_surface_get_type(cairo_get_target(cr)) == CAIRO_SURFACE_TYPE_IMAGE)
        cairo_set_tolerance(cr, PIXEL_TOLERANCE);
    cairo_new_path(cr);
    cairo_rectangle(cr, -bleed, -bleed, 1 + 2 * bleed, 1 + 2 * bleed);
    cairo_clip(cr);
    if (!plan->artwork)
        paint_drawing(&canvas, layers);
    else if (layers & TM_TILE_LAYER_LAND)
        paint_artwork(art, cr);
    if (layers & TM_TILE_LAYER_SCENERY && plan->artwork)
        tm_tile_art_paint_deck(art, cr, detail);
    if (layers & TM_TILE_LAYER_SYMBOLS && (!plan->artwork || plan->look.symbols_on_top))
        paint_symbols(&canvas);
    if (layers & TM_TILE_LAYER_SYMBOLS && plan->mark.name && detail == TM_DETAIL_RICH)
        tm_symbol_look_paint(&plan->mark, cr, tm_tile_art_turn(art, MARK_PLACE), 2 * MARK_RADIUS);
    cairo_restore(cr);
}

void tm_tile_art_paint(const TmTileArt *art, cairo_t *cr, TmTileLayers layers, double pixels, guint variant)
{
    paint(art, cr, layers, pixels, variant, 0);
}

void tm_tile_art_print(const TmTileArt *art, cairo_t *cr, double bleed)
{
    paint(art, cr, TM_TILE_LAYER_ALL, TM_TILE_PRINT_PIXELS, 0, bleed);
}

const char *tm_tile_layer_name(TmTileLayers layer)
{
    static const char *const names[] = {N_("Land"), N_("Roads and rivers"), N_("Cities and other areas"),
                                        N_("Buildings and trees"), N_("Symbols")};
    return _(names[tm_first_bit(layer)]);
}
