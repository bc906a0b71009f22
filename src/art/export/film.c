#include "art/export/film.h"

#include <glib/gi18n-lib.h>

/* In cells. */
#define PIECE_MARGIN 0.1
#define SHADOW_DROP 0.012

typedef struct {
    TmFilm *film;
    const TmStage *stage;
    TmBox frame;
    TmTable table;
    GArray *shown;
    GString *text;
} Shot;

/* What showed a cell last. */
typedef struct {
    TmLaidTile laid;
    guint count, items[3];
} CellItems;

const char *tm_film_layer_name(TmFilmLayer layer)
{
    static const char *const names[TM_FILM_N_LAYERS] = {N_("Shadows"),   N_("Ground"),     N_("Tints"),
                                                        N_("Buildings"), N_("Highlights"), N_("Tokens"),
                                                        N_("Figures"),   N_("Labels")};
    return _(names[layer]);
}

const char *tm_film_layer_attributes(TmFilmLayer layer)
{
    return layer == TM_FILM_SHADOWS ? "opacity=\".25\"" : "";
}

static void clear_item(gpointer item)
{
    g_free(((TmFilmItem *)item)->elements);
}

TmFilm *tm_film_new(TmTileImages *images)
{
    TmFilm *film = g_new(TmFilm, 1);
    *film = (TmFilm){tm_svg_new(), g_array_new(FALSE, FALSE, sizeof(TmFilmItem)), images,
                     .cells = g_hash_table_new_full(tm_cell_pointer_hash, NULL, NULL, g_free),
                     .drawn = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    for (TmFilmLayer layer = 0; layer < TM_FILM_N_LAYERS; layer++)
        film->indexes[layer] = g_hash_table_new(g_str_hash, g_str_equal);
    g_array_set_clear_func(film->items, clear_item);
    return film;
}

void tm_film_free(TmFilm *film)
{
    tm_svg_free(film->svg);
    g_array_unref(film->items);
    for (TmFilmLayer layer = 0; layer < TM_FILM_N_LAYERS; layer++)
        g_hash_table_unref(film->indexes[layer]);
    g_hash_table_unref(film->cells);
    g_hash_table_unref(film->drawn);
    g_free(film);
}

/* Makes an item of the shot's text, and empties that. */
static guint add_item(const Shot *shot, TmFilmLayer layer)
{
    g_array_append_vals(shot->film->items, &(TmFilmItem){layer, g_strdup(shot->text->str)}, 1);
    g_string_truncate(shot->text, 0);
    return shot->film->items->len - 1;
}

/* The same, unless it is blank or there is such an item; and shows it. */
static void show_text(const Shot *shot, TmFilmLayer layer)
{
    if (shot->text->len == 0)
        return;
    GHashTable *indexes = shot->film->indexes[layer];
    gpointer found = NULL;
    guint index = g_hash_table_lookup_extended(indexes, shot->text->str, NULL, &found)
                      ? GPOINTER_TO_UINT(found)
                      : add_item(shot, layer);
    if (shot->text->len == 0)
        g_hash_table_insert(indexes, g_array_index(shot->film->items, TmFilmItem, index).elements,
                            GUINT_TO_POINTER(index));
    g_string_truncate(shot->text, 0);
    g_array_append_val(shot->shown, index);
}

static void put_use(GString *text, const char *id, TmPoint at)
{
    g_string_append_printf(text, "<use xlink:href=\"#%s\" x=\"%ld\" y=\"%ld\"/>", id,
                           lround(at.x * TM_FILM_CELL), lround(at.y * TM_FILM_CELL));
}

static TmBox in_film_units(TmBox box)
{
    return (TmBox){box.left * TM_FILM_CELL, box.top * TM_FILM_CELL, box.right * TM_FILM_CELL,
                   box.bottom * TM_FILM_CELL};
}

/* Tiles */

static char *draw_tile(TmFilm *film, const TmLaidTile *laid, TmTileLayers layers, double seen_size)
{
    if (film->images && layers & TM_TILE_LAYER_GROUND) {
        g_autofree char *uri = tm_tile_images_uri(film->images, laid);
        GString *image = g_string_new(NULL);
        tm_svg_append(image, "<image width=\"%g\" height=\"%g\" xlink:href=\"%s\"/>", TM_FILM_CELL + 1,
                      TM_FILM_CELL + 1, uri);
        return g_string_free(image, FALSE);
    }
    TmLaidTile at_origin = {.tile = laid->tile, .rotation = laid->rotation};
    TmBrush brush = {.cr = tm_svg_begin(in_film_units(tm_box_of_cell(at_origin.cell))),
                     .tile_size = seen_size};
    cairo_scale(brush.cr, TM_FILM_CELL, TM_FILM_CELL);
    if (film->images)
        tm_tile_images_paint(film->images, brush.cr, laid, layers);
    else
        tm_tile_cache_paint(NULL, &brush, &at_origin, layers);
    g_autofree char *elements = tm_svg_end(film->svg, brush.cr, 0);
    /* Cairo leaves it to the edge of its page to cut the drawing off. */
    GString *clipped = g_string_new(NULL);
    tm_svg_append(clipped, "<svg width=\"%g\" height=\"%g\">%s</svg>", TM_FILM_CELL, TM_FILM_CELL, elements);
    return g_string_free(clipped, FALSE);
}

static const char *define_tile(TmFilm *film, const TmLaidTile *laid, TmTileLayers layers, double seen_size)
{
    g_autofree char *key = g_strdup_printf("%" G_GUINT64_FORMAT " %d", tm_laid_tile_key(laid), layers);
    const char *id = g_hash_table_lookup(film->drawn, key);
    if (!id) {
        g_autofree char *elements = draw_tile(film, laid, layers, seen_size);
        id = tm_svg_define(film->svg, elements);
        g_hash_table_insert(film->drawn, g_steal_pointer(&key), (gpointer)id);
    }
    return id;
}

const char *tm_film_add_tile(TmFilm *film, const TmLaidTile *laid)
{
    return define_tile(film, laid, TM_TILE_LAYER_GROUND, 0);
}

static void show_tile_afresh(const Shot *shot, const TmLaidTile *laid)
{
    TmPoint at = {laid->cell.x, laid->cell.y};
    double size = shot->stage->layout.tile_size;
    tm_svg_append(shot->text, "<path d=\"m%g %gh%gv%gh-%gz\"/>", (at.x - SHADOW_DROP / 3) * TM_FILM_CELL,
                  at.y * TM_FILM_CELL, (1 + SHADOW_DROP) * TM_FILM_CELL,
                  (1 + 1.5 * SHADOW_DROP) * TM_FILM_CELL, (1 + SHADOW_DROP) * TM_FILM_CELL);
    show_text(shot, TM_FILM_SHADOWS);
    put_use(shot->text, define_tile(shot->film, laid, TM_TILE_LAYER_GROUND, size), at);
    show_text(shot, TM_FILM_GROUND);
    if (!shot->film->images)
        put_use(shot->text, define_tile(shot->film, laid, TM_TILE_LAYER_UPRIGHT, size), at);
    show_text(shot, TM_FILM_UPRIGHT);
}

/* Most cells are as in the scene before. */
static void show_tile(const Shot *shot, const TmLaidTile *laid)
{
    CellItems *cell = g_hash_table_lookup(shot->film->cells, tm_cell_to_pointer(laid->cell));
    if (cell && cell->laid.tile == laid->tile && cell->laid.rotation == laid->rotation) {
        g_array_append_vals(shot->shown, cell->items, cell->count);
        return;
    }
    guint first = shot->shown->len;
    show_tile_afresh(shot, laid);
    cell = g_new(CellItems, 1);
    *cell = (CellItems){*laid, shot->shown->len - first, {0}};
    memcpy(cell->items, &g_array_index(shot->shown, guint, first), cell->count * sizeof *cell->items);
    g_hash_table_insert(shot->film->cells, tm_cell_to_pointer(laid->cell), cell);
}

static void show_over_washes(const Shot *shot, const TmLaidTile *laid)
{
    TmTileLayers layers = shot->film->images ? tm_stage_get_washed_layers(shot->stage, laid) : 0;
    if (layers)
        put_use(shot->text, define_tile(shot->film, laid, layers, 0), (TmPoint){laid->cell.x, laid->cell.y});
    show_text(shot, TM_FILM_UPRIGHT);
}

/* Pieces and marks */

static void show_piece(const Shot *shot, const TmPlacedPiece *piece)
{
    TmFilm *film = shot->film;
    g_autofree char *key = tm_placed_piece_describe(piece);
    const char *id = g_hash_table_lookup(film->drawn, key);
    if (!id) {
        double side = fmax(tm_box_width(piece->box), tm_box_height(piece->box)) + 2 * PIECE_MARGIN;
        cairo_t *cr = tm_svg_begin(in_film_units(tm_box_around((TmPoint){0, 0}, side, side)));
        cairo_scale(cr, TM_FILM_CELL, TM_FILM_CELL);
        tm_placed_piece_paint(piece, cr, (TmPoint){0, 0}, 1);
        g_autofree char *elements = tm_svg_end(film->svg, cr, 1);
        id = tm_svg_define(film->svg, elements);
        g_hash_table_insert(film->drawn, g_steal_pointer(&key), (gpointer)id);
    }
    put_use(shot->text, id, tm_box_center(piece->box));
    show_text(shot, piece->figure ? TM_FILM_FIGURES : TM_FILM_TOKENS);
}

static void show_marks(const Shot *shot, TmStageLayers drawn, TmFilmLayer layer)
{
    double size = shot->stage->layout.tile_size;
    cairo_t *cr = tm_svg_begin(in_film_units(shot->frame));
    cairo_scale(cr, TM_FILM_CELL / size, TM_FILM_CELL / size);
    tm_stage_paint_layers(shot->stage, cr,
                          &(TmStageView){.tile_size = size, .table = shot->table, .progress = 1}, drawn);
    g_autofree char *elements = tm_svg_end(shot->film->svg, cr, 0);
    g_string_assign(shot->text, elements);
    show_text(shot, layer);
}

static int compare_indexes(gconstpointer a, gconstpointer b)
{
    return (*(const guint *)a > *(const guint *)b) - (*(const guint *)a < *(const guint *)b);
}

GArray *tm_film_add_scene(TmFilm *film, const TmStage *stage, TmBox frame, TmTable table)
{
    g_autoptr(GString) text = g_string_new(NULL);
    Shot shot = {film, stage, frame, table, g_array_new(FALSE, FALSE, sizeof(guint)), text};
    for (guint i = 0; i < stage->scene->tiles->len; i++) {
        const TmLaidTile *laid = &g_array_index(stage->scene->tiles, TmLaidTile, i);
        if (!tm_box_meets(frame, tm_box_of_cell(laid->cell)))
            continue;
        show_tile(&shot, laid);
        show_over_washes(&shot, laid);
    }
    for (guint i = 0; i < stage->pieces->len; i++) {
        const TmPlacedPiece *piece = &g_array_index(stage->pieces, TmPlacedPiece, i);
        if (!piece->is_hidden && tm_box_meets(frame, piece->box))
            show_piece(&shot, piece);
    }
    const TmStageMarks *marks = &stage->marks[TM_STAGE_OWN_MARKS];
    if (!tm_box_is_empty(marks->highlights->bounds)) {
        show_marks(&shot, TM_STAGE_WASHES, TM_FILM_WASHES);
        show_marks(&shot, TM_STAGE_MARKS, TM_FILM_MARKS);
    }
    if (marks->callouts->len > 0)
        show_marks(&shot, TM_STAGE_CALLOUTS, TM_FILM_LABELS);
    g_array_sort(shot.shown, compare_indexes);
    return shot.shown;
}
