/* The tiles that a game starts from. */
#include "engine/compiled.h"

static gboolean opens_with_rules(const TmRuleset *rules, const TmTileSet *set)
{
    return set->rules[0] && tm_ruleset_has_module(rules, set->rules[0]);
}

/* Not if a rule has left that tile in the box. */
static gboolean has_start(const TmRuleset *rules, const TmTileSet *set)
{
    return set->start &&
           (set->start->count == 0 || rules->copies[tm_ruleset_find_tile(rules, set->start->name)] > 0);
}

/* A start that built-in rules go on from, such as a spring, comes first; then one that replaces the usual.
 * Among equals it is the first set's. */
const TmTile *tm_ruleset_start_tile(const TmRuleset *rules)
{
    static const int ranks[] = {[TM_START_USUAL] = 2, [TM_START_INSTEAD] = 3, [TM_START_BESIDE] = 1};
    const TmTile *start = NULL;
    int best = 0;
    for (guint i = 0; i < rules->sets->len; i++) {
        const TmTileSet *set = g_ptr_array_index(rules->sets, i);
        int rank = !set->start_lies && opens_with_rules(rules, set) ? 4 : ranks[set->start_lies];
        if (rank > best && has_start(rules, set)) {
            start = set->start;
            best = rank;
        }
    }
    return start;
}

/* Whether the piece would touch the others there, with no cell shared and every edge alike. */
static gboolean fits_at(const GArray *laid, const TmTile *piece, TmCell cell)
{
    gboolean touches = FALSE;
    for (const TmTile *part = piece; part; part = part->next_part) {
        TmCell own = tm_cell_offset(cell, part->offset.x, part->offset.y);
        for (guint i = 0; i < laid->len; i++) {
            const TmLaidTile *other = &g_array_index(laid, TmLaidTile, i);
            for (TmSide side = 0; side < TM_N_SIDES; side++) {
                gboolean meets = tm_cell_equal(tm_cell_neighbor(own, side), other->cell);
                if (tm_cell_equal(own, other->cell) ||
                    (meets && part->edges[side] != other->tile->edges[tm_side_opposite(side)]))
                    return FALSE;
                touches |= meets;
            }
        }
    }
    return touches;
}

/* West of all the others, which leaves a spring its way east. */
static TmCell find_room(const GArray *laid, const TmTile *piece)
{
    int west = 0, east = 0;
    for (guint i = 0; i < laid->len; i++)
        west = MIN(west, g_array_index(laid, TmLaidTile, i).cell.x);
    for (const TmTile *part = piece; part; part = part->next_part)
        east = MAX(east, part->offset.x);
    for (int tried = 0; tried <= 2 * TM_MAX_PARTS; tried++) {
        TmCell cell = {(gint16)(west - east - 1), (gint16)(tried % 2 ? -(tried + 1) / 2 : tried / 2)};
        if (fits_at(laid, piece, cell))
            return cell;
    }
    return (TmCell){(gint16)(west - east - 2), 0};
}

static void lay(GArray *laid, const TmTile *piece, TmCell cell)
{
    for (const TmTile *part = piece; part; part = part->next_part) {
        TmLaidTile tile = tm_laid_tile_part((TmLaidTile){piece, cell, 0}, part);
        g_array_append_val(laid, tile);
    }
}

GArray *tm_ruleset_start_tiles(const TmRuleset *rules)
{
    GArray *laid = g_array_new(FALSE, FALSE, sizeof(TmLaidTile));
    const TmTile *first = tm_ruleset_start_tile(rules);
    lay(laid, first, (TmCell){0, 0});
    for (guint i = 0; i < rules->sets->len; i++) {
        const TmTileSet *set = g_ptr_array_index(rules->sets, i);
        if (has_start(rules, set) && set->start_lies && set->start != first)
            lay(laid, set->start, find_room(laid, set->start));
    }
    return laid;
}
