#include "art/tile/sheet.h"

#define SURVEY_PIXELS 1000
#define INK_CONTRAST 36

static cairo_t *new_paper(int size)
{
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, size, size);
    cairo_t *cr = cairo_create(surface);
    cairo_surface_destroy(surface);
    cairo_set_source_rgb(cr, 1, 1, 1);
    cairo_paint(cr);
    return cr;
}

static const guint32 *read_paper(cairo_t *cr)
{
    cairo_surface_flush(cairo_get_target(cr));
    return (const guint32 *)cairo_image_surface_get_data(cairo_get_target(cr));
}

static gboolean is_ink(guint32 pixel)
{
    return MIN(pixel >> 16 & 0xFF, MIN(pixel >> 8 & 0xFF, pixel & 0xFF)) < 0xFF - INK_CONTRAST;
}

/* The bands of tiles along one axis. Captions and crop marks are too faint or too thin to count. */
typedef struct {
    int start, end;
    int width; /* Of the first */
    guint count;
} Bands;

static Bands find_bands(const guint *ink)
{
    Bands bands = {0};
    guint most = 0;
    for (int i = 0; i < SURVEY_PIXELS; i++)
        most = MAX(most, ink[i]);
    for (int i = 0, run = 0; i <= SURVEY_PIXELS; i++) {
        gboolean is_inked = i < SURVEY_PIXELS && ink[i] > most / 8;
        if (!is_inked && run > SURVEY_PIXELS / 30)
            bands = (Bands){bands.count ? bands.start : i - run, i, bands.count ? bands.width : run,
                            bands.count + 1};
        run = is_inked ? run + 1 : 0;
    }
    return bands;
}

/* Tiles that lie edge to edge are taken to be the fewest squares that fill their block. */
static void divide_block(TmSheet *sheet, double width, double height)
{
    for (guint columns = 1; columns <= 8; columns++) {
        double rows = height / width * columns;
        if (fabs(rows - round(rows)) < .03 * rows && rows * columns > 1.5) {
            *sheet = (TmSheet){
                sheet->origin, width / columns, 0, 0, columns, MIN((guint)round(rows), TM_MAX_SHEET_LINES)};
            return;
        }
    }
}

TmSheet tm_sheet_guess(const TmArtwork *artwork)
{
    guint ink[2][SURVEY_PIXELS] = {0};
    double scale = MAX(artwork->width, artwork->height) / SURVEY_PIXELS;
    cairo_t *cr = new_paper(SURVEY_PIXELS);
    tm_artwork_paint(artwork, cr, (TmPoint){artwork->width / scale / 2, artwork->height / scale / 2},
                     SURVEY_PIXELS);
    const guint32 *pixels = read_paper(cr);
    for (guint i = 0; i < SURVEY_PIXELS * SURVEY_PIXELS; i++) {
        ink[0][i % SURVEY_PIXELS] += is_ink(pixels[i]);
        ink[1][i / SURVEY_PIXELS] += is_ink(pixels[i]);
    }
    cairo_destroy(cr);

    Bands across = find_bands(ink[0]);
    Bands down = find_bands(ink[1]);
    if (!across.count || !down.count)
        return tm_sheet_of_framing(artwork, &(TmFraming){0});
    TmSheet sheet = {{across.start * scale, down.start * scale}, MIN(across.width, down.width) * scale, 0, 0,
                     MIN(across.count, TM_MAX_SHEET_LINES),      MIN(down.count, TM_MAX_SHEET_LINES)};
    const Bands *most = across.count >= down.count ? &across : &down;
    if (most->count > 1)
        sheet.gap =
            MAX(0, ((most->end - most->start) * scale / sheet.size - most->count) / (most->count - 1));
    else
        divide_block(&sheet, across.width * scale, down.width * scale);
    return sheet;
}

TmPoint tm_sheet_point(const TmSheet *sheet, double across, double down)
{
    TmPoint right = {cos(sheet->slant * G_PI / 180), sin(sheet->slant * G_PI / 180)};
    return tm_point_move(tm_point_move(sheet->origin, right, across * sheet->size), tm_point_right(right),
                         down * sheet->size);
}

TmPoint tm_sheet_extent(const TmSheet *sheet)
{
    return (TmPoint){sheet->columns * (1 + sheet->gap) - sheet->gap,
                     sheet->rows * (1 + sheet->gap) - sheet->gap};
}

TmSheet tm_sheet_of_framing(const TmArtwork *artwork, const TmFraming *framing)
{
    RsvgRectangle crop = tm_artwork_crop(artwork, framing);
    double rest = framing->turn - 90 * round(framing->turn / 90);
    TmSheet sheet = {{crop.x + crop.width / 2, crop.y + crop.height / 2},
                     MIN(crop.width, crop.height),
                     0,
                     framing->is_mirrored ? rest : -rest,
                     1,
                     1};
    sheet.origin = tm_sheet_point(&sheet, -.5, -.5);
    return sheet;
}

TmFraming tm_sheet_frame(const TmSheet *sheet, const TmArtwork *artwork, guint column, guint row)
{
    TmPoint center = tm_sheet_point(sheet, column * (1 + sheet->gap) + .5, row * (1 + sheet->gap) + .5);
    double size = MIN(MAX(sheet->size, .01 * MAX(artwork->width, artwork->height)),
                      MIN(artwork->width, artwork->height));
    return (TmFraming){CLAMP(center.x - size / 2, 0, artwork->width - size) / artwork->width,
                       CLAMP(center.y - size / 2, 0, artwork->height - size) / artwork->height,
                       size / artwork->width,
                       size / artwork->height,
                       FALSE,
                       tm_degrees_wrap(-sheet->slant)};
}

gboolean tm_artwork_is_blank(const TmArtwork *artwork, const TmFraming *framing)
{
    const int size = 48;
    guint n_inked = 0;
    cairo_t *cr = new_paper(size);
    cairo_scale(cr, size, size);
    cairo_translate(cr, -.1, -.1); /* A neighbour's edge does not count */
    cairo_scale(cr, 1.2, 1.2);
    tm_artwork_paint_framed(artwork, cr, framing);
    const guint32 *pixels = read_paper(cr);
    for (int i = 0; i < size * size; i++)
        n_inked += is_ink(pixels[i]);
    cairo_destroy(cr);
    return n_inked == 0;
}
