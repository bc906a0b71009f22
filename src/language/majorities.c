/* Declared changes to who scores a feature. */
#include "engine/scoring.h"
#include "language/effects.h"
#include "language/rules.h"

/* While one of these rules is worked out, its formulas see the majority without them. */
static _Thread_local gboolean is_counting;

/* Gives what the rule's formula comes to for each of the players, or 0 where it does not apply. */
static void measure(const TmGame *game, TmSegmentId feature, const TmRule *rule, guint players,
                    int values[TM_MAX_PLAYERS])
{
    GArray *traces = g_steal_pointer(&tm_traces);
    is_counting = TRUE;
    TM_FOREACH_BIT (player, players) {
        TmSubject subject = {game, tm_thing_of_feature(feature), .player = (TmPlayer)player};
        values[player] = tm_rule_applies(rule, &subject) ? tm_effect_amount(&subject, rule->clause) : 0;
    }
    is_counting = FALSE;
    tm_traces = traces;
}

static void adjust_strengths(const TmGame *game, TmSegmentId feature, int *strengths, gconstpointer data)
{
    TM_FOREACH_RULE (rule, (const GArray *)data) {
        if (is_counting || rule->clause->change != TM_MAJORITY_STRENGTH)
            continue;
        guint players = 0;
        int more[TM_MAX_PLAYERS];
        TM_FOREACH_PIECE (piece, game)
            if (tm_piece_is_on(game, piece, feature) && tm_piece_is_follower(game, piece))
                players |= TM_BIT(piece->player);
        measure(game, feature, rule, players, more);
        TM_FOREACH_BIT (player, players)
            strengths[player] = MAX(0, tm_formula_clamp((gint64)strengths[player] + more[player]));
    }
}

/* Those of the tied players that the rule leaves. */
static guint break_tie(const TmGame *game, TmSegmentId feature, const TmRule *rule, guint tied)
{
    if (rule->clause->change != TM_MAJORITY_TIEBREAK || !(tied & (tied - 1)))
        return tied;
    int ranks[TM_MAX_PLAYERS];
    measure(game, feature, rule, tied, ranks);
    TM_FOREACH_BIT (player, tied)
        ranks[player] += TM_MAX_FORMULA_VALUE + 1;
    return tm_strongest(tied, ranks);
}

static void adjust_winners(const TmGame *game, TmSegmentId feature, guint players, guint *winners,
                           gconstpointer data)
{
    if (is_counting)
        return;
    TM_FOREACH_RULE (rule, (const GArray *)data)
        *winners = break_tie(game, feature, rule, *winners);
    TM_FOREACH_RULE (rule, (const GArray *)data) {
        guint others = rule->clause->change == TM_MAJORITY_WINS ? players & ~*winners : 0;
        int wins[TM_MAX_PLAYERS];
        measure(game, feature, rule, others, wins);
        TM_FOREACH_BIT (player, others)
            *winners |= wins[player] ? TM_BIT(player) : 0;
    }
}

static void tell_winner(const TmGame *game, TmSegmentId feature, const TmRule *rule, TmPlayer player)
{
    TmSubject subject = {game, tm_thing_of_feature(feature), .player = player};
    TmEvent *event = tm_clause_event(&subject, rule->clause, "tiebreak");
    TM_FOREACH_PIECE (piece, game)
        if (piece->player == player && tm_piece_is_on(game, piece, feature))
            tm_event_add_figure(event, TM_ROLE_PRESENT, tm_piece_figure(game, piece));
    tm_game_emit(game, event);
}

static void tell_broken_ties(TmGame *game, const TmScoring *scoring, gconstpointer data)
{
    if (!game->listener)
        return;
    int strengths[TM_MAX_PLAYERS];
    guint players = tm_feature_strengths(game, scoring->feature, strengths);
    guint tied = tm_strongest(players, strengths);
    TM_FOREACH_RULE (rule, (const GArray *)data) {
        guint left = break_tie(game, scoring->feature, rule, tied);
        TM_FOREACH_BIT (player, left == tied ? 0 : left)
            tell_winner(game, scoring->feature, rule, (TmPlayer)player);
        tied = left;
    }
}

static gpointer prepare(TmRuleset *rules, const TmModule *module)
{
    return tm_rules_collect(rules, TM_CLAUSE_MAJORITY, TM_UNSET);
}

const TmModule tm_module_majorities = {
    .after = TM_NAMES("values"),
    .prepare = prepare,
    .release = (GDestroyNotify)g_array_unref,
    .hooks = {.adjust_strengths = adjust_strengths,
              .adjust_winners = adjust_winners,
              .before_scoring = tell_broken_ties},
};
