#include "art/board/token.h"

#include "art/board/colors.h"
#include "art/board/lettering.h"
#include "art/board/token-sprites.h"

/* Tokens are drawn about 0,0, a hundred units wide. */
static const TmPoint middle = {0, 0};

typedef struct {
    const char *kind;
    double width;
    void (*paint)(cairo_t *cr, int number);
    const TmStroke *sprite; /* For a wooden piece, in place of `paint` */
    TmTokenStance stance;
} Design;

static void draw_shadow(cairo_t *cr)
{
    tm_path_ellipse(cr, (TmPoint){3, 5}, 51, 51);
    tm_draw_path_alpha(cr, tm_pen_fill(TM_RGB_BLACK), 0.24);
}

static void draw_counter(cairo_t *cr, TmRgb face)
{
    draw_shadow(cr);
    tm_draw_disc(cr, middle, 46.5, tm_pen(face, TM_RGB_WHITE, 7));
}

static void draw_flea(cairo_t *cr, TmRgb color, TmRgb ground)
{
    tm_draw_data(cr,
                 "M-8 8L-24 2L-27 24M0 10L-8 22L-6 30M9 7L12 20L18 26M16 0L25 11L28 17M22 -14Q26 -23 32 -22",
                 tm_pen_line(color, 3.6));
    tm_draw_data(cr, "M-24 1C-26 -14 -12 -23 2 -21C12 -20 18 -14 18 -8C17 6 0 13 -12 11Q-22 9 -24 1Z",
                 tm_pen_fill(color));
    tm_draw_disc(cr, (TmPoint){21, -7}, 8.5, tm_pen_fill(color));
    tm_draw_data(cr, "M-13 -15Q-8 -4 -10 7M-2 -18Q3 -7 0 6M9 -16Q12 -9 10 0O23 -9 1 1",
                 tm_pen_line(ground, 2.4));
}

static void paint_active_flea(cairo_t *cr, int number)
{
    draw_counter(cr, TM_RGB_PLAGUE);
    draw_flea(cr, TM_RGB_PLAGUE_LIGHT, TM_RGB_PLAGUE);
}

/* Pale, dashed and asleep. */
static void paint_latent_flea(cairo_t *cr, int number)
{
    static const double dashes[] = {9, 9.85};
    const TmRgb face = 0xF4F0F6;
    draw_counter(cr, face);
    tm_draw_begin(cr, (TmPoint){-2, 9}, 0.8);
    draw_flea(cr, TM_RGB_LATENT, face);
    cairo_restore(cr);
    tm_draw_data(cr, "M-11 -23H-3L-11 -15H-3M4 -31H15L4 -20H15", tm_pen_line(TM_RGB_LATENT, 3.2));
    cairo_set_dash(cr, dashes, G_N_ELEMENTS(dashes), 0);
    tm_draw_disc(cr, middle, 42, tm_pen_line(TM_RGB_LATENT, 4.5));
}

static void paint_flea_supply(cairo_t *cr, int number)
{
    for (int level = 1; level >= -1; level--) {
        tm_draw_begin(cr, (TmPoint){0, 20.0 * level - 7}, 1);
        tm_draw_data(cr, "M-43 0V14C-43 40 43 40 43 14V0Z", tm_pen(0x431D5A, TM_RGB_WHITE, 4));
        tm_draw_data(cr, "O0 0 43 20", tm_pen(TM_RGB_PLAGUE, TM_RGB_WHITE, 4));
        cairo_restore(cr);
    }
}

static void draw_burst(cairo_t *cr, TmPen pen)
{
    tm_path_star(cr, (TmPoint){3, 5}, 55, 44, 12);
    tm_draw_path_alpha(cr, tm_pen_fill(TM_RGB_BLACK), 0.24);
    tm_path_star(cr, middle, 50, 39, 12);
    tm_draw_path(cr, tm_pen_line(TM_RGB_WHITE, 10));
    tm_path_star(cr, middle, 50, 39, 12);
    tm_draw_path(cr, pen);
}

static void paint_outbreak(cairo_t *cr, int number)
{
    draw_burst(cr, tm_pen_fill(TM_RGB_PLAGUE));
    tm_draw_disc(cr, middle, 30, tm_pen_line(TM_RGB_PLAGUE_LIGHT, 3));
    if (number)
        tm_letter_number(cr, middle, number, 46, TM_RGB_WHITE);
}

static void paint_eradicated_outbreak(cairo_t *cr, int number)
{
    draw_burst(cr, tm_pen(0xE4E0E4, TM_RGB_GREY, 3));
    tm_draw_data(cr, "M-37 37L37 -37", tm_pen_line(TM_RGB_WHITE, 15));
    tm_draw_data(cr, "M-37 37L37 -37", tm_pen_line(TM_RGB_GREY, 8));
    if (number) {
        tm_draw_disc(cr, middle, 23, tm_pen(TM_RGB_WHITE, TM_RGB_GREY, 3));
        tm_letter_number(cr, middle, number, 37, TM_RGB_DARK);
    }
}

static void paint_porxada(cairo_t *cr, int number)
{
    draw_counter(cr, TM_RGB_GOLD);
    tm_draw_data(cr, "M-25 -2H25V22H-25Z", tm_pen(TM_RGB_WOOD, TM_RGB_INK, 3));
    tm_draw_data(cr, "M-21 1V20M-7 1V20M7 1V20M21 1V20", tm_pen_line(TM_RGB_PLASTER, 5));
    tm_draw_data(cr, "M-34 0L-20 -24H20L34 0Z", tm_pen(TM_RGB_ROOF, TM_RGB_INK, 3));
    tm_draw_data(cr, "M-28 23H28", tm_pen_line(TM_RGB_INK, 4));
}

static void paint_abbey(cairo_t *cr, int number)
{
    tm_path_rounded_rectangle(cr, -46, -46, 92, 92, 9);
    tm_draw_path(cr, tm_pen(TM_RGB_ABBEY, TM_RGB_WHITE, 6));
    tm_draw_data(cr, "M-32 -32H32V32H-32Z", tm_pen_fill(TM_RGB_GARDEN));
    tm_draw_data(cr, "M-17 2H17V24H-17Z", tm_pen(TM_RGB_PLASTER, TM_RGB_INK, 3));
    tm_draw_data(cr, "M-23 4L0 -14L23 4Z", tm_pen(TM_RGB_ABBEY, TM_RGB_INK, 3));
    tm_draw_data(cr, "M0 -14V-27M-5 -22H5M0 15V22", tm_pen_line(TM_RGB_INK, 4));
}

static void draw_silhouette(cairo_t *cr, const TmStroke *sprite, TmRgb color, double alpha, double spread)
{
    for (const TmStroke *stroke = sprite; stroke->data; stroke++)
        tm_path_data(cr, stroke->data);
    tm_draw_path_alpha(cr, tm_pen_line(color, 2 * spread), alpha);
}

/* With a figure's halo and shadow, which are as wide on every piece. */
static void paint_wooden_piece(cairo_t *cr, const Design *design, int number)
{
    const double scale = 5;
    double halo = 0.44 / MAX(design->width, 0.36);
    tm_draw_begin(cr, (TmPoint){2, 3}, scale);
    draw_silhouette(cr, design->sprite, TM_RGB_BLACK, 0.24, halo);
    cairo_restore(cr);
    tm_draw_begin(cr, middle, scale);
    draw_silhouette(cr, design->sprite, TM_RGB_WHITE, 1, halo);
    tm_sprite_paint(cr, design->sprite, TM_RGB_ROOF, TM_DETAIL_FULL);
    cairo_restore(cr);
    if (number) {
        const TmPoint badge = {0, 14};
        tm_draw_disc(cr, badge, 22, tm_pen(TM_RGB_DARK, TM_RGB_WHITE, 3));
        tm_letter_number(cr, badge, number, 34, TM_RGB_WHITE);
    }
}

static const Design designs[] = {
    {"flea", 0.34, .paint = paint_active_flea},
    {"flea-latent", 0.32, .paint = paint_latent_flea},
    {"flea-supply", 0.34, .paint = paint_flea_supply},
    {"outbreak", 0.42, .paint = paint_outbreak},
    {"outbreak-eradicated", 0.38, .paint = paint_eradicated_outbreak},
    {"porxada", 0.32, .paint = paint_porxada},
    {"abbey", 0.32, .paint = paint_abbey},
    {"dragon", 0.52, .sprite = tm_sprite_dragon},
    {"fairy", 0.32, .sprite = tm_sprite_fairy},
    {"fairy-alone", 0.32, .sprite = tm_sprite_fairy},
    {"mage", 0.38, .sprite = tm_sprite_mage},
    {"witch", 0.38, .sprite = tm_sprite_witch},
    {"tower", 0.42, .sprite = tm_sprite_built_tower, .stance = TM_TOKEN_PEDESTAL},
    {"floor", 0.3, .sprite = tm_sprite_floor},
    {"prison", 0.3, .sprite = tm_sprite_prison},
    {"castle", 0.62, .sprite = tm_sprite_castle, .stance = TM_TOKEN_ASTRIDE},
    {"bridge", 0.3, .sprite = tm_sprite_bridge},
    {"bridge-ns", 0.5, .sprite = tm_sprite_bridge_ns, .stance = TM_TOKEN_DECK},
    {"bridge-ew", 0.5, .sprite = tm_sprite_bridge_ew, .stance = TM_TOKEN_DECK},
    {"shed", 0.28, .sprite = tm_sprite_shed},
    {"house", 0.28, .sprite = tm_sprite_little_house},
    {"turret", 0.32, .sprite = tm_sprite_little_turret},
};

static const Design *find_design(const char *kind)
{
    static const Design unknown = {.width = 0.3};
    for (guint i = 0; i < G_N_ELEMENTS(designs); i++)
        if (g_strcmp0(designs[i].kind, kind) == 0)
            return &designs[i];
    return &unknown;
}

static void paint_unknown(cairo_t *cr, const char *kind, int number)
{
    draw_counter(cr, TM_RGB_PENNANT);
    tm_letter_initials(cr, (TmPoint){0, number ? -15 : 0}, kind, 2, number ? 32 : 44, TM_RGB_WHITE);
    if (number)
        tm_letter_number(cr, (TmPoint){0, 18}, number, 36, TM_RGB_GOLD);
}

double tm_token_width(const char *kind)
{
    return find_design(kind)->width;
}

TmTokenStance tm_token_stance(const char *kind)
{
    return find_design(kind)->stance;
}

void tm_token_paint(cairo_t *cr, const char *kind, int number)
{
    const Design *design = find_design(kind);
    tm_draw_begin(cr, middle, design->width / 100);
    if (design->paint)
        design->paint(cr, number);
    else if (design->sprite)
        paint_wooden_piece(cr, design, number);
    else
        paint_unknown(cr, kind, number);
    cairo_restore(cr);
}
