/* Where two segments touch by the rules but not in the layout, a straight hedge runs between them. */
#include "art/tile/raster.h"

#define STEP (.5 / TM_GRID)
#define RIM_MARGIN .1
#define SHORE_SPACING .03
#define STRIP .03 /* Of ground between a hedge and what it passes */

/* A TmSegmentSet, with one more bit for the junction or a yard. */
typedef guint Parts;
#define JUNCTION TM_BIT(TM_MAX_SEGMENTS)

static gboolean is_beside(const TmRaster *raster, guint sample, Parts parts)
{
    for (guint side = 0; side < TM_N_SIDES; side++) {
        guint owner = raster->owners[tm_sample_beside(sample, side)];
        if (owner == TM_NO_PART ? parts & JUNCTION : (Parts)tm_owner_is_in(owner, parts))
            return TRUE;
    }
    return FALSE;
}

/* Points on the open ground along the parts, away from the rim. */
static GArray *find_shore(const TmRaster *raster, Parts parts)
{
    GArray *shore = g_array_new(FALSE, FALSE, sizeof(TmPoint));
    for (guint i = 0; i < TM_N_SAMPLES; i++) {
        TmPoint point = tm_sample_point(i);
        gboolean is_wanted = raster->owners[i] == TM_UNCLAIMED && tm_distance_to_rim(point) > RIM_MARGIN &&
                             is_beside(raster, i, parts);
        for (guint j = 0; is_wanted && j < shore->len; j++)
            is_wanted = tm_point_distance(point, g_array_index(shore, TmPoint, j)) > SHORE_SPACING;
        if (is_wanted)
            g_array_append_val(shore, point);
    }
    return shore;
}

static gboolean is_clear(const TmRaster *raster, TmPoint from, TmPoint to)
{
    double length = tm_point_distance(from, to);
    for (guint i = 0; i * STEP < length; i++) {
        double along = i * STEP;
        guint sample = tm_sample_at(tm_point_mix(from, to, along / length));
        double wanted = fmin(STRIP, .4 * fmin(along, length - along) - STEP);
        if (raster->owners[sample] != TM_UNCLAIMED || raster->depths[sample] < wanted)
            return FALSE;
    }
    return TRUE;
}

static void plant(TmRaster *raster, TmPoint from, TmPoint to)
{
    guint n_steps = (guint)(tm_point_distance(from, to) / STEP) + 1;
    for (guint i = 0; i <= n_steps; i++)
        raster->owners[tm_sample_at(tm_point_mix(from, to, (double)i / n_steps))] = TM_HEDGE;
}

static gboolean are_in_contact(const TmRaster *raster, guint a, guint b)
{
    for (guint i = 0; i < TM_N_SAMPLES; i++) {
        if (raster->owners[i] == a && is_beside(raster, i, TM_BIT(b)) &&
            tm_distance_to_rim(tm_sample_point(i)) > RIM_MARGIN)
            return TRUE;
    }
    return FALSE;
}

static gboolean plant_between(TmRaster *raster, Parts a, Parts b)
{
    g_autoptr(GArray) near = find_shore(raster, a);
    g_autoptr(GArray) far = find_shore(raster, b);
    TmPoint best[2] = {0};
    double shortest = G_MAXDOUBLE;
    for (guint i = 0; i < near->len; i++) {
        for (guint j = 0; j < far->len; j++) {
            TmPoint from = g_array_index(near, TmPoint, i);
            TmPoint to = g_array_index(far, TmPoint, j);
            if (tm_point_distance(from, to) >= shortest || !is_clear(raster, from, to))
                continue;
            shortest = tm_point_distance(from, to);
            best[0] = from;
            best[1] = to;
        }
    }
    if (shortest < G_MAXDOUBLE)
        plant(raster, best[0], best[1]);
    return shortest < G_MAXDOUBLE;
}

/* A segment, and all that it is joined to at junctions, doors and gates. */
static Parts find_network(const TmTile *tile, guint segment)
{
    Parts network = TM_BIT(segment);
    for (guint pass = 0; pass < TM_N_SIDES; pass++) {
        TM_FOREACH_BIT (member, network & ~JUNCTION)
            network |=
                tile->segments[member].links | (tile->segments[member].ends & TM_END_JUNCTION ? JUNCTION : 0);
    }
    return network;
}

/* A segment, and the hub if it leads there. */
static Parts with_hub(const TmArtLayout *layout, guint segment)
{
    if (!(layout->spokes & TM_BIT(segment)))
        return TM_BIT(segment);
    guint hub = layout->nodes[layout->hub].segment;
    return TM_BIT(segment) | (hub == TM_NO_PART ? JUNCTION : TM_BIT(hub));
}

/* If something stands between the two, a hedge between their networks parts the same fields. */
static void bring_into_contact(TmRaster *raster, const TmTile *tile, const TmArtLayout *layout, guint a,
                               guint b)
{
    Parts near = with_hub(layout, a);
    Parts far = with_hub(layout, b);
    if (near & far || are_in_contact(raster, a, b) || plant_between(raster, near, far))
        return;
    if (!(find_network(tile, a) & TM_BIT(b)))
        plant_between(raster, find_network(tile, a), find_network(tile, b));
}

void tm_raster_plant_hedges(TmRaster *raster, const TmTile *tile, const TmArtLayout *layout)
{
    for (guint a = 0; a < tile->n_segments; a++) {
        TM_FOREACH_BIT (b, tile->segments[a].touches) {
            gboolean is_repeat = b < a && tile->segments[b].touches & TM_BIT(a);
            if (!is_repeat)
                bring_into_contact(raster, tile, layout, a, b);
        }
    }
}
