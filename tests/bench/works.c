#include "works.h"

#include "art/export/encode.h"
#include "art/tile/tile-art.h"
#include "formats/file.h"
#include "formats/scenario/builtin.h"
#include "formats/scenario/write.h"
#include "formats/tileset/builtin.h"
#include "formats/tileset/write.h"
#include "player/random-bot.h"
#include "scenario/recorder.h"

#define PHOTOGRAPH_PIXELS 600

static void save(const char *folder, const char *name, const char *text)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_assert_true(g_file_set_contents(path, text, -1, NULL));
}

static TmScenario *new_scenario(BenchSize size)
{
    TmScenario *scenario = tm_scenario_new();
    for (const char *const *id = size == BENCH_LARGE ? tm_builtin_tile_set_ids() : TM_NAMES("base"); *id;
         id++)
        tm_scenario_add_use(scenario, tm_builtin_tile_set(*id), NULL);
    for (guint color = 0; color < (size == BENCH_LARGE ? 6 : 2); color++)
        tm_scenario_add_seat(scenario, (TmColor)color, NULL);
    return scenario;
}

static void write_games(const char *folder, BenchSize size)
{
    g_autoptr(TmScenario) scenario = new_scenario(size);
    g_autoptr(TmRuleset) rules = tm_scenario_rules(scenario);
    g_autoptr(TmPosition) position = tm_scenario_position(scenario, rules, NULL);
    g_autoptr(TmGame) game = tm_game_new(rules, position, 0, NULL);
    g_autoptr(TmPosition) late = NULL;
    g_auto(TmActionList) scratch = {0};
    TmRandom random = tm_random_new(1, 0);
    while (!tm_game_is_over(game)) {
        if (tm_game_is_between_turns(game) && tm_game_pile_size(game) > 0) {
            g_clear_pointer(&late, tm_position_free);
            late = tm_game_position(game);
        }
        TmAction action = tm_random_bot_choose(game, &random, &scratch);
        tm_record_action(scenario, scenario->play, game, &action);
        tm_game_apply(game, &action);
    }
    g_autofree char *text = tm_scenario_write(scenario);
    save(folder, "game.xml", text);

    g_autoptr(TmScenario) ending = new_scenario(size);
    tm_scenario_set_position(ending, rules, late);
    g_autofree char *endgame = tm_scenario_write(ending);
    save(folder, "endgame.xml", endgame);
}

static void photograph(const TmTile *tile, const char *folder, const char *name)
{
    g_autoptr(TmTileArt) art = tm_tile_art_get(tile, 0);
    cairo_t *cr = tm_encode_begin_image(CAIRO_FORMAT_RGB24, PHOTOGRAPH_PIXELS, PHOTOGRAPH_PIXELS);
    cairo_scale(cr, PHOTOGRAPH_PIXELS, PHOTOGRAPH_PIXELS);
    tm_tile_art_print(art, cr, 0);
    g_autoptr(GBytes) jpeg = tm_encode_opaque(cairo_get_target(cr), "jpeg", 90, 0, NULL);
    cairo_destroy(cr);
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_assert_true(tm_file_save_bytes(path, jpeg, NULL));
}

static gboolean stands_alone(const TmTile *tile)
{
    for (guint i = 0; i < tile->n_segments; i++)
        if (tm_terrain_is_declared(tile->segments[i].terrain))
            return FALSE;
    return !tile->first_part && !tile->replaces && !tile->stack && !tile->look.n_pins;
}

/* Its tiles are borrowed from the built-in sets. */
static void write_set(const char *parent, BenchSize size)
{
    g_autofree char *folder = g_build_filename(parent, "set", NULL);
    g_assert_no_errno(g_mkdir_with_parents(folder, 0700));
    g_autoptr(GString) text = g_string_new("<tileset format='1' id='own' name='Own' start='T0'>\n");
    guint count = 0;
    for (const char *const *id = tm_builtin_tile_set_ids(); *id; id++) {
        const GPtrArray *tiles = tm_builtin_tile_set(*id)->tiles;
        for (guint i = 0; i < tiles->len && count < (size == BENCH_LARGE ? 200 : 20); i++) {
            TmTile tile = *(const TmTile *)tiles->pdata[i];
            if (!stands_alone(&tile))
                continue;
            g_autofree char *name = tile.id = g_strdup_printf("T%u", count++);
            g_autofree char *picture = g_strconcat(name, ".jpg", NULL);
            tile.aka = (char *[]){NULL};
            tile.count = 1;
            if (size == BENCH_LARGE) {
                photograph(&tile, folder, picture);
                tile.picture = picture;
            }
            g_autofree char *xml = tm_tile_write(&tile);
            g_string_append(text, xml);
        }
    }
    save(folder, "set.xml", g_string_append(text, "</tileset>\n")->str);
}

static void write_course(const char *folder, BenchSize size)
{
    g_autoptr(GString) text = g_string_new("<course format='1' title='Many lessons'>\n");
    g_auto(GStrv) ids = tm_builtin_scenario_ids();
    for (guint i = 0; i < (size == BENCH_LARGE ? 50 : 5); i++)
        g_string_append_printf(text, "<lesson scenario='%s'/>\n", ids[i]);
    save(folder, "course.xml", g_string_append(text, "</course>\n")->str);
}

char *bench_find_works(BenchSize size)
{
    /* Another set makes another game. */
    g_autofree char *name = g_strdup_printf("%s-%u", size == BENCH_LARGE ? "large" : "small",
                                            g_strv_length((GStrv)tm_builtin_tile_set_ids()));
    char *folder = g_test_build_filename(G_TEST_BUILT, "works", name, NULL);
    g_autofree char *last = g_build_filename(folder, "course.xml", NULL);
    if (!g_file_test(last, G_FILE_TEST_EXISTS)) {
        write_set(folder, size);
        write_games(folder, size);
        write_course(folder, size);
    }
    return folder;
}
