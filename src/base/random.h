/* Seeded random numbers (SplitMix64), the same on every machine. */
#pragma once

#include <glib.h>

typedef struct {
    guint64 state;
} TmRandom;

static inline guint64 tm_random_next(TmRandom *random)
{
    guint64 bits = random->state += G_GUINT64_CONSTANT(0x9E3779B97F4A7C15);
    bits = (bits ^ bits >> 30) * G_GUINT64_CONSTANT(0xBF58476D1CE4E5B9);
    bits = (bits ^ bits >> 27) * G_GUINT64_CONSTANT(0x94D049BB133111EB);
    return bits ^ bits >> 31;
}

/* Folds a value into a hash. Results may be added up, to hash a set. */
static inline guint64 tm_hash_mix(guint64 hash, guint64 value)
{
    TmRandom random = {hash * G_GUINT64_CONSTANT(0xD6E8FEB86659FD93) + value};
    return tm_random_next(&random);
}

/* One seed gives many unrelated streams, so that game N is the same on whichever thread plays it. */
static inline TmRandom tm_random_new(guint64 seed, guint64 stream)
{
    TmRandom random = {seed};
    random.state = tm_random_next(&random) ^ stream;
    random.state = tm_random_next(&random);
    return random;
}

/* From 0 to `bound` - 1. */
static inline guint32 tm_random_below(TmRandom *random, guint32 bound)
{
    return (guint32)((tm_random_next(random) >> 32) * bound >> 32);
}
