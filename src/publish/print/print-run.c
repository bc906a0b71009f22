#include "publish/print/print-run.h"

#include "art/tile/artwork.h"
#include "art/tile/draw.h"
#include "formats/file.h"
#include "formats/picture/find.h"
#include "tiles/notation.h"

#include <glib/gi18n-lib.h>

/* Over the designer's back, for the tiles that must be found face down. */
#define START_TINT 0x1E1608
#define RESERVE_TINT 0xB3192B
#define TINT_ALPHA 0.45

static gboolean choose_tile(const TmTileSet *set, char *word, GArray *tiles, GError **error)
{
    char *colon = tm_tile_set_find(set, word) ? NULL : strrchr(word, ':');
    int copies = 0;
    if (colon && tm_int_parse(colon + 1, 1, TM_PRINT_MAX_PIECES, &copies))
        *colon = '\0';
    const TmTile *tile = tm_tile_set_find(set, word);
    if (!tile) {
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, _("The set has no tile “%s”."), word);
        return FALSE;
    }
    TmPrintPiece piece = {.count = copies > 0 ? (guint)copies : MAX(1, tm_print_tile_copies(tile)),
                          .tile = tile};
    g_array_append_val(tiles, piece);
    return TRUE;
}

static GArray *choose_tiles(const TmTileSet *set, const char *chosen, GError **error)
{
    g_auto(GStrv) words = g_strsplit_set(chosen ? chosen : "", " ,\t", -1);
    g_autoptr(GArray) tiles = g_array_new(FALSE, FALSE, sizeof(TmPrintPiece));
    for (GStrv word = words; *word; word++)
        if (**word && !choose_tile(set, *word, tiles, error))
            return NULL;
    return tiles->len > 0 ? g_steal_pointer(&tiles) : tm_print_list_tiles(set);
}

/* Gives how many are left. */
static guint64 keep_at_most(GArray *pieces, guint copies)
{
    guint64 total = 0;
    for (guint i = 0; i < pieces->len; i++)
        total += g_array_index(pieces, TmPrintPiece, i).count =
            MIN(copies, g_array_index(pieces, TmPrintPiece, i).count);
    return total;
}

static gboolean load_back(TmPrintRun *run, const char *path, GError **error)
{
    g_autofree char *real = tm_file_real_path(path);
    g_autofree char *folder = g_path_get_dirname(real);
    g_autofree char *name = g_path_get_basename(real);
    g_autofree char *why = NULL;
    g_free(tm_picture_find(folder, name, &why));
    if (why)
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, why);
    else
        run->back = tm_artwork_get(folder, name);
    return !why;
}

TmPrintRun *tm_print_run_new(const TmTileSet *set, const TmSheetOptions *options, GError **error)
{
    GArray *tiles = choose_tiles(set, options->chosen, error);
    if (!tiles)
        return NULL;
    g_autoptr(TmPrintRun) run = g_new(TmPrintRun, 1);
    *run = (TmPrintRun){set, tiles, tm_print_list_tokens(set), NULL};
    if (!options->tokens)
        g_array_set_size(run->tokens, 0);
    guint most = options->one_of_each ? 1 : G_MAXUINT;
    guint64 total = keep_at_most(run->tiles, most) + keep_at_most(run->tokens, most);
    if (total == 0)
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, _("The set has no tiles to print."));
    else if (total > TM_PRINT_MAX_PIECES)
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                    _("At most %d tiles and tokens can be printed at once."), TM_PRINT_MAX_PIECES);
    else if (!options->back || load_back(run, options->back, error))
        return g_steal_pointer(&run);
    return NULL;
}

void tm_print_run_free(TmPrintRun *run)
{
    g_array_unref(run->tiles);
    g_array_unref(run->tokens);
    g_clear_pointer(&run->back, tm_artwork_unref);
    g_free(run);
}

void tm_print_run_paint(const TmPrintRun *run, cairo_t *cr, const TmPrintPiece *piece, TmFace face,
                        double bleed)
{
    if (!run->back || !piece->tile || face == TM_FACE_FRONT) {
        tm_face_paint(cr, run->set, piece, face, bleed);
        return;
    }
    cairo_save(cr);
    cairo_rectangle(cr, -bleed, -bleed, 1 + 2 * bleed, 1 + 2 * bleed);
    cairo_clip(cr);
    tm_draw_set_color(cr, TM_RGB_WHITE, 1);
    cairo_paint(cr);
    tm_artwork_paint_framed(run->back, cr, &(TmFraming){0});
    if (face == TM_FACE_START_BACK || piece->tile->count == 0) {
        tm_draw_set_color(cr, face == TM_FACE_START_BACK ? START_TINT : RESERVE_TINT, TINT_ALPHA);
        cairo_paint(cr);
    }
    cairo_restore(cr);
}
