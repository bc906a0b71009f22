#include "words/scene.h"

static void clear_mark(gpointer data)
{
    TmMark *mark = data;
    g_array_unref(mark->spots);
    g_free(mark->label);
}

static void clear_motion(gpointer data)
{
    TmMotion *motion = data;
    g_array_unref(motion->route);
}

TmScene *tm_scene_new(void)
{
    TmScene *scene = g_new0(TmScene, 1);
    scene->tiles = g_array_new(FALSE, FALSE, sizeof(TmLaidTile));
    scene->figures = g_array_new(FALSE, FALSE, sizeof(TmSceneFigure));
    scene->tokens = g_array_new(FALSE, FALSE, sizeof(TmSceneToken));
    scene->marks = g_array_new(FALSE, FALSE, sizeof(TmMark));
    scene->motions = g_array_new(FALSE, FALSE, sizeof(TmMotion));
    g_array_set_clear_func(scene->marks, clear_mark);
    g_array_set_clear_func(scene->motions, clear_motion);
    return scene;
}

TmScene *tm_scene_copy(const TmScene *scene)
{
    TmScene *copy = tm_scene_new();
    g_array_append_vals(copy->tiles, scene->tiles->data, scene->tiles->len);
    g_array_append_vals(copy->figures, scene->figures->data, scene->figures->len);
    g_array_append_vals(copy->tokens, scene->tokens->data, scene->tokens->len);
    copy->veiled = scene->veiled;
    for (guint i = 0; i < scene->marks->len; i++)
        tm_scene_copy_mark(copy, &g_array_index(scene->marks, TmMark, i));
    return copy;
}

void tm_scene_free(TmScene *scene)
{
    g_array_unref(scene->tiles);
    g_array_unref(scene->figures);
    g_array_unref(scene->tokens);
    g_array_unref(scene->marks);
    g_array_unref(scene->motions);
    g_free(scene);
}

TmMark *tm_scene_add_mark(TmScene *scene, TmMarkKind kind)
{
    TmMark mark = {.kind = kind, .spots = g_array_new(FALSE, FALSE, sizeof(TmSpot))};
    g_array_append_val(scene->marks, mark);
    return &g_array_index(scene->marks, TmMark, scene->marks->len - 1);
}

void tm_scene_copy_mark(TmScene *scene, const TmMark *source)
{
    TmMark *mark = tm_scene_add_mark(scene, source->kind);
    GArray *spots = mark->spots;
    *mark = *source;
    mark->spots = g_array_append_vals(spots, source->spots->data, source->spots->len);
    mark->label = g_strdup(source->label);
}

static gboolean repeats_badge(const TmMark *mark, const TmMark *shown)
{
    return (mark->kind == TM_MARK_COUNTED || mark->kind == TM_MARK_REFUSED) && mark->kind == shown->kind &&
           mark->number == shown->number && (!mark->label || g_strcmp0(mark->label, shown->label) == 0) &&
           mark->spots->len > 0 && mark->spots->len == shown->spots->len &&
           tm_spot_equal(g_array_index(mark->spots, TmSpot, 0), g_array_index(shown->spots, TmSpot, 0));
}

static gboolean has_badge(const TmScene *scene, const TmMark *mark)
{
    for (guint i = 0; i < scene->marks->len; i++) {
        if (repeats_badge(mark, &g_array_index(scene->marks, TmMark, i)))
            return TRUE;
    }
    return FALSE;
}

static gboolean is_same_figure(const TmSceneFigure *a, const TmSceneFigure *b)
{
    return tm_spot_equal(a->spot, b->spot) && a->color == b->color && g_strcmp0(a->type, b->type) == 0;
}

static gboolean has_piece(const TmScene *scene, const TmMark *ghost)
{
    for (guint i = 0; ghost->figure.type && i < scene->figures->len; i++)
        if (is_same_figure(&g_array_index(scene->figures, TmSceneFigure, i), &ghost->figure))
            return TRUE;
    for (guint i = 0; ghost->kind == TM_MARK_GHOST_TOKEN && i < scene->tokens->len; i++) {
        const TmSceneToken *token = &g_array_index(scene->tokens, TmSceneToken, i);
        if (tm_cell_equal(token->cell, ghost->token.cell) && g_str_equal(token->kind, ghost->token.kind))
            return TRUE;
    }
    return FALSE;
}

static gboolean has_earlier_ghost(const TmScene *overlay, guint index)
{
    const TmMark *marks = (const TmMark *)overlay->marks->data;
    for (guint i = 0; marks[index].kind == TM_MARK_GHOST_FIGURE && i < index; i++)
        if (marks[i].kind == TM_MARK_GHOST_FIGURE && is_same_figure(&marks[i].figure, &marks[index].figure))
            return TRUE;
    return FALSE;
}

void tm_scene_drop_repeats(TmScene *overlay, const TmScene *under)
{
    for (guint i = overlay->marks->len; i-- > 0;) {
        TmMark *mark = &g_array_index(overlay->marks, TmMark, i);
        if (mark->kind == TM_MARK_REMOVED_FIGURE && has_piece(under, mark)) {
            mark->kind = TM_MARK_CROSS;
            g_array_append_val(g_array_set_size(mark->spots, 0), mark->figure.spot);
            mark->figure.type = NULL;
        } else if (has_badge(under, mark) || has_piece(under, mark) || has_earlier_ghost(overlay, i)) {
            g_array_remove_index(overlay->marks, i);
        }
    }
}

TmMotion *tm_scene_add_motion(TmScene *scene, TmMotionKind kind, guint index)
{
    TmMotion motion = {kind, index, g_array_new(FALSE, FALSE, sizeof(TmSpot))};
    g_array_append_val(scene->motions, motion);
    return &g_array_index(scene->motions, TmMotion, scene->motions->len - 1);
}
