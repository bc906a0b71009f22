#include "art/board/callout.h"

#include "art/board/lettering.h"

/* In font sizes. */
#define MAX_LABEL_WIDTH 15.0
#define MAX_SUM_WIDTH 22.0 /* Where the board is as wide */
#define LABEL_PADDING_X 0.65
#define LABEL_PADDING_Y 0.22
#define MIN_LINE_LENGTH 1.5

/* Badges are drawn about 0,0, twenty units wide. */
static const TmPoint middle = {0, 0};

double tm_badge_width(const TmHighlight *item, double tile_size)
{
    double width = 0.21;
    if (item->style->badge == TM_BADGE_NUMBER)
        width = 0.29;
    else if (item->ghost || item->style->form == TM_FORM_BRACKETS || item->style->form == TM_FORM_EDGE)
        width = 0.165;
    return width * tm_boldness(tile_size);
}

double tm_label_font_size(const TmHighlight *item, double tile_size)
{
    static const double emphasis[] = {[TM_TAG_PLAIN] = 1, [TM_TAG_GOLD] = 1.1, [TM_TAG_SUM] = 1.3};
    return MAX(CLAMP(tile_size * 0.1, 12, 14), tile_size * 0.075) * emphasis[item->style->tag] / tile_size;
}

static TmTextStyle text_style(double font_size, TmRgb color, double width)
{
    return (TmTextStyle){.size = font_size, .color = color, .bold = TRUE, .align = 0.5, .max_width = width};
}

/* A sum that wraps keeps its total with its last term. */
static char *wrapping_text(const TmHighlight *item)
{
    GString *text = g_string_new(item->label);
    if (item->style->tag == TM_TAG_SUM) {
        g_string_replace(text, " = ", "\u00a0=\u00a0", 0);
        g_string_replace(text, " × ", "\u00a0×\u00a0", 0);
    }
    return g_string_free(text, FALSE);
}

double tm_label_text_width(const TmHighlight *item, double font_size, double room)
{
    if (item->style->tag != TM_TAG_SUM || room <= 0)
        return MAX_LABEL_WIDTH * font_size;
    g_autofree char *terms = g_strdelimit(wrapping_text(item), " ", '\n');
    TmTextStyle style = text_style(font_size, TM_RGB_DARK, 0);
    double least = tm_text_measure(terms, &style).x + font_size / 2;
    return fmin(fmax(room - 2 * LABEL_PADDING_X * font_size, least), MAX_SUM_WIDTH * font_size);
}

TmPoint tm_label_extent(const TmHighlight *item, double font_size, double text_width)
{
    TmTextStyle style = text_style(font_size, TM_RGB_DARK, text_width);
    g_autofree char *label = wrapping_text(item);
    TmPoint text = tm_text_measure(label, &style);
    return (TmPoint){text.x + 2 * LABEL_PADDING_X * font_size, text.y + 2 * LABEL_PADDING_Y * font_size};
}

TmBox tm_callout_bounds(const TmCallout *callout)
{
    return tm_box_union(tm_box_grow(callout->box, 0.3 * callout->font_size), callout->subject);
}

static void draw_badge(cairo_t *cr, const TmHighlight *item)
{
    TmRgb color = item->style->color;
    TmPen solid = tm_pen(color, TM_RGB_WHITE, 1.8);
    TmPen hollow = tm_pen(TM_RGB_WHITE, color, 1.8);
    TmPen sign = tm_pen_line(TM_RGB_WHITE, 2.4);
    switch (item->style->badge) {
    case TM_BADGE_CROSS:
        tm_draw_data(cr, "M-4 -9.6H4L9.6 -4V4L4 9.6H-4L-9.6 4V-4Z", solid);
        tm_draw_data(cr, "M-3.7 -3.7L3.7 3.7M3.7 -3.7L-3.7 3.7", sign);
        break;
    case TM_BADGE_TICK:
        tm_draw_disc(cr, middle, 9.4, solid);
        tm_draw_data(cr, "M-4.4 0.3L-1.3 3.4L4.4 -3.2", sign);
        break;
    case TM_BADGE_PLUS:
        tm_draw_disc(cr, middle, 9.4, hollow);
        tm_draw_data(cr, "M-4.4 0H4.4M0 -4.4V4.4", tm_pen_line(color, 2.4));
        break;
    case TM_BADGE_BAR:
        tm_draw_disc(cr, middle, 9.4, solid);
        tm_draw_data(cr, "M-4.6 0H4.6", tm_pen_line(TM_RGB_WHITE, 3.2));
        break;
    case TM_BADGE_OPEN:
        tm_draw_disc(cr, middle, 9.4, hollow);
        cairo_rotate(cr, item->mark->side * G_PI_2);
        tm_draw_data(cr, "M0 4.6V-4.4M-3.8 -0.8L0 -4.6L3.8 -0.8", tm_pen_line(color, 2.2));
        break;
    default:
        tm_draw_disc(cr, middle, 9.4, solid);
        if (item->mark->number)
            tm_letter_number(cr, middle, item->mark->number, 12.5, TM_RGB_WHITE);
        else
            tm_draw_data(cr, "M-4.4 0.3L-1.3 3.4L4.4 -3.2", sign);
    }
}

static void paint_badge(cairo_t *cr, const TmCallout *callout)
{
    tm_draw_begin(cr, tm_box_center(callout->box), tm_box_width(callout->box) / 20);
    tm_path_ellipse(cr, (TmPoint){0.5, 1}, 10.8, 10.8);
    tm_draw_path_alpha(cr, tm_pen_fill(TM_RGB_BLACK), 0.22);
    draw_badge(cr, callout->item);
    cairo_restore(cr);
}

static void add_pill(cairo_t *cr, TmBox box, double font_size, double drop)
{
    tm_path_rounded_rectangle(cr, box.left, box.top + drop, tm_box_width(box), tm_box_height(box),
                              MIN(tm_box_height(box) / 2, 0.9 * font_size));
}

static void paint_label(cairo_t *cr, const TmCallout *callout)
{
    const TmMarkStyle *style = callout->item->style;
    double size = callout->font_size;
    TmPen pen = tm_pen(TM_RGB_WHITE, style->color, 0.11 * size);
    TmTextStyle text = text_style(size, style->color, callout->text_width);
    if (style->tag != TM_TAG_PLAIN) {
        gboolean gold = style->tag == TM_TAG_GOLD;
        pen = tm_pen(gold ? TM_RGB_SCORED : TM_RGB_DARK, TM_RGB_WHITE, pen.width);
        text.color = gold ? TM_RGB_DARK : TM_RGB_WHITE;
    }
    add_pill(cr, tm_box_grow(callout->box, 0.06 * size), size, 0.14 * size);
    tm_draw_path_alpha(cr, tm_pen_fill(TM_RGB_BLACK), 0.22);
    add_pill(cr, callout->box, size, 0);
    tm_draw_path(cr, pen);
    g_autofree char *label = wrapping_text(callout->item);
    tm_draw_text(cr, tm_box_center(callout->box), label, &text);
}

void tm_callouts_paint_lines(const GArray *callouts, const TmBrush *brush)
{
    for (guint i = 0; i < callouts->len; i++) {
        const TmCallout *callout = &g_array_index(callouts, TmCallout, i);
        if (!callout->is_label || !tm_brush_sees(brush, tm_callout_bounds(callout)))
            continue;
        TmPoint target = tm_box_center(callout->subject);
        TmPoint near = tm_box_nearest_point(callout->box, target);
        if (tm_point_distance(near, tm_box_nearest_point(callout->subject, near)) <
            MIN_LINE_LENGTH * callout->font_size)
            continue;
        TmPoint ends[] = {
            tm_box_nearest_point(tm_box_grow(callout->box, -0.5 * callout->font_size), target),
            tm_box_nearest_point(tm_box_grow(callout->subject, -tm_box_width(callout->subject) / 6), near)};
        tm_path_polyline(brush->cr, ends, G_N_ELEMENTS(ends));
        tm_brush_stroke(brush, &(TmMarkStyle){.color = callout->item->style->color, .width = 0.013});
    }
}

void tm_callouts_paint(const GArray *callouts, const TmBrush *brush)
{
    for (guint i = 0; i < callouts->len; i++) {
        const TmCallout *callout = &g_array_index(callouts, TmCallout, i);
        if (tm_brush_sees(brush, tm_callout_bounds(callout)))
            (callout->is_label ? paint_label : paint_badge)(brush->cr, callout);
    }
}
