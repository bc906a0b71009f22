#include "formats/sample.h"

#include "formats/file.h"
#include "formats/tileset/write.h"
#include "support/paths.h"
#include "tiles/notation.h"

char *sample_text(void)
{
    g_autofree char *path = tm_test_source_path("tests/formats/samples/tileset-v1.xml");
    char *text = tm_file_read_text(path, NULL);
    g_assert_nonnull(text);
    return text;
}

char *sample_wrap(const char *tiles)
{
    return g_strconcat("<tileset id=\"t\">\n", tiles, "\n</tileset>\n", NULL);
}

TmTileSet *sample_read(const char *text)
{
    g_autoptr(TmProblems) problems = tm_problems_new();
    TmTileSet *set = tm_tile_set_read_text(text, "t.xml", problems);
    if (!set)
        g_error("%s\n%s", text, tm_problems_format(problems));
    return set;
}

char *sample_describe(const TmTile *tile)
{
    char letters[TM_N_SIDES + 1];
    tm_tile_edge_letters(tile, letters);
    GString *text = g_string_new(letters);
    for (guint i = 0; i < tile->n_segments; i++) {
        const TmSegment *segment = &tile->segments[i];
        g_autofree char *name = segment->half_edges ? tm_half_edge_set_format(segment->half_edges)
                                                    : tm_tile_segment_name(tile, 0, i);
        g_autofree char *links = tm_tile_format_segments(tile, segment->links);
        g_autofree char *borders = tm_tile_format_borders(tile, segment->borders);
        g_string_append_printf(text, "; %s", name);
        if (links)
            g_string_append_printf(text, " > %s", links);
        if (borders)
            g_string_append_printf(text, " (%s)", borders);
    }
    return g_string_free(text, FALSE);
}

char *sample_replace(const char *text, const char *old, const char *replacement)
{
    GString *result = g_string_new(text);
    g_assert_cmpuint(g_string_replace(result, old, replacement, 0), >, 0);
    return g_string_free(result, FALSE);
}
