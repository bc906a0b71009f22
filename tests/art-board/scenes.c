#include "art-board/scenes.h"

#include "formats/tileset/builtin.h"
#include "tiles/notation.h"

TmScene *tm_test_scene_new(const char *tiles)
{
    TmScene *scene = tm_scene_new();
    g_auto(GStrv) words = g_strsplit(tiles, " ", -1);
    for (GStrv word = words; *word; word++) {
        g_auto(GStrv) fields = g_strsplit_set(*word, ":/", 4);
        TmLaidTile laid = {.tile = tm_tile_set_find(tm_builtin_tile_set(fields[1]), fields[2]),
                           .rotation = (TmRotation)g_ascii_digit_value(fields[3][0])};
        g_assert_nonnull(laid.tile);
        g_assert_true(tm_cell_parse(fields[0], &laid.cell));
        g_array_append_val(scene->tiles, laid);
    }
    return scene;
}

TmScene *tm_test_scene_new_square(int side)
{
    const GPtrArray *types = tm_builtin_tile_set("base")->tiles;
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    TmScene *scene = tm_scene_new();
    for (int i = 0; i < side * side; i++) {
        TmLaidTile laid = {types->pdata[g_rand_int(random) % types->len],
                           {(gint16)(i % side), (gint16)(i / side)},
                           (TmRotation)(g_rand_int(random) % TM_N_ROTATIONS)};
        TmSceneFigure figure = {tm_spot_of_segment(laid.cell, 0), "follower", i % TM_N_COLORS};
        g_array_append_val(scene->tiles, laid);
        if (i % 7 == 0)
            g_array_append_val(scene->figures, figure);
    }
    return scene;
}

TmSpot tm_test_spot(const TmScene *scene, const char *text)
{
    TmCell cell;
    if (tm_cell_parse(text, &cell))
        return tm_spot_of_cell(cell);
    TmSpotName name;
    TmSpot spot = {0};
    gboolean found = FALSE;
    g_assert_true(tm_spot_name_parse(text, &name, NULL));
    for (guint i = 0; i < scene->tiles->len; i++) {
        const TmLaidTile *laid = &g_array_index(scene->tiles, TmLaidTile, i);
        if (tm_cell_equal(laid->cell, name.cell))
            found = tm_spot_resolve(&name, laid->tile, laid->rotation, &spot);
    }
    if (!found)
        g_error("There is no %s", text);
    return spot;
}

TmSceneFigure tm_test_add_figure(TmScene *scene, const char *spot, const char *type, TmColor color)
{
    TmSceneFigure figure = {tm_test_spot(scene, spot), type, color};
    g_array_append_val(scene->figures, figure);
    return figure;
}

TmSceneToken tm_test_add_token(TmScene *scene, const char *cell, const char *kind, int number)
{
    TmSceneToken token = {tm_test_spot(scene, cell).cell, kind, .number = number};
    g_array_append_val(scene->tokens, token);
    return token;
}

static void append_spots(const TmScene *scene, GArray *spots, const char *texts)
{
    g_auto(GStrv) each = g_strsplit(texts, ";", -1);
    for (GStrv text = each; *text; text++) {
        TmSpot spot = tm_test_spot(scene, *text);
        g_array_append_val(spots, spot);
    }
}

TmMark *tm_test_add_mark(TmScene *scene, TmMarkKind kind, const char *spots, const char *label)
{
    TmMark *mark = tm_scene_add_mark(scene, kind);
    append_spots(scene, mark->spots, spots);
    mark->label = g_strdup(label);
    return mark;
}

#define ROAD "2,1 road:E;1,1 road:E;0,1 road:E;0,0 road:S"

static TmScene *new_village(void)
{
    TmScene *scene = tm_test_scene_new(
        "0,0:base/D:3 1,0:base/N:1 2,0:plague/A:0 3,0:plague/F:2 4,0:base/V:1 0,1:base/V:2 1,1:base/U:0 "
        "2,1:base/D:2 3,1:base/U:0 4,1:base/V:0 0,2:base/E:2 1,2:base/E:1 2,2:base/M:0 3,2:base/A:3 "
        "4,2:base/W:2");
    tm_test_add_figure(scene, "0,0 road:S", "follower", TM_COLOR_RED);
    tm_test_add_figure(scene, "0,2 field:N", "follower", TM_COLOR_YELLOW);
    tm_test_add_token(scene, "3,0", "outbreak", 2);
    tm_test_add_token(scene, "3,1", "flea", 0);
    scene->veiled = TRUE;
    return scene;
}

static const char *spots_for(TmMarkKind kind)
{
    switch (kind) {
    case TM_MARK_FOCUS:
    case TM_MARK_REGION:
    case TM_MARK_FORMER_REGION:
    case TM_MARK_LATENT_REGION:
    case TM_MARK_OPTION:
    case TM_MARK_ARROW:
    case TM_MARK_TOKEN_ARROW:
        return "3,0;3,1";
    case TM_MARK_OPEN_EDGE:
    case TM_MARK_CLOSED_EDGE:
    case TM_MARK_CLASHING_EDGE:
        return "4,2";
    default:
        return ROAD;
    }
}

static void add_sample_mark(TmScene *scene, TmMarkKind kind)
{
    TmMark *mark = tm_test_add_mark(scene, kind, spots_for(kind), "A <label> & more");
    mark->number = 1;
    mark->side = TM_SIDE_E;
    mark->figure = (TmSceneFigure){tm_test_spot(scene, "2,1 road:E"), "follower", TM_COLOR_RED};
    mark->token = (TmSceneToken){{4, 1}, "flea", .number = 0};
    mark->tile = (TmLaidTile){g_array_index(scene->tiles, TmLaidTile, 0).tile, {5, 1}, 0};
}

TmScene *tm_test_scene_new_with_mark(TmMarkKind kind)
{
    TmScene *scene = new_village();
    add_sample_mark(scene, kind);
    return scene;
}

TmScene *tm_test_scene_new_busy(void)
{
    TmScene *scene = new_village();
    for (TmMarkKind kind = 0; kind <= TM_MARK_LABEL; kind++)
        add_sample_mark(scene, kind);
    tm_scene_add_motion(scene, TM_MOTION_TILE, 14);
    append_spots(scene, tm_scene_add_motion(scene, TM_MOTION_FIGURE, 0)->route, ROAD);
    tm_scene_add_motion(scene, TM_MOTION_TOKEN, 1);
    return scene;
}
