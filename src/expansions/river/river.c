/* The River: its tiles come first, and each continues it without turning it back on itself. */
#include "engine/board.h"

/* The order in which a shuffled pile gives its tiles. A spare spring comes last, and fits nowhere. */
typedef enum {
    RANK_FORK,
    RANK_COURSE,
    RANK_LAKE,
    RANK_DRY,
    RANK_SPRING
} Rank;

typedef enum {
    BENDS_NO_U_TURN,
    BENDS_KEEP_ROOM,
    BENDS_KEEP_APART,
} Bends;

static const TmOption option_bends = {
    .name = "river-bends", .choices = (const char *const[]){"no-u-turn", "keep-room", "keep-apart", NULL}};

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
static gpointer prepare(TmRuleset *rules, const TmModule *module)
{
    guint8 *ranks = g_new(guint8, rules->n_set_tiles + 1);
    for (TmTileKind kind = 0; kind < rules->n_set_tiles; kind++)
        ranks[kind] = (guint8)rank_of(rules, tm_ruleset_tile(rules, kind));
    return ranks;
}

static gboolean allows_draw(const TmGame *game, TmTileKind kind, TmVerdict *verdict, gconstpointer data)
{
    const guint8 *ranks = data;
    for (TmTileKind other = 0; other < game->rules->n_set_tiles; other++) {
        if (ranks[other] < ranks[kind] && game->pile_counts[other] > 0) {
            tm_verdict_warn(verdict, "river.order", "", game->state->active);
            return FALSE;
        }
    }
    return TRUE;
}

static gboolean limits_placement(const TmGame *game, gconstpointer data)
{
    return river_sides(tm_game_tile_in_hand(game), 0) != 0;
}

static TmSideSet river_sides_at(const TmGame *game, TmSiteId site)
{
    const TmLayout *layout = tm_site_layout(game, site);
    return layout->tile ? river_sides(layout->tile, layout->rotation) : 0;
}

/* Whether the river comes into a tile by this one of its sides. Only at a fork need it be followed upstream.
 */
static gboolean flows_in(const TmGame *game, TmSiteId site, TmSide side)
{
    if (__builtin_popcount(river_sides_at(game, site)) == 2)
        return TRUE;
    for (guint length = 0; length < game->state->n_tiles; length++) {
        site = game->sites[site].neighbors[side];
        TmSideSet onward = river_sides_at(game, site) & ~TM_BIT(tm_side_opposite(side));
        if (!tm_is_single_bit(onward))
            break;
        side = (TmSide)__builtin_ctz(onward);
    }
    return tm_site_has_tile(game, site) && is_start_tile(game->rules, tm_site_layout(game, site)->tile);
}

/* Whether leaving by this side takes the river straight back the way that it came into the tile before. */
static gboolean turns_back(const TmGame *game, TmSiteId site, TmSideSet sides, TmSide exit, TmEvent *breach)
{
    TM_FOREACH_BIT (side, sides & ~TM_BIT(exit) & ~TM_BIT(tm_side_opposite(exit))) {
        TmSiteId before = game->sites[site].neighbors[side];
        TmSideSet bend = TM_BIT(tm_side_opposite(side)) | TM_BIT(exit);
        if ((river_sides_at(game, before) & bend) == bend && flows_in(game, before, exit)) {
            tm_event_add_cell(breach, TM_ROLE_BLAME, game->sites[before].cell, 0);
            return TRUE;
        }
    }
    return FALSE;
}

/* Whether a tile lies there, or a branch of the river other than the one at `own` must go on there. */
static gboolean is_taken(const TmGame *game, TmCell cell, TmSiteId own)
{
    TmSiteId site = tm_board_find_site(game, cell);
    gboolean taken = tm_site_has_tile(game, site);
    for (TmSide side = 0; site != own && side < TM_N_SIDES; side++)
        taken |=
            (river_sides_at(game, game->sites[site].neighbors[side]) & TM_BIT(tm_side_opposite(side))) != 0;
    return taken;
}

/* The stricter variants: no tile may lie beside the next cell, or beyond it. In the strictest, nor may a bend
 * lead up to another branch. */
static gboolean has_room(const TmGame *game, TmSiteId site, TmSide side, TmEvent *breach)
{
    TmSideSet sides = river_sides(tm_game_tile_in_hand(game), 0);
    gboolean bends = *tm_ruleset_option(game->rules, &option_bends) == BENDS_KEEP_APART &&
                     (sides & tm_side_set_rotate(sides, 1)) != 0;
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

static gboolean allows_placement(const TmGame *game, TmSiteId site, TmCell cell, TmRotation rotation,
                                 TmVerdict *verdict, gconstpointer data)
{
    TmSideSet sides = river_sides(tm_game_tile_in_hand(game), rotation);
    gboolean continues = sides == 0;
    gboolean allowed = TRUE;
    TM_FOREACH_BIT (side, site ? sides : 0) {
        TmSiteId next = game->sites[site].neighbors[side];
        if (tm_site_has_tile(game, next))
            continues |= (river_sides_at(game, next) & TM_BIT(tm_side_opposite(side))) != 0;
        else if (turns_back(game, site, sides, side, NULL))
            allowed = !turns_back(game, site, sides, side,
                                  tm_verdict_refuse(verdict, "river.u-turn", "at-once", game->state->active));
        else if (*tm_ruleset_option(game->rules, &option_bends) != BENDS_NO_U_TURN &&
                 !has_room(game, site, side, NULL))
            allowed = has_room(game, site, side,
                               tm_verdict_refuse(verdict, "river.u-turn", "", game->state->active));
    }
    if (!continues)
        tm_verdict_refuse(verdict, "river.continue", "", game->state->active);
    return allowed && continues;
}

static const TmModule module_river = {
    .name = "river",
    .options = (const TmOption *const[]){&option_bends, NULL},
    .prepare = prepare,
    .release = g_free,
    .hooks = {.allows_draw = allows_draw,
              .limits_placement = limits_placement,
              .allows_placement = allows_placement},
};

/* A second herd adds nothing. A barn's own scoring has no farmer, and gains nothing. */
static void reward_herds(const TmGame *game, const TmScoring *scoring, TmSum *sum, gconstpointer data)
{
    if (game->segments[scoring->feature].terrain == TM_FIELD && g_strcmp0(scoring->rule, "barn.final") != 0 &&
        tm_feature_count_symbol(game, scoring->feature, "pig-herd") > 0)
        tm_sum_raise_rates(sum, 1, "pig.herd");
}

static const TmModule module_pig_herd = {
    .name = "pig-herd",
    .symbols = (const char *const[]){"pig-herd", NULL},
    .hooks = {.adjust_rates = reward_herds},
};

const TmModule *const tm_river_modules[] = {&module_river, &module_pig_herd, NULL};
