/* Gives the ground between paths and areas to the fields. */
#include "art/tile/raster.h"

#include <string.h>

#define N_LEVELS 64
#define NO_SAMPLE G_MAXUINT16
#define MAX_POCKETS 16
#define MIN_POCKET_SAMPLES 40
#define IN_POCKET 0xFD

/* Samples waiting to spread their owner: the deepest first, and in turn among equals. */
typedef struct {
    guint16 first[N_LEVELS], last[N_LEVELS];
    guint16 next[TM_N_SAMPLES];
} Flood;

static void flood_claim(Flood *flood, TmRaster *raster, guint sample, guint owner, guint max_level)
{
    if (raster->owners[sample] != TM_UNCLAIMED)
        return;
    guint level = MIN((guint)(raster->depths[sample] * 2 * N_LEVELS), max_level);
    raster->owners[sample] = owner;
    flood->next[sample] = NO_SAMPLE;
    if (flood->first[level] == NO_SAMPLE)
        flood->first[level] = sample;
    else
        flood->next[flood->last[level]] = sample;
    flood->last[level] = sample;
}

static Flood *flood_new(void)
{
    Flood *flood = g_new(Flood, 1);
    memset(flood->first, 0xFF, sizeof flood->first);
    return flood;
}

static void flood_spread(Flood *flood, TmRaster *raster)
{
    for (guint level = N_LEVELS; level-- > 0;) {
        for (guint sample = flood->first[level]; sample != NO_SAMPLE; sample = flood->next[sample]) {
            for (guint side = 0; side < TM_N_SIDES; side++)
                flood_claim(flood, raster, tm_sample_beside(sample, side), raster->owners[sample], level);
        }
    }
}

static void flood_from_rim(TmRaster *raster, const TmTile *tile)
{
    g_autofree Flood *flood = flood_new();
    for (guint half = 0; half < TM_N_HALF_EDGES; half++) {
        guint field = tm_tile_field_at_half_edge(tile, 0, half);
        for (guint i = 0; field != TM_NO_PART && i < TM_GRID / 2; i++) {
            TmPoint point = tm_point_rotate((TmPoint){half % 2 * .5 + (i + .5) / TM_GRID, 0}, half / 2);
            flood_claim(flood, raster, tm_sample_at(point), field, N_LEVELS - 1);
        }
    }
    flood_spread(flood, raster);
}

/* The fields take the hedges' own ground, and whatever only a hedge kept them from. */
static void flood_over_hedges(TmRaster *raster, TmSegmentSet fields)
{
    g_autofree Flood *flood = flood_new();
    for (guint i = 0; i < TM_N_SAMPLES; i++) {
        if (raster->owners[i] != TM_HEDGE)
            continue;
        raster->owners[i] = TM_UNCLAIMED;
        for (guint side = 0; side < TM_N_SIDES; side++) {
            guint owner = raster->owners[tm_sample_beside(i, side)];
            if (tm_owner_is_in(owner, fields))
                flood_claim(flood, raster, i, owner, 0);
        }
    }
    flood_spread(flood, raster);
}

/* Ground that no half-edge leads to. */
typedef struct {
    guint16 *samples;
    guint n_samples;
    TmSegmentSet around;
} Pocket;

static void pocket_gather(Pocket *pocket, TmRaster *raster, guint start)
{
    pocket->samples[pocket->n_samples++] = start;
    raster->owners[start] = IN_POCKET;
    for (guint i = 0; i < pocket->n_samples; i++) {
        for (guint side = 0; side < TM_N_SIDES; side++) {
            guint sample = tm_sample_beside(pocket->samples[i], side);
            if (raster->owners[sample] < TM_MAX_SEGMENTS)
                pocket->around |= TM_BIT(raster->owners[sample]);
            if (raster->owners[sample] != TM_UNCLAIMED)
                continue;
            raster->owners[sample] = IN_POCKET;
            pocket->samples[pocket->n_samples++] = sample;
        }
    }
}

static void pocket_give(const Pocket *pocket, TmRaster *raster, guint owner)
{
    for (guint i = 0; i < pocket->n_samples; i++)
        raster->owners[pocket->samples[i]] = owner;
}

/* The fields with no half-edge whose cities are most like those round the pocket. */
static TmSegmentSet find_suitors(const Pocket *pocket, const TmTile *tile, const TmArtLayout *layout)
{
    TmSegmentSet suitors = 0;
    int least = G_MAXINT;
    TM_FOREACH_BIT (field, layout->fields) {
        int mismatch = __builtin_popcount(tile->segments[field].borders ^ (pocket->around & layout->areas));
        if (tile->segments[field].half_edges || mismatch > least)
            continue;
        suitors = (mismatch < least ? 0 : suitors) | TM_BIT(field);
        least = mismatch;
    }
    return suitors;
}

/* An island in a fork goes with the path, and an abbey's close with the abbey. */
static guint owner_without_suitors(const Pocket *pocket)
{
    gboolean is_speck = pocket->n_samples < MIN_POCKET_SAMPLES;
    if (pocket->around && (is_speck || tm_is_single_bit(pocket->around)))
        return tm_first_bit(pocket->around);
    return TM_NO_PART;
}

/* Neighbouring pockets share a field when there are more pockets than fields. */
static void share_pockets(TmRaster *raster, const Pocket *pockets, const TmSegmentSet *suitors, guint count)
{
    for (guint i = 0; i < count; i++) {
        guint rank = 0;
        guint rivals = 1;
        for (guint other = 0; other < count; other++) {
            rivals += other != i && suitors[other] == suitors[i];
            rank += other < i && suitors[other] == suitors[i];
        }
        int field = -1;
        for (guint skip = 0; skip <= rank * __builtin_popcount(suitors[i]) / rivals; skip++)
            field = g_bit_nth_lsf(suitors[i], field);
        pocket_give(&pockets[i], raster, field);
    }
}

static void claim_pockets(TmRaster *raster, const TmTile *tile, const TmArtLayout *layout)
{
    g_autofree guint16 *samples = g_new(guint16, TM_N_SAMPLES);
    Pocket pockets[MAX_POCKETS];
    TmSegmentSet suitors[MAX_POCKETS];
    guint count = 0;
    guint n_samples = 0;
    for (guint start = 0; start < TM_N_SAMPLES; start++) {
        if (raster->owners[start] != TM_UNCLAIMED)
            continue;
        Pocket pocket = {.samples = samples + n_samples};
        pocket_gather(&pocket, raster, start);
        n_samples += pocket.n_samples;
        TmSegmentSet fields = find_suitors(&pocket, tile, layout);
        if (fields && pocket.n_samples >= MIN_POCKET_SAMPLES && count < MAX_POCKETS) {
            suitors[count] = fields;
            pockets[count++] = pocket;
        } else {
            pocket_give(&pocket, raster, owner_without_suitors(&pocket));
        }
    }
    share_pockets(raster, pockets, suitors, count);
}

void tm_raster_claim_fields(TmRaster *raster, const TmTile *tile, const TmArtLayout *layout)
{
    flood_from_rim(raster, tile);
    flood_over_hedges(raster, layout->fields);
    claim_pockets(raster, tile, layout);
    tm_raster_measure(raster);
}
