/* What holds after any sequence of the editor's commands. */
#include "formats/sample.h"
#include "formats/tileset/builtin.h"
#include "formats/tileset/edit.h"
#include "formats/tileset/locate.h"

#define EDITS 700

static guint below(GRand *random, guint bound)
{
    return (guint)g_rand_int_range(random, 0, (gint32)bound);
}

static char *edit_shape(GRand *random, const TmXmlDocument *document, guint tile)
{
    TmSide side = below(random, TM_N_SIDES);
    switch (below(random, 9)) {
    case 0:
        return TM_RESHAPE(document, tile, tm_draft_rotate, side);
    case 1:
        return TM_RESHAPE(document, tile, tm_draft_mirror);
    case 2:
        return TM_RESHAPE(document, tile, tm_draft_split, side);
    case 3:
        return TM_RESHAPE(document, tile, tm_draft_set_building, &tm_terrain_monastery,
                          g_rand_boolean(random));
    case 4:
    case 5:
        return TM_RESHAPE(document, tile, tm_draft_join, side, below(random, TM_N_SIDES));
    default:
        return TM_RESHAPE(document, tile, tm_draft_set_edge, side, tm_terrains[below(random, 6)]);
    }
}

static char *edit_segment(GRand *random, const TmXmlDocument *document, guint tile, const TmTile *model)
{
    guint segment = below(random, model->n_segments + 1);
    guint8 set = (guint8)below(random, 256);
    switch (below(random, 12)) {
    case 0:
        return TM_RESHAPE(document, tile, tm_draft_set_corners, segment, set);
    case 1:
        return TM_RESHAPE(document, tile, tm_draft_remove_segment, segment);
    case 2:
        return tm_edit_add_symbol(document, tile, segment, "pennant");
    case 3:
        return TM_RESHAPE(document, tile, tm_draft_remove_symbol, segment, "pennant");
    case 4:
        return TM_RESHAPE(document, tile, tm_draft_set_field_half_edges, segment, set);
    case 5:
        return TM_RESHAPE(document, tile, tm_draft_set_field_borders, segment, set);
    case 6:
        return set & 1 ? TM_RESHAPE(document, tile, tm_draft_list_fields)
                       : TM_RESHAPE(document, tile, tm_draft_add_inner_field);
    case 7:
    case 8:
        return TM_RESHAPE(document, tile, tm_draft_derive_fields);
    case 9:
        /* Taking `touches` away can rightly leave a crossing to be settled, so this only adds. */
        return TM_RESHAPE(document, tile, tm_draft_set_touches, segment,
                          model->segments[segment % TM_MAX_SEGMENTS].touches | (set & 5));
    default:
        return TM_RESHAPE(document, tile, tm_draft_set_ends, segment, below(random, 4), set);
    }
}

static void assert_only_tile_changed(const TmXmlDocument *document, guint tile, const char *edited)
{
    TmXmlRange range = tm_tile_set_element(document, tile, TM_NO_PART)->range;
    g_assert_cmpmem(edited, range.start, document->text, range.start);
    g_assert_true(g_str_has_suffix(edited, document->text + range.end));
    if (strstr(document->text, "\r\n"))
        for (const char *end = strchr(edited, '\n'); end; end = strchr(end + 1, '\n'))
            g_assert_true(end[-1] == '\r');
}

/* The set after the tile is turned, or mirrored for rotation 0, so many times. */
static TmTileSet *transform(const char *start, guint tile, TmRotation rotation, int times)
{
    g_autofree char *text = g_strdup(start);
    for (int i = 0; i < times; i++) {
        g_autoptr(TmXmlDocument) document = tm_tile_set_parse(text, NULL, NULL);
        char *edited = rotation ? TM_RESHAPE(document, tile, tm_draft_rotate, rotation)
                                : TM_RESHAPE(document, tile, tm_draft_mirror);
        if (edited) {
            g_free(text);
            text = edited;
        }
    }
    return sample_read(text);
}

static void assert_symmetries(const char *text, const TmTile *model, guint tile)
{
    g_autoptr(TmTileSet) turned = transform(text, tile, 1, 1);
    g_autoptr(TmTileSet) round = transform(text, tile, 1, 4);
    g_autoptr(TmTileSet) mirrored = transform(text, tile, 0, 2);
    g_assert_true(tm_tile_equal_rotated(model, 1, turned->tiles->pdata[tile]));
    g_assert_cmpuint(tm_tile_hash(model), ==, tm_tile_hash(turned->tiles->pdata[tile]));
    g_assert_true(tm_tile_equal_rotated(model, 0, round->tiles->pdata[tile]));
    g_assert_true(tm_tile_equal_rotated(model, 0, mirrored->tiles->pdata[tile]));
}

static void edit_randomly(const char *start, guint32 seed)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autofree char *text = g_strdup(start);
    guint done = 0;
    for (int i = 0; i < (g_test_thorough() ? 100 * EDITS : EDITS); i++) {
        g_autoptr(TmTileSet) set = sample_read(text);
        g_autoptr(TmXmlDocument) document = tm_tile_set_parse(text, NULL, NULL);
        guint tile = below(random, set->tiles->len);
        const TmTile *model = set->tiles->pdata[tile];
        if (i % 8 == 0)
            assert_symmetries(text, model, tile);
        char *edited = g_rand_boolean(random) ? edit_shape(random, document, tile)
                                              : edit_segment(random, document, tile, model);
        if (edited) {
            assert_only_tile_changed(document, tile, edited);
            g_free(text);
            text = edited;
            done++;
        }
    }
    g_assert_cmpuint(done, >, EDITS / 3);
}

static void test_random_edits(void)
{
    g_autofree char *sample = sample_text();
    g_autofree char *windows = sample_replace(sample, "\n", "\r\n");
    g_autofree char *one_line = sample_replace(sample, "\n", "");
    edit_randomly(windows, 1);
    edit_randomly(one_line, 2);
    edit_randomly(tm_builtin_tile_set_text("abbey-mayor"), 3);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/tileset/random-edits", test_random_edits);
    return g_test_run();
}
