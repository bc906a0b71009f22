/* The land under all else: meadow where the rules have a field, and bare ground wherever they have none. */
#include "art/tile/canvas.h"

#define N_BLADES 420
#define N_FLOWERS 9

/* Short strokes in drifts, each tone as one path. */
static void paint_blades(const TmCanvas *canvas, guint tone, TmRgb color)
{
    TmSeed drift = tm_seed(canvas->seed, 40 + tone);
    for (guint i = 0; i < N_BLADES; i++) {
        TmSeed seed = tm_seed(drift, i);
        TmPoint at = tm_canvas_scatter(canvas, seed, -.05);
        double density = tm_wave(drift, 5 * at.x + 1) + tm_wave(~drift, 5 * at.y + 1);
        if (!tm_canvas_is_on(canvas, canvas->plan->layout.fields, at, 0) ||
            density < tm_noise(seed, 2, -1.4, .3))
            continue;
        for (int blade = -1; blade <= (int)(tm_seed(seed, 3) % 2); blade++) {
            cairo_move_to(canvas->cr, at.x + blade * .0042, at.y);
            cairo_rel_line_to(canvas->cr, blade * .003 + .001, -tm_noise(seed, 5 + blade, .006, .013));
        }
    }
    tm_draw_hairlines(canvas->cr, color, .0024, 1);
}

static void paint_flowers(const TmCanvas *canvas, guint kind, TmRgb color)
{
    for (guint i = 0; i < (canvas->detail == TM_DETAIL_RICH ? 4U : 2U); i++) {
        TmSeed seed = tm_seed(tm_seed(canvas->seed, 50 + kind), i);
        TmPoint center = tm_canvas_scatter(canvas, seed, .07);
        for (guint j = 0; j < (canvas->detail == TM_DETAIL_RICH ? N_FLOWERS : 3); j++) {
            TmPoint at = {center.x + tm_noise(seed, 2 + 2 * j, -.04, .04),
                          center.y + tm_noise(seed, 3 + 2 * j, -.024, .024)};
            if (tm_canvas_is_on(canvas, canvas->plan->layout.fields, at, .015))
                tm_path_polyline(canvas->cr, (TmPoint[]){at, {at.x + .0005, at.y}}, 2);
        }
    }
    tm_draw_path(canvas->cr, tm_pen_line(color, canvas->detail == TM_DETAIL_RICH ? .0056 : .009));
}

static void paint_meadow(const TmCanvas *canvas)
{
    guint field = tm_first_bit(canvas->plan->layout.fields);
    cairo_rectangle(canvas->cr, -TM_OVERRUN, -TM_OVERRUN, 1 + 2 * TM_OVERRUN, 1 + 2 * TM_OVERRUN);
    tm_canvas_fill(canvas, field);
    if (canvas->plan->textures[field] || canvas->detail == TM_DETAIL_LOW)
        return;
    gboolean is_rich = canvas->detail == TM_DETAIL_RICH;
    tm_canvas_mottle(canvas, tm_seed(canvas->seed, 30), is_rich ? 7 : 3, 0x5F9A48, .13);
    tm_canvas_mottle(canvas, tm_seed(canvas->seed, 31), is_rich ? 7 : 3, 0xDCE48C, .2);
    if (is_rich) {
        paint_blades(canvas, 0, 0x8BB055);
        paint_blades(canvas, 1, 0xC0D680);
        paint_blades(canvas, 2, 0x78A04C);
        paint_flowers(canvas, 2, tm_chance(canvas->seed, 32, .5) ? 0xDE5A48 : 0x8FA4E0);
    }
    if (canvas->detail >= TM_DETAIL_FULL) {
        paint_flowers(canvas, 0, 0xFFFBE8);
        paint_flowers(canvas, 1, 0xF7DC6F);
    }
}

/* Paving in a town, and earth in the wild. */
static void paint_bare_ground(const TmCanvas *canvas)
{
    const TmArtLayout *layout = &canvas->plan->layout;
    gboolean is_town = FALSE;
    TM_FOREACH_BIT (area, layout->areas)
        is_town |= layout->styles[area].is_built;
    TmRgb color = is_town ? TM_RGB_QUAY : TM_RGB_EARTH;
    if (!layout->fields) {
        tm_draw_set_color(canvas->cr, color, 1);
        cairo_paint(canvas->cr);
    }
    if (!canvas->plan->has_bare_ground)
        return;
    cairo_save(canvas->cr);
    tm_tile_art_append_shape(canvas->art, canvas->cr, TM_NO_PART);
    tm_draw_path(canvas->cr, tm_pen(color, color, .02));
    tm_tile_art_append_shape(canvas->art, canvas->cr, TM_NO_PART);
    cairo_clip(canvas->cr);
    if (is_town)
        tm_canvas_cobble(canvas, color);
    else
        tm_canvas_mottle(canvas, tm_seed(canvas->seed, 33), 8, TM_RGB_WOOD, .12);
    cairo_restore(canvas->cr);
}

/* A roof along the side, on an arcade. */
static void paint_cloister(const TmCanvas *canvas, TmSideSet sides)
{
    static const TmStroke arcade[] = {
        {"M0 0H100L84 16H16Z", TM_FILL(TM_PAINT_SHADOW), TM_DETAIL_MEDIUM},
        {"M0 0H100L86 14H14Z", {TM_RGB_WALL, TM_RGB_STONE_DARK, .4}, TM_DETAIL_LOW},
        {"M16 13.6V11Q18 8 20 11V13.6ZM24 13.6V11Q26 8 28 11V13.6ZM32 13.6V11Q34 8 36 11V13.6ZM40 13.6V11Q42 "
         "8 44 11V13.6Z"
         "M48 13.6V11Q50 8 52 11V13.6ZM56 13.6V11Q58 8 60 11V13.6ZM64 13.6V11Q66 8 68 11V13.6Z"
         "M72 13.6V11Q74 8 76 11V13.6ZM80 13.6V11Q82 8 84 11V13.6Z",
         TM_FILL(TM_RGB_STONE_DARK), TM_DETAIL_MEDIUM},
        {"M-25 -25H125L92 8H8Z", TM_INKED(TM_PAINT_TINT, .4), TM_DETAIL_LOW},
        {"M4 4H96L92.4 7.7H7.6Z", TM_FILL(TM_PAINT_TINT_SHADE), TM_DETAIL_MEDIUM},
        {"M1.4 1.3H98.6M2.7 2.6H97.3M5.4 5.3H94.6M6.7 6.6H93.3", TM_LINE(TM_PAINT_TINT_DARK, .15),
         TM_DETAIL_RICH},
        {0},
    };
    TM_FOREACH_BIT (side, sides) {
        tm_draw_begin(canvas->cr, tm_corner_point(side), .01);
        cairo_rotate(canvas->cr, side * G_PI_2);
        tm_sprite_paint(canvas->cr, arcade, TM_RGB_CLOISTER, canvas->detail);
        cairo_restore(canvas->cr);
    }
}

void tm_canvas_paint_land(const TmCanvas *canvas)
{
    const TmTilePlan *plan = canvas->plan;
    if (plan->layout.fields)
        paint_meadow(canvas);
    paint_bare_ground(canvas);
    /* A hedge stands on a bank, so that it is seen to part two fields. */
    for (guint i = 0; i < plan->hedge->len; i++)
        tm_path_ellipse(canvas->cr, tm_tile_art_turn(canvas->art, g_array_index(plan->hedge, TmPoint, i)),
                        .04, .04);
    tm_draw_path(canvas->cr, tm_pen_fill(TM_RGB_EARTH));
    /* An island in a fork, or an abbey's close, belongs to what lies round it. */
    TM_FOREACH_BIT (segment, plan->enclosers) {
        tm_tile_art_append_shape(canvas->art, canvas->cr, segment);
        tm_canvas_fill(canvas, segment);
    }
    if (plan->walled_sides && !plan->layout.fields)
        tm_canvas_cobble(canvas, TM_RGB_GARDEN);
    paint_cloister(canvas, tm_side_set_rotate(plan->walled_sides, canvas->art->rotation));
}
