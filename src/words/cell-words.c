#include "words/cell-words.h"

#include <glib/gi18n-lib.h>

#include "tiles/notation.h"

/* A mark on one spot says more than one on many, and a frame more than either. */
static int rank(const TmMark *mark)
{
    if (mark->spots->len != 1)
        return mark->spots->len > 0;
    return mark->kind == TM_MARK_FOCUS ? 3 : 2;
}

gboolean tm_scene_find_subject(const TmScene *scene, TmCell *cell)
{
    const TmMark *subject = NULL;
    for (guint i = 0; i < scene->marks->len; i++) {
        const TmMark *mark = &g_array_index(scene->marks, TmMark, i);
        if (rank(mark) > (subject ? rank(subject) : 0))
            subject = mark;
    }
    if (subject)
        *cell = g_array_index(subject->spots, TmSpot, 0).cell;
    return subject != NULL;
}

const TmLaidTile *tm_scene_find_tile(const TmScene *scene, TmCell cell)
{
    for (guint i = 0; i < scene->tiles->len; i++)
        if (tm_cell_equal(g_array_index(scene->tiles, TmLaidTile, i).cell, cell))
            return &g_array_index(scene->tiles, TmLaidTile, i);
    return NULL;
}

static const char *edge_title(const TmLaidTile *laid, TmSide side)
{
    return tm_terrain_title(laid->tile->edges[tm_side_rotate(side, tm_rotation_inverse(laid->rotation))]);
}

static void append_tile(GString *words, const char *cell, const TmLaidTile *laid)
{
    /* Translators: read aloud. A cell such as "3,-2", a tile's id, and the terrain of each edge. */
    g_string_append_printf(words,
                           _("Cell %1$s: tile %2$s. North: %3$s. East: %4$s. South: %5$s. West: %6$s."), cell,
                           laid->tile->id, edge_title(laid, TM_SIDE_N), edge_title(laid, TM_SIDE_E),
                           edge_title(laid, TM_SIDE_S), edge_title(laid, TM_SIDE_W));
    for (guint i = 0; i < laid->tile->n_segments; i++)
        if (laid->tile->segments[i].terrain->shape == TM_SHAPE_BUILDING)
            g_string_append_printf(words, " %s.", tm_terrain_title(laid->tile->segments[i].terrain));
}

static const char *owner_name(const TmCast *cast, TmColor color)
{
    for (TmPlayer player = 0; cast && player < TM_MAX_PLAYERS; player++)
        if (cast->colors[player] == color)
            return tm_cast_name(cast, player);
    return tm_color_player(color);
}

static void append_figure(GString *words, const TmSceneFigure *figure, const TmCast *cast,
                          const TmLaidTile *laid)
{
    g_string_append_c(words, ' ');
    /* Translators: a figure and its player. */
    g_string_append_printf(words, C_("figure", "%s (%s)"), tm_figure_title(figure->type),
                           owner_name(cast, figure->color));
    if (laid && figure->spot.segment < laid->tile->n_segments)
        g_string_append_printf(words, ": %s",
                               tm_terrain_title(laid->tile->segments[figure->spot.segment].terrain));
    g_string_append_c(words, '.');
}

static void append_token(GString *words, const TmSceneToken *token)
{
    g_string_append_printf(words, " %s", tm_counter_title(token->kind));
    if (token->number != 0)
        g_string_append_printf(words, " %d", token->number);
    g_string_append_c(words, '.');
}

char *tm_scene_describe_cell(const TmScene *scene, const TmCast *cast, TmCell cell)
{
    GString *words = g_string_new(NULL);
    g_autofree char *name = tm_cell_format(cell);
    const TmLaidTile *laid = tm_scene_find_tile(scene, cell);
    if (laid)
        append_tile(words, name, laid);
    else
        g_string_append_printf(words, _("Cell %s: empty."), name);
    for (guint i = 0; i < scene->figures->len; i++)
        if (tm_cell_equal(g_array_index(scene->figures, TmSceneFigure, i).spot.cell, cell))
            append_figure(words, &g_array_index(scene->figures, TmSceneFigure, i), cast, laid);
    for (guint i = 0; i < scene->tokens->len; i++)
        if (tm_cell_equal(g_array_index(scene->tokens, TmSceneToken, i).cell, cell))
            append_token(words, &g_array_index(scene->tokens, TmSceneToken, i));
    return g_string_free(words, FALSE);
}
