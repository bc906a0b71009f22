#include "art/board/ruler.h"

#include "art/tile/draw.h"

#define FONT_SIZE 11.5
#define DIGIT_WIDTH 7
#define TICK_LENGTH 5

double tm_ruler_width(double first_row, double last_row)
{
    double digits = floor(log10(MAX(10, MAX(fabs(first_row), fabs(last_row))))) + 1;
    return DIGIT_WIDTH * (digits + 2);
}

/* Every how many cells there is room for a number: 1, 2, 5, 10, 20… */
static int choose_interval(double room, double tile_size)
{
    int interval = 1;
    for (int i = 0; interval * tile_size < room && interval < TM_MAX_COORDINATE; i++)
        interval = i % 3 == 1 ? interval / 2 * 5 : interval * 2;
    return interval;
}

static TmPoint point_on(const TmRuler *ruler, double along, double from_board)
{
    return ruler->vertical ? (TmPoint){ruler->strip.right - from_board, along}
                           : (TmPoint){along, ruler->strip.bottom - from_board};
}

static double middle_of(const TmRuler *ruler, int coordinate)
{
    return ruler->origin + (coordinate + 0.5) * ruler->tile_size;
}

static void draw_number(const TmRuler *ruler, cairo_t *cr, int coordinate, gboolean lit)
{
    g_autofree char *text = g_strdup_printf(coordinate < 0 ? "−%d" : "%d", ABS(coordinate));
    double breadth = ruler->vertical ? tm_box_width(ruler->strip) : tm_box_height(ruler->strip);
    TmPoint center = point_on(ruler, middle_of(ruler, coordinate), breadth / 2);
    TmTextStyle style = {FONT_SIZE, lit ? TM_RGB_WHITE : tm_table_faint_ink(ruler->table), lit, .align = 0.5};
    if (lit) {
        double width = MAX(18, tm_text_measure(text, &style).x + 6);
        tm_path_rounded_rectangle(cr, center.x - width / 2, center.y - 9, width, 18, 6);
        tm_draw_path(cr, tm_pen_fill(TM_RGB_LEGAL));
    }
    tm_draw_text(cr, center, text, &style);
}

static void draw_tick(const TmRuler *ruler, cairo_t *cr, double along)
{
    TmPoint ends[] = {point_on(ruler, round(along) + 0.5, 0),
                      point_on(ruler, round(along) + 0.5, TICK_LENGTH)};
    tm_path_polyline(cr, ends, G_N_ELEMENTS(ends));
    tm_draw_path_alpha(cr, tm_pen_line(tm_table_faint_ink(ruler->table), 1), 0.45);
}

void tm_ruler_paint(const TmRuler *ruler, cairo_t *cr)
{
    double start = ruler->vertical ? ruler->strip.top : ruler->strip.left;
    double end = ruler->vertical ? ruler->strip.bottom : ruler->strip.right;
    int first = (int)MAX(floor((start - ruler->origin) / ruler->tile_size), -TM_MAX_COORDINATE);
    int last = (int)MIN(floor((end - ruler->origin) / ruler->tile_size), TM_MAX_COORDINATE);
    double room = ruler->vertical ? 2 * FONT_SIZE : tm_ruler_width(first, last);
    int interval = choose_interval(room, ruler->tile_size);
    for (int coordinate = first; coordinate <= last; coordinate++) {
        gboolean lit = ruler->lit && *ruler->lit == coordinate;
        gboolean crowded = ruler->lit && ABS(*ruler->lit - coordinate) * ruler->tile_size < room;
        double middle = middle_of(ruler, coordinate);
        if (interval == 1 && middle - ruler->tile_size / 2 >= start)
            draw_tick(ruler, cr, middle - ruler->tile_size / 2);
        if ((lit || (coordinate % interval == 0 && !crowded)) && middle >= start + room / 3 &&
            middle <= end - room / 3)
            draw_number(ruler, cr, coordinate, lit);
    }
}
