/* Buildings, put together from halls and towers. A prop's tint is the colour of its roof. */
#include "art/tile/solids.h"

#define LIMESTONE 0xF1E6CE
#define THATCH 0xD6AC55

static const TmRgb plasters[] = {TM_RGB_PLASTER, TM_RGB_PLASTER, 0xFBEBC8, 0xF6DDB4, 0xF4E9DC, 0xF3D5BC};

/* From back to front. */
static void paint_halls(const TmCanvas *canvas, const TmHall *a, const TmHall *b)
{
    tm_hall_paint(canvas, a->foot.y <= b->foot.y ? a : b);
    tm_hall_paint(canvas, a->foot.y <= b->foot.y ? b : a);
}

void tm_paint_house(const TmCanvas *canvas, const TmProp *prop)
{
    static const struct {
        double length, width, height, pitch, hip;
        TmFacade facade;
    } kinds[] = {
        {.092, .058, .036, .034, 0, TM_FACADE_PLASTER},  {.08, .06, .052, .036, 0, TM_FACADE_TIMBER},
        {.1, .06, .036, .032, .4, TM_FACADE_PLASTER},    {.072, .058, .054, .036, 0, TM_FACADE_PLASTER},
        {.094, .056, .044, .034, .15, TM_FACADE_TIMBER}, {.054, .054, .066, .036, 1, TM_FACADE_STONE},
        {.078, .054, .034, .032, 0, TM_FACADE_STONE},    {.086, .058, .04, .036, 0, TM_FACADE_PLASTER},
    };
    guint kind = tm_seed(prop->seed, 10) % (canvas->detail == TM_DETAIL_LOW ? 1 : G_N_ELEMENTS(kinds));
    TmHall house = {prop->foot,
                    prop->angle,
                    kinds[kind].length,
                    kinds[kind].width,
                    kinds[kind].height,
                    kinds[kind].pitch,
                    kinds[kind].hip,
                    kinds[kind].facade == TM_FACADE_STONE ? 0xE6D8BE : TM_PICK(prop->seed, 11, plasters),
                    prop->tint,
                    kinds[kind].facade,
                    TRUE,
                    kinds[kind].hip < 1 && tm_chance(prop->seed, 12, .5),
                    prop->scale};
    tm_hall_paint(canvas, &house);
}

static void paint_cross(const TmCanvas *canvas, const TmHall *tower)
{
    if (canvas->casts_shadows)
        return;
    tm_draw_begin(canvas->cr,
                  (TmPoint){tower->foot.x, tower->foot.y - (tower->height + tower->pitch) * tower->scale},
                  tower->scale / 100);
    tm_draw_data(canvas->cr, "M0 0V-3M-1 -2H1", tm_pen_line(TM_RGB_INK, .5));
    cairo_restore(canvas->cr);
}

/* A town's own is small and has no cross, so that nobody takes it for a monastery. */
void tm_paint_church(const TmCanvas *canvas, const TmProp *prop)
{
    TmHall hall = {prop->foot, prop->angle,      .09,   .056,  .048,       .034, 0, LIMESTONE,
                   prop->tint, TM_FACADE_ARCHED, FALSE, FALSE, prop->scale};
    TmHall tower = {tm_hall_point(&hall, -.05, 0),
                    prop->angle,
                    .038,
                    .038,
                    .105,
                    .05,
                    1,
                    LIMESTONE,
                    TM_RGB_SLATE,
                    TM_FACADE_BELFRY,
                    FALSE,
                    FALSE,
                    prop->scale};
    paint_halls(canvas, &hall, &tower);
}

void tm_paint_cottage(const TmCanvas *canvas, const TmProp *prop)
{
    TmHall house = {prop->foot,       .4,   .105, .066,       .04, .044, .25, TM_RGB_PLASTER, THATCH,
                    TM_FACADE_TIMBER, TRUE, TRUE, prop->scale};
    TmHall shed = {tm_hall_point(&house, .066, .004),
                   .4,
                   .036,
                   .05,
                   .026,
                   .02,
                   0,
                   0xB98B58,
                   0xB98F45,
                   TM_FACADE_BLANK,
                   FALSE,
                   FALSE,
                   prop->scale};
    paint_halls(canvas, &house, &shed);
}

/* A declared building that has no icon. */
void tm_paint_lodge(const TmCanvas *canvas, const TmProp *prop)
{
    tm_hall_paint(canvas, &(TmHall){prop->foot, -.35, .14, .08, .062, .05, .3, TM_RGB_PLASTER, prop->tint,
                                    TM_FACADE_TIMBER, TRUE, TRUE, prop->scale});
}

void tm_paint_monastery(const TmCanvas *canvas, const TmProp *prop)
{
    static const double tower_places[] = {-.03, .012, .06};
    double angle = tm_noise(prop->seed, 2, -.5, -.28);
    double scale = prop->scale * 1.3;
    TmHall nave = {prop->foot,       angle, .19,   .088, .078, .052, 0, LIMESTONE, prop->tint,
                   TM_FACADE_ARCHED, TRUE,  FALSE, scale};
    TmHall tower = {tm_hall_point(&nave, TM_PICK(prop->seed, 0, tower_places), -.068),
                    angle,
                    .056,
                    .056,
                    .168,
                    .066,
                    1,
                    LIMESTONE,
                    prop->tint,
                    TM_FACADE_BELFRY,
                    FALSE,
                    FALSE,
                    scale};
    TmTower apse = {
        tm_hall_point(&nave, .102, 0), .04 * scale, .058 * scale, .04 * scale, LIMESTONE, prop->tint};
    TmHall wing = {tm_hall_point(&nave, tm_noise(prop->seed, 1, .02, .062), .085),
                   angle + G_PI_2,
                   .082,
                   .06,
                   .04,
                   .034,
                   0,
                   TM_RGB_PLASTER,
                   TM_RGB_ROOF,
                   TM_FACADE_PLASTER,
                   TRUE,
                   TRUE,
                   scale};
    tm_hall_paint(canvas, &tower);
    paint_cross(canvas, &tower);
    tm_tower_paint(canvas, &apse);
    paint_halls(canvas, &nave, &wing);
}

void tm_paint_wall_tower(const TmCanvas *canvas, const TmProp *prop)
{
    if (tm_chance(prop->seed, 0, .25)) {
        tm_hall_paint(canvas, &(TmHall){prop->foot, .5, .058, .058, .078, .036, 1, TM_RGB_WALL, prop->tint,
                                        TM_FACADE_BELFRY, FALSE, FALSE, 1});
        return;
    }
    double pitch = tm_chance(prop->seed, 1, .6) ? .062 : 0;
    tm_tower_paint(canvas,
                   &(TmTower){prop->foot, .034, pitch > 0 ? .068 : .078, pitch, TM_RGB_WALL, prop->tint});
}

void tm_paint_turret(const TmCanvas *canvas, const TmProp *prop)
{
    tm_tower_paint(canvas,
                   &(TmTower){prop->foot, .028, .062, prop->tint ? .046 : 0, TM_RGB_WALL, prop->tint});
}

/* Its scale widens the arch, and its angle is that of the wall on the ground. */
void tm_paint_gatehouse(const TmCanvas *canvas, const TmProp *prop)
{
    TmPoint along = {cos(prop->angle), sin(prop->angle) / TM_FORESHORTENING};
    double length = .135 * prop->scale * hypot(along.x, along.y);
    tm_hall_paint(canvas, &(TmHall){prop->foot, atan2(along.y, along.x), length, .062,
                                    prop->tint ? .08 : .072, prop->tint ? .032 : 0, .35, TM_RGB_WALL,
                                    prop->tint, TM_FACADE_GATE, FALSE, FALSE, 1});
}

void tm_paint_stall(const TmCanvas *canvas, const TmProp *prop)
{
    tm_hall_paint(canvas, &(TmHall){prop->foot, prop->angle, .034, .02, .018, .01, 0, 0xA8713F, prop->tint,
                                    TM_FACADE_BLANK, FALSE, FALSE, prop->scale});
}

/* Seen from the side, a gate is a dark arch in the wall, with the way running into it. Its scale is half the
 * width of the way, its angle points outward, and its tint is the way's colour. */
void tm_paint_side_gate(const TmCanvas *canvas, const TmProp *prop)
{
    if (canvas->casts_shadows)
        return;
    tm_draw_begin(canvas->cr, prop->foot, .01);
    cairo_rotate(canvas->cr, prop->angle);
    cairo_scale(canvas->cr, 1, 100 * prop->scale - .7);
    tm_draw_data(canvas->cr, "M2.4 -1H.8Q-.8 -.8 -.8 0Q-.8 .8 .8 1H2.4Z", tm_pen_fill(0x3B2C26));
    tm_draw_data(canvas->cr, "M4.2 -1H2.2L1.2 -.6V.6L2.2 1H4.2Z", tm_pen_fill(prop->tint));
    cairo_restore(canvas->cr);
}
