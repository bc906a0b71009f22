#include "player/statistics.h"

#include <math.h>

/* Beyond this, Student's distribution is as good as normal. */
#define MOST_FREEDOM 2000

/* The finite series for whole degrees of freedom, in powers of the cosine. */
double tm_student_tails(double t, double freedom)
{
    if (freedom > MOST_FREEDOM)
        return erfc(fabs(t) / G_SQRT2);
    guint degrees = (guint)freedom;
    double angle = atan(fabs(t) / sqrt(degrees));
    double cosine = cos(angle);
    double term = degrees % 2 ? cosine : 1;
    double sum = 0;
    for (guint power = degrees % 2; power + 2 <= degrees; power += 2) {
        sum += term;
        term *= cosine * cosine * (power + 1) / (power + 2);
    }
    return 1 - (degrees % 2 ? (angle + sin(angle) * sum) / G_PI_2 : sin(angle) * sum);
}

double tm_student_reach(double freedom)
{
    double low = 1;
    double high = 13;
    while (high - low > 1e-7)
        *(tm_student_tails((low + high) / 2, freedom) > 0.05 ? &low : &high) = (low + high) / 2;
    return high;
}

static double variance_of(const TmSample *sample)
{
    return MAX(sample->squares - sample->sum * sample->sum / sample->count, 0) / (sample->count - 1);
}

TmEstimate tm_sample_mean(const TmSample *sample)
{
    double mean = sample->sum / MAX(sample->count, 1);
    if (sample->count < 2)
        return (TmEstimate){FALSE, mean, mean, mean};
    double reach = tm_student_reach(sample->count - 1) * sqrt(variance_of(sample) / sample->count);
    return (TmEstimate){TRUE, mean, mean - reach, mean + reach};
}

/* As if there had been one more at each end. */
TmEstimate tm_sample_share(const TmSample *sample)
{
    TmEstimate wide = tm_sample_mean(&(TmSample){sample->count + 2, sample->sum + 1, sample->squares + 1});
    double mean = sample->sum / MAX(sample->count, 1);
    return (TmEstimate){sample->count > 0, mean, CLAMP(wide.low, 0, mean), CLAMP(wide.high, mean, 1)};
}
