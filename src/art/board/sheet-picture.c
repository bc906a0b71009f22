/* A tile set as a labelled sheet. */
#include "art/board/picture-private.h"

#include <glib/gi18n-lib.h>

#define DEFAULT_TILE_SIZE 160
#define MIN_COLUMNS 6
#define HEADING_HEIGHT 64
#define MIN_WIDTH 360
#define MAX_NAME_LENGTH 200
/* In tiles. */
#define GAP 0.12
#define LABEL_HEIGHT 0.2
#define LABEL_FONT_SIZE 0.095

static TmPoint pitch(const TmPicture *picture)
{
    return (TmPoint){ceil(picture->tile_size * (1 + GAP)),
                     ceil(picture->tile_size * (1 + GAP + LABEL_HEIGHT))};
}

static void lay_out(TmPicture *picture)
{
    guint n_tiles = 0;
    for (guint i = 0; i < picture->set->tiles->len; i++)
        n_tiles += !tm_tile_is_later_part(picture->set->tiles->pdata[i]);
    picture->n_columns = MAX(1, MIN(n_tiles, MAX(MIN_COLUMNS, (guint)ceil(sqrt(1.5 * n_tiles)))));
    double n_rows = ceil((double)n_tiles / picture->n_columns);
    TmPoint step = pitch(picture);
    double width = (picture->n_columns - 1) * step.x + picture->tile_size + 2 * TM_PICTURE_MARGIN;
    picture->origin = (TmPoint){TM_PICTURE_MARGIN, TM_PICTURE_MARGIN + HEADING_HEIGHT};
    picture->body = (TmPoint){MAX(MIN_WIDTH, width), picture->origin.y + n_rows * step.y};
}

/* One line, set smaller if it would not fit. */
static void draw_line(cairo_t *cr, TmPoint at, const char *text, TmTextStyle style, double room)
{
    g_autofree char *line = tm_letter_shorten(text, MAX_NAME_LENGTH);
    if (!line)
        return;
    g_strdelimit(line, "\r\n", ' ');
    style.size *= fmin(1, room / tm_text_measure(line, &style).x);
    tm_draw_text(cr, at, line, &style);
}

static void paint_heading(const TmPicture *picture, cairo_t *cr)
{
    const TmTileSet *set = picture->set;
    guint total = tm_tile_set_count_tiles(set);
    g_autofree char *count =
        g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%u tile", "%u tiles", total), total);
    g_autofree char *facts = g_strjoin(" · ", count, set->author, NULL);
    double room = picture->body.x - 2 * TM_PICTURE_MARGIN;
    draw_line(cr, (TmPoint){TM_PICTURE_MARGIN, TM_PICTURE_MARGIN + 12}, set->name ? set->name : set->id,
              (TmTextStyle){.size = 24, .color = tm_table_ink(picture->table), .bold = TRUE}, room);
    draw_line(cr, (TmPoint){TM_PICTURE_MARGIN, TM_PICTURE_MARGIN + 40}, facts,
              (TmTextStyle){.size = 15, .color = tm_table_faint_ink(picture->table)}, room);
}

/* A tile that is not drawn from the pile, such as the abbey, has no count. */
static char *describe(const TmTileSet *set, const TmTile *tile)
{
    if (tile->count == 0)
        return g_strdup(tile->id);
    /* Translators: a tile's id, and how many copies of it the set has. */
    return g_strdup_printf(tile == set->start ? _("%s × %u (start)") : _("%s × %u"), tile->id, tile->count);
}

/* In the unit square. */
static void paint_tile(const TmPicture *picture, cairo_t *cr, const TmTile *tile)
{
    g_autofree char *label = describe(picture->set, tile);
    if (!tile->next_part)
        tm_path_rounded_rectangle(cr, 0, 0.012, 1.01, 1.008, 0.02);
    tm_draw_path_alpha(cr, tm_pen_fill(TM_RGB_BLACK), 0.18);
    tm_whole_tile_paint(tile, 0, cr, picture->tile_size);
    draw_line(cr, (TmPoint){0.5, 1.02 + LABEL_HEIGHT / 2}, label,
              (TmTextStyle){.size = LABEL_FONT_SIZE, .color = tm_table_ink(picture->table), .align = 0.5}, 1);
}

static void paint(const TmPicture *picture, cairo_t *cr, TmTileCache *cache)
{
    TmPoint step = pitch(picture);
    paint_heading(picture, cr);
    for (guint i = 0, place = 0; i < picture->set->tiles->len; i++) {
        if (tm_tile_is_later_part(picture->set->tiles->pdata[i]))
            continue;
        guint column = place % picture->n_columns;
        guint row = place++ / picture->n_columns;
        tm_draw_begin(cr, (TmPoint){picture->origin.x + column * step.x, picture->origin.y + row * step.y},
                      picture->tile_size);
        paint_tile(picture, cr, picture->set->tiles->pdata[i]);
        cairo_restore(cr);
    }
}

TmPicture *tm_picture_new_for_tile_set(const TmTileSet *set, const TmPictureOptions *options)
{
    TmPicture *picture = tm_picture_new(options, DEFAULT_TILE_SIZE);
    picture->set = set;
    picture->paint = paint;
    tm_picture_fit(picture, lay_out);
    return picture;
}
