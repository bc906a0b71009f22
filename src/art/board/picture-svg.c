/* Pictures of scenes as one SVG: still, in layers, or animated. */
#include "art/board/picture-private.h"
#include "art/export/film.h"

#include <glib/gi18n-lib.h>

/* The last picture stays this many times as long. */
#define LAST_HOLD 3

typedef struct {
    guint count;
    double seconds;
} Clock;

/* `frames` are the pictures that show the elements, in rising order. */
static void put_timed(GString *body, const char *elements, const GArray *frames, const Clock *clock)
{
    if (frames->len == clock->count || !*elements) {
        tm_svg_append(body, "%s\n", elements);
        return;
    }
    double length = clock->count - 1 + LAST_HOLD;
    g_autoptr(GString) values = g_string_new(g_array_index(frames, guint, 0) == 0 ? "inline" : "none");
    g_autoptr(GString) times = g_string_new("0");
    guint frame = 0;
    for (guint i = 0; i < frames->len; i++) {
        frame = g_array_index(frames, guint, i);
        if (frame > 0 && (i == 0 || g_array_index(frames, guint, i - 1) != frame - 1)) {
            g_string_append(values, ";inline");
            tm_svg_append(times, ";%g", round(1e5 * frame / length) / 1e5);
        }
        if (frame + 1 < clock->count &&
            (i + 1 == frames->len || g_array_index(frames, guint, i + 1) != frame + 1)) {
            g_string_append(values, ";none");
            tm_svg_append(times, ";%g", round(1e5 * (frame + 1) / length) / 1e5);
        }
    }
    tm_svg_append(
        body,
        "<g%s><animate attributeName=\"display\" calcMode=\"discrete\" values=\"%s\" keyTimes=\"%s\" "
        "dur=\"%gs\" repeatCount=\"indefinite\"/>%s</g>\n",
        frame + 1 == clock->count ? "" : " display=\"none\"", values->str, times->str,
        length * clock->seconds, elements);
}

/* For each of the film's items, a GArray of the pictures that show it. */
static GPtrArray *shoot(TmFilm *film, const TmPicture *const *pictures, guint count)
{
    GPtrArray *frames = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    for (guint i = 0; i < count; i++) {
        g_autoptr(GArray) shown =
            tm_film_add_scene(film, pictures[i]->stage, pictures[i]->visible, pictures[i]->table);
        while (frames->len < film->items->len)
            g_ptr_array_add(frames, g_array_new(FALSE, FALSE, sizeof(guint)));
        for (guint k = 0; k < shown->len; k++)
            if (k == 0 || g_array_index(shown, guint, k) != g_array_index(shown, guint, k - 1))
                g_array_append_val(frames->pdata[g_array_index(shown, guint, k)], i);
    }
    return frames;
}

static void put_board(GString *body, TmFilm *film, const TmPicture *const *pictures, const Clock *clock)
{
    const TmPicture *first = pictures[0];
    double scale = first->tile_size / TM_FILM_CELL;
    TmBox view = first->visible;
    g_autoptr(GPtrArray) frames = shoot(film, pictures, clock->count);
    tm_svg_append(body,
                  "<clipPath id=\"frame\"><rect x=\"%g\" y=\"%g\" width=\"%g\" height=\"%g\"/></clipPath>\n",
                  view.left * TM_FILM_CELL, view.top * TM_FILM_CELL, tm_box_width(view) * TM_FILM_CELL,
                  tm_box_height(view) * TM_FILM_CELL);
    for (TmFilmLayer layer = 0; layer < TM_FILM_N_LAYERS; layer++) {
        g_autoptr(GString) attributes = g_string_new(NULL);
        tm_svg_append(attributes, "transform=\"translate(%g %g) scale(%g)\" clip-path=\"url(#frame)\" %s",
                      tm_picture_get_inset(first) + first->origin.x, first->origin.y, scale,
                      tm_film_layer_attributes(layer));
        tm_svg_open_layer(body, tm_film_layer_name(layer), attributes->str);
        for (guint i = 0; i < film->items->len; i++)
            if (g_array_index(film->items, TmFilmItem, i).layer == layer)
                put_timed(body, g_array_index(film->items, TmFilmItem, i).elements, frames->pdata[i], clock);
        g_string_append(body, "</g>\n");
    }
}

static void put_drawing(GString *body, TmSvg *svg, const TmPicture *picture, guint frame, const Clock *clock,
                        void (*paint)(const TmPicture *picture, cairo_t *cr))
{
    cairo_t *cr = tm_svg_begin((TmBox){0, 0, picture->width, picture->height});
    paint(picture, cr);
    g_autofree char *elements = tm_svg_end(svg, cr, 1);
    g_autoptr(GArray) frames = g_array_append_val(g_array_new(FALSE, FALSE, sizeof frame), frame);
    g_autofree char *use = *elements && clock->count > 1
                               ? g_strdup_printf("<use xlink:href=\"#%s\"/>", tm_svg_define(svg, elements))
                               : NULL;
    put_timed(body, use ? use : elements, frames, clock);
}

GBytes *tm_pictures_animate(const TmPicture *const *pictures, guint count, double seconds)
{
    const TmPicture *first = pictures[0];
    Clock clock = {count, seconds};
    TmPoint size = {first->width, first->height};
    for (guint i = 0; i < count; i++)
        size.y = fmax(size.y, pictures[i]->height);
    g_autoptr(TmFilm) film = tm_film_new(first->images);
    g_autoptr(GString) body = g_string_new(NULL);
    tm_svg_open_layer(body, _("Table"), "");
    if (first->table != TM_TABLE_NONE)
        g_string_append_printf(body, "<rect width=\"100%%\" height=\"100%%\" fill=\"#%06x\"/>",
                               tm_table_color(first->table));
    put_drawing(body, film->svg, first, 0, &(Clock){1, 0},
                first->stage ? tm_picture_paint_rulers : tm_picture_paint);
    g_string_append(body, "</g>\n");
    if (first->stage) {
        put_board(body, film, pictures, &clock);
        tm_svg_open_layer(body, _("Caption"), "");
        for (guint i = 0; i < count; i++) {
            put_drawing(body, film->svg, pictures[i], i, &clock, tm_picture_paint_footer);
            put_drawing(body, film->svg, pictures[i], i, &clock, tm_picture_paint_hand);
        }
        g_string_append(body, "</g>\n");
    }
    return tm_svg_write(film->svg, count == 1 ? first->title : NULL, size, "px",
                        (TmBox){0, 0, size.x, size.y}, body->str);
}
