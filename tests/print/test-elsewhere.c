/* A set for other programs: Tabletop Simulator and JCloisterZone. */
#include "formats/file.h"
#include "formats/jcz-tiles/read.h"
#include "formats/jcz-tiles/write.h"
#include "formats/json.h"
#include "formats/tileset/builtin.h"
#include "formats/tileset/read.h"
#include "formats/xml/read.h"
#include "publish/jcz-addon.h"
#include "publish/tabletop.h"
#include "support/paths.h"

#include <archive.h>
#include <archive_entry.h>

#define SET                                                                           \
    "<tileset id='tower' name='Mine &amp; yours' start='A'>"                          \
    "<tile id='A' count='3' aka='BA/RCr'><city sides='N'/><road sides='E W'/></tile>" \
    "<tile id='B' count='2'><city sides='N E W'/></tile><tile id='C'><monastery/></tile></tileset>"

static JsonObject *parse(const char *text)
{
    g_autoptr(JsonNode) root = json_from_string(text, NULL);
    return json_node_dup_object(root);
}

static void test_tabletop(void)
{
    g_autoptr(TmTileSet) set = tm_tile_set_read_text(SET, NULL, NULL);
    g_autoptr(TmPages) sheets = tm_tabletop_new(set, &TM_SHEET_DEFAULTS, NULL);
    g_autofree char *path = g_build_filename(tm_test_folder(), "tower.json", NULL);
    g_assert_false(tm_tabletop_save(sheets, tm_test_folder(), "example.org", NULL, NULL));
    g_assert_true(tm_tabletop_save(sheets, tm_test_folder(), NULL, NULL, NULL));
    g_autofree char *text = tm_file_read_text(path, NULL);
    g_autoptr(JsonObject) saved = parse(text);
    JsonArray *objects = json_object_get_array_member(saved, "ObjectStates");
    g_assert_cmpuint(json_array_get_length(objects), ==, 2);
    g_assert_cmpint(json_object_get_int_member(json_array_get_object_element(objects, 1), "CardID"), ==, 101);

    static const int ids[] = {100, 100, 102, 102, 103};
    JsonObject *pile = json_array_get_object_element(objects, 0);
    JsonArray *cards = json_object_get_array_member(pile, "ContainedObjects");
    g_assert_cmpuint(json_array_get_length(cards), ==, G_N_ELEMENTS(ids));
    for (guint i = 0; i < G_N_ELEMENTS(ids); i++) {
        g_assert_cmpint(json_array_get_int_element(json_object_get_array_member(pile, "DeckIDs"), i), ==,
                        ids[i]);
        g_assert_cmpint(json_object_get_int_member(json_array_get_object_element(cards, i), "CardID"), ==,
                        ids[i]);
    }
    JsonObject *sheet = json_object_get_object_member(json_object_get_object_member(pile, "CustomDeck"), "1");
    g_assert_cmpint(
        json_object_get_int_member(sheet, "NumWidth") * json_object_get_int_member(sheet, "NumHeight"), >, 4);
    g_autofree char *faces = g_filename_from_uri(json_object_get_string_member(sheet, "FaceURL"), NULL, NULL);
    g_assert_true(g_file_test(faces, G_FILE_TEST_IS_REGULAR));
}

/* NULL if the ZIP file has no such entry. */
static char *unzip(const char *path, const char *name)
{
    struct archive *archive = archive_read_new();
    struct archive_entry *entry = NULL;
    char *text = NULL;
    archive_read_support_format_zip(archive);
    archive_read_open_filename(archive, path, 4096);
    while (!text && archive_read_next_header(archive, &entry) == ARCHIVE_OK) {
        g_assert_true(g_str_has_prefix(archive_entry_pathname(entry), "tilemoot-tower/"));
        if (g_str_equal(strchr(archive_entry_pathname(entry), '/') + 1, name)) {
            text = g_malloc0((gsize)archive_entry_size(entry) + 1);
            archive_read_data(archive, text, (gsize)archive_entry_size(entry));
        }
    }
    archive_read_free(archive);
    return text;
}

static void test_addon(void)
{
    g_autoptr(TmTileSet) set = tm_tile_set_read_text(SET, NULL, NULL);
    g_autofree char *path = g_build_filename(tm_test_folder(), "mine.jca", NULL);
    tm_jcz_export(set, NULL, path, NULL);
    g_autofree char *manifest = unzip(path, "jcz-addon.json");
    g_autoptr(JsonObject) addon = parse(manifest);
    g_assert_cmpint(json_object_get_int_member(addon, "version"), ==, 1);
    g_autofree char *xml =
        unzip(path, json_array_get_string_element(json_object_get_array_member(addon, "expansions"), 0));
    g_assert_true(g_pattern_match_simple(
        "*<expansion id=\"TILEMOOT_TOWER\">*Mine &amp; yours*tile-set=\"tilemoot-tower\"*", xml));

    g_autofree char *listing = unzip(path, "artwork/tiles.json");
    g_autoptr(JsonObject) tiles = parse(listing);
    g_autoptr(TmTileSet) back = tm_jcz_tiles_read(xml, NULL, NULL, NULL);
    g_assert_cmpuint(back->tiles->len, ==, 3);
    for (guint i = 0; i < back->tiles->len; i++) {
        const TmTile *tile = back->tiles->pdata[i];
        JsonObject *look = json_object_get_object_member(tiles, *tile->aka ? *tile->aka : tile->name);
        g_autofree char *name = g_strconcat("artwork/", json_object_get_string_member(look, "image"), NULL);
        g_autofree char *image = unzip(path, name);
        g_assert_true(g_str_has_prefix(image, "\xFF\xD8"));
        g_assert_cmpuint(json_object_get_size(json_object_get_object_member(look, "features")), ==,
                         tile->n_segments);
    }
    for (const char *const *name =
             TM_NAMES("City/N", "Road/WE", "Field/EL.WR", "Field/ER.SL.SR.WL", "City/_S", "Monastery/I");
         *name; name++)
        g_assert_nonnull(strstr(listing, *name));
}

/* No id in a built-in set's export is one of JCloisterZone's own. */
static void test_no_clash(void)
{
    g_autofree char *folder = tm_test_shared_path("jcloisterzone-more/tiles");
    g_autoptr(GDir) dir = folder ? g_dir_open(folder, 0, NULL) : NULL;
    g_autoptr(GString) theirs = g_string_new("<tile id=\"BA/RCr\" <tile-set id=\"tower\"");
    for (const char *name; dir && (name = g_dir_read_name(dir));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_autofree char *text = tm_file_read_text(path, NULL);
        g_string_append(theirs, text ? text : "");
    }
    g_autoptr(GRegex) id =
        g_regex_new("<tile(-set)? id=\"[^\"]*\"", G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT, NULL);
    guint count = 0;
    for (const char *const *set = tm_builtin_tile_set_ids(); *set; set++) {
        g_autofree char *ours = tm_jcz_tiles_write(tm_builtin_tile_set(*set), NULL, FALSE, NULL);
        g_autoptr(GMatchInfo) match = NULL;
        for (g_regex_match(id, ours ? ours : "", 0, &match); g_match_info_matches(match);
             g_match_info_next(match, NULL), count++) {
            g_autofree char *found = g_match_info_fetch(match, 0);
            g_assert_null(strstr(theirs->str, found));
        }
    }
    g_assert_cmpuint(count, >, 100);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/elsewhere/tabletop", test_tabletop);
    g_test_add_func("/elsewhere/addon", test_addon);
    g_test_add_func("/elsewhere/no-clash", test_no_clash);
    return g_test_run();
}
