#include "expansions/kit.h"

#include "engine/pieces.h"
#include "language/declared.h"

static void add_once(GPtrArray *list, gconstpointer item)
{
    if (!g_ptr_array_find(list, item, NULL))
        g_ptr_array_add(list, (gpointer)item);
}

/* Joins one of the lists, given by its offset, of every module in use. */
static GPtrArray *gather(const TmRuleset *rules, glong offset)
{
    GPtrArray *list = g_ptr_array_new();
    for (guint i = 0; i < rules->n_modules; i++)
        for (gconstpointer *item = G_STRUCT_MEMBER(gconstpointer *, rules->modules[i].module, offset);
             item && *item; item++)
            add_once(list, *item);
    return list;
}

static GPtrArray *add_declared(GPtrArray *list, const TmRuleset *rules,
                               GPtrArray *(*of)(const TmTileSet *set))
{
    for (guint i = 0; i < rules->sets->len; i++) {
        g_autoptr(GPtrArray) declared = of(rules->sets->pdata[i]);
        for (guint k = 0; k < declared->len; k++)
            add_once(list, declared->pdata[k]);
    }
    return list;
}

GPtrArray *tm_kit_options(const TmRuleset *rules)
{
    GPtrArray *options = gather(rules, offsetof(TmModule, options));
    g_autoptr(GPtrArray) figures = gather(rules, offsetof(TmModule, figures));
    for (guint i = 0; i < figures->len; i++)
        add_once(options, &((const TmFigureType *)figures->pdata[i])->count);
    return add_declared(options, rules, tm_declared_options);
}

GPtrArray *tm_kit_player_settings(const TmRuleset *rules)
{
    return add_declared(gather(rules, offsetof(TmModule, player_settings)), rules, tm_declared_settings);
}

GPtrArray *tm_kit_position_settings(const TmRuleset *rules)
{
    return gather(rules, offsetof(TmModule, position_settings));
}

GPtrArray *tm_kit_tokens(const TmRuleset *rules)
{
    return gather(rules, offsetof(TmModule, tokens));
}

TmSideSet tm_kit_clashes(const TmGame *game, TmLaidTile laid)
{
    TmTileKind kind = tm_ruleset_find_tile(game->rules, laid.tile->name);
    TmSiteId site = tm_board_find_site(game, laid.cell);
    if (kind == TM_NO_TILE || !site)
        return 0;
    return tm_site_clashes(game, site, &game->rules->layouts[tm_layout_index(kind, laid.rotation)]);
}

gboolean tm_kit_turn_to_fit(const TmGame *game, TmLaidTile *laid, TmSideSet sides)
{
    for (guint i = 0; i < TM_N_ROTATIONS; i++) {
        if (!(tm_kit_clashes(game, *laid) & sides))
            return TRUE;
        laid->rotation = (laid->rotation + 1) % TM_N_ROTATIONS;
    }
    return FALSE;
}

gboolean tm_kit_check_figure(const TmGame *game, TmFigure figure, TmVerdict *verdict)
{
    g_auto(TmVerdict) own = {0};
    tm_game_check_figure(game, figure, TM_ARRIVAL_SETUP, &own);
    tm_verdict_describe(&own, TM_ROLE_TO, figure);
    gboolean allowed = !own.refused;
    tm_verdict_take(verdict, &own);
    return allowed;
}

gboolean tm_kit_needs_corner(const TmGame *game, TmFigure figure)
{
    g_auto(TmVerdict) verdict = {0};
    figure.spot = tm_spot_of_segment(figure.spot.cell, 0);
    tm_kit_check_figure(game, figure, &verdict);
    for (guint i = 0; verdict.breaches && i < verdict.breaches->len; i++)
        if (g_str_has_suffix(((const TmEvent *)verdict.breaches->pdata[i])->rule, ".corner"))
            return TRUE;
    return FALSE;
}
