/* Estimates, and how sure they are. */
#pragma once

#include <glib.h>

/* With its 95% confidence interval. */
typedef struct {
    gboolean known; /* A rate of nothing is not */
    double value, low, high;
} TmEstimate;

/* The chance that Student's t, with so many degrees of freedom, lies further than this from 0. */
double tm_student_tails(double t, double freedom);
/* How many standard errors a 95% interval reaches. */
double tm_student_reach(double freedom);

/* Start from {0}. */
typedef struct {
    double count, sum, squares;
} TmSample;

static inline void tm_sample_add(TmSample *sample, double value)
{
    *sample = (TmSample){sample->count + 1, sample->sum + value, sample->squares + value * value};
}

static inline void tm_sample_merge(TmSample *sample, const TmSample *more)
{
    *sample =
        (TmSample){sample->count + more->count, sample->sum + more->sum, sample->squares + more->squares};
}

/* Not known for fewer than two. */
TmEstimate tm_sample_mean(const TmSample *sample);
/* Of values from 0 to 1. It stays wide where they were all alike, as in a clean sweep. */
TmEstimate tm_sample_share(const TmSample *sample);
