/* What the parts of the painter share. */
#include "art/tile/canvas.h"

#define MAX_LOBES 16
#define COBBLE .021

void tm_canvas_add(TmCanvas *canvas, TmProp prop)
{
    g_array_append_val(canvas->props, prop);
}

void tm_canvas_take(TmCanvas *canvas, TmPoint center, double radius)
{
    TmDisc disc = {center, radius};
    g_array_append_val(canvas->taken, disc);
}

gboolean tm_canvas_is_free(const TmCanvas *canvas, TmPoint center, double radius)
{
    for (guint i = canvas->taken->len; i-- > 0;) {
        const TmDisc *disc = &g_array_index(canvas->taken, TmDisc, i);
        TmPoint away = tm_point_sub(center, disc->center);
        if (tm_point_dot(away, away) < (radius + disc->radius) * (radius + disc->radius))
            return FALSE;
    }
    return TRUE;
}

TmPoint tm_canvas_scatter(const TmCanvas *canvas, TmSeed seed, double margin)
{
    return tm_tile_art_turn(
        canvas->art, (TmPoint){tm_noise(seed, 0, margin, 1 - margin), tm_noise(seed, 1, margin, 1 - margin)});
}

gboolean tm_canvas_is_on(const TmCanvas *canvas, TmSegmentSet segments, TmPoint point, double margin)
{
    point = tm_tile_art_unturn(canvas->art, point);
    return tm_owner_is_in(tm_tile_plan_owner(canvas->plan, point), segments) &&
           tm_tile_plan_room(canvas->plan, point) >= margin;
}

TmPoint tm_canvas_turn_direction(const TmCanvas *canvas, TmPoint direction)
{
    return tm_point_sub(tm_tile_art_turn(canvas->art, direction),
                        tm_tile_art_turn(canvas->art, (TmPoint){0, 0}));
}

TmCurve tm_canvas_turn_curve(const TmCanvas *canvas, const TmCurve *curve)
{
    TmCurve turned = *curve;
    tm_curve_rotate(&turned, canvas->art->rotation);
    return turned;
}

TmCurve tm_curve_beside(const TmCurve *curve, double offset, double roughness, TmSeed seed)
{
    TmCurve moved = *curve;
    guint last = curve->count - 1;
    double spacing = tm_curve_length(curve) / last;
    for (guint i = 0; i <= last; i++) {
        TmPoint along = tm_point_toward(curve->points[i - (i > 0)], curve->points[i + (i < last)]);
        double wave = .6 * tm_wave(seed, i * spacing * 9) + .4 * tm_wave(~seed, i * spacing * 27);
        moved.points[i] =
            tm_point_move(curve->points[i], tm_point_right(along),
                          offset + roughness * wave * tm_ease(MIN(i, last - i) * spacing / .08));
    }
    return moved;
}

static void add_overrun(cairo_t *cr, TmPoint end, TmPoint before)
{
    if (tm_distance_to_rim(end) > .012)
        return;
    TmPoint beyond = tm_point_move(end, tm_point_toward(before, end), 1.5 * TM_OVERRUN);
    cairo_line_to(cr, beyond.x, beyond.y);
}

void tm_path_overrun(cairo_t *cr, const TmCurve *curve)
{
    add_overrun(cr, curve->points[0], curve->points[1]);
    for (guint i = 0; i < curve->count; i++)
        cairo_line_to(cr, curve->points[i].x, curve->points[i].y);
    add_overrun(cr, tm_curve_end(curve), curve->points[curve->count - 2]);
}

void tm_path_blob(cairo_t *cr, TmPoint center, TmPoint radii, guint n_lobes, double bulge, TmSeed seed)
{
    TmPoint points[MAX_LOBES] = {0};
    double start = tm_noise(seed, 2 * MAX_LOBES, 0, 1);
    for (guint i = 0; i < n_lobes; i++) {
        double angle = (i + start + tm_noise(seed, i, -.2, .2)) * 2 * G_PI / n_lobes;
        double reach = tm_noise(seed, MAX_LOBES + i, bulge > 0 ? .74 : .62, bulge > 0 ? .9 : 1);
        points[i] =
            (TmPoint){center.x + cos(angle) * radii.x * reach, center.y + sin(angle) * radii.y * reach};
    }
    cairo_move_to(cr, points[0].x, points[0].y);
    for (guint i = 0; i < n_lobes; i++) {
        TmPoint from = points[i];
        TmPoint to = points[(i + 1) % n_lobes];
        TmPoint leave = bulge > 0 ? tm_point_right(tm_point_sub(from, to))
                                  : tm_point_sub(to, points[(i + n_lobes - 1) % n_lobes]);
        TmPoint arrive = bulge > 0 ? leave : tm_point_sub(from, points[(i + 2) % n_lobes]);
        TmPoint first = tm_point_move(from, leave, bulge > 0 ? bulge : .18);
        TmPoint second = tm_point_move(to, arrive, bulge > 0 ? bulge : .18);
        cairo_curve_to(cr, first.x, first.y, second.x, second.y, to.x, to.y);
    }
    cairo_close_path(cr);
}

void tm_canvas_fill(const TmCanvas *canvas, guint segment)
{
    cairo_t *cr = canvas->cr;
    const TmArtwork *texture = canvas->plan->textures[segment];
    tm_draw_set_color(cr, canvas->plan->layout.styles[segment].fill, 1);
    cairo_fill_preserve(cr);
    if (texture) {
        cairo_save(cr);
        cairo_clip(cr);
        tm_artwork_paint_framed(texture, cr, &(TmFraming){0});
        cairo_restore(cr);
    }
    cairo_new_path(cr);
}

void tm_canvas_mottle(const TmCanvas *canvas, TmSeed seed, guint count, TmRgb color, double alpha)
{
    guint n_coats = canvas->detail == TM_DETAIL_RICH ? 4 : 1;
    for (guint coat = 0; coat < n_coats; coat++) {
        for (guint i = 0; i < count; i++) {
            TmSeed own = tm_seed(seed, i);
            double radius = tm_noise(own, 2, .09, .24);
            TmPoint center = tm_canvas_scatter(canvas, own, radius + .015);
            radius *= 1 - .2 * coat;
            tm_path_blob(canvas->cr, center, (TmPoint){radius, radius * .75}, n_coats > 1 ? 11 : 7, 0,
                         tm_seed(own, coat));
        }
        tm_draw_path_alpha(canvas->cr, tm_pen_fill(color), n_coats > 1 ? alpha * .55 : alpha);
    }
}

void tm_canvas_cobble(const TmCanvas *canvas, TmRgb color)
{
    cairo_t *cr = canvas->cr;
    double box[4];
    cairo_clip_extents(cr, &box[0], &box[1], &box[2], &box[3]);
    for (guint tone = 0; tone < 2 && canvas->detail == TM_DETAIL_RICH; tone++) {
        for (int row = (int)(box[1] / (.7 * COBBLE)) - 1; row * .7 * COBBLE < box[3] + COBBLE; row++) {
            for (int column = (int)(box[0] / COBBLE) - 1; column * COBBLE < box[2] + COBBLE; column++) {
                TmSeed seed = tm_seed((TmSeed)row, (guint)column);
                TmPoint at = {(column + (row & 1) * .5 + tm_noise(seed, 0, -.1, .1)) * COBBLE,
                              (row + tm_noise(seed, 1, -.12, .12)) * .7 * COBBLE};
                if (tm_seed(seed, 2) % 3 != tone)
                    continue;
                cairo_move_to(cr, at.x - .0035, at.y);
                cairo_line_to(cr, at.x + .0035, at.y);
            }
        }
        tm_draw_path(
            cr, tm_pen_line(tm_rgb_mix(color, tone ? TM_RGB_INK : TM_RGB_WHITE, tone ? .13 : .26), .0105));
    }
}

void tm_paint_sprite(const TmCanvas *canvas, const TmProp *prop)
{
    if (canvas->casts_shadows)
        return;
    tm_draw_begin(canvas->cr, prop->foot, prop->scale / 100);
    cairo_scale(canvas->cr, prop->angle < 0 ? -1 : 1, 1);
    tm_sprite_paint(canvas->cr, prop->sprite, prop->tint, canvas->detail);
    cairo_restore(canvas->cr);
}
