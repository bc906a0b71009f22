/* The River: its tiles come first, and each continues it without turning it back on itself. */
#include "engine/board.h"
#include "rules/modules.h"

/* The order in which a shuffled pile gives its tiles. A spare spring comes last, and fits nowhere. */
typedef enum {
    RANK_FORK,
    RANK_COURSE,
    RANK_LAKE,
    RANK_DRY,
    RANK_SPRING
} Rank;

static TmSideSet river_sides(const TmTile *tile, TmRotation rotation)
{
    TmSideSet sides = 0;
    for (TmSide side = 0; side < TM_N_SIDES; side++)
        if (tile->edges[side] == &tm_terrain_river)
            sides |= TM_BIT(side);
    return tm_side_set_rotate(sides, rotation);
}

static gboolean is_start_tile(const TmRuleset *rules, const TmTile *tile)
{
    for (guint i = 0; i < rules->sets->len; i++)
        if (((const TmTileSet *)g_ptr_array_index(rules->sets, i))->start == tile)
            return TRUE;
    return FALSE;
}

static Rank rank_of(const TmRuleset *rules, const TmTile *tile)
{
    int sides = __builtin_popcount(river_sides(tile, 0));
    if (sides != 1)
        return sides == 0 ? RANK_DRY : sides == 2 ? RANK_COURSE : RANK_FORK;
    return is_start_tile(rules, tile)                     ? RANK_SPRING
           : tm_tile_segments_shaped(tile, TM_SHAPE_AREA) ? RANK_COURSE
                                                          : RANK_LAKE;
}

/* The rank of each kind of tile. */
static gpointer prepare(TmRuleset *rules)
{
    guint8 *ranks = g_new(guint8, rules->n_set_tiles + 1);
    for (TmTileKind kind = 0; kind < rules->n_set_tiles; kind++)
        ranks[kind] = (guint8)rank_of(rules, tm_ruleset_tile(rules, kind));
    return ranks;
}

static gboolean allows_draw(const TmGame *game, TmTileKind kind, TmVerdict *verdict)
{
    const guint8 *ranks = tm_ruleset_use(game->rules, &tm_module_river)->data;
    for (TmTileKind other = 0; other < game->rules->n_set_tiles; other++) {
        if (ranks[other] < ranks[kind] && game->pile_counts[other] > 0) {
            tm_verdict_warn(verdict, "river.order", "", game->state->active);
            return FALSE;
        }
    }
    return TRUE;
}

static gboolean limits_placement(const TmGame *game)
{
    return river_sides(tm_game_tile_in_hand(game), 0) != 0;
}

/* Whether a tile lies there, or a branch of the river other than the one at `own` must go on there. */
static gboolean is_taken(const TmGame *game, TmCell cell, TmSiteId own)
{
    TmSiteId site = tm_board_find_site(game, cell);
    gboolean taken = tm_site_has_tile(game, site);
    for (TmSide side = 0; site != own && side < TM_N_SIDES; side++) {
        const TmLayout *other = tm_site_layout(game, game->sites[site].neighbors[side]);
        taken |= other->tile && (river_sides(other->tile, other->rotation) & TM_BIT(tm_side_opposite(side)));
    }
    return taken;
}

/* The river must be free to go on from the next cell: no tile may lie beside that cell, or beyond it. Nor may
 * a bend lead up to another branch. */
static gboolean has_room(const TmGame *game, TmSiteId site, TmSide side, TmEvent *breach)
{
    TmSideSet sides = river_sides(tm_game_tile_in_hand(game), 0);
    gboolean bends = (sides & tm_side_set_rotate(sides, 1)) != 0;
    TmCell cell = game->sites[site].cell;
    gboolean free = TRUE;
    for (guint ahead = 0; ahead < 2; ahead++) {
        cell = tm_cell_neighbor(cell, side);
        TmCell row[] = {tm_cell_neighbor(cell, tm_side_rotate(side, 1)), cell,
                        tm_cell_neighbor(cell, tm_side_rotate(side, 3))};
        for (guint i = 0; i < G_N_ELEMENTS(row); i++) {
            if (ahead == 0 && bends ? is_taken(game, row[i], site)
                                    : tm_game_tile_at(game, row[i]).tile != NULL) {
                tm_event_add_cell(breach, TM_ROLE_BLAME, row[i], 0);
                free = FALSE;
            }
        }
    }
    return free;
}

static gboolean allows_placement(const TmGame *game, TmSiteId site, TmRotation rotation, TmVerdict *verdict)
{
    TmSideSet sides = river_sides(tm_game_tile_in_hand(game), rotation);
    gboolean continues = sides == 0;
    gboolean allowed = TRUE;
    TM_FOREACH_BIT (side, site ? sides : 0) {
        const TmLayout *other = tm_site_layout(game, game->sites[site].neighbors[side]);
        if (other->tile)
            continues |= (river_sides(other->tile, other->rotation) & TM_BIT(tm_side_opposite(side))) != 0;
        else if (!has_room(game, site, side, NULL))
            allowed = has_room(game, site, side,
                               tm_verdict_refuse(verdict, "river.u-turn", "", game->state->active));
    }
    if (!continues)
        tm_verdict_refuse(verdict, "river.continue", "", game->state->active);
    return allowed && continues;
}

/* River tiles do not count among the draws that keep plague sources back. */
static void discount_draw(TmGame *game, TmSiteId site)
{
    const TmTile *tile = tm_site_layout(game, site)->tile;
    if (tile && river_sides(tile, 0) && !is_start_tile(game->rules, tile) && game->state->n_draws > 0)
        game->state->n_draws--;
}

static void load(TmGame *game, const TmPosition *position, TmVerdict *problems)
{
    for (TmSiteId site = 1; site < game->state->n_sites; site++)
        discount_draw(game, site);
}

static gboolean discount_placed(TmGame *game)
{
    discount_draw(game, game->state->placed);
    return FALSE;
}

static const TmTurnStep step_river = {
    .name = "river", .stage = TM_STAGE_TILE_EFFECTS, .waits = discount_placed};

const TmModule tm_module_river = {
    .name = "river",
    .steps = (const TmTurnStep *const[]){&step_river, NULL},
    .prepare = prepare,
    .release = g_free,
    .hooks = {.load = load,
              .allows_draw = allows_draw,
              .limits_placement = limits_placement,
              .allows_placement = allows_placement},
};
