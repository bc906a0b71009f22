#include "language/subject.h"

/* Things looked at, by all that one moment of a rule sets off. */
#define MOST_WORK 2000000

_Thread_local GArray *tm_traces;

static _Thread_local struct {
    guint depth, spent;
} work;

void tm_work_enter(void)
{
    if (work.depth++ == 0)
        work.spent = 0;
}

gboolean tm_work_leave(void)
{
    return --work.depth == 0 && work.spent == MOST_WORK;
}

gboolean tm_work_spend(guint amount)
{
    work.spent = MIN(work.spent + amount, MOST_WORK);
    return work.spent < MOST_WORK;
}

TmFigure tm_thing_name(const TmGame *game, TmThing thing)
{
    TmSpot spot = thing.segment ? tm_segment_spot(game, thing.segment)
                  : thing.site  ? tm_spot_of_cell(game->sites[thing.site].cell)
                                : TM_NOWHERE;
    spot.corner = thing.corner;
    return (TmFigure){spot, thing.player, thing.figure};
}

TmThing tm_thing_named(const TmGame *game, TmThingKind kind, TmFigure name)
{
    TmSiteId site = tm_spot_is_nowhere(name.spot) ? 0 : tm_board_find_site(game, name.spot.cell);
    TmSegmentId segment =
        site && kind != TM_THING_TILE
            ? tm_board_find_segment(game, tm_spot_of_segment(name.spot.cell, name.spot.segment))
            : 0;
    return (TmThing){
        kind, kind == TM_THING_FEATURE ? 0 : site, segment, name.player, name.kind, name.spot.corner};
}

void tm_thing_note(const TmGame *game, TmThing thing, TmEvent *event, TmRole role)
{
    if (event && thing.kind == TM_THING_FIGURE)
        tm_event_add_figure(event, role, tm_thing_name(game, thing));
    else if (event && thing.segment)
        (thing.kind == TM_THING_PART ? tm_event_add_segment : tm_event_add_feature)(
            event, role, tm_segment_spot(game, thing.segment));
    else if (event && thing.site)
        tm_event_add_cell(event, role, game->sites[thing.site].cell, 0);
}

void tm_subject_note_tiles(const TmSubject *subject, TmPlace place)
{
    g_autoptr(GArray) tiles =
        tm_select(subject, &(TmClause){.what = TM_THING_TILE, .from = place, .side = TM_UNSET});
    for (guint i = 0; i < tiles->len; i++)
        tm_thing_note(subject->game, g_array_index(tiles, TmThing, i), subject->event, TM_ROLE_COUNTED);
}

gboolean tm_thing_bears(const TmGame *game, TmThing thing, const TmChit *chit)
{
    TmSegmentId segment = chit->site ? tm_chit_segment(game, chit) : 0;
    if (!chit->site || thing.kind == TM_THING_NONE)
        return chit->site != 0;
    if (thing.kind == TM_THING_FEATURE)
        return segment ? tm_feature_id(game, segment) == tm_feature_id(game, thing.segment)
                       : tm_feature_reaches(game, tm_feature_id(game, thing.segment), chit->site);
    if (thing.kind == TM_THING_FIGURE && chit->figure != TM_NO_FIGURE)
        return segment == thing.segment && chit->player == thing.player && chit->figure == thing.figure;
    return segment && thing.segment ? segment == thing.segment : chit->site == thing.site;
}

guint tm_subject_audience(const TmSubject *subject, TmAudience audience)
{
    const TmGame *game = subject->game;
    guint all = TM_BIT(game->rules->n_players) - 1;
    guint active = TM_BIT(game->state->active);
    if (audience == TM_FOR_OPPONENTS)
        return all & ~TM_BIT(subject->player);
    if (audience <= TM_FOR_OTHERS)
        return audience == TM_FOR_ALL ? all : audience == TM_FOR_ACTIVE ? active : all & ~active;
    if (audience == TM_FOR_OWNER || !subject->it.segment)
        return subject->it.player != TM_NO_PLAYER ? TM_BIT(subject->it.player) : 0;
    int strengths[TM_MAX_PLAYERS];
    TmSegmentId feature = tm_feature_id(game, subject->it.segment);
    guint players = tm_feature_strengths(game, feature, strengths);
    return audience == TM_FOR_WINNERS ? tm_feature_winners(game, feature, players, strengths) : players;
}

static GArray *name_things(const TmGame *game, const GArray *things)
{
    GArray *names = g_array_new(FALSE, FALSE, sizeof(TmFigure));
    for (guint i = 0; i < things->len; i++) {
        TmThing thing = g_array_index(things, TmThing, i);
        thing.corner = thing.kind == TM_THING_PART ? TM_NO_PART : thing.corner;
        TmFigure name = tm_thing_name(game, thing);
        g_array_append_val(names, name);
    }
    return names;
}

GArray *tm_language_select(const TmGame *game, const TmClause *clause, TmSpot it, TmPlayer player)
{
    TmSubject subject = {
        game,
        tm_thing_named(game, it.segment == TM_NO_PART ? TM_THING_TILE : TM_THING_PART, tm_figure_at(it)),
        .player = player};
    if (!tm_site_has_tile(game, subject.it.site))
        subject.it = tm_thing(TM_THING_NONE, 0, 0);
    g_autoptr(GArray) things = clause->kind == TM_CLAUSE_AREA
                                   ? tm_select_place(&subject, (TmPlace){TM_PLACE_DECLARED, clause}, TRUE)
                                   : tm_select(&subject, clause);
    return name_things(game, things);
}

/* A debugger needs no more than this of one action. */
#define MOST_TRACES 2000

static void clear_trace(gpointer data)
{
    g_clear_pointer(&((TmTrace *)data)->things, g_array_unref);
}

void tm_trace_begin(void)
{
    tm_traces = g_array_new(FALSE, FALSE, sizeof(TmTrace));
    g_array_set_clear_func(tm_traces, clear_trace);
}

GArray *tm_trace_end(void)
{
    return g_steal_pointer(&tm_traces);
}

void tm_trace_add(const TmSubject *subject, TmTrace trace, const GArray *things)
{
    if (tm_traces->len == MOST_TRACES)
        return;
    trace.player = subject->player;
    trace.about = subject->it.kind;
    trace.it = tm_thing_name(subject->game, subject->it);
    trace.things = things ? name_things(subject->game, things) : NULL;
    g_array_append_val(tm_traces, trace);
}
