#include "expansions/kit.h"

#include "engine/pieces.h"
#include "expansions/registry.h"

/* What the words of a list mean, in the modules in use. A name counts once. */
static GPtrArray *gather(const TmRuleset *rules, TmWordList list)
{
    g_autoptr(GArray) words = g_array_new(FALSE, FALSE, sizeof(TmWord));
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    GPtrArray *meanings = g_ptr_array_new();
    for (guint i = 0; i < rules->n_modules; i++)
        tm_module_add_words(rules->modules[i].module, list, words);
    for (guint i = 0; i < words->len; i++)
        if (g_hash_table_add(seen, (gpointer)g_array_index(words, TmWord, i).word))
            g_ptr_array_add(meanings, (gpointer)g_array_index(words, TmWord, i).meaning);
    return meanings;
}

GPtrArray *tm_kit_options(const TmRuleset *rules)
{
    return gather(rules, TM_WORDS_OPTIONS);
}

GPtrArray *tm_kit_player_settings(const TmRuleset *rules)
{
    return gather(rules, TM_WORDS_PLAYER_SETTINGS);
}

GPtrArray *tm_kit_position_settings(const TmRuleset *rules)
{
    return gather(rules, TM_WORDS_POSITION_SETTINGS);
}

GPtrArray *tm_kit_tokens(const TmRuleset *rules)
{
    return gather(rules, TM_WORDS_TOKENS);
}

static gboolean hands_out(const TmClause *clause, const char *token)
{
    return g_strcmp0(clause->name, token) == 0 &&
           (clause->kind == TM_CLAUSE_GIVE || clause->kind == TM_CLAUSE_ACTION ||
            (clause->kind == TM_CLAUSE_TAKE && clause->keeps));
}

gboolean tm_kit_is_held(const TmRuleset *rules, const TmComponent *component)
{
    const TmClause *declared = component->data;
    gboolean is_bag = component->kind == TM_COMPONENT_DECK;
    for (const TmFacet *face = component->faces; is_bag && face->name; face++)
        is_bag = face->token != NULL;
    for (guint i = 0; i < tm_ruleset_n_sets(rules); i++) {
        const GPtrArray *clauses = tm_ruleset_set(rules, i)->declared->all;
        if (component->kind != TM_COMPONENT_TOKEN || !g_ptr_array_find((GPtrArray *)clauses, declared, NULL))
            continue;
        gboolean is_held = !component->on || component->owned || declared->start > 0;
        for (guint set = 0; set < tm_ruleset_n_sets(rules); set++)
            TM_FOREACH_CLAUSE (clause, tm_ruleset_set(rules, set)->declared->all)
                is_held |= hands_out(clause, component->name);
        return is_held;
    }
    return !is_bag;
}

gboolean tm_kit_is_dealt(const TmRuleset *rules, const TmComponent *hand, const TmTile *tile)
{
    for (guint i = 0; !tile->first_part && i < tm_ruleset_n_sets(rules); i++)
        TM_FOREACH_CLAUSE (clause, tm_ruleset_set(rules, i)->declared->all)
            if (clause->kind == TM_CLAUSE_DRAW_TILE && clause->symbol &&
                g_str_equal(clause->name, hand->name) && tm_tile_has_symbol(tile, clause->symbol))
                return TRUE;
    return FALSE;
}

GPtrArray *tm_kit_verbs(const TmRuleset *rules)
{
    return gather(rules, TM_WORDS_VERBS);
}

TmSideSet tm_kit_clashes(const TmGame *game, TmLaidTile laid)
{
    TmTileKind kind = tm_ruleset_find_tile(game->rules, laid.tile->name);
    TmSiteId site = tm_board_find_site(game, laid.cell);
    if (kind == TM_NO_TILE || !site)
        return 0;
    return tm_site_clashes(game, site, &game->rules->layouts[tm_layout_index(kind, laid.rotation)]);
}

/* Its further parts need empty cells too. */
static gboolean fits(const TmGame *game, TmLaidTile laid, TmSideSet sides)
{
    for (const TmTile *part = laid.tile->next_part; part; part = part->next_part) {
        TmLaidTile other = tm_laid_tile_part(tm_laid_tile_first(laid), part);
        if (tm_game_tile_at(game, other.cell).tile || tm_kit_clashes(game, other))
            return FALSE;
    }
    return !(tm_kit_clashes(game, laid) & sides);
}

gboolean tm_kit_turn_to_fit(const TmGame *game, TmLaidTile *laid, TmSideSet sides)
{
    for (guint i = 0; i < TM_N_ROTATIONS; i++) {
        if (fits(game, *laid, sides))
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
    return figure.kind < game->rules->n_figures && game->rules->figures[figure.kind]->on_corner;
}
