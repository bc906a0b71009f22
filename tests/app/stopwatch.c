#include "app/stopwatch.h"

#include "app/harness.h"

double tm_bench_since(gint64 start)
{
    return (double)(g_get_monotonic_time() - start) / G_TIME_SPAN_MILLISECOND;
}

double tm_bench_until_drawn(GtkWindow *window, gint64 start)
{
    GdkFrameClock *clock = gtk_widget_get_frame_clock(GTK_WIDGET(window));
    gint64 frame = gdk_frame_clock_get_frame_counter(clock);
    gdk_frame_clock_request_phase(clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
    while (gdk_frame_clock_get_frame_counter(clock) == frame)
        g_main_context_iteration(NULL, TRUE);
    gdk_display_sync(gdk_display_get_default());
    return tm_bench_since(start);
}

gint64 tm_bench_rest(void)
{
    for (gint64 start = g_get_monotonic_time(); tm_bench_since(start) < 20;)
        tm_test_spin(G_MAXINT64, "");
    return g_get_monotonic_time();
}

static int compare_times(gconstpointer a, gconstpointer b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double tm_bench_report(const char *what, GArray *times)
{
    g_array_sort(times, compare_times);
    double median = g_array_index(times, double, times->len / 2);
    g_test_message("%s: median %.1f ms, 95%% within %.1f ms, slowest %.1f ms", what, median,
                   g_array_index(times, double, times->len * 95 / 100),
                   g_array_index(times, double, times->len - 1));
    g_array_set_size(times, 0);
    return median;
}

void tm_bench_add_time(GArray *times, double time)
{
    g_array_append_val(times, time);
}
