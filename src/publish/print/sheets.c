#include "publish/print/sheets.h"

#include "art/tile/draw.h"

#include <glib/gi18n-lib.h>

/* The least room beside the pieces, and above and below them. */
#define SIDE_MARGIN 8.0
#define END_MARGIN 19.0
#define MARK_LENGTH 3.5
#define MARK_GAP 0.5
#define HAIRLINE 0.12
#define LABEL_INSET 10.0
#define RULER_LENGTH 100
#define SMALL_PRINT 2.4
#define TOKEN_SHARE (4.0 / 9) /* Of a tile's width */
/* A face is recorded this wide, which keeps its curves smooth in cairo's fixed-point numbers. */
#define RECORDING_SIZE 1000.0

/* Pieces of one size, in rows that are centred on the page so that the backs line up. */
typedef struct {
    GPtrArray *pieces; /* A TmPrintPiece for each copy */
    double size;       /* Of a square */
    TmCell span;       /* The squares that a place has room for */
    TmPoint pitch;
    guint columns, rows;
    TmPoint origin; /* Where the first piece is cut */
    guint n_sheets;
} Grid;

enum {
    GRID_TILES,
    GRID_LARGE_TILES,
    GRID_TOKENS,
    N_GRIDS
};

typedef struct {
    TmPages pages;
    TmSheetOptions options;
    TmPrintRun *run;
    Grid grids[N_GRIDS];
    /* The face painted last. Its copies share one drawing in a PDF. */
    cairo_surface_t *recording;
    gconstpointer recorded; /* Its tile, or else its piece */
    TmFace recorded_face;
} Sheets;

/* Laying out */

/* The columns and rows that a tile's parts cover. `least` is the top left of them, seen from the first part.
 */
static TmCell span_of(const TmTile *tile, TmCell *least)
{
    TmCell most = *least = (TmCell){0, 0};
    for (const TmTile *part = tile->next_part; part; part = part->next_part) {
        *least = (TmCell){MIN(least->x, part->offset.x), MIN(least->y, part->offset.y)};
        most = (TmCell){MAX(most.x, part->offset.x), MAX(most.y, part->offset.y)};
    }
    return (TmCell){most.x - least->x + 1, most.y - least->y + 1};
}

/* A tile of several cells is printed in one piece if its first part is chosen, and the page has room. */
static gboolean is_printed_whole(const Sheets *sheets, const TmTile *first)
{
    TmCell least, span = span_of(first, &least);
    double size = sheets->options.tile_size, bleeds = 2 * sheets->options.bleed;
    if (!first->next_part || span.x * size + bleeds > sheets->pages.size.x - 2 * SIDE_MARGIN ||
        span.y * size + bleeds > sheets->pages.size.y - 2 * END_MARGIN)
        return FALSE;
    for (guint i = 0; i < sheets->run->tiles->len; i++)
        if (g_array_index(sheets->run->tiles, TmPrintPiece, i).tile == first)
            return TRUE;
    return FALSE;
}

static void deal(Sheets *sheets, const GArray *kinds)
{
    for (guint i = 0; i < kinds->len; i++) {
        TmPrintPiece *piece = &g_array_index(kinds, TmPrintPiece, i);
        const TmTile *tile = piece->tile;
        Grid *grid = &sheets->grids[tile ? GRID_TILES : GRID_TOKENS];
        if (tile && is_printed_whole(sheets, tile->first_part ? tile->first_part : tile)) {
            if (tm_tile_is_later_part(tile))
                continue;
            TmCell least, span = span_of(tile, &least);
            grid = &sheets->grids[GRID_LARGE_TILES];
            grid->span = (TmCell){MAX(grid->span.x, span.x), MAX(grid->span.y, span.y)};
        }
        for (guint copy = 0; copy < piece->count; copy++)
            g_ptr_array_add(grid->pieces, piece);
    }
}

static void lay_out(const Sheets *sheets, Grid *grid)
{
    TmPoint page = sheets->pages.size;
    double bleed = sheets->options.bleed;
    grid->pitch = (TmPoint){grid->span.x * grid->size + 2 * bleed, grid->span.y * grid->size + 2 * bleed};
    grid->columns = MAX(1, (guint)((page.x - 2 * SIDE_MARGIN) / grid->pitch.x));
    grid->rows = MAX(1, (guint)((page.y - 2 * END_MARGIN) / grid->pitch.y));
    grid->origin = (TmPoint){(page.x - grid->columns * grid->pitch.x) / 2 + bleed,
                             (page.y - grid->rows * grid->pitch.y) / 2 + bleed};
    guint per_sheet = grid->columns * grid->rows;
    grid->n_sheets = (grid->pieces->len + per_sheet - 1) / per_sheet;
}

static TmPoint place_of(const Grid *grid, guint slot)
{
    guint row = slot / grid->columns;
    return (TmPoint){grid->origin.x + (slot % grid->columns) * grid->pitch.x,
                     grid->origin.y + row * grid->pitch.y};
}

/* Where the first part of a tile is cut. */
static TmPoint place_of_first(const Grid *grid, guint slot, const TmTile *first)
{
    TmCell least;
    span_of(first, &least);
    return tm_point_move(place_of(grid, slot), (TmPoint){least.x, least.y}, -grid->size);
}

static TmPoint place_of_part(const Grid *grid, TmPoint first, const TmTile *part)
{
    return tm_point_move(first, (TmPoint){part->offset.x, part->offset.y}, grid->size);
}

/* Painting */

static void record(Sheets *sheets, const TmPrintPiece *piece, TmFace face, double bleed)
{
    gconstpointer subject = piece->tile ? (gconstpointer)piece->tile : piece;
    if (subject == sheets->recorded && face == sheets->recorded_face)
        return;
    double extent = ceil(RECORDING_SIZE * (1 + 2 * bleed));
    g_clear_pointer(&sheets->recording, cairo_surface_destroy);
    sheets->recording =
        cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, &(cairo_rectangle_t){0, 0, extent, extent});
    sheets->recorded = subject;
    sheets->recorded_face = face;
    cairo_t *cr = cairo_create(sheets->recording);
    cairo_scale(cr, RECORDING_SIZE, RECORDING_SIZE);
    cairo_translate(cr, bleed, bleed);
    tm_print_run_paint(sheets->run, cr, piece, face, bleed);
    cairo_destroy(cr);
}

static void paint_piece(Sheets *sheets, cairo_t *cr, const Grid *grid, const TmPrintPiece *piece, TmFace face,
                        TmPoint at)
{
    double bleed = sheets->options.bleed;
    record(sheets, piece, face, bleed / grid->size);
    tm_draw_begin(cr, (TmPoint){at.x - bleed, at.y - bleed}, grid->size / RECORDING_SIZE);
    cairo_set_source_surface(cr, sheets->recording, 0, 0);
    cairo_paint(cr);
    cairo_restore(cr);
}

/* The backs are mirrored, to lie behind their fronts. */
static TmPoint on_face(const Sheets *sheets, const Grid *grid, TmFace face, TmPoint at)
{
    return (TmPoint){face == TM_FACE_FRONT ? at.x : sheets->pages.size.x - at.x - grid->size, at.y};
}

/* Each part is painted again within its square, over its neighbours' bleed. */
static void paint_parts(Sheets *sheets, cairo_t *cr, const Grid *grid, const TmTile *first, TmFace face,
                        guint slot)
{
    TmPoint origin = place_of_first(grid, slot, first);
    for (int pass = 0; pass < 2; pass++)
        for (const TmTile *part = first; part; part = part->next_part) {
            TmPoint at = on_face(sheets, grid, face, place_of_part(grid, origin, part));
            cairo_save(cr);
            if (pass > 0) {
                cairo_rectangle(cr, at.x, at.y, grid->size, grid->size);
                cairo_clip(cr);
            }
            paint_piece(sheets, cr, grid, &(TmPrintPiece){1, .tile = part}, face, at);
            cairo_restore(cr);
        }
}

static gboolean is_start(const Sheets *sheets, const Grid *grid, guint index)
{
    const TmPrintPiece *piece = grid->pieces->pdata[index];
    return piece->tile && piece->tile == sheets->pages.set->start &&
           (index == 0 || grid->pieces->pdata[index - 1] != piece);
}

static void add_line(cairo_t *cr, double x, double y, double width, double height)
{
    cairo_move_to(cr, x, y);
    cairo_rel_line_to(cr, width, height);
}

static void stroke_hairlines(cairo_t *cr)
{
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_BUTT);
    cairo_set_line_width(cr, HAIRLINE);
    tm_draw_set_color(cr, TM_RGB_BLACK, 1);
    cairo_stroke(cr);
}

/* Marks from `near` to `far` off each corner, in line with the edges, on the sides given. */
static void add_marks(cairo_t *cr, TmPoint at, double size, guint sides, double near, double far)
{
    for (int edge = 0; edge <= 1; edge++) {
        if (sides & TM_BIT(TM_SIDE_N))
            add_line(cr, at.x + edge * size, at.y - near, 0, near - far);
        if (sides & TM_BIT(TM_SIDE_S))
            add_line(cr, at.x + edge * size, at.y + size + near, 0, far - near);
        if (sides & TM_BIT(TM_SIDE_W))
            add_line(cr, at.x - near, at.y + edge * size, near - far, 0);
        if (sides & TM_BIT(TM_SIDE_E))
            add_line(cr, at.x + size + near, at.y + edge * size, far - near, 0);
    }
}

/* Long marks round the block, and short ones in the bleed for when the margins have been cut away. */
static void paint_crop_marks(cairo_t *cr, const Grid *grid, guint count, double bleed)
{
    for (guint slot = 0; slot < count; slot++) {
        guint column = slot % grid->columns;
        guint open = (guint)(slot < grid->columns) << TM_SIDE_N |
                     (guint)(slot + grid->columns >= count) << TM_SIDE_S | (guint)(column == 0) << TM_SIDE_W |
                     (guint)(column + 1 == grid->columns || slot + 1 == count) << TM_SIDE_E;
        add_marks(cr, place_of(grid, slot), grid->size, open, bleed + MARK_GAP,
                  bleed + MARK_GAP + MARK_LENGTH);
        if (bleed > MARK_GAP)
            add_marks(cr, place_of(grid, slot), grid->size, ~open, MARK_GAP, bleed);
    }
    stroke_hairlines(cr);
}

static gboolean has_part_at(const TmTile *first, int x, int y)
{
    const TmTile *part = first;
    while (part && (part->offset.x != x || part->offset.y != y))
        part = part->next_part;
    return part != NULL;
}

/* A tile of several cells may have any shape, so its cut is drawn as a line. */
static void paint_outline(cairo_t *cr, const Grid *grid, const TmTile *first, guint slot)
{
    TmPoint origin = place_of_first(grid, slot, first);
    for (const TmTile *part = first; part; part = part->next_part) {
        TmPoint at = place_of_part(grid, origin, part);
        for (int far = 0; far <= 1; far++) {
            if (!has_part_at(first, part->offset.x + 2 * far - 1, part->offset.y))
                add_line(cr, at.x + far * grid->size, at.y, 0, grid->size);
            if (!has_part_at(first, part->offset.x, part->offset.y + 2 * far - 1))
                add_line(cr, at.x, at.y + far * grid->size, grid->size, 0);
        }
    }
    stroke_hairlines(cr);
}

static void paint_ruler(const Sheets *sheets, cairo_t *cr)
{
    TmPoint page = sheets->pages.size;
    TmPoint at = {LABEL_INSET, page.y - LABEL_INSET};
    for (int mm = 0; mm <= RULER_LENGTH; mm++)
        add_line(cr, at.x + mm, at.y, 0, -1.2 - 0.8 * (mm % 5 == 0) - 0.8 * (mm % 10 == 0));
    add_line(cr, at.x, at.y, RULER_LENGTH, 0);
    stroke_hairlines(cr);
    for (int mm = 0; mm <= RULER_LENGTH; mm += 10) {
        g_autofree char *number = g_strdup_printf("%d", mm);
        tm_draw_text(cr, (TmPoint){at.x + mm, at.y + 1.8}, number, &(TmTextStyle){.size = 2, .align = 0.5});
    }
    g_autofree char *advice = g_strdup_printf(_("Print at actual size (100%%), not “fit to page”. This ruler "
                                                "should be %1$d mm long, and a tile %2$g mm."),
                                              RULER_LENGTH, sheets->options.tile_size);
    double left = at.x + RULER_LENGTH + 8;
    tm_draw_text(cr, (TmPoint){left, at.y}, advice,
                 &(TmTextStyle){.size = SMALL_PRINT, .max_width = page.x - LABEL_INSET - left});
}

static void paint(TmPages *pages, cairo_t *cr, guint page)
{
    Sheets *sheets = (Sheets *)pages;
    gboolean back = sheets->options.backs && page % 2 == 1;
    guint sheet = sheets->options.backs ? page / 2 : page;
    const Grid *grid = sheets->grids;
    for (; sheet >= grid->n_sheets; grid++)
        sheet -= grid->n_sheets;
    gboolean large = grid == &sheets->grids[GRID_LARGE_TILES];
    guint first = sheet * grid->columns * grid->rows;
    guint count = MIN(grid->columns * grid->rows, grid->pieces->len - first);
    for (guint slot = 0; slot < count; slot++) {
        const TmPrintPiece *piece = grid->pieces->pdata[first + slot];
        TmFace face = TM_FACE_FRONT;
        if (back)
            face = is_start(sheets, grid, first + slot) ? TM_FACE_START_BACK : TM_FACE_BACK;
        if (large)
            paint_parts(sheets, cr, grid, piece->tile, face, slot);
        else
            paint_piece(sheets, cr, grid, piece, face, on_face(sheets, grid, face, place_of(grid, slot)));
    }
    tm_pages_paint_label(pages, cr, page, (TmPoint){LABEL_INSET, LABEL_INSET});
    if (back)
        return;
    for (guint slot = 0; large && slot < count; slot++)
        paint_outline(cr, grid, ((const TmPrintPiece *)grid->pieces->pdata[first + slot])->tile, slot);
    if (!large)
        paint_crop_marks(cr, grid, count, sheets->options.bleed);
    paint_ruler(sheets, cr);
}

static void clear(TmPages *pages)
{
    Sheets *sheets = (Sheets *)pages;
    for (guint i = 0; i < N_GRIDS; i++)
        g_ptr_array_unref(sheets->grids[i].pieces);
    tm_print_run_free(sheets->run);
    g_clear_pointer(&sheets->recording, cairo_surface_destroy);
}

TmPages *tm_sheets_new(TmTileSet *set, const TmSheetOptions *options, GError **error)
{
    TmPrintRun *run = tm_print_run_new(set, options, error);
    if (!run)
        return NULL;
    Sheets *sheets = g_new(Sheets, 1);
    *sheets = (Sheets){
        {tm_tile_set_ref(set), tm_paper_size(options->paper), 0, paint, clear}, *options, .run = run};
    TmPages *pages = &sheets->pages;
    for (guint i = 0; i < N_GRIDS; i++)
        sheets->grids[i] = (Grid){g_ptr_array_new(), options->tile_size, .span = {1, 1}};
    sheets->grids[GRID_TOKENS].size = round(options->tile_size * TOKEN_SHARE);
    deal(sheets, run->tiles);
    deal(sheets, run->tokens);
    for (guint i = 0; i < N_GRIDS; i++) {
        lay_out(sheets, &sheets->grids[i]);
        pages->count += sheets->grids[i].n_sheets * (options->backs ? 2 : 1);
    }
    return pages;
}
