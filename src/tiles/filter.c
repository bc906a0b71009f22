#include "tiles/filter.h"

#include "tiles/notation.h"

static gboolean edges_match_from(const TmTile *tile, TmSide first, const char *pattern)
{
    for (guint i = 0; pattern[i]; i++)
        if (i == TM_N_SIDES || (pattern[i] != '?' &&
                                g_ascii_toupper(pattern[i]) != tile->edges[tm_side_rotate(first, i)]->letter))
            return FALSE;
    return TRUE;
}

static gboolean edges_match(const TmTile *tile, const char *pattern)
{
    for (TmSide first = 0; first < TM_N_SIDES; first++)
        if (edges_match_from(tile, first, pattern))
            return TRUE;
    return FALSE;
}

static gboolean starts_with(const char *name, const char *word)
{
    return g_ascii_strncasecmp(name, word, strlen(word)) == 0;
}

static gboolean some_symbol_starts_with(const TmSymbols *symbols, const char *word)
{
    for (guint i = 0; i < symbols->count; i++)
        if (starts_with(symbols->names[i], word))
            return TRUE;
    return FALSE;
}

/* A shorter word is more likely an id or a pattern of edges. */
static gboolean title_matches(const TmTileFilter *filter, const TmTerrain *terrain, const char *word)
{
    return filter->title_of && strlen(word) >= 3 && !strchr(word, '?') &&
           g_unichar_isalpha(g_utf8_get_char(word)) &&
           g_str_match_string(word, filter->title_of(terrain), TRUE);
}

static gboolean word_matches(const TmTileFilter *filter, const TmTile *tile, const char *word)
{
    for (guint i = 0; i < tile->n_segments; i++) {
        const TmSegment *segment = &tile->segments[i];
        if (starts_with(segment->terrain->name, word) || title_matches(filter, segment->terrain, word) ||
            (segment->terrain->title && starts_with(segment->terrain->title, word)) ||
            some_symbol_starts_with(&segment->symbols, word))
            return TRUE;
    }
    return edges_match(tile, word) || starts_with(tile->id, word) ||
           some_symbol_starts_with(&tile->symbols, word);
}

static gboolean search_matches(const TmTileFilter *filter, const TmTile *tile)
{
    g_auto(GStrv) words = tm_split_words(filter->search);
    for (GStrv word = words; *word; word++)
        if (!word_matches(filter, tile, *word))
            return FALSE;
    return TRUE;
}

gboolean tm_tile_filter_matches(const TmTileFilter *filter, const TmTile *tile)
{
    return (!filter->edges || edges_match(tile, filter->edges)) &&
           (!filter->feature || tm_tile_segments_of(tile, filter->feature)) &&
           (!filter->symbol || tm_tile_has_symbol(tile, filter->symbol)) &&
           (!filter->search || search_matches(filter, tile));
}
