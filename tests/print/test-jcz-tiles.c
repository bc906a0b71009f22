/* JCloisterZone's tile XML, in and out. */
#include "formats/file.h"
#include "formats/jcz-tiles/read.h"
#include "formats/jcz-tiles/vocabulary.h"
#include "formats/jcz-tiles/write.h"
#include "formats/tileset/builtin.h"
#include "formats/tileset/read.h"
#include "formats/tileset/write.h"
#include "formats/xml/read.h"
#include "support/paths.h"

/* Through our own format, which must read it without an error. */
static TmTileSet *import(const char *text, const char *id, TmProblems *problems)
{
    g_autoptr(TmTileSet) set = tm_jcz_tiles_read(text, "in.xml", id, problems);
    g_autofree char *ours = tm_tile_set_write(set);
    TmTileSet *reread = tm_tile_set_read_text(ours, NULL, NULL);
    g_assert_nonnull(reread);
    return reread;
}

static const TmTile *find(const TmTileSet *set, const char *their_id)
{
    for (guint i = 0; i < set->tiles->len; i++)
        if (g_strv_contains((const char *const *)((TmTile *)set->tiles->pdata[i])->aka, their_id))
            return set->tiles->pdata[i];
    return NULL;
}

static guint sides_of(const TmTile *tile, TmSegmentSet segments)
{
    guint sides = 0;
    TM_FOREACH_BIT (i, segments)
        sides |= tile->segments[i].sides;
    return sides;
}

static guint bits_of(const char *text, const char *const *names)
{
    g_auto(GStrv) words = tm_split_words(text ? text : "");
    guint bits = 0;
    for (GStrv word = words; *word; word++)
        bits |= tm_keyword_index(*word, names) < 0 ? 0 : TM_BIT(tm_keyword_index(*word, names));
    return bits;
}

/* Reads the definition afresh, and pairs its parts off with the tile's segments. */
static void assert_as_defined(const TmTile *tile, const TmXmlElement *definition)
{
    guint left = TM_BIT(tile->n_segments) - 1;
    TM_XML_FOREACH_CHILD (part, definition) {
        if (!tm_terrain_by_name(part->name))
            continue;
        guint half_edges = bits_of(part->text, TM_NAMES("NL", "NR", "EL", "ER", "SL", "SR", "WL", "WR"));
        guint borders = 0;
        TM_FOREACH_BIT (side, bits_of(tm_xml_get(part, "city"), tm_side_names))
            borders |= TM_BIT(tm_tile_segment_at_side(tile, 0, side));
        guint same = 0;
        TM_FOREACH_BIT (i, left & tm_tile_segments_of(tile, tm_terrain_by_name(part->name)))
            if (tile->segments[i].sides == bits_of(part->text, tm_side_names) &&
                tile->segments[i].half_edges == half_edges && tile->segments[i].borders == borders)
                same |= TM_BIT(i);
        if (!same)
            g_error("%s lacks the <%s> of line %d", tile->name, part->name, part->line);
        left &= ~TM_BIT(tm_first_bit(same));
    }
    g_assert_cmpuint(left, ==, 0);
}

static void assert_same_parts(const TmTile *a, const TmTile *b)
{
    g_assert_cmpuint(a->count, ==, b->count);
    g_assert_cmpuint(a->n_segments, ==, b->n_segments);
    for (guint i = 0; i < a->n_segments; i++) {
        g_autofree char *name = tm_tile_segment_name(a, 0, i);
        guint twin = tm_tile_find_segment(b, 0, name);
        g_assert_cmpuint(twin, !=, TM_NO_PART);
        const TmSegment *x = &a->segments[i];
        const TmSegment *y = &b->segments[twin];
        g_assert_true(x->sides == y->sides && x->half_edges == y->half_edges);
        g_assert_cmpuint(sides_of(a, x->borders), ==, sides_of(b, y->borders));
        /* Its files have no junctions of rivers. */
        if (x->terrain != &tm_terrain_river)
            g_assert_cmpuint(sides_of(a, x->links), ==, sides_of(b, y->links));
        g_assert_cmpuint(tm_symbols_count(&x->symbols, "pennant"), ==,
                         tm_symbols_count(&y->symbols, "pennant"));
    }
}

/* With `whole`, nothing at all may be lost. */
static void assert_round_trip(const TmTileSet *set, gboolean whole)
{
    g_autoptr(TmProblems) problems = tm_problems_new();
    g_autofree char *theirs = tm_jcz_tiles_write(set, NULL, FALSE, problems);
    g_autofree char *told = tm_problems_format(problems);
    g_autoptr(TmTileSet) back = theirs ? import(theirs, NULL, NULL) : NULL;
    g_assert_cmpint(theirs == NULL, ==, tm_problems_has_errors(problems));
    for (guint i = 0; i < set->tiles->len; i++) {
        const TmTile *tile = set->tiles->pdata[i];
        g_autofree char *id = g_strconcat(tm_jcz_id_is_taken(set->id) ? "tilemoot-" : "", tile->name, NULL);
        const TmTile *twin =
            back ? find(back, *tile->aka && !tm_jcz_id_is_taken(*tile->aka) ? *tile->aka : id) : NULL;
        g_autofree char *excuse = g_strdup_printf("The tile “%s” is left out.", tile->id);
        g_assert_true(!twin == (strstr(told, excuse) != NULL));
        if (twin)
            assert_same_parts(tile, twin);
        g_assert_true(!whole || (twin && tm_tile_equal_rotated(tile, 0, twin)));
    }
}

static void test_builtin_round_trips(void)
{
    for (const char *const *id = tm_builtin_tile_set_ids(); *id; id++) {
        g_test_message("%s", *id);
        assert_round_trip(tm_builtin_tile_set(*id), g_str_equal(*id, "base"));
    }
}

static void check_file(const char *path, guint *total, guint *listed)
{
    g_autofree char *text = tm_file_read_text(path, NULL);
    g_autoptr(TmXmlDocument) document = tm_xml_parse(text, path, NULL, NULL);
    g_auto(GStrv) ids = tm_jcz_tiles_list_sets(text);
    g_autoptr(GPtrArray) sets = g_ptr_array_new_with_free_func((GDestroyNotify)tm_tile_set_unref);
    for (GStrv id = ids; *id; id++) {
        g_ptr_array_add(sets, import(text, *id, NULL));
        assert_round_trip(sets->pdata[sets->len - 1], TRUE);
    }
    TM_XML_FOREACH_CHILD (definition, tm_xml_child(document->root, "tiles", 0)) {
        const TmTile *tile = NULL;
        for (guint i = 0; !tile && i < sets->len; i++)
            tile = find(sets->pdata[i], tm_xml_get(definition, "id"));
        if (!tile)
            g_error("%s was not imported", tm_xml_get(definition, "id"));
        assert_as_defined(tile, definition);
        ++*total;
        *listed += tile->lists_fields;
    }
}

static void test_their_tiles(void)
{
    g_autofree char *folder = tm_test_shared_path("jcloisterzone/tiles");
    if (!folder)
        return;
    g_auto(GStrv) paths = tm_test_list_files(folder, ".xml");
    guint total = 0;
    guint listed = 0;
    for (GStrv path = paths; *path; path++)
        check_file(*path, &total, &listed);
    g_test_message("%u tiles, of which %u list their fields", total, listed);
    g_assert_cmpuint(total, ==, 209);
    g_assert_cmpuint(listed, <, 30);
}

/* These two list their tiles straight in <defs>. */
static void test_loose_tiles(void)
{
    static const struct {
        const char *file;
        guint tiles;
    } files[] = {{"jcloisterzone-more/tiles/festival.xml", 10}, {"jcloisterzone-more/tiles/flier.xml", 8}};
    g_assert_null(tm_jcz_tiles_read("<defs><sets><tile-set id='x'/></sets></defs>", NULL, NULL, NULL));
    for (guint i = 0; i < G_N_ELEMENTS(files); i++) {
        g_autofree char *path = tm_test_shared_path(files[i].file);
        if (!path)
            return;
        g_autofree char *text = tm_file_read_text(path, NULL);
        g_autoptr(TmTileSet) set = tm_jcz_tiles_read(text, path, NULL, NULL);
        g_assert_cmpuint(set->tiles->len, ==, files[i].tiles);
    }
}

static void test_faults(void)
{
    const char *text =
        "<defs><tiles><tile id='X/gate'><ferry/><city>N</city><road>S</road>"
        "<field city='N'>EL ER SL</field><field city='N'>SR WL WR</field></tile>"
        "<tile id='X/gap'><field>NL</field></tile><tile "
        "id='X/twice'><city>N</city><road>N</road></tile></tiles>"
        "<sets><tile-set id='x:1'><ref tile='X/gate' count='3'/><ref tile='X/gap'/><ref tile='X/twice'/>"
        "<ref tile='Y/far'/></tile-set></sets></defs>";
    g_autoptr(TmProblems) problems = tm_problems_new();
    g_autoptr(TmTileSet) set = import(text, NULL, problems);
    g_autofree char *told = tm_problems_format(problems);
    g_assert_true(g_pattern_match_simple("*<ferry>*X/gap*disagree at NR*X/twice*another part*Y/far*", told));
    g_assert_false(tm_problems_has_errors(problems));
    g_assert_cmpuint(set->tiles->len, ==, 1);
    g_autofree char *gate = tm_tile_write(set->tiles->pdata[0]);
    g_assert_true(g_pattern_match_simple("*count=\"3\"*to=\"city:N\"*", gate) && !strstr(gate, "<field"));
    g_assert_null(tm_jcz_tiles_read(text, NULL, "x:2", problems));
    g_assert_true(tm_problems_has_errors(problems));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/jcz-tiles/builtin-round-trips", test_builtin_round_trips);
    g_test_add_func("/jcz-tiles/their-tiles", test_their_tiles);
    g_test_add_func("/jcz-tiles/loose-tiles", test_loose_tiles);
    g_test_add_func("/jcz-tiles/faults", test_faults);
    return g_test_run();
}
