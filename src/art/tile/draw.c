#include "art/tile/draw.h"

#include <string.h>

static double channel(TmRgb color, guint shift)
{
    return (color >> shift & 0xFF) / 255.0;
}

TmRgb tm_rgb_mix(TmRgb a, TmRgb b, double share)
{
    TmRgb mixed = 0;
    for (guint shift = 0; shift <= 16; shift += 8)
        mixed |= (TmRgb)lround(255 * (channel(a, shift) * (1 - share) + channel(b, shift) * share)) << shift;
    return mixed;
}

void tm_draw_set_color(cairo_t *cr, TmRgb color, double alpha)
{
    cairo_set_source_rgba(cr, channel(color, 16), channel(color, 8), channel(color, 0), alpha);
}

void tm_draw_begin(cairo_t *cr, TmPoint origin, double scale)
{
    cairo_save(cr);
    cairo_translate(cr, origin.x, origin.y);
    cairo_scale(cr, scale, scale);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
}

static guint count_operands(char command)
{
    switch (command) {
    case 'H':
    case 'V':
        return 1;
    case 'M':
    case 'L':
        return 2;
    case 'Q':
    case 'O':
        return 4;
    case 'C':
        return 6;
    default:
        return 0;
    }
}

static void add_command(cairo_t *cr, char command, const double *v)
{
    TmPoint pen;
    cairo_get_current_point(cr, &pen.x, &pen.y);
    switch (command) {
    case 'M':
        cairo_move_to(cr, v[0], v[1]);
        break;
    case 'L':
        cairo_line_to(cr, v[0], v[1]);
        break;
    case 'H':
        cairo_line_to(cr, v[0], pen.y);
        break;
    case 'V':
        cairo_line_to(cr, pen.x, v[0]);
        break;
    case 'Q':
        cairo_curve_to(cr, (pen.x + 2 * v[0]) / 3, (pen.y + 2 * v[1]) / 3, (v[2] + 2 * v[0]) / 3,
                       (v[3] + 2 * v[1]) / 3, v[2], v[3]);
        break;
    case 'C':
        cairo_curve_to(cr, v[0], v[1], v[2], v[3], v[4], v[5]);
        break;
    case 'O':
        tm_path_ellipse(cr, (TmPoint){v[0], v[1]}, v[2], v[3]);
        break;
    default:
        cairo_close_path(cr);
    }
}

/* Plain decimals only: several times as fast as strtod(), and a city has thousands of them. */
static double read_number(const char **text)
{
    const char *c = *text + strspn(*text, " ,");
    double sign = *c == '-' ? -1 : 1;
    double digits = 0;
    double divisor = 1;
    for (c += *c == '-'; g_ascii_isdigit(*c); c++)
        digits = digits * 10 + (*c - '0');
    for (c += *c == '.'; g_ascii_isdigit(*c); c++) {
        digits = digits * 10 + (*c - '0');
        divisor *= 10;
    }
    *text = c + strspn(c, " ,");
    return sign * digits / divisor;
}

void tm_path_data(cairo_t *cr, const char *data)
{
    char command = 'M';
    while (*data) {
        const char *start = data;
        if (g_ascii_isupper(*data))
            command = *data++;
        double operands[6] = {0};
        for (guint i = 0; i < count_operands(command); i++)
            operands[i] = read_number(&data);
        data += strspn(data, " ");
        g_return_if_fail(data != start);
        add_command(cr, command, operands);
        if (command == 'M')
            command = 'L';
    }
}

void tm_path_ellipse(cairo_t *cr, TmPoint center, double radius_x, double radius_y)
{
    const double handle = 0.5523; /* Of a cubic that follows a quarter of the unit circle */
    TmPoint from = {1, 0};
    cairo_move_to(cr, center.x + radius_x, center.y);
    for (guint i = 0; i < 4; i++) {
        TmPoint to = tm_point_right(from);
        TmPoint first = tm_point_move(from, to, handle);
        TmPoint second = tm_point_move(to, from, handle);
        cairo_curve_to(cr, center.x + first.x * radius_x, center.y + first.y * radius_y,
                       center.x + second.x * radius_x, center.y + second.y * radius_y,
                       center.x + to.x * radius_x, center.y + to.y * radius_y);
        from = to;
    }
    cairo_close_path(cr);
}

void tm_path_rounded_rectangle(cairo_t *cr, double x, double y, double width, double height, double radius)
{
    cairo_new_sub_path(cr);
    cairo_arc(cr, x + width - radius, y + radius, radius, -G_PI_2, 0);
    cairo_arc(cr, x + width - radius, y + height - radius, radius, 0, G_PI_2);
    cairo_arc(cr, x + radius, y + height - radius, radius, G_PI_2, G_PI);
    cairo_arc(cr, x + radius, y + radius, radius, G_PI, 3 * G_PI_2);
    cairo_close_path(cr);
}

void tm_path_polyline(cairo_t *cr, const TmPoint *points, guint n_points)
{
    cairo_new_sub_path(cr);
    for (guint i = 0; i < n_points; i++)
        cairo_line_to(cr, points[i].x, points[i].y);
}

void tm_draw_path_alpha(cairo_t *cr, TmPen pen, double alpha)
{
    if (pen.fill != TM_NO_PAINT) {
        tm_draw_set_color(cr, pen.fill, alpha);
        cairo_fill_preserve(cr);
    }
    if (pen.line != TM_NO_PAINT) {
        tm_draw_set_color(cr, pen.line, alpha);
        cairo_set_line_width(cr, pen.width);
        cairo_stroke_preserve(cr);
    }
    cairo_new_path(cr);
}

void tm_draw_path(cairo_t *cr, TmPen pen)
{
    tm_draw_path_alpha(cr, pen, 1);
}

void tm_draw_hairlines(cairo_t *cr, TmRgb color, double width, double alpha)
{
    cairo_save(cr);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_BUTT);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_BEVEL);
    tm_draw_path_alpha(cr, tm_pen_line(color, width), alpha);
    cairo_restore(cr);
}

void tm_draw_data(cairo_t *cr, const char *data, TmPen pen)
{
    tm_path_data(cr, data);
    tm_draw_path(cr, pen);
}

void tm_draw_disc(cairo_t *cr, TmPoint center, double radius, TmPen pen)
{
    tm_path_ellipse(cr, center, radius, radius);
    tm_draw_path(cr, pen);
}
