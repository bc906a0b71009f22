/* Games worth a look. Only their seeds are kept, and they are played again when wanted. */
#include "reports/private.h"

#include "scenario/extract.h"
#include "scenario/recorder.h"

#include <glib/gi18n-lib.h>

static void add_first_use(TmBalance *balance, const TmMeasure *measure, const TmMeter *meter)
{
    const TmRecord *first = &meter->first[meter->first[TM_AFTER].size > 0 ? TM_AFTER : TM_BEFORE];
    if (first->size == 0)
        return;
    TmNotable notable = {
        g_strconcat("first-", measure->id, NULL),
        g_strdup_printf(_("First use of “%s”"), measure->title),
        g_strdup_printf(_("The rule first comes into play in game %u."), (guint)first->moment.game + 1),
        first->moment,
    };
    g_array_append_val(balance->notables, notable);
}

static void add_record(TmBalance *balance, const char *id, const char *title, char *text, TmMoment moment)
{
    TmNotable notable = {g_strdup(id), g_strdup(title), NULL, moment};
    notable.text = text;
    g_array_append_val(balance->notables, notable);
}

void tm_balance_add_notables(TmBalance *balance, const TmGameTally *tally)
{
    guint swing = (guint)tally->swing.size;
    guint highest = (guint)tally->highest.size;
    if (swing > 0)
        add_record(balance, "biggest-swing", _("Biggest swing"),
                   g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "The winner comes from %u point behind.",
                                               "The winner comes from %u points behind.", swing),
                                   swing),
                   tally->swing.moment);
    if (highest > 0)
        add_record(balance, "highest-score", _("Highest score"),
                   g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "The winner ends on %u point.",
                                               "The winner ends on %u points.", highest),
                                   highest),
                   tally->highest.moment);
    for (guint i = 0; i < balance->measures->len; i++) {
        const TmMeasure *measure = &g_array_index(balance->measures, TmMeasure, i);
        if (measure->topic == TM_TOPIC_USES)
            add_first_use(balance, measure, g_hash_table_lookup(tally->meters[TM_TOPIC_USES], measure->id));
    }
}

static void add_note(TmNode *line, const TmGame *game, const char *text)
{
    gboolean in_turn = !tm_game_is_over(game) && line->last_child && line->last_child->kind == TM_NODE_TURN;
    tm_node_new(in_turn ? line->last_child : line, TM_NODE_NOTE)->text = g_strdup(text);
}

TmScenario *tm_balance_replay(const TmBalance *balance, const TmNotable *notable)
{
    TmScenario *scenario = tm_scenario_copy_setup(balance->setups[notable->moment.variant]);
    g_autoptr(TmGame) game = tm_balance_start_game(scenario);
    g_auto(TmDealer) dealer = tm_dealer_new(&balance->plan.bot, game);
    tm_dealer_shuffle(&dealer, balance->plan.seed, notable->moment.game);
    scenario->title = g_strdup(notable->title);
    for (guint actions = 1; !tm_game_is_over(game); actions++) {
        TmAction action = tm_dealer_next(&dealer, game);
        tm_record_action(scenario, scenario->play, game, &action);
        tm_game_apply(game, &action);
        if (actions == notable->moment.actions)
            add_note(scenario->play, game, notable->text);
    }
    tm_record_scores(scenario, scenario->play, game);
    return scenario;
}
