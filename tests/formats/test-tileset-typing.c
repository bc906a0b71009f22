/* What the editor asks of a text while someone types in it. */
#include "formats/sample.h"
#include "formats/tileset/complete.h"
#include "formats/tileset/edit.h"
#include "formats/tileset/locate.h"
#include "formats/tileset/vocabulary.h"

/* The place is at “|”. */
static void assert_offers(const char *marked, const char *expected)
{
    g_autofree char *sample = sample_text();
    g_autoptr(TmTileSet) set = sample_read(sample);
    g_autofree char *text = sample_replace(marked, "|", "");
    g_autoptr(TmCompletion) completion = tm_tile_set_complete(text, strcspn(marked, "|"), set);
    g_autofree char *words = completion ? g_strjoinv(" ", completion->words) : NULL;
    g_assert_cmpstr(words, ==, expected);
}

static void test_completion(void)
{
    assert_offers("<|", "tileset");
    assert_offers("<tileset><tile><city/><R|", "road river");
    assert_offers("<tileset><tile><city/></|", "tile");
    assert_offers("<tileset><tile id='A' | edges='FFFF'>",
                  "count part-of at replaces stack symbols aka picture crop turn mirror symbols-on-top "
                  "scenery spots bends "
                  "buildings symbols-at");
    assert_offers("<tileset><tile c|>", "count crop");
    assert_offers("<tileset><tile><road to='|'/>", "junction field city:N");
    assert_offers("<tileset><tile/><tile><road touches=\"road:N ri|", "river:E");
    assert_offers("<tileset start='g|", "gate");
    assert_offers("<tileset><tile><field sides='N S|", "S SSE SSW");
    assert_offers("<tileset name='|", NULL);
    assert_offers("<tileset><tile id='A'|", NULL);
    assert_offers("<tileset><!-- <|", NULL);
    assert_offers("<tileset>|", NULL);
}

static void assert_described(const TmRuleElement *grammar)
{
    for (const TmRuleElement *element = grammar; element->name; element++) {
        g_assert_nonnull(tm_tile_set_describe(element->name, NULL));
        TM_FOREACH_ATTRIBUTE (attribute, element)
            g_assert_nonnull(tm_tile_set_describe(element->name, attribute->name));
        for (const char *const *child = element->children; *child; child++)
            g_assert_nonnull(tm_tile_set_row(NULL, *child));
    }
}

static void test_everything_is_described(void)
{
    assert_described(tm_tile_grammar);
    assert_described(tm_rule_grammar);
}

static void test_locate(void)
{
    g_autofree char *text = sample_text();
    g_autoptr(TmXmlDocument) document = tm_tile_set_parse(text, NULL, NULL);
    guint tile = 0;
    guint segment = 0;
    g_assert_true(tm_tile_set_locate(document, (gsize)(strstr(text, "city:keep") - text), &tile, &segment));
    g_assert_cmpuint(tile, ==, 5);
    g_assert_cmpuint(segment, ==, 2);
    g_assert_cmpstr(tm_xml_get(tm_tile_set_element(document, tile, segment), "to"), ==, "city:keep");
    g_assert_true(tm_tile_set_locate(document, (gsize)(strstr(text, "RSRS") - text), &tile, &segment));
    g_assert_cmpuint(segment, ==, TM_NO_PART);
    g_assert_cmpstr(tm_tile_set_element(document, tile, 3)->name, ==, "tile");
    g_assert_false(tm_tile_set_locate(document, 0, &tile, &segment));
}

/* Each side and half-edge belongs to just the segments that its edge calls for. */
static void assert_sound(const TmTile *tile)
{
    guint sides = 0;
    guint half_edges = 0;
    for (guint i = 0; i < tile->n_segments; i++) {
        const TmSegment *segment = &tile->segments[i];
        g_assert_false(sides & segment->sides || half_edges & segment->half_edges);
        sides |= segment->sides;
        half_edges |= segment->half_edges;
        TM_FOREACH_BIT (side, segment->sides)
            g_assert_true(tile->edges[side] == segment->terrain);
    }
    g_assert_cmpuint(half_edges, ==, tm_tile_field_half_edges(tile));
}

static void assert_well_formed(char *edited)
{
    g_autofree char *text = edited;
    g_autoptr(TmXmlDocument) document = text ? tm_xml_parse(text, NULL, NULL, NULL) : NULL;
    g_assert_true(!text || document);
}

static void use_damaged(const char *text, gsize place)
{
    g_autoptr(TmProblems) problems = tm_problems_new();
    g_autoptr(TmXmlDocument) document = tm_tile_set_parse(text, NULL, problems);
    g_autoptr(TmTileSet) set = document ? tm_tile_set_read_document(document) : NULL;
    g_autoptr(TmCompletion) completion = tm_tile_set_complete(text, place, set);
    g_assert_true(!completion || completion->start <= place);
    g_assert_true(set || tm_problems_has_errors(problems));
    guint tile = 0;
    guint segment = 0;
    if (!set || !tm_tile_set_locate(document, place, &tile, &segment))
        return;
    assert_sound(set->tiles->pdata[tile]);
    assert_well_formed(TM_RESHAPE(document, tile, tm_draft_rotate, 1));
    assert_well_formed(TM_RESHAPE(document, tile, tm_draft_join, TM_SIDE_N, TM_SIDE_S));
    for (guint i = 0; i < tm_problems_length(problems); i++)
        if (tm_problems_get(problems, i)->fix_label)
            assert_well_formed(tm_splice_apply(&tm_problems_get(problems, i)->fix, document->text));
}

static void test_any_keystroke(void)
{
    const char *keys[] = {"",  " ", "N",  "E ", "x", ":",        ",",
                          "<", ">", "\"", "/",  "&", "<field/>", "<city sides='S'/>"};
    g_autofree char *sample = sample_text();
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int i = 0; i < (g_test_thorough() ? 300000 : 3000); i++) {
        gsize place = (gsize)g_rand_int_range(random, 0, (gint32)strlen(sample));
        g_autofree char *key = g_strdup(keys[g_rand_int_range(random, 0, G_N_ELEMENTS(keys))]);
        g_autofree char *text =
            tm_splice_apply(&(TmSplice){place, place + g_rand_boolean(random), key}, sample);
        use_damaged(text, place);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/tileset/typing/completion", test_completion);
    g_test_add_func("/tileset/typing/everything-is-described", test_everything_is_described);
    g_test_add_func("/tileset/typing/locate", test_locate);
    g_test_add_func("/tileset/typing/any-keystroke", test_any_keystroke);
    return g_test_run();
}
