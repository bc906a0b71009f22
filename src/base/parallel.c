#include "base/parallel.h"

#include <stdatomic.h>

typedef struct {
    guint64 count;
    TmParallelWork work;
    gpointer data;
    _Atomic guint64 next;
    atomic_uint n_helpers;
    atomic_bool ended;
} Loop;

guint tm_parallel_threads(guint wanted)
{
    return MIN(wanted > 0 ? wanted : g_get_num_processors(), TM_MAX_THREADS);
}

static void work_off(Loop *loop, guint thread)
{
    for (guint64 index; !loop->ended && (index = loop->next++) < loop->count;)
        if (!loop->work(index, thread, loop->data))
            loop->ended = TRUE;
}

static gpointer help(gpointer data)
{
    Loop *loop = data;
    work_off(loop, ++loop->n_helpers);
    return NULL;
}

void tm_parallel_for(guint64 count, guint threads, TmParallelWork work, gpointer data)
{
    Loop loop = {.count = count, .work = work, .data = data};
    GThread *helpers[TM_MAX_THREADS];
    guint64 wanted = MIN(tm_parallel_threads(threads), count);
    guint started = 0;
    /* If the system refuses a thread, the others do its share. */
    while (started + 1 < wanted && (helpers[started] = g_thread_try_new("loop", help, &loop, NULL)))
        started++;
    work_off(&loop, 0);
    while (started > 0)
        g_thread_join(helpers[--started]);
}
