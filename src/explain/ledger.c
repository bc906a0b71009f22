#include "explain/ledger.h"

#include <glib/gi18n-lib.h>

#include "words/declared.h"
#include "words/nouns.h"
#include "words/reference.h"

static void clear_row(gpointer row)
{
    g_free(((TmLedgerRow *)row)->title);
}

static void add_points(GArray *ledger, const char *title, TmPlayer player, int points)
{
    guint index = 0;
    if (points == 0)
        return;
    while (index < ledger->len && !g_str_equal(g_array_index(ledger, TmLedgerRow, index).title, title))
        index++;
    if (index == ledger->len)
        g_array_append_vals(ledger, &(TmLedgerRow){.title = g_strdup(title)}, 1);
    int *total = &g_array_index(ledger, TmLedgerRow, index).points[player];
    *total = (int)CLAMP((gint64)*total + points, -TM_SCORE_BOUND, TM_SCORE_BOUND);
}

/* Tiles stay where they are laid, so any later game tells what was scored. A declared rule's points are its
 * own, whatever feature set it off. */
static const char *kind_of(const TmGame *game, const TmEvent *event)
{
    const TmFact *subject = tm_event_find(event, TM_ROLE_SUBJECT);
    const TmTerrain *terrain =
        subject && subject->extent == TM_EXTENT_FEATURE ? tm_terrain_at(game, subject->at.spot) : NULL;
    const TmRuleEntry *rule = tm_reference_find_rule_in(tm_game_rules(game), event->rule);
    if (terrain && !(g_str_equal(event->what, TM_WHAT_POINTS) &&
                     tm_declared_rule_owner(tm_game_rules(game), event->rule)))
        return tm_terrain_title(terrain);
    return rule ? _(rule->title) : _("Other");
}

GArray *tm_ledger_new(TmTimeline *timeline, const TmStep *step)
{
    const TmScenario *scenario = tm_timeline_scenario(timeline);
    const TmGame *game = tm_timeline_game(timeline, step);
    GArray *ledger = g_array_new(FALSE, FALSE, sizeof(TmLedgerRow));
    g_array_set_clear_func(ledger, clear_row);
    g_autoptr(GPtrArray) events = g_ptr_array_new();
    for (; step; step = step->previous)
        if (step->event && step->event->awards->len > 0)
            g_ptr_array_add(events, step->event);

    for (TmPlayer player = 0; player < scenario->seats->len; player++)
        add_points(ledger, _("At the start"), player, tm_scenario_seat(scenario, player)->score);
    for (guint i = events->len; i-- > 0;) {
        const TmEvent *event = events->pdata[i];
        for (guint j = 0; j < event->awards->len; j++) {
            const TmAward *award = &g_array_index(event->awards, TmAward, j);
            add_points(ledger, kind_of(game, event), award->player, award->points);
        }
    }
    for (TmPlayer player = 0; player < scenario->seats->len; player++) {
        gint64 rest = tm_game_score(game, player);
        for (guint i = 0; i < ledger->len; i++)
            rest -= g_array_index(ledger, TmLedgerRow, i).points[player];
        add_points(ledger, _("Other"), player, (int)CLAMP(rest, -TM_SCORE_BOUND, TM_SCORE_BOUND));
    }
    return ledger;
}
