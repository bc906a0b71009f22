#include "words/highlight.h"

#include "words/glossary.h"
#include "words/shows.h"

TmScene *tm_scene_new_for_game(const TmGame *game, const TmCast *cast)
{
    TmScene *scene = tm_scene_new();
    g_autoptr(TmPosition) position = tm_game_position(game);
    g_autoptr(GArray) figures = tm_game_figures(game);
    g_autoptr(GArray) tokens = tm_game_tokens(game);
    g_array_append_vals(scene->tiles, position->tiles->data, position->tiles->len);
    for (guint i = 0; i < figures->len; i++) {
        TmSceneFigure figure = tm_scene_figure_of(game, cast, g_array_index(figures, TmFigure, i));
        g_array_append_val(scene->figures, figure);
    }
    for (guint i = 0; i < tokens->len; i++) {
        TmSceneToken shown = tm_scene_token_of(tm_game_rules(game), cast, &g_array_index(tokens, TmToken, i));
        g_array_append_val(scene->tokens, shown);
    }
    return scene;
}

static const char *label_of(const TmEvent *event, const TmWording *wording)
{
    if (event->speaker && event->speaker->label)
        return event->speaker->label;
    return wording->label ? _(wording->label) : NULL;
}

void tm_scene_mark_event(TmScene *scene, const TmGame *game, const TmCast *cast, const TmEvent *event)
{
    TmTelling telling = {game, cast, event};
    const TmWording *wording = tm_glossary_event(&telling);
    if (!wording)
        tm_show_scoring(scene, &telling, NULL);
    else if (wording->mark)
        wording->mark(scene, &telling, label_of(event, wording));
}

void tm_scene_mark_breach(TmScene *scene, const TmGame *game, const TmCast *cast, const TmEvent *breach)
{
    TmTelling telling = {game, cast, breach};
    const TmWording *wording = tm_glossary_refusal(&telling);
    const char *label =
        wording && wording->label ? label_of(breach, wording) : tm_glossary_reason(breach->rule);
    (wording && wording->mark ? wording->mark : tm_show_blame)(scene, &telling, label);
}

static gboolean is_on_board(const TmFact *fact)
{
    return fact && !tm_spot_is_nowhere(fact->at.spot);
}

/* A figure is shown only where it could be drawn, and is not there already. */
static void mark_ghost_figure(TmScene *scene, const TmTelling *telling, TmFigure figure)
{
    if (figure.player != TM_NO_PLAYER && figure.kind != TM_NO_FIGURE &&
        tm_game_tile_at(telling->game, figure.spot.cell).tile &&
        tm_scene_find_figure(scene, tm_scene_figure_of(telling->game, telling->cast, figure)) < 0)
        tm_mark_figure(scene, TM_MARK_GHOST_FIGURE, telling, figure, NULL);
}

void tm_scene_mark_attempt(TmScene *scene, const TmGame *game, const TmCast *cast, const TmEvent *breach)
{
    TmTelling telling = {game, cast, breach};
    const TmWording *wording = tm_glossary_refusal(&telling);
    const TmFact *from = tm_event_find(breach, TM_ROLE_FROM);
    const TmFact *to = tm_event_find(breach, TM_ROLE_TO);
    if (!is_on_board(to))
        return;
    TmSpot spot = to->at.spot;
    if (to->extent == TM_EXTENT_FIGURE)
        mark_ghost_figure(scene, &telling, to->at);
    else if (breach->tile.tile)
        tm_mark_ghost_tile(scene, breach->tile);
    else if (wording && wording->token)
        tm_mark_token(scene, spot.cell, wording->token, NULL);
    if (!is_on_board(from) || tm_spot_equal(from->at.spot, spot))
        return;
    if (from->extent == TM_EXTENT_FIGURE)
        mark_ghost_figure(scene, &telling, from->at);
    if (!tm_event_find(breach, TM_ROLE_BLOCKED_ROUTE))
        tm_mark_arrow(scene, from->extent == TM_EXTENT_FIGURE ? TM_MARK_ARROW : TM_MARK_TOKEN_ARROW,
                      from->at.spot, spot, NULL);
}
