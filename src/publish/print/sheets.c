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
    const GArray *kinds; /* Of TmPrintPiece */
    GPtrArray *pieces;   /* One of `kinds` for each copy */
    double size, pitch;
    guint columns, rows;
    TmPoint origin; /* Where the first piece is cut */
    guint n_sheets;
} Grid;

typedef struct {
    TmPages pages;
    TmSheetOptions options;
    TmPrintRun *run;
    Grid tiles, tokens;
    /* The face painted last. Its copies share one drawing in a PDF. */
    cairo_surface_t *recording;
    const TmPrintPiece *recorded_piece;
    TmFace recorded_face;
} Sheets;

/* Laying out */

static void lay_out(const Sheets *sheets, Grid *grid, double size)
{
    TmPoint page = sheets->pages.size;
    double bleed = sheets->options.bleed;
    grid->pieces = g_ptr_array_new();
    for (guint i = 0; i < grid->kinds->len; i++) {
        TmPrintPiece *piece = &g_array_index(grid->kinds, TmPrintPiece, i);
        for (guint copy = 0; copy < piece->count; copy++)
            g_ptr_array_add(grid->pieces, piece);
    }
    grid->size = size;
    grid->pitch = size + 2 * bleed;
    grid->columns = MAX(1, (guint)((page.x - 2 * SIDE_MARGIN) / grid->pitch));
    grid->rows = MAX(1, (guint)((page.y - 2 * END_MARGIN) / grid->pitch));
    grid->origin = (TmPoint){(page.x - grid->columns * grid->pitch) / 2 + bleed,
                             (page.y - grid->rows * grid->pitch) / 2 + bleed};
    guint per_sheet = grid->columns * grid->rows;
    grid->n_sheets = (grid->pieces->len + per_sheet - 1) / per_sheet;
}

static TmPoint place_of(const Grid *grid, guint slot)
{
    guint row = slot / grid->columns;
    return (TmPoint){grid->origin.x + (slot % grid->columns) * grid->pitch,
                     grid->origin.y + row * grid->pitch};
}

/* Painting */

static void record(Sheets *sheets, const TmPrintPiece *piece, TmFace face, double bleed)
{
    if (piece == sheets->recorded_piece && face == sheets->recorded_face)
        return;
    double extent = ceil(RECORDING_SIZE * (1 + 2 * bleed));
    g_clear_pointer(&sheets->recording, cairo_surface_destroy);
    sheets->recording =
        cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, &(cairo_rectangle_t){0, 0, extent, extent});
    sheets->recorded_piece = piece;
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
    const Grid *grid = sheet < sheets->tiles.n_sheets ? &sheets->tiles : &sheets->tokens;
    guint first =
        (sheet - (grid == &sheets->tiles ? 0 : sheets->tiles.n_sheets)) * grid->columns * grid->rows;
    guint count = MIN(grid->columns * grid->rows, grid->pieces->len - first);
    for (guint slot = 0; slot < count; slot++) {
        TmPoint at = place_of(grid, slot);
        TmFace face = TM_FACE_FRONT;
        if (back) {
            at.x = pages->size.x - at.x - grid->size;
            face = is_start(sheets, grid, first + slot) ? TM_FACE_START_BACK : TM_FACE_BACK;
        }
        paint_piece(sheets, cr, grid, grid->pieces->pdata[first + slot], face, at);
    }
    tm_pages_paint_label(pages, cr, page, (TmPoint){LABEL_INSET, LABEL_INSET});
    if (back)
        return;
    paint_crop_marks(cr, grid, count, sheets->options.bleed);
    paint_ruler(sheets, cr);
}

static void clear(TmPages *pages)
{
    Sheets *sheets = (Sheets *)pages;
    g_ptr_array_unref(sheets->tiles.pieces);
    g_ptr_array_unref(sheets->tokens.pieces);
    tm_print_run_free(sheets->run);
    g_clear_pointer(&sheets->recording, cairo_surface_destroy);
}

TmPages *tm_sheets_new(TmTileSet *set, const TmSheetOptions *options, GError **error)
{
    TmPrintRun *run = tm_print_run_new(set, options, error);
    if (!run)
        return NULL;
    Sheets *sheets = g_new(Sheets, 1);
    *sheets = (Sheets){{tm_tile_set_ref(set), tm_paper_size(options->paper), 0, paint, clear},
                       *options,
                       run,
                       .tiles.kinds = run->tiles,
                       .tokens.kinds = run->tokens};
    TmPages *pages = &sheets->pages;
    lay_out(sheets, &sheets->tiles, options->tile_size);
    lay_out(sheets, &sheets->tokens, round(options->tile_size * TOKEN_SHARE));
    pages->count = (sheets->tiles.n_sheets + sheets->tokens.n_sheets) * (options->backs ? 2 : 1);
    return pages;
}
