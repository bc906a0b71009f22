/* The game at any step, by replaying moves from the nearest checkpoint. */
#include "scenario/timeline-private.h"

static const TmGame *checkpoint_of(const TmMove *move)
{
    TmGame **box = ((const TmMoveRecord *)move)->checkpoint;
    return box ? *box : NULL;
}

static void copy_into(TmGame **game, const TmGame *source)
{
    if (*game)
        tm_game_assign(*game, source);
    else
        *game = tm_game_copy(source);
}

typedef enum {
    FOR_STEPS,
    FOR_FORKS,
    N_PURPOSES
} Purpose;

/* Brings one of the line's walkers to just after the move, which is on that line or before it. */
static TmWalker *seek(TmTimeline *timeline, const TmLine *line, Purpose purpose, const TmMove *move)
{
    guint index = line->depth * N_PURPOSES + purpose;
    while (timeline->walkers->len <= index)
        g_ptr_array_add(timeline->walkers, g_new0(TmWalker, 1));
    TmWalker *walker = timeline->walkers->pdata[index];
    g_autoptr(GPtrArray) path = g_ptr_array_new();
    const TmMove *start = move;
    for (; start != walker->move && !checkpoint_of(start) && start->line == line; start = start->previous)
        g_ptr_array_add(path, (gpointer)start);
    if (start != walker->move)
        copy_into(&walker->game, checkpoint_of(start) ? checkpoint_of(start)
                                                      : seek(timeline, start->line, FOR_FORKS, start)->game);
    for (guint i = path->len; i-- > 0;)
        tm_game_apply(walker->game, &((const TmMove *)path->pdata[i])->action);
    walker->move = move;
    return walker;
}

/* A run of steps on their way to a visitor. */
typedef struct {
    TmTimeline *timeline;
    guint next, end; /* Indexes of steps */
    TmStepVisitor visit;
    gpointer data;
    const TmMove *move; /* The one being applied */
    guint n_events;     /* That it has made so far */
} Tour;

static const TmStepRecord *next_record(const Tour *tour)
{
    return tour->next < tour->end ? tour->timeline->steps->pdata[tour->next] : NULL;
}

static void on_event(const TmGame *game, TmEvent *event, gpointer data)
{
    Tour *tour = data;
    const TmStepRecord *record = next_record(tour);
    guint index = tour->n_events++;
    if (record && record->step.event && record->step.move == tour->move && record->event_index == index) {
        tour->next++;
        tour->visit(&record->step, game, tour->data);
    }
}

/* A tour that ends within the move plays it on a copy, so that its next step needs no going back. */
static void visit_events(Tour *tour, const TmMove *move)
{
    TmWalker *walker = seek(tour->timeline, move->line, FOR_STEPS, move->previous);
    TmGame *trial =
        tour->end <= move->step->index ? tm_timeline_borrow_copy(tour->timeline, walker->game) : NULL;
    TmGame *game = trial ? trial : walker->game;
    tour->move = move;
    tour->n_events = 0;
    tm_game_listen(game, on_event, tour);
    tm_game_apply(game, &move->action);
    tm_game_listen(game, NULL, NULL);
    walker->move = trial ? walker->move : move;
    tm_timeline_hand_back(tour->timeline, trial);
}

static void visit_still(Tour *tour, const TmStepRecord *record)
{
    const TmGame *game = seek(tour->timeline, record->step.line, FOR_STEPS, record->step.move)->game;
    TmGame *trial = record->passes ? tm_timeline_borrow_copy(tour->timeline, game) : NULL;
    for (guint i = 0; trial && i < record->passes->len; i++)
        tm_game_apply(trial, &g_array_index(record->passes, TmAction, i));
    tour->next++;
    tour->visit(&record->step, trial ? trial : game, tour->data);
    tm_timeline_hand_back(tour->timeline, trial);
}

static void run_tour(Tour tour)
{
    for (const TmStepRecord *record = next_record(&tour); record; record = next_record(&tour)) {
        if (record->step.event)
            visit_events(&tour, record->step.move);
        else
            visit_still(&tour, record);
        g_return_if_fail(tour.next > record->step.index);
    }
}

void tm_timeline_visit(TmTimeline *timeline, TmStepVisitor visit, gpointer data)
{
    run_tour((Tour){.timeline = timeline, .end = timeline->steps->len, .visit = visit, .data = data});
}

static void keep_view(const TmStep *step, const TmGame *game, gpointer data)
{
    TmTimeline *timeline = data;
    copy_into(&timeline->view, game);
    timeline->viewed = step;
}

const TmGame *tm_timeline_game(TmTimeline *timeline, const TmStep *step)
{
    if (timeline->viewed != step)
        run_tour((Tour){timeline, step->index, step->index + 1, .visit = keep_view, .data = timeline});
    return timeline->view;
}

const TmGame *tm_timeline_seek(TmTimeline *timeline, const TmMove *move)
{
    return seek(timeline, move->line, FOR_STEPS, move)->game;
}

TmGame *tm_timeline_resume(TmTimeline *timeline, const TmMove *move)
{
    return tm_game_copy(tm_timeline_seek(timeline, move));
}

static guint64 mix(guint64 key, guint64 bits)
{
    TmRandom random = {key ^ bits};
    return tm_random_next(&random);
}

guint64 tm_move_key_after(guint64 key, const TmAction *action)
{
    key = mix(key, (guint64)g_str_hash(action->verb->name) << 32 | action->value);
    return mix(mix(key, tm_figure_key(action->source)), tm_figure_key(action->target));
}

const TmMove *tm_timeline_find_move(const TmTimeline *timeline, guint64 key, const TmLine *near)
{
    const TmMove *found = NULL;
    for (guint i = 0; i < timeline->moves->len; i++) {
        const TmMove *move = timeline->moves->pdata[i];
        if (move->key == key && (!found || move->line == near))
            found = move;
    }
    return found;
}
