#include "engine/event.h"

int tm_sum_total(const TmSum *sum)
{
    gint64 total = 0;
    for (guint i = 0; i < sum->n_terms; i++)
        total += (gint64)sum->terms[i].count * sum->terms[i].rate;
    return (int)CLAMP(total, -TM_AWARD_BOUND, TM_AWARD_BOUND);
}

void tm_sum_add(TmSum *sum, TmTerm term)
{
    if (sum->n_terms == TM_MAX_TERMS) {
        TmSum rest = {2, {sum->terms[--sum->n_terms], term}};
        term = (TmTerm){"point", 1, tm_sum_total(&rest), term.rule};
    }
    sum->terms[sum->n_terms++] = term;
}

void tm_sum_raise_rates(TmSum *sum, int more, const char *rule)
{
    for (guint i = 0; i < sum->n_terms; i++) {
        sum->terms[i].rate += more;
        sum->terms[i].rule = rule;
    }
}

TmEvent *tm_event_new(const char *rule, const char *what, TmPlayer player)
{
    TmEvent *event = g_atomic_rc_box_new0(TmEvent);
    event->rule = rule;
    event->what = what;
    event->player = player;
    event->facts = g_array_new(FALSE, FALSE, sizeof(TmFact));
    event->awards = g_array_new(FALSE, FALSE, sizeof(TmAward));
    return event;
}

TmEvent *tm_event_ref(TmEvent *event)
{
    return g_atomic_rc_box_acquire(event);
}

static void clear_event(gpointer data)
{
    TmEvent *event = data;
    g_array_unref(event->facts);
    g_array_unref(event->awards);
}

void tm_event_unref(TmEvent *event)
{
    g_atomic_rc_box_release_full(event, clear_event);
}

void tm_event_add(TmEvent *event, TmFact fact)
{
    if (event)
        g_array_append_val(event->facts, fact);
}

void tm_event_add_cell(TmEvent *event, TmRole role, TmCell cell, int number)
{
    tm_event_add(event, (TmFact){role, TM_EXTENT_CELL, tm_figure_at(tm_spot_of_cell(cell)), number, NULL});
}

void tm_event_add_edge(TmEvent *event, TmRole role, TmSpot spot, TmSide side)
{
    tm_event_add(event, (TmFact){role, TM_EXTENT_EDGE, tm_figure_at(spot), (int)side, NULL});
}

void tm_event_add_segment(TmEvent *event, TmRole role, TmSpot spot)
{
    tm_event_add(event, (TmFact){role, TM_EXTENT_SEGMENT, tm_figure_at(spot), 0, NULL});
}

void tm_event_add_feature(TmEvent *event, TmRole role, TmSpot spot)
{
    tm_event_add(event, (TmFact){role, TM_EXTENT_FEATURE, tm_figure_at(spot), 0, NULL});
}

void tm_event_add_figure(TmEvent *event, TmRole role, TmFigure figure)
{
    tm_event_add(event, (TmFact){role, TM_EXTENT_FIGURE, figure, 0, NULL});
}

const TmFact *tm_event_find(const TmEvent *event, TmRole role)
{
    for (guint i = 0; i < event->facts->len; i++)
        if (g_array_index(event->facts, TmFact, i).role == role)
            return &g_array_index(event->facts, TmFact, i);
    return NULL;
}

guint tm_event_count(const TmEvent *event, TmRole role)
{
    guint count = 0;
    for (guint i = 0; i < event->facts->len; i++)
        count += g_array_index(event->facts, TmFact, i).role == role;
    return count;
}

int tm_event_points(const TmEvent *event, TmPlayer player)
{
    int points = 0;
    for (guint i = 0; event && i < event->awards->len; i++) {
        const TmAward *award = &g_array_index(event->awards, TmAward, i);
        points += award->player == player ? award->points : 0;
    }
    return points;
}

void tm_verdict_clear(TmVerdict *verdict)
{
    g_clear_pointer(&verdict->breaches, g_ptr_array_unref);
    verdict->refused = FALSE;
}

static guint count_breaches(const TmVerdict *verdict)
{
    return verdict && verdict->breaches ? verdict->breaches->len : 0;
}

static TmEvent *add_breach(TmVerdict *verdict, TmEvent *breach)
{
    if (!verdict->breaches)
        verdict->breaches = g_ptr_array_new_with_free_func((GDestroyNotify)tm_event_unref);
    g_ptr_array_add(verdict->breaches, breach);
    verdict->refused |= !breach->warning;
    return breach;
}

TmEvent *tm_verdict_refuse(TmVerdict *verdict, const char *rule, const char *what, TmPlayer player)
{
    return verdict ? add_breach(verdict, tm_event_new(rule, what, player)) : NULL;
}

TmEvent *tm_verdict_warn(TmVerdict *verdict, const char *rule, const char *what, TmPlayer player)
{
    if (!verdict)
        return NULL;
    TmEvent *breach = tm_event_new(rule, what, player);
    breach->warning = TRUE;
    return add_breach(verdict, breach);
}

const TmEvent *tm_verdict_find(const TmVerdict *verdict, const char *rule)
{
    for (guint i = 0; i < count_breaches(verdict); i++) {
        const TmEvent *breach = g_ptr_array_index(verdict->breaches, i);
        if (!breach->warning && (!rule || g_str_equal(breach->rule, rule)))
            return breach;
    }
    return NULL;
}

void tm_verdict_take(TmVerdict *verdict, TmVerdict *other)
{
    for (guint i = 0; verdict && i < count_breaches(other); i++)
        add_breach(verdict, tm_event_ref(g_ptr_array_index(other->breaches, i)));
    tm_verdict_clear(other);
}

void tm_verdict_describe(TmVerdict *verdict, TmRole role, TmFigure at)
{
    gboolean names_part = at.spot.segment != TM_NO_PART || at.spot.corner != TM_NO_PART;
    TmExtent extent = at.kind != TM_NO_FIGURE ? TM_EXTENT_FIGURE
                      : names_part            ? TM_EXTENT_SEGMENT
                                              : TM_EXTENT_CELL;
    for (guint i = 0; i < count_breaches(verdict); i++)
        tm_event_add(g_ptr_array_index(verdict->breaches, i), (TmFact){role, extent, at, 0, NULL});
}

void tm_verdict_describe_tile(TmVerdict *verdict, TmLaidTile tile)
{
    for (guint i = 0; i < count_breaches(verdict); i++)
        ((TmEvent *)g_ptr_array_index(verdict->breaches, i))->tile = tile;
}
