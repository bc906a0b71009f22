#include "language/stacks.h"

#include "language/rules.h"

void tm_setup_draw_first(TmSetup *setup, const TmTileSet *set)
{
    g_ptr_array_add(setup->first, (gpointer)set);
    if (!g_ptr_array_find(setup->modules, &tm_module_stacks, NULL))
        g_ptr_array_add(setup->modules, (gpointer)&tm_module_stacks);
}

static gboolean is_first(const TmRuleset *rules, const TmTile *tile)
{
    return g_ptr_array_find(rules->first, tile->set, NULL);
}

static gboolean others_allow_draw(const TmGame *game, TmTileKind kind)
{
    TM_FOREACH_HOOK (row, game->rules, allows_draw)
        if (row->calls != &tm_module_stacks.hooks && !row->calls->allows_draw(game, kind, NULL, row->data))
            return FALSE;
    return TRUE;
}

/* What another rule puts first, such as a river, stays first. */
static gboolean allows_draw(const TmGame *game, TmTileKind kind, TmVerdict *verdict, gconstpointer data)
{
    const GArray *stacked = data;
    const TmTile *tile = tm_ruleset_tile(game->rules, kind);
    gboolean waits = FALSE;
    for (guint i = 0; i < stacked->len; i++) {
        TmTileKind other = g_array_index(stacked, TmTileKind, i);
        const TmTile *rival = tm_ruleset_tile(game->rules, other);
        if (game->pile_counts[other] == 0 || rival->stack < tile->stack)
            continue;
        if (rival->stack == tile->stack) {
            waits = waits || (is_first(game->rules, rival) && !is_first(game->rules, tile) &&
                              others_allow_draw(game, other));
        } else if (others_allow_draw(game, other)) {
            /* The order that an author has written for a pile is followed. */
            if (tm_game_pile_peek(game, 0) == kind)
                tm_verdict_warn(verdict, "pile.stack", "", game->state->active);
            else
                tm_verdict_refuse(verdict, "pile.stack", "", game->state->active);
            return FALSE;
        }
    }
    return !waits;
}

static gpointer list_stacked(TmRuleset *rules, const TmModule *module)
{
    GArray *stacked = g_array_new(FALSE, FALSE, sizeof(TmTileKind));
    for (TmTileKind kind = 0; kind < rules->n_set_tiles; kind++)
        if (tm_ruleset_tile(rules, kind)->stack > 0 || is_first(rules, tm_ruleset_tile(rules, kind)))
            g_array_append_val(stacked, kind);
    return stacked;
}

const TmModule tm_module_stacks = {
    .prepare = list_stacked, .release = (GDestroyNotify)g_array_unref, .hooks = {.allows_draw = allows_draw}};
