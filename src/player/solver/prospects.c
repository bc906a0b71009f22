#include "player/solver/prospects.h"

#include "engine/chits.h"
#include "engine/fit.h"
#include "engine/lookahead.h"
#include "engine/survey.h"

/* All that may yet be placed. */
typedef struct {
    const TmGame *game;
    guint tiles; /* In the pile or in hand */
    guint
        patches; /* Tiles that players have apart from the pile, which may fill any hole that is closed in */
    gboolean
        unsure; /* A rule may yet change the edges, join features across the board, or bring other tiles */
} Stock;

/* What all players together have left of a module's counters. */
static guint count_held(const TmGame *game, const TmModule *module)
{
    guint count = 0;
    for (const TmComponent *const *component = module->components; component && *component; component++)
        for (TmPlayer player = 0;
             (*component)->per_player && tm_component_is_shown(*component) && player < game->rules->n_players;
             player++)
            count += (guint)MAX(tm_game_value(game, *component, player), 0);
    return count;
}

static Stock take_stock(const TmGame *game)
{
    Stock stock = {game, tm_game_pile_size(game) + (tm_game_hand(game) != TM_NO_TILE), 0, FALSE};
    for (guint i = 0; i < game->rules->n_modules; i++) {
        const TmModule *module = game->rules->modules[i].module;
        stock.patches += module->hooks.holds_tile ? count_held(game, module) : 0;
        for (const TmComponent *const *component = module->components; component && *component; component++)
            stock.unsure |= (*component)->links || (*component)->kind == TM_COMPONENT_HAND ||
                            ((*component)->bridges && stock.tiles > 0 && count_held(game, module) > 0);
    }
    for (TmTileKind kind = 0; kind < tm_ruleset_n_tiles(game->rules); kind++)
        stock.unsure |= tm_ruleset_tile(game->rules, kind)->next_part &&
                        (tm_game_pile_count(game, kind) > 0 || kind == tm_game_hand(game));
    return stock;
}

static gboolean may_take_tile(const TmGame *game, TmCell cell)
{
    TmTileKind hand = tm_game_hand(game);
    if (hand != TM_NO_TILE && tm_game_fitting_rotations(game, cell, hand))
        return TRUE;
    for (TmTileKind kind = 0; kind < tm_ruleset_n_tiles(tm_game_rules(game)); kind++)
        if (tm_game_pile_count(game, kind) > 0 && tm_game_matching_rotations(game, cell, kind))
            return TRUE;
    return FALSE;
}

/* A patch needs tiles on all four sides first, and none of those can be a patch. */
static gboolean may_take_patch(const Stock *stock, TmCell cell)
{
    guint missing = 0;
    for (TmSide side = 0; side < TM_N_SIDES; side++) {
        TmCell beside = tm_cell_neighbor(cell, side);
        if (tm_game_tile_at(stock->game, beside).tile)
            continue;
        if (!may_take_tile(stock->game, beside))
            return FALSE;
        missing++;
    }
    return missing <= stock->tiles;
}

static gboolean is_dead(const Stock *stock, TmCell cell)
{
    return !stock->unsure && !may_take_tile(stock->game, cell) &&
           !(stock->patches > 0 && may_take_patch(stock, cell));
}

static void list_fits(const TmGame *game, TmCell cell, TmCellProspects *prospects)
{
    for (TmTileKind kind = 0; kind < tm_ruleset_n_tiles(tm_game_rules(game)); kind++) {
        TmFit fit = {kind, tm_game_pile_count(game, kind), 0};
        fit.rotations = fit.copies > 0 ? tm_game_fitting_rotations(game, cell, kind) : 0;
        if (!fit.rotations)
            continue;
        g_array_append_val(prospects->fits, fit);
        prospects->n_fitting += fit.copies;
    }
}

/* The chance that the tile at this depth fits, when `misses` others are known not to. */
static double chance_at(const TmGame *game, TmCell cell, const TmCellProspects *prospects, guint depth,
                        guint misses)
{
    TmTileKind known = tm_game_pile_peek(game, depth);
    if (known != TM_NO_TILE)
        return tm_game_fitting_rotations(game, cell, known) ? 1 : 0;
    return MIN(1.0, (double)prospects->n_fitting / (prospects->pile_size - misses));
}

static void work_out_chances(const TmGame *game, TmCell cell, TmCellProspects *prospects)
{
    guint n_players = tm_ruleset_n_players(tm_game_rules(game));
    TmPlayer active = tm_game_active_player(game);
    gboolean has_drawn = tm_game_tile_in_hand(game) || tm_game_placed_tile(game).tile;
    prospects->chance[active] = prospects->chance_first[active] = prospects->hand_fits;
    double none_yet = !prospects->hand_fits;
    for (guint depth = 0; depth < prospects->pile_size; depth++) {
        guint player = (active + has_drawn + depth) % n_players;
        double first = none_yet * chance_at(game, cell, prospects, depth, depth);
        prospects->chance_first[player] += first;
        none_yet -= first;
        prospects->chance[player] +=
            (1 - prospects->chance[player]) * chance_at(game, cell, prospects, depth, depth / n_players);
    }
}

TmCellProspects *tm_cell_prospects(const TmGame *game, TmCell cell)
{
    if (tm_game_tile_at(game, cell).tile)
        return NULL;
    Stock stock = take_stock(game);
    TmTileKind hand = tm_game_hand(game);
    TmCellProspects *prospects = g_new0(TmCellProspects, 1);
    prospects->fits = g_array_new(FALSE, FALSE, sizeof(TmFit));
    prospects->pile_size = tm_game_pile_size(game);
    prospects->hand_fits = hand != TM_NO_TILE && tm_game_fitting_rotations(game, cell, hand);
    prospects->dead = is_dead(&stock, cell);
    list_fits(game, cell, prospects);
    work_out_chances(game, cell, prospects);
    return prospects;
}

void tm_cell_prospects_free(TmCellProspects *prospects)
{
    g_array_unref(prospects->fits);
    g_free(prospects);
}

GArray *tm_game_dead_cells(const TmGame *game)
{
    Stock stock = take_stock(game);
    GArray *cells = tm_game_open_cells(game);
    guint kept = 0;
    for (guint i = 0; i < cells->len; i++)
        if (is_dead(&stock, g_array_index(cells, TmCell, i)))
            g_array_index(cells, TmCell, kept++) = g_array_index(cells, TmCell, i);
    return g_array_set_size(cells, kept);
}

static gboolean is_doomed(const Stock *stock, TmSpot spot)
{
    g_autoptr(TmSurvey) survey = tm_game_survey(stock->game, spot);
    g_autoptr(GHashTable) needed = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < survey->facts->facts->len; i++) {
        const TmFact *fact = &g_array_index(survey->facts->facts, TmFact, i);
        if (fact->role != TM_ROLE_OPEN)
            continue;
        TmCell cell = fact->at.spot.cell;
        cell = fact->extent == TM_EXTENT_EDGE ? tm_cell_neighbor(cell, (TmSide)fact->number) : cell;
        if (g_hash_table_add(needed, GUINT_TO_POINTER(tm_cell_key(cell))) && is_dead(stock, cell))
            return TRUE;
    }
    return !stock->unsure && g_hash_table_size(needed) > stock->tiles + stock->patches;
}

GArray *tm_game_doomed_features(const TmGame *game)
{
    Stock stock = take_stock(game);
    GArray *spots = tm_game_unfinished_features(game);
    guint kept = 0;
    for (guint i = 0; i < spots->len; i++)
        if (is_doomed(&stock, g_array_index(spots, TmSpot, i)))
            g_array_index(spots, TmSpot, kept++) = g_array_index(spots, TmSpot, i);
    return g_array_set_size(spots, kept);
}
