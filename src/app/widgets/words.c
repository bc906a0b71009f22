#include "app/widgets/words.h"

#include "tiles/notation.h"
#include "words/declared-names.h"

#include <glib/gi18n-lib.h>

const char *tm_words_terrain(const TmTerrain *terrain)
{
    static const struct {
        const TmTerrain *terrain;
        const char *word;
    } words[] = {
        {&tm_terrain_field, N_("Field")}, {&tm_terrain_road, N_("Road")},
        {&tm_terrain_city, N_("City")},   {&tm_terrain_monastery, N_("Monastery")},
        {&tm_terrain_river, N_("River")}, {&tm_terrain_wall, N_("Wall")},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(words); i++)
        if (words[i].terrain == terrain)
            return _(words[i].word);
    return terrain->title ? terrain->title : terrain->name;
}

const char *tm_words_name(const TmTileSet *set, TmNameKind kind, const char *id)
{
    const TmDeclarations *declared = set->declared;
    const TmTerrain *terrain = kind == TM_NAME_TERRAIN ? tm_declarations_find_terrain(declared, id) : NULL;
    if (terrain)
        return tm_words_terrain(terrain);
    if (kind != TM_NAME_SYMBOL && kind != TM_NAME_TOKEN)
        return id;
    const TmDeclaredSign *sign =
        tm_declared_sign_find(kind == TM_NAME_SYMBOL ? declared->symbols : declared->tokens, id);
    return sign ? sign->title : tm_declared_name_of(set, kind, id, FALSE);
}

char *tm_words_segment_list(const TmTile *tile, TmSegmentSet segments)
{
    GString *list = g_string_new(NULL);
    TM_FOREACH_BIT (segment, segments) {
        g_autofree char *name = tm_tile_segment_name(tile, 0, segment);
        g_string_append_printf(list, "%s%s", list->len > 0 ? ", " : "", name);
    }
    return g_string_free(list, FALSE);
}

char *tm_words_tile(const TmTile *tile)
{
    return g_strdup_printf(_("Tile %s. North: %s. East: %s. South: %s. West: %s. Copies: %u."), tile->id,
                           tm_words_terrain(tile->edges[TM_SIDE_N]), tm_words_terrain(tile->edges[TM_SIDE_E]),
                           tm_words_terrain(tile->edges[TM_SIDE_S]), tm_words_terrain(tile->edges[TM_SIDE_W]),
                           tile->count);
}

char *tm_words_totals(const GPtrArray *tiles)
{
    guint total = 0, n_kinds = 0;
    for (guint i = 0; i < tiles->len; i++) {
        total += ((const TmTile *)tiles->pdata[i])->count;
        n_kinds += !tm_tile_is_later_part(tiles->pdata[i]);
    }
    g_autofree char *kinds =
        g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%u kind", "%u kinds", n_kinds), n_kinds);
    g_autofree char *copies =
        g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%u tile", "%u tiles", total), total);
    return g_strjoin(" · ", kinds, copies, NULL);
}
