#include "app/teach/slides.h"

static const TmStep *next_event(const TmStep *step)
{
    do
        step = step->next;
    while (step && step->kind != TM_STEP_EVENT);
    return step;
}

/* It leaves out the moves that the line shares with the one that it leaves, unless something is said of them.
 */
static const TmStep *first_slide(const TmLine *line)
{
    const TmStep *step = line->first;
    for (const TmStep *twin = line->parent ? next_event(step->previous) : NULL;
         twin && step->next && step->kind == TM_STEP_EVENT && !step->remarks &&
         step->move->key == twin->move->key;
         twin = next_event(twin))
        step = step->next;
    return step;
}

/* The line that starts next in the file, forward or backward. */
static const TmLine *find_line(const TmTimeline *timeline, const TmLine *from, int by)
{
    for (int i = (int)from->first->index + by; i >= 0 && i < (int)tm_timeline_n_steps(timeline); i += by) {
        const TmStep *step = tm_timeline_step(timeline, (guint)i);
        if (step == step->line->first)
            return step->line;
    }
    return NULL;
}

const TmStep *tm_slide_after(const TmTimeline *timeline, const TmStep *step)
{
    const TmLine *line = step->next ? NULL : find_line(timeline, step->line, 1);
    return line ? first_slide(line) : step->next;
}

const TmStep *tm_slide_before(const TmTimeline *timeline, const TmStep *step)
{
    const TmLine *line = step == first_slide(step->line) ? find_line(timeline, step->line, -1) : NULL;
    return line ? line->last : step->previous;
}
