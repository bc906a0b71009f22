/* Chance without a state: a seed and an index give the same number on every machine, whatever else was asked
 * for. So a change to one thing in a picture leaves the others as they were. */
#pragma once

#include <glib.h>
#include <math.h>

typedef guint64 TmSeed;

static inline TmSeed tm_seed(TmSeed seed, guint64 index)
{
    seed += (index + 1) * G_GUINT64_CONSTANT(0x9E3779B97F4A7C15);
    seed = (seed ^ seed >> 30) * G_GUINT64_CONSTANT(0xBF58476D1CE4E5B9);
    seed = (seed ^ seed >> 27) * G_GUINT64_CONSTANT(0x94D049BB133111EB);
    return seed ^ seed >> 31;
}

static inline double tm_noise(TmSeed seed, guint index, double min, double max)
{
    return min + (max - min) * (double)(tm_seed(seed, index) >> 40) / (1 << 24);
}

static inline gboolean tm_chance(TmSeed seed, guint index, double probability)
{
    return tm_noise(seed, index, 0, 1) < probability;
}

#define TM_PICK(seed, index, array) ((array)[tm_seed(seed, index) % G_N_ELEMENTS(array)])

/* A smooth wave between -1 and 1, which takes a new course at each whole `place`, from 0 up. */
static inline double tm_wave(TmSeed seed, double place)
{
    guint step = (guint)place;
    double share = place - step;
    double from = tm_noise(seed, step, -1, 1);
    return from + (tm_noise(seed, step + 1, -1, 1) - from) * share * share * (3 - 2 * share);
}

/* Rises smoothly from 0 at 0 to 1 at 1 and beyond. */
static inline double tm_ease(double share)
{
    share = CLAMP(share, 0, 1);
    return share * share * (3 - 2 * share);
}
