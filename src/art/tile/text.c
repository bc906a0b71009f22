#include "art/tile/draw.h"

#include <pango/pangocairo.h>

/* Text is laid out unhinted at this size and then scaled, so it measures the same on every surface. */
#define LAYOUT_SIZE 64.0

static PangoLayout *create_layout(void)
{
    PangoContext *context = pango_font_map_create_context(pango_cairo_font_map_get_default());
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    pango_cairo_context_set_font_options(context, options);
    cairo_font_options_destroy(options);
    pango_context_set_round_glyph_positions(context, FALSE);
    PangoLayout *layout = pango_layout_new(context);
    g_object_unref(context);
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    /* A narrow 1 would swallow the spaces of a sum. */
    PangoAttrList *attributes = pango_attr_list_new();
    pango_attr_list_insert(attributes, pango_attr_font_features_new("tnum"));
    pango_layout_set_attributes(layout, attributes);
    pango_attr_list_unref(attributes);
    return layout;
}

/* Each thread keeps one layout. It has nothing to do again for the text that it has just measured. */
static PangoLayout *lay_out(const char *text, const TmTextStyle *style)
{
    static GPrivate kept = G_PRIVATE_INIT(g_object_unref);
    if (!g_private_get(&kept))
        g_private_set(&kept, create_layout());
    PangoLayout *layout = g_private_get(&kept);

    PangoFontDescription *font = pango_font_description_new();
    pango_font_description_set_family_static(font, "Cantarell,Sans");
    pango_font_description_set_style(font, style->italic ? PANGO_STYLE_ITALIC : PANGO_STYLE_NORMAL);
    pango_font_description_set_weight(font, style->bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    pango_font_description_set_absolute_size(font, LAYOUT_SIZE * PANGO_SCALE);
    pango_layout_set_font_description(layout, font);
    pango_font_description_free(font);
    if (!g_str_equal(text, pango_layout_get_text(layout)))
        pango_layout_set_text(layout, text, -1);
    pango_layout_set_width(layout, style->max_width > 0
                                       ? pango_units_from_double(style->max_width * LAYOUT_SIZE / style->size)
                                       : -1);
    pango_layout_set_alignment(layout, style->align <= 0  ? PANGO_ALIGN_LEFT
                                       : style->align < 1 ? PANGO_ALIGN_CENTER
                                                          : PANGO_ALIGN_RIGHT);
    return layout;
}

void tm_draw_text(cairo_t *cr, TmPoint at, const char *text, const TmTextStyle *style)
{
    PangoLayout *layout = lay_out(text, style);
    PangoRectangle box;
    pango_layout_get_extents(layout, NULL, &box);

    tm_draw_begin(cr, at, style->size / LAYOUT_SIZE);
    tm_draw_set_color(cr, style->color, 1);
    cairo_move_to(cr, -(box.x + box.width * style->align) / PANGO_SCALE, -0.5 * box.height / PANGO_SCALE);
    pango_cairo_show_layout(cr, layout);
    cairo_new_path(cr);
    cairo_restore(cr);
}

TmPoint tm_text_measure(const char *text, const TmTextStyle *style)
{
    PangoLayout *layout = lay_out(text, style);
    PangoRectangle box;
    pango_layout_get_extents(layout, NULL, &box);
    double scale = style->size / LAYOUT_SIZE / PANGO_SCALE;
    return (TmPoint){box.width * scale, box.height * scale};
}
