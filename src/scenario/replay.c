/* The game at any step, by replaying moves from the nearest checkpoint. */
#include "scenario/timeline-private.h"

static const TmGame *checkpoint_of(const TmMove *move)
{
    return ((const TmMoveRecord *)move)->checkpoint;
}

static void copy_into(TmGame **game, const TmGame *source)
{
    if (*game)
        tm_game_assign(*game, source);
    else
        *game = tm_game_copy(source);
}

/* Brings the timeline's own game to just after the move. */
static TmGame *seek(TmTimeline *timeline, const TmMove *move)
{
    g_autoptr(GPtrArray) path = g_ptr_array_new();
    const TmMove *start = move;
    for (; start != timeline->replayed && !checkpoint_of(start); start = start->previous)
        g_ptr_array_add(path, (gpointer)start);
    if (start != timeline->replayed)
        copy_into(&timeline->replay, checkpoint_of(start));
    for (guint i = path->len; i-- > 0;)
        tm_game_apply(timeline->replay, &((const TmMove *)path->pdata[i])->action);
    timeline->replayed = move;
    return timeline->replay;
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

static void visit_events(Tour *tour, const TmMove *move)
{
    TmGame *game = seek(tour->timeline, move->previous);
    tour->move = move;
    tour->n_events = 0;
    tm_game_listen(game, on_event, tour);
    tm_game_apply(game, &move->action);
    tm_game_listen(game, NULL, NULL);
    tour->timeline->replayed = move;
}

static void visit_still(Tour *tour, const TmStepRecord *record)
{
    const TmGame *game = seek(tour->timeline, record->step.move);
    g_autoptr(TmGame) trial = record->passes ? tm_game_copy(game) : NULL;
    for (guint i = 0; trial && i < record->passes->len; i++)
        tm_game_apply(trial, &g_array_index(record->passes, TmAction, i));
    tour->next++;
    tour->visit(&record->step, trial ? trial : game, tour->data);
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

TmGame *tm_timeline_resume(TmTimeline *timeline, const TmMove *move)
{
    return tm_game_copy(seek(timeline, move));
}

static guint64 mix(guint64 key, guint64 bits)
{
    TmRandom random = {key ^ bits};
    return tm_random_next(&random);
}

static guint64 figure_bits(TmFigure figure)
{
    return (guint64)tm_cell_key(figure.spot.cell) << 32 | (guint64)figure.spot.segment << 24 |
           (guint64)figure.spot.corner << 16 | (guint64)figure.player << 8 | figure.kind;
}

guint64 tm_move_key_after(guint64 key, const TmAction *action)
{
    key = mix(key, (guint64)g_str_hash(action->verb->name) << 32 | action->value);
    return mix(mix(key, figure_bits(action->source)), figure_bits(action->target));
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
