/* Plays one game, and takes readings from its events. */
#include "reports/private.h"

#include "language/bans.h"
#include "words/nouns.h"

TmGame *tm_balance_start_game(const TmScenario *setup)
{
    g_autoptr(TmRuleset) rules = tm_scenario_rules(setup);
    return tm_game_new_start(rules);
}

typedef struct {
    TmGameTally *tally;
    TmMoment now;
    guint n_players;
    TmRecord deficits[TM_MAX_PLAYERS]; /* How far each has been behind, between turns */
} Observer;

static TmMeter *add(Observer *self, TmTopic topic, const char *id, double amount)
{
    TmMeter *meter = tm_game_tally_meter(self->tally, topic, id);
    meter->readings[TM_AMOUNT(self->now.variant)] += amount;
    return meter;
}

static void count_turn(Observer *self, TmTopic topic, const char *rule)
{
    TmMeter *meter = tm_game_tally_meter(self->tally, topic, rule);
    if (meter->last_turn == self->tally->turns)
        return;
    meter->last_turn = self->tally->turns;
    meter->readings[TM_AMOUNT(self->now.variant)]++;
    tm_record_challenge(&meter->first[self->now.variant], (TmRecord){1, self->now});
}

/* A term that a rule adds or changes goes to that rule, and the rest to the event's. */
static void count_award(Observer *self, const char *rule, const TmAward *award)
{
    double rest = award->points;
    for (const TmTerm *term = award->sum.terms; term < award->sum.terms + award->sum.n_terms; term++) {
        if (!term->rule)
            continue;
        double points = (double)term->count * term->rate;
        count_turn(self, TM_TOPIC_USES, term->rule);
        if (points != 0)
            add(self, TM_TOPIC_POINTS, term->rule, points / self->n_players);
        rest -= points;
    }
    if (rest != 0)
        add(self, TM_TOPIC_POINTS, rule, rest / self->n_players);
}

static void count_completion(Observer *self, const TmGame *game, const TmEvent *event)
{
    gboolean completed = g_str_equal(event->what, "completed");
    const TmFact *subject = tm_event_find(event, TM_ROLE_SUBJECT);
    if (!subject || (!completed && !g_str_equal(event->what, "final")))
        return;
    const TmTerrain *terrain = tm_terrain_at(game, subject->at.spot);
    if (terrain && terrain->shape != TM_SHAPE_FIELD)
        add(self, TM_TOPIC_COMPLETION, terrain->name, completed ? 100 : 0)
            ->readings[TM_OUT_OF(self->now.variant)]++;
}

/* Whether the event is the base game's, or tells that a rule did nothing. */
static gboolean is_routine(const TmEvent *event)
{
    static const char *const rules[] = {"tile.draw",   "tile.place", "deploy.figure",
                                        "score.road",  "score.city", "score.monastery",
                                        "score.field", "turn.pass",  NULL};
    return g_strv_contains(rules, event->rule) || g_str_equal(event->what, "unused") ||
           g_str_equal(event->what, "unclaimed");
}

static int best_other_score(const Observer *self, const TmGame *game, TmPlayer player)
{
    int best = self->n_players > 1 ? -TM_SCORE_BOUND : tm_game_score(game, player);
    for (TmPlayer other = 0; other < self->n_players; other++)
        if (other != player)
            best = MAX(best, tm_game_score(game, other));
    return best;
}

static gint64 lead_of(const Observer *self, const TmGame *game, TmPlayer player)
{
    return (gint64)tm_game_score(game, player) - best_other_score(self, game, player);
}

static void begin_turn(Observer *self, const TmGame *game)
{
    TmMoment before = self->now;
    before.actions--;
    self->tally->turns++;
    for (TmPlayer player = 0; player < self->n_players; player++)
        tm_record_challenge(&self->deficits[player], (TmRecord){-lead_of(self, game, player), before});
}

static void on_event(const TmGame *game, TmEvent *event, gpointer data)
{
    Observer *self = data;
    if (g_str_equal(event->rule, "turn.begin") || g_str_equal(event->rule, "game.end"))
        begin_turn(self, game);
    else if (g_str_equal(event->rule, "tile.discard"))
        add(self, TM_TOPIC_DISCARDS, "discards", 1);
    else if (!is_routine(event))
        count_turn(self, TM_TOPIC_USES, event->rule);
    for (guint i = 0; i < event->awards->len; i++)
        count_award(self, event->rule, &g_array_index(event->awards, TmAward, i));
    if (event->awards->len > 0)
        count_completion(self, game, event);
}

/* A bot never tries what is forbidden, so no event tells of it. */
static void count_bans(Observer *self, const TmGame *game, const TmAction *action)
{
    g_autoptr(GPtrArray) rules = tm_game_find_effective_bans(game, action);
    for (guint i = 0; i < rules->len; i++)
        count_turn(self, TM_TOPIC_BANS, rules->pdata[i]);
}

/* In per cent. */
static double share_of_win(const Observer *self, const TmGame *game, TmPlayer player)
{
    guint winners = 0;
    for (TmPlayer other = 0; other < self->n_players; other++)
        winners += lead_of(self, game, other) >= 0;
    return lead_of(self, game, player) >= 0 ? 100.0 / MAX(winners, 1) : 0;
}

static void count_wins(Observer *self, const TmGame *game)
{
    static const char *const seats[TM_MAX_PLAYERS] = {"1", "2", "3", "4", "5", "6"};
    for (TmPlayer player = 0; player < self->n_players; player++) {
        gint64 lead = lead_of(self, game, player);
        double rivals = self->n_players - 1;
        add(self, TM_TOPIC_WINS, seats[player], share_of_win(self, game, player));
        add(self, TM_TOPIC_SCORES, "margin", (double)MAX(lead, 0));
        add(self, TM_TOPIC_SCORES, "first-lead", tm_game_score(game, player) / (player == 0 ? 1 : -rivals));
        if (lead > 0 && self->now.variant == TM_AFTER)
            tm_record_challenge(&self->tally->swing, self->deficits[player]);
    }
}

static void count_scores(Observer *self, const TmGame *game)
{
    for (TmPlayer player = 0; player < self->n_players; player++) {
        int score = tm_game_score(game, player);
        add(self, TM_TOPIC_SCORES, "mean", (double)score / self->n_players);
        tm_game_tally_count_score(self->tally, self->now.variant, score, 1);
        if (self->now.variant == TM_AFTER)
            tm_record_challenge(&self->tally->highest, (TmRecord){score, self->now});
    }
}

/* Another game on the same deck, with the stronger bot in each seat by turns. */
static void test_skill(Observer *self, const TmGame *start, TmBench *bench, guint64 seed)
{
    TmPlayer seat = (TmPlayer)(self->now.game % self->n_players);
    TmBot *displaced = bench->weaker.seats[seat];
    g_autoptr(TmGame) game = tm_game_copy(start);
    bench->weaker.seats[seat] = bench->stronger;
    tm_dealer_shuffle(&bench->weaker, seed, self->now.game);
    tm_dealer_play_out(&bench->weaker, game);
    bench->weaker.seats[seat] = displaced;
    add(self, TM_TOPIC_SKILL, "stronger", share_of_win(self, game, seat));
}

void tm_observe_game(TmGameTally *tally, const TmGame *start, TmBench *bench, guint64 seed, TmMoment game)
{
    Observer observer = {
        .tally = tally, .now = game, .n_players = tm_ruleset_n_players(tm_game_rules(start))};
    TmAppraiser appraiser = {tally, bench->thinker, .variant = game.variant};
    g_autoptr(TmGame) played = tm_game_copy(start);
    g_autoptr(GPtrArray) bans = tm_ruleset_list_bans(tm_game_rules(start));
    guint64 course = 0;
    /* One that never takes effect is news too. */
    for (guint i = 0; i < bans->len; i++)
        tm_game_tally_meter(tally, TM_TOPIC_BANS, bans->pdata[i]);
    tm_dealer_shuffle(&bench->dealer, seed, game.game);
    tm_game_listen(played, on_event, &observer);
    while (!tm_game_is_over(played)) {
        TmAction action = tm_dealer_next(&bench->dealer, played);
        if (bench->thinker)
            tm_appraiser_see(&appraiser, played, &action);
        if (!tm_spot_is_nowhere(action.target.spot))
            course = tm_hash_mix(course, tm_figure_key(action.target) + action.value);
        observer.now.actions++;
        if (bans->len > 0)
            count_bans(&observer, played, &action);
        tm_game_apply(played, &action);
    }
    for (TmPlayer player = 0; player < observer.n_players; player++)
        course = tm_hash_mix(course, (guint64)tm_game_score(played, player));
    tally->courses[game.variant] = course;
    count_scores(&observer, played);
    if (observer.n_players > 1)
        count_wins(&observer, played);
    if (observer.n_players > 1 && bench->stronger)
        test_skill(&observer, start, bench, seed);
}
