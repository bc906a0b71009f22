#include "app/report/chart.h"

#include <adwaita.h>
#include <glib/gi18n-lib.h>
#include <math.h>

#include "app/widgets/picture.h"
#include "reports/words.h"

#define BAR_HEIGHT 12
#define BAR_PITCH 16
#define TITLE_HEIGHT 21
#define ROW_HEIGHT(rows) (TITLE_HEIGHT + (int)(rows)->n_variants * BAR_PITCH + 7)
#define AXIS_HEIGHT 40
#define VALUE_WIDTH 54
#define SPREAD_HEIGHT 230
#define PICTURE_GAP 4
#define MAX_ROWS 40
#define TEXT_SCALE 0.84
#define DIM 0.7

typedef struct {
    GtkWidget *widget;
    cairo_t *cr;
    GdkRGBA ink;
} Pen;

/* Takes numbers from `low` to `high` to pixels from `start` to `end`. */
typedef struct {
    double low, high, step;
    double start, end;
} Scale;

typedef struct {
    const TmMeasure *first;
    guint count;
    guint variants[TM_N_VARIANTS], n_variants; /* Those that have bars, in order */
} Rows;

static Pen pen_for(GtkDrawingArea *area, cairo_t *cr)
{
    Pen pen = {.widget = GTK_WIDGET(area), .cr = cr};
    gtk_style_context_get_color(gtk_widget_get_style_context(pen.widget), &pen.ink);
    cairo_set_line_width(cr, 1);
    return pen;
}

static void use_ink(const Pen *pen, double alpha)
{
    cairo_set_source_rgba(pen->cr, pen->ink.red, pen->ink.green, pen->ink.blue, pen->ink.alpha * alpha);
}

static void use_color(const Pen *pen, guint variant, float alpha)
{
    static const char *const colors[2][TM_N_VARIANTS] = {{"#b5651d", "#3584e4", "#3584e4"},
                                                         {"#f0b070", "#4a90e8", "#4a90e8"}};
    GdkRGBA color;
    gdk_rgba_parse(&color, colors[adw_style_manager_get_dark(adw_style_manager_get_default())][variant]);
    color.alpha = alpha;
    gdk_cairo_set_source_rgba(pen->cr, &color);
}

/* `align` is 0 for text that starts at x, and 1 for text that ends there; y is its middle. Gives its width.
 */
static double write_text(const Pen *pen, const char *text, double x, double y, double align, double room,
                         double alpha)
{
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(pen->widget, text);
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    int width;
    int height;
    pango_attr_list_insert(attributes, pango_attr_scale_new(TEXT_SCALE));
    pango_layout_set_attributes(layout, attributes);
    pango_layout_set_single_paragraph_mode(layout, TRUE);
    pango_layout_set_auto_dir(layout, FALSE);
    pango_layout_set_width(layout, (int)MAX(room, 1) * PANGO_SCALE);
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    pango_layout_get_pixel_size(layout, &width, &height);
    use_ink(pen, alpha);
    cairo_move_to(pen->cr, round(x - align * width), round(y - height / 2.0));
    pango_cairo_show_layout(pen->cr, layout);
    cairo_new_path(pen->cr);
    return width;
}

static void draw_line(const Pen *pen, double x0, double y0, double x1, double y1, double alpha)
{
    use_ink(pen, alpha);
    cairo_move_to(pen->cr, floor(x0) + 0.5, floor(y0) + 0.5);
    cairo_line_to(pen->cr, floor(x1) + 0.5, floor(y1) + 0.5);
    cairo_stroke(pen->cr);
}

static void draw_bar(const Pen *pen, guint variant, double x, double y, double width, double height)
{
    cairo_t *cr = pen->cr;
    if (width < 0.5 || height < 0.5)
        return;
    cairo_save(cr);
    cairo_rectangle(cr, round(x), round(y), round(x + width) - round(x), round(y + height) - round(y));
    cairo_clip_preserve(cr);
    use_color(pen, variant, variant == TM_AFTER ? 1 : 0.16F);
    cairo_fill_preserve(cr);
    use_color(pen, variant, 1);
    cairo_set_line_width(cr, 2);
    cairo_stroke(cr);
    for (int along = 0; variant == TM_BEFORE && along < width + height; along += 6) {
        cairo_move_to(cr, round(x) + along, y);
        cairo_rel_line_to(cr, -height, height);
    }
    cairo_set_line_width(cr, 1);
    cairo_stroke(cr);
    cairo_restore(cr);
}

/* Scales */

/* The least of 1, 2, 5, 10… times a power of ten that is not less than `rough`. */
static double round_step(double rough)
{
    double power = pow(10, floor(log10(rough)));
    double digit = rough / power;
    if (digit <= 2)
        return power * ceil(digit);
    return power * (digit <= 5 ? 5 : 10);
}

static Scale fit_scale(double low, double high, double start, double end, double spacing)
{
    high = high > low ? high : low + 1;
    double step = round_step((high - low) / MAX(fabs(end - start) / spacing, 2));
    return (Scale){low, ceil(high / step) * step, step, start, end};
}

static double locate(const Scale *scale, double number)
{
    return scale->start + (number - scale->low) / (scale->high - scale->low) * (scale->end - scale->start);
}

/* The ticks are the multiples of the step. */
#define FOREACH_TICK(i, scale)                                  \
    for (gint64 i = (gint64)ceil((scale)->low / (scale)->step); \
         (double)(i) <= (scale)->high / (scale)->step + 1e-9; (i)++)

static char *tick_label(const Scale *scale, double number, gboolean percent)
{
    g_autofree char *digits = tm_report_number(number, (int)CLAMP(-floor(log10(scale->step) + 1e-9), 0, 9));
    return g_strconcat(digits, percent ? "%" : "", NULL);
}

static void draw_tick(const Pen *pen, const Scale *scale, double number, double y, gboolean percent)
{
    g_autofree char *label = tick_label(scale, number, percent);
    draw_line(pen, locate(scale, number), y, locate(scale, number), y + 4, 0.5);
    write_text(pen, label, locate(scale, number), y + 13, 0.5, 100, DIM);
}

static void draw_axis(const Pen *pen, const Scale *scale, double y, const char *title)
{
    int width = gtk_widget_get_width(pen->widget);
    draw_line(pen, scale->start, y, scale->end, y, 0.5);
    write_text(pen, title, width / 2.0, y + 31, 0.5, width, DIM);
}

/* Bars by measure */

static void draw_estimate(const Pen *pen, const Scale *scale, const TmMeasure *measure, guint variant,
                          double y)
{
    const TmEstimate *estimate = &measure->variants[variant];
    g_autofree char *label =
        estimate->known ? tm_report_amount(measure->topic, estimate->value) : g_strdup("–");
    double zero = locate(scale, 0);
    double tip = locate(scale, estimate->value);
    double low = locate(scale, estimate->low);
    double high = locate(scale, estimate->high);
    double middle = y + BAR_HEIGHT / 2.0;
    draw_bar(pen, variant, MIN(zero, tip), y, fabs(tip - zero), BAR_HEIGHT);
    if (estimate->high > estimate->low) {
        draw_line(pen, low, middle, high, middle, 1);
        draw_line(pen, low, middle - 3, low, middle + 3, 1);
        draw_line(pen, high, middle - 3, high, middle + 3, 1);
    }
    write_text(pen, label, MAX(high, zero) + 6, middle, 0, 2 * VALUE_WIDTH, variant == TM_AFTER ? 1 : DIM);
}

static void draw_row(const Pen *pen, const Scale *scale, const Rows *rows, const TmMeasure *measure, double y)
{
    int width = gtk_widget_get_width(pen->widget);
    g_autofree char *change =
        rows->n_variants > 1 ? tm_report_change(measure->topic, &measure->change) : g_strdup("");
    g_autofree char *marked = g_strconcat(measure->change.value > 0 ? "▲ " : "▼ ", change, NULL);
    double taken =
        write_text(pen, measure->clear ? marked : change, width, y + 10, 1, width, measure->clear ? 1 : DIM);
    write_text(pen, measure->title, 0, y + 10, 0, width - taken - 12, 1);
    FOREACH_TICK (i, scale) {
        double number = (double)i * scale->step;
        draw_line(pen, locate(scale, number), y + TITLE_HEIGHT - 2, locate(scale, number),
                  y + ROW_HEIGHT(rows) - 9, i == 0 ? 0.5 : 0.1);
    }
    for (guint place = 0; place < rows->n_variants; place++)
        draw_estimate(pen, scale, measure, rows->variants[place], y + TITLE_HEIGHT + place * BAR_PITCH);
}

static void draw_topic(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const Rows *rows = data;
    const TmTopicWords *words = tm_topic_words(rows->first->topic);
    Pen pen = pen_for(area, cr);
    double low = 0;
    double high = 0;
    for (guint i = 0; i < rows->count; i++) {
        for (guint variant = 0; variant < TM_N_VARIANTS; variant++) {
            low = MIN(low, rows->first[i].variants[variant].low);
            high = MAX(high, rows->first[i].variants[variant].high);
        }
    }
    Scale scale = fit_scale(low, high, 12, width - VALUE_WIDTH, 44);
    for (guint i = 0; i < rows->count; i++)
        draw_row(&pen, &scale, rows, &rows->first[i], (int)i * ROW_HEIGHT(rows));
    FOREACH_TICK (i, &scale)
        draw_tick(&pen, &scale, (double)i * scale.step, height - AXIS_HEIGHT, words->percent);
    draw_axis(&pen, &scale, height - AXIS_HEIGHT, _(words->axis));
}

static GtkWidget *new_area(int height, const char *name, const char *figures)
{
    GtkWidget *area = g_object_new(GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG,
                                   "content-height", height, "content-width", 240, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(area), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, figures, -1);
    return area;
}

static void describe_row(GString *text, const TmMeasure *measure)
{
    g_autofree char *before = tm_report_estimate(measure->topic, &measure->variants[TM_BEFORE]);
    g_autofree char *after = tm_report_estimate(measure->topic, &measure->variants[TM_AFTER]);
    g_string_append_printf(text, _("%1$s: from %2$s to %3$s."), measure->title, before, after);
    g_string_append_c(text, '\n');
}

/* The chart, with each row's tile before it. */
static GtkWidget *add_tile_pictures(GtkWidget *area, const TmBalance *balance, const Rows *rows)
{
    GtkWidget *both = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 2 * PICTURE_GAP);
    GtkWidget *column = gtk_box_new(GTK_ORIENTATION_VERTICAL, PICTURE_GAP);
    for (guint i = 0; i < rows->count; i++) {
        const TmTile *tile = tm_balance_find_tile(balance, rows->first[i].id);
        GtkWidget *picture = tm_tile_picture_new(ROW_HEIGHT(rows) - PICTURE_GAP);
        if (tile)
            tm_tile_picture_set(TM_TILE_PICTURE(picture), tile, 0);
        gtk_box_append(GTK_BOX(column), picture);
    }
    g_object_set(area, "hexpand", TRUE, "content-width", 190, NULL);
    gtk_box_append(GTK_BOX(both), column);
    gtk_box_append(GTK_BOX(both), area);
    return both;
}

GtkWidget *tm_chart_new_topic(const TmBalance *balance, TmTopic topic)
{
    Rows rows = {0};
    g_autoptr(GString) figures = g_string_new(NULL);
    for (guint i = 0; i < balance->measures->len && rows.count < MAX_ROWS; i++) {
        const TmMeasure *measure = &g_array_index(balance->measures, TmMeasure, i);
        if (measure->topic != topic)
            continue;
        rows.first = rows.count++ == 0 ? measure : rows.first;
        describe_row(figures, measure);
    }
    if (rows.count == 0)
        return NULL;
    for (guint place = 0; place < balance->n_variants; place++)
        if (topic != TM_TOPIC_TILES || tm_balance_variant(balance, place) == TM_AFTER)
            rows.variants[rows.n_variants++] = tm_balance_variant(balance, place);
    GtkWidget *area = new_area((int)rows.count * ROW_HEIGHT(&rows) + AXIS_HEIGHT,
                               _(tm_topic_words(topic)->title), figures->str);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw_topic, g_memdup2(&rows, sizeof rows), g_free);
    return topic == TM_TOPIC_TILES ? add_tile_pictures(area, balance, &rows) : area;
}

/* The spread of scores */

static Scale draw_shares(const Pen *pen, const TmSpread *spread, double left, double right, double bottom)
{
    double most = 0;
    for (guint bin = 0; bin < spread->n_bins; bin++)
        most = MAX(most, MAX(spread->percent[TM_BEFORE][bin], spread->percent[TM_AFTER][bin]));
    Scale scale = fit_scale(0, most, bottom, 32, 28);
    FOREACH_TICK (i, &scale) {
        g_autofree char *label = tick_label(&scale, (double)i * scale.step, TRUE);
        double y = locate(&scale, (double)i * scale.step);
        draw_line(pen, left, y, right, y, 0.1);
        write_text(pen, label, left - 6, y, 1, 100, DIM);
    }
    write_text(pen, _("Share of all scores"), 0, 9, 0, right, DIM);
    return scale;
}

static void draw_spread(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const TmSpread *spread = data;
    Pen pen = pen_for(area, cr);
    double bottom = height - AXIS_HEIGHT;
    Scale across = {(double)spread->first, (double)(spread->first + spread->n_bins * spread->width), 0, 42,
                    width - 14};
    across.step = MAX(round_step((across.high - across.low) * 56 / width), 1);
    Scale up = draw_shares(&pen, spread, across.start, across.end, bottom);
    double pitch = (across.end - across.start) / spread->n_bins;
    for (guint bin = 0; bin < spread->n_bins; bin++) {
        for (guint variant = 0; variant <= TM_AFTER; variant++) {
            double top = locate(&up, spread->percent[variant][bin]);
            draw_bar(&pen, variant, across.start + pitch * (bin + 0.08 + variant * 0.42), top, pitch * 0.42,
                     bottom - top);
        }
    }
    FOREACH_TICK (i, &across)
        draw_tick(&pen, &across, (double)i * across.step, bottom, FALSE);
    draw_axis(&pen, &across, bottom, _("A player’s final score, in points"));
}

GtkWidget *tm_chart_new_spread(const TmBalance *balance)
{
    const TmSpread *spread = &balance->spread;
    g_autofree char *figures = g_strdup_printf(_("Scores from %1$d to %2$d"), (int)spread->first,
                                               (int)(spread->first + spread->n_bins * spread->width - 1));
    GtkWidget *area = new_area(SPREAD_HEIGHT, _("The spread of scores"), figures);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw_spread, (gpointer)spread, NULL);
    return area;
}

static void draw_swatch(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer variant)
{
    Pen pen = pen_for(area, cr);
    draw_bar(&pen, GPOINTER_TO_UINT(variant), 0, 0, width, height);
}

GtkWidget *tm_chart_new_swatch(guint variant)
{
    GtkWidget *area =
        g_object_new(GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                     "content-width", 24, "content-height", BAR_HEIGHT, "valign", GTK_ALIGN_CENTER, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw_swatch, GUINT_TO_POINTER(variant), NULL);
    return area;
}
