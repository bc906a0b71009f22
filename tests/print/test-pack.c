/* Packs: what goes in, and what may come out. */
#include "formats/open.h"
#include "formats/xml/read.h"
#include "publish/print/bundle.h"
#include "publish/print/pack.h"
#include "publish/print/paths.h"
#include "support/paths.h"
#include "support/scenarios.h"

#include <archive.h>
#include <archive_entry.h>

#define SVG "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'><circle r='9'/></svg>"
#define PLAYERS "<player color='red'/><player color='blue'/></scenario>"

static const char set_text[] =
    "<tileset id='mill' start='A'><tile id='A' picture='art/mühle.svg'><monastery/></tile>"
    "<tile id='B' picture='link.svg'><city sides='N'/></tile></tileset>";

static char *scratch(const char *name)
{
    char *path = g_build_filename(tm_test_folder(), name, NULL);
    g_autofree char *folder = g_path_get_dirname(path);
    g_assert_true(tm_make_folder(folder, NULL));
    return path;
}

static void put(const char *name, const char *text)
{
    g_autofree char *path = scratch(name);
    g_assert_true(g_file_set_contents(path, text, -1, NULL));
}

static void test_round_trip(void)
{
    put("set/mill.xml", set_text);
    put("set/art/mühle.svg", SVG);
    put("set/unused.svg", SVG);
    put("private.svg", SVG);
    put("other.xml", "<tileset id='other'/>");
    put("far.xml", "<scenario><use file='set/mill.xml'/>" PLAYERS);
    put("set/games/first.xml", "<scenario><use file='../mill.xml'/>" PLAYERS);
    put("set/mixed.xml", "<scenario><use file='mill.xml'/><use file='../other.xml'/>" PLAYERS);
    g_autofree char *link_path = scratch("set/link.svg");
    g_autoptr(GFile) link = g_file_new_for_path(link_path);
    g_assert_true(g_file_make_symbolic_link(link, "../private.svg", NULL, NULL));

    g_autofree char *set = scratch("set/mill.xml");
    g_autofree char *pack = scratch("mill.tmpack");
    g_autoptr(TmProblems) problems = tm_problems_new();
    g_auto(GStrv) names = tm_pack_save(&(TmPackSource){.text = set_text, .file = set}, pack, problems);
    g_assert_cmpstrv(names, TM_NAMES("mill.xml", "art/mühle.svg", "games/first.xml"));
    g_autofree char *told = tm_problems_format(problems);
    g_assert_true(g_pattern_match_simple("*link.svg*outside*mixed.xml*other.xml*", told));

    g_autofree char *folder = scratch("opened");
    g_autofree char *opened = tm_pack_unpack(pack, folder, NULL);
    g_autofree char *text = tm_file_read_text(opened, NULL);
    g_assert_cmpstr(text, ==, set_text);
    g_autofree char *picture = g_build_filename(folder, names[1], NULL);
    g_assert_true(tm_path_is_taken(picture));
    g_autofree char *game = g_build_filename(folder, names[2], NULL);
    g_autoptr(TmScenario) scenario = tm_test_read_scenario(game, NULL);
    g_assert_false(scenario->flawed);
    g_assert_null(tm_pack_unpack(pack, folder, NULL));

    g_autofree char *far = scratch("far.xml");
    g_assert_null(tm_pack_save(&(TmPackSource){set_text, set, TM_NAMES(far), NULL}, pack, problems));
}

/* The set has that picture, which is there, and its scenario opens. */
static void assert_whole(const char *pack, const char *picture, const char *game)
{
    g_autofree char *folder = scratch("opened");
    g_autofree char *set = tm_pack_unpack(pack, folder, NULL);
    g_autofree char *path = g_build_filename(folder, game, NULL);
    g_autoptr(TmProblems) problems = tm_problems_new();
    g_autoptr(TmOpened) opened_set = tm_open(set, problems);
    g_autoptr(TmOpened) opened_game = tm_open(path, problems);
    g_assert_cmpuint(tm_problems_length(problems), ==, 0);
    g_assert_nonnull(opened_game);
    g_assert_cmpstr(tm_tile_set_find(opened_set->set, "A")->picture, ==, picture);
}

#define ODD_SET \
    "<tileset id='mill' start='A'><tile id='A' picture='why?/mu\u0308hle.svg'><monastery/></tile></tileset>"
#define ODD_GAME "<scenario><use file='../cafe\u0301.xml'/>" PLAYERS

static void test_odd_names(void)
{
    put("set/cafe\u0301.xml", ODD_SET);
    put("set/why?/mu\u0308hle.svg", SVG);
    put("set/aux/who wins?.xml", ODD_GAME);
    put("set/aux/Who wins*.xml", ODD_GAME);
    g_autofree char *set = scratch("set/cafe\u0301.xml");
    g_autofree char *pack = scratch("mill.tmpack");
    g_auto(GStrv) names = tm_pack_save(&(TmPackSource){.text = ODD_SET, .file = set}, pack, NULL);
    g_assert_cmpstrv(names,
                     TM_NAMES("café.xml", "why-/mühle.svg", "_aux/Who wins-.xml", "_aux/who wins--2.xml"));
    assert_whole(pack, "why-/mühle.svg", names[3]);
}

static void test_zipped_folder(void)
{
    static const char *const files[][2] = {
        {"__MACOSX/Mill/._cafe.xml", "litter"}, {"Mill/.DS_Store", "litter"},
        {"Mill/games/a.xml", ODD_GAME},         {"Mill/cafe\u0301.xml", ODD_SET},
        {"Mill/why?/mu\u0308hle.svg", SVG},
    };
    g_autoptr(GArray) bundle = tm_bundle_new();
    for (guint i = 0; i < G_N_ELEMENTS(files); i++) {
        g_autoptr(GBytes) bytes = g_bytes_new_static(files[i][1], strlen(files[i][1]));
        tm_bundle_add(bundle, files[i][0], bytes);
    }
    g_autofree char *pack = scratch("Mill.zip");
    g_autoptr(GBytes) zip = tm_bundle_zip(bundle, NULL);
    g_assert_true(tm_file_is_pack(pack) && tm_file_save_bytes(pack, zip, NULL));
    assert_whole(pack, "why-/mühle.svg", "games/a.xml");
}

static void test_version_1(void)
{
    g_autofree char *pack = tm_test_source_path("tests/formats/samples/v1.tmpack");
    g_autofree char *folder = scratch("opened");
    g_autofree char *set = tm_pack_unpack(pack, folder, NULL);
    g_autofree char *game = g_build_filename(folder, "games", "town.xml", NULL);
    g_autoptr(TmProblems) problems = tm_problems_new();
    g_autoptr(TmOpened) opened_set = tm_open(set, problems);
    g_autoptr(TmOpened) opened_game = tm_open(game, problems);
    g_assert_cmpuint(tm_problems_length(problems), ==, 0);
    g_assert_cmpstr(tm_tile_set_find(opened_set->set, "A")->picture, ==, "art/mühle.svg");
    g_assert_cmpstr(opened_game->scenario->title, ==, "A small town");
}

static void test_false_size(void)
{
    g_autofree char *sample = tm_test_source_path("tests/formats/samples/v1.tmpack");
    g_autofree char *bytes = NULL;
    gsize length = 0;
    g_assert_true(g_file_get_contents(sample, &bytes, &length, NULL));
    /* Each file states its size twice: before its data, and in the directory. */
    for (gsize i = 0; i + 28 <= length; i++) {
        gboolean in_directory = memcmp(bytes + i, "PK\1\2", 4) == 0;
        if (in_directory || memcmp(bytes + i, "PK\3\4", 4) == 0)
            memcpy(bytes + i + (in_directory ? 24 : 22), (char[]){1, 0, 0, 0}, 4);
    }
    g_autofree char *pack = scratch("false.tmpack");
    g_autofree char *folder = scratch("opened");
    g_assert_true(tm_file_save(pack, bytes, length, NULL));
    g_autoptr(GError) error = NULL;
    g_assert_null(tm_pack_unpack(pack, folder, &error));
    g_assert_nonnull(strstr(error->message, "damaged"));
}

static void add_entry(struct archive *archive, const char *name, unsigned type, guint repeats)
{
    static char block[1 << 20] = "<tileset id='t'/>";
    struct archive_entry *entry = archive_entry_new();
    archive_entry_copy_pathname(entry, name);
    archive_entry_set_mode(entry, type | 0644);
    if (type == AE_IFLNK)
        archive_entry_copy_symlink(entry, "..");
    g_assert_cmpint(archive_write_header(archive, entry), ==, ARCHIVE_OK);
    if (type == AE_IFREG)
        archive_write_data(archive, block, strlen(block));
    for (guint i = 0; i < repeats; i++)
        archive_write_data(archive, block, sizeof block);
    archive_entry_free(entry);
}

/* Of a pack with a set and then `copies` such entries. */
static void assert_refused(const char *name, unsigned type, guint megabytes, guint copies, const char *why)
{
    g_autofree char *pack = scratch("bad.tmpack");
    struct archive *archive = archive_write_new();
    archive_write_set_format_zip(archive);
    archive_write_set_options(archive, "zip:compression-level=1");
    archive_write_open_filename(archive, pack);
    add_entry(archive, "set.xml", AE_IFREG, 0);
    for (guint i = 0; i < copies; i++)
        add_entry(archive, name, type, megabytes);
    archive_write_free(archive);

    g_autofree char *folder = scratch("room/opened");
    g_autofree char *room = scratch("room");
    g_autoptr(GError) error = NULL;
    g_assert_null(tm_pack_unpack(pack, folder, &error));
    g_assert_nonnull(strstr(error->message, why));
    g_autoptr(GDir) dir = g_dir_open(room, 0, NULL);
    g_assert_null(g_dir_read_name(dir));
}

static void test_refusals(void)
{
    g_autofree char *absolute = scratch("room/escaped");
    for (const char *const *name =
             TM_NAMES(absolute, "../escaped", "a/../../escaped", "..\\escaped", "C:x", "nul.xml");
         *name; name++)
        assert_refused(*name, AE_IFREG, 0, 1, "plain name");
    assert_refused("link", AE_IFLNK, 0, 1, "a link");
    assert_refused("SET.xml", AE_IFREG, 0, 1, "clashes");
    assert_refused("set.xml/below", AE_IFREG, 0, 1, "clashes");
    assert_refused("large", AE_IFREG, TM_PACK_MAX_MEGABYTES, 1, "at most");
    assert_refused("folder/", AE_IFDIR, 0, TM_PACK_MAX_FILES, "at most");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/pack/round-trip", test_round_trip);
    g_test_add_func("/pack/odd-names", test_odd_names);
    g_test_add_func("/pack/zipped-folder", test_zipped_folder);
    g_test_add_func("/pack/version-1", test_version_1);
    g_test_add_func("/pack/false-size", test_false_size);
    g_test_add_func("/pack/refusals", test_refusals);
    return g_test_run();
}
