#include "language/effects.h"

#include "language/run.h"

#include "engine/pending.h"
#include "language/rules.h"

/* Tokens that one effect puts on one thing. */
#define MOST_PUT 100

/* One effect at work. */
typedef struct {
    TmGame *game;
    const TmSubject *subject;
    const TmClause *effect;
    const TmComponent *component;
    const TmThing *targets;
    guint n_targets;
    const GArray *options;
} Job;

/* An action's own sentence is for taking it, and a trigger's for all that it does to its own player. */
TmEvent *tm_clause_event(const TmSubject *subject, const TmClause *clause, const char *what)
{
    TmEvent *event = tm_game_event(subject->game, clause->rule, what, subject->player);
    if (!event)
        return NULL;
    const TmClause *rule = tm_clause_root(clause);
    const TmClause *speaker =
        clause->say || rule->kind == TM_CLAUSE_ACTION || subject->is_other ? clause : rule;
    event->text = speaker->say;
    event->speaker = speaker->say ? speaker : NULL;
    event->name = clause->name;
    event->precedes_pay = rule->kind == TM_CLAUSE_TRIGGER && rule->when == TM_WHEN_COMPLETED &&
                          subject->it.kind == TM_THING_FEATURE && subject->scoring &&
                          (clause == rule || clause == rule->children->pdata[0]);
    g_autoptr(GArray) closed =
        speaker->say && speaker->hatch.kind ? tm_select_place(subject, speaker->hatch, TRUE) : NULL;
    for (guint i = 0; closed && i < closed->len; i++)
        if (g_array_index(closed, TmThing, i).segment)
            tm_thing_note(subject->game, tm_thing_of_feature(g_array_index(closed, TmThing, i).segment),
                          event, TM_ROLE_SUBJECT);
    if (!closed)
        tm_thing_note(subject->game, subject->it, event, TM_ROLE_SUBJECT);
    g_autoptr(GArray) shown =
        speaker->say && speaker->show.kind ? tm_select_place(subject, speaker->show, TRUE) : NULL;
    for (guint i = 0; shown && i < shown->len; i++)
        tm_thing_note(subject->game, g_array_index(shown, TmThing, i), event, TM_ROLE_SHOWN);
    return event;
}

static TmEvent *begin(const Job *job, const char *what)
{
    TmEvent *event = tm_clause_event(job->subject, job->effect, what);
    for (guint i = 0; event && job->options && i < job->options->len; i++)
        tm_thing_note(job->game, g_array_index(job->options, TmThing, i), event, TM_ROLE_OPTION);
    return event;
}

/* Tells the listener, unless nothing has come of it. */
static void finish(const Job *job, TmEvent *event, int number)
{
    if (event && number == 0) {
        tm_event_unref(event);
    } else if (event) {
        event->number = number;
        tm_game_emit(job->game, event);
    }
}

int tm_effect_amount(const TmSubject *subject, const TmClause *effect)
{
    return effect->amount ? tm_subject_evaluate(subject, effect, effect->amount->root) : 1;
}

const TmComponent *tm_clause_component(const TmGame *game, const TmClause *clause)
{
    if (clause->named)
        return clause->named->kind == TM_CLAUSE_CARD ? clause->named->parent->runtime
                                                     : clause->named->runtime;
    return clause->name && clause->kind != TM_CLAUSE_DEPLOY
               ? tm_ruleset_find_component(game->rules, clause->name)
               : NULL;
}

/* Points and tokens in hand */

/* The sum tells what a formula has counted, where that makes up the points. */
static void award_points(TmGame *game, const TmSubject *subject, const TmClause *clause, int points,
                         TmEvent *event)
{
    TmAward award = {subject->player, .wins = TRUE, .points = points};
    if (event && clause->kind == TM_CLAUSE_POINTS)
        tm_subject_itemize(subject, clause->amount, clause->rule, &award.sum);
    if (tm_sum_total(&award.sum) != points)
        award.sum = (TmSum){1, {{"point", 1, points, clause->rule}}};
    tm_award_pass_on(game, subject, &award, event);
    if (event)
        event->number = points;
}

void tm_give_points(TmGame *game, const TmSubject *subject, const TmClause *clause, int points)
{
    if (points == 0)
        return;
    TmEvent *event = tm_clause_event(subject, clause, TM_WHAT_POINTS);
    award_points(game, subject, clause, points, event);
    tm_game_emit(game, event);
}

static int count_stock(const TmGame *game, const TmComponent *token)
{
    int stock = (int)tm_ruleset_component(game->rules, token)->count;
    if (stock == 0)
        return TM_MAX_FORMULA_VALUE;
    for (TmPlayer player = 0; player < game->rules->n_players; player++)
        stock -= tm_game_value(game, token, player);
    return MAX(0, stock - (int)tm_chits_count(game, token));
}

void tm_give_tokens(TmGame *game, const TmSubject *subject, const TmClause *clause, int amount)
{
    const TmComponent *token = amount ? tm_clause_component(game, clause) : NULL;
    if (!token)
        return;
    int before = tm_game_value(game, token, subject->player);
    tm_game_add_value(game, token, subject->player, MIN(amount, count_stock(game, token)));
    finish(&(Job){.game = game}, tm_clause_event(subject, clause, "give"),
           tm_game_value(game, token, subject->player) - before);
}

/* A sentence that names them all is said once. */
static gboolean is_told_together(const TmClause *effect)
{
    return effect->kind == TM_CLAUSE_POINTS && effect->say && strstr(effect->say, "{awarded");
}

static int compare_seats(gconstpointer a, gconstpointer b, gpointer game)
{
    TmPlayer active = ((const TmGame *)game)->state->active;
    return (guint8)(((const TmAward *)a)->player - active) - (guint8)(((const TmAward *)b)->player - active);
}

/* The amount is worked out for each of them. */
static void give(const Job *job)
{
    const TmClause *effect = job->effect;
    guint players = effect->audience == TM_UNSET
                        ? TM_BIT(job->subject->player)
                        : tm_subject_audience(job->subject, (TmAudience)effect->audience);
    TmEvent *shared = is_told_together(effect) ? begin(job, TM_WHAT_POINTS) : NULL;
    TM_FOREACH_BIT (player, players) {
        TmSubject subject = *job->subject;
        subject.is_other |= subject.player != (TmPlayer)player;
        subject.player = (TmPlayer)player;
        int amount = tm_trace(&subject, TM_TRACE_EFFECT, effect, tm_effect_amount(&subject, effect));
        if (shared && amount != 0)
            award_points(job->game, &subject, effect, amount, shared);
        else
            (effect->kind == TM_CLAUSE_POINTS ? tm_give_points : tm_give_tokens)(job->game, &subject, effect,
                                                                                 amount);
    }
    if (shared)
        g_array_sort_with_data(shared->awards, compare_seats, job->game);
    finish(job, shared, shared ? shared->number : 0);
}

static void grant_turn(const Job *job)
{
    TmState *state = job->game->state;
    if (job->subject->player != state->active || (state->is_bonus_turn && !job->effect->again) ||
        state->bonus_turn_due)
        return;
    state->bonus_turn_due = true;
    finish(job, begin(job, "extra-turn"), 1);
}

static const TmComponent missed_turns = {TM_NUMBER("turns-to-miss", 9, 0), .kind = TM_COMPONENT_COUNTER,
                                         .per_player = TRUE};

static void skip_turn(const Job *job)
{
    tm_game_add_value(job->game, &missed_turns, job->subject->player, 1);
    finish(job, begin(job, "skip-turn"), 1);
}

static gboolean loses_turn(TmGame *game, gconstpointer data)
{
    gboolean loses = tm_game_value(game, &missed_turns, game->state->active) > 0;
    tm_game_add_value(game, &missed_turns, game->state->active, -loses);
    return loses;
}

const TmModule tm_module_missed_turns = {.components = (const TmComponent *const[]){&missed_turns, NULL},
                                         .hooks = {.loses_turn = loses_turn}};

/* Figures */

static TmPiece *find_piece(const TmGame *game, TmThing figure)
{
    return figure.kind == TM_THING_FIGURE ? tm_pieces_find(game, tm_thing_name(game, figure)) : NULL;
}

static void send_home(const Job *job)
{
    TmGame *game = job->game;
    const TmHook *prison = job->effect->is_captive ? TM_FIRST_HOOK(game->rules, takes_prisoner) : NULL;
    TmEvent *event = begin(job, job->effect->for_good ? "remove" : "return");
    for (guint i = 0; i < job->n_targets; i++) {
        TmThing figure = job->targets[i];
        tm_piece_return(game, find_piece(game, figure), event);
        if (prison && figure.player != game->state->active && game->rules->figures[figure.figure]->follower) {
            prison->calls->takes_prisoner(game, (TmFigure){TM_NOWHERE, figure.player, figure.figure},
                                          prison->data);
            if (event)
                event->what = "capture";
        }
        game->state->supply[figure.player][figure.figure] -= job->effect->for_good;
        game->state->lost[figure.player][figure.figure] += job->effect->for_good;
    }
    finish(job, event, (int)job->n_targets);
}

gboolean tm_effect_lands_follower(const TmSubject *subject, const TmClause *effect)
{
    return effect->kind == TM_CLAUSE_DEPLOY && subject->it.kind == TM_THING_TILE &&
           subject->it.figure != TM_NO_FIGURE && !tm_clause_written(effect, "figure");
}

static TmFigureKind arriving_kind(const TmSubject *subject, const TmClause *effect, TmThing target)
{
    if (effect->kind == TM_CLAUSE_MOVE || tm_effect_lands_follower(subject, effect))
        return subject->it.figure;
    return tm_clause_picks_follower(effect) ? target.figure
                                            : tm_ruleset_find_figure(subject->game->rules, effect->name);
}

/* Nothing goes onto a feature that has been paid already, where it would stay for ever; nor onto a landmark
 * that is reserved or never scored, unless the effect names it. */
static gboolean may_arrive(const TmSubject *subject, const TmClause *effect, TmThing target)
{
    TmSegmentId segment = target.segment;
    const TmGame *game = subject->game;
    gboolean moves = effect->kind == TM_CLAUSE_MOVE;
    TmArrival arrival = {moves ? TM_ARRIVAL_CARRY : TM_ARRIVAL_PUT, segment,
                         moves ? subject->it.player : subject->player,
                         arriving_kind(subject, effect, target)};
    const TmTerrainRules *terrain = &game->rules->terrains[game->segments[segment].terrain];
    if (arrival.kind == TM_NO_FIGURE ||
        (!effect->on && terrain->terrain->shape == TM_SHAPE_LANDMARK &&
         (terrain->is_reserved || !terrain->score_rule)) ||
        (moves ? !find_piece(game, subject->it) || segment == subject->it.segment
               : game->state->supply[arrival.player][arrival.kind] == 0))
        return FALSE;
    gboolean is_unpaid = tm_feature_is_in_play(game, segment);
    for (guint i = game->state->n_paid; i < game->state->n_completed; i++)
        is_unpaid |= tm_feature_id(game, game->state->completed[i]) == tm_feature_id(game, segment);
    const TmFigureType *type = game->rules->figures[arrival.kind];
    return is_unpaid && !type->on_corner && tm_rules_admit(game, &arrival, NULL) &&
           (type->follower ? tm_terrain_admits(game, &arrival, NULL)
                           : tm_figure_type_suits(type, tm_segment_type(game, segment)->terrain));
}

static void deploy(const Job *job)
{
    TmGame *game = job->game;
    for (guint i = 0; i < job->n_targets && may_arrive(job->subject, job->effect, job->targets[i]); i++) {
        TmSegmentId segment = job->targets[i].segment;
        TmFigure figure = {tm_segment_spot(game, segment), job->subject->player,
                           arriving_kind(job->subject, job->effect, job->targets[i])};
        TmEvent *event = begin(job, "deploy");
        tm_pieces_add(game, figure, segment);
        if (tm_effect_lands_follower(job->subject, job->effect) &&
            job->subject->it.site != job->targets[i].site)
            tm_event_add_cell(event, TM_ROLE_FROM, game->sites[job->subject->it.site].cell, 0);
        tm_event_add_figure(event, TM_ROLE_TO, figure);
        finish(job, event, 1);
        TmPiece piece = game->pieces[game->state->n_pieces - 1];
        TM_FOREACH_HOOK (row, game->rules, deployed)
            if (tm_effect_lands_follower(job->subject, job->effect))
                row->calls->deployed(game, &piece, row->data);
    }
}

static void move(const Job *job)
{
    TmPiece *piece = find_piece(job->game, job->subject->it);
    TmEvent *event = begin(job, "move");
    tm_event_add_figure(event, TM_ROLE_FROM, tm_piece_figure(job->game, piece));
    tm_piece_move(job->game, piece, job->targets[0].segment);
    tm_event_add_figure(event, TM_ROLE_TO, tm_piece_figure(job->game, piece));
    finish(job, event, 1);
}

static gboolean is_scoring(const Job *job, const TmPiece *piece, TmSegmentId feature)
{
    return tm_piece_is_on(job->game, piece, feature) &&
           (!job->effect->is_alone || tm_clause_takes_piece(job->effect, job->subject, piece));
}

/* Only on a completed feature, whose figures are about to go home. */
static void hold(const Job *job)
{
    TmGame *game = job->game;
    const TmScoring *scoring = job->subject->scoring;
    if (!scoring || scoring->final || tm_feature_is_in_play(game, scoring->feature))
        return;
    TM_FOREACH_PIECE (piece, game)
        if (tm_piece_is_follower(game, piece) && tm_piece_is_on(game, piece, scoring->feature))
            piece->stance = TM_STANCE_LINGERING;
}

static void score_feature(const Job *job, TmSegmentId feature)
{
    TmGame *game = job->game;
    TmScoring scoring = {feature, .completed = !tm_feature_is_in_play(game, feature)};
    int strengths[TM_MAX_PLAYERS];
    guint players = tm_feature_strengths(game, feature, strengths);
    tm_game_before_scoring(game, &scoring);
    TmSubject about = tm_subject_turn_to(job->subject, tm_thing_of_feature(feature));
    guint winners = job->effect->is_alone ? 0 : tm_feature_winners(game, feature, players, strengths);
    TM_FOREACH_PIECE (piece, game)
        winners |= job->effect->is_alone && is_scoring(job, piece, feature) ? TM_BIT(piece->player) : 0;
    TmEvent *event = tm_clause_event(&about, job->effect, winners ? "score" : "score-unclaimed");
    TM_FOREACH_BIT (player, winners)
        tm_scoring_pay(game, scoring, (TmPlayer)player, strengths[player], event);
    TM_FOREACH_PIECE_BACKWARDS (piece, game)
        if (!job->effect->stays && is_scoring(job, piece, feature) && !tm_piece_type(game, piece)->aloof &&
            !tm_piece_type(game, piece)->permanent)
            tm_piece_return(game, piece, event);
    finish(job, event, players || job->options);
}

static void score(const Job *job)
{
    for (guint i = 0; i < job->n_targets; i++)
        score_feature(job, tm_feature_id(job->game, job->targets[i].segment));
}

/* Things on the board */

static TmChit chit_on(const TmGame *game, TmThing thing)
{
    TmChit chit = thing.segment ? tm_chit_on_segment(game, thing.segment) : tm_chit_on_tile(thing.site);
    if (thing.kind == TM_THING_FIGURE)
        return tm_chit_on_piece(
            game, &(TmPiece){thing.segment, thing.player, thing.figure, thing.corner, TM_STANCE_STANDING});
    return chit;
}

/* A link has two ends, on different parts. */
static gboolean may_put(const TmSubject *subject, const TmComponent *token, TmThing target)
{
    const TmGame *game = subject->game;
    guint ends = 0;
    TM_FOREACH_CHIT (chit, game, token) {
        if (token->links && tm_chit_segment(game, chit) == target.segment)
            return FALSE;
        ends += token->links && (!token->owned || chit->player == subject->player);
    }
    return ends < 2 &&
           (token->owned ? tm_game_value(game, token, subject->player) > 0 : tm_chits_has_room(game, token));
}

static void put(const Job *job)
{
    TmGame *game = job->game;
    const TmComponent *token = job->component;
    int amount = MIN(tm_effect_amount(job->subject, job->effect), MOST_PUT);
    int total = 0;
    TmEvent *event = begin(job, "put");
    for (guint i = 0; i < job->n_targets; i++) {
        TmChit chit = chit_on(game, job->targets[i]);
        int count = 0;
        chit.player = token->owned ? job->subject->player : chit.player;
        for (; count < amount && may_put(job->subject, token, job->targets[i]); count++) {
            tm_game_add_value(game, token, job->subject->player, -token->owned);
            if (!tm_chits_add(game, token, chit))
                break;
        }
        tm_thing_note(game, job->targets[i], count > 0 ? event : NULL, TM_ROLE_TO);
        total += count;
    }
    finish(job, event, total);
}

/* Of those in players' colours, a player takes only their own. */
static gboolean may_take(const TmSubject *subject, const TmComponent *token, TmThing target,
                         const TmChit *chit)
{
    return tm_thing_bears(subject->game, target, chit) && (!token->owned || chit->player == subject->player);
}

static void take(const Job *job)
{
    TmGame *game = job->game;
    int amount = job->effect->amount ? tm_effect_amount(job->subject, job->effect) : G_MAXINT;
    int total = 0;
    TmEvent *event = begin(job, job->effect->keeps ? "take" : "clear");
    for (guint i = 0; i < job->n_targets; i++) {
        int before = total;
        TM_FOREACH_CHIT_BACKWARDS (chit, game, job->component) {
            if (total < amount && may_take(job->subject, job->component, job->targets[i], chit)) {
                tm_chit_remove(game, chit);
                total++;
            }
        }
        tm_thing_note(game, job->targets[i], total > before ? event : NULL, TM_ROLE_FROM);
    }
    tm_game_add_value(game, job->component, job->subject->player, job->effect->keeps ? total : 0);
    finish(job, event, total);
}

static void send(const Job *job)
{
    TmEvent *event = begin(job, "send");
    const TmChit *chit = tm_chits_first(job->game, job->component);
    if (chit)
        tm_event_add_cell(event, TM_ROLE_FROM, job->game->sites[chit->site].cell, 0);
    tm_chits_put(job->game, job->component, chit_on(job->game, job->targets[0]));
    tm_thing_note(job->game, job->targets[0], event, TM_ROLE_TO);
    finish(job, event, 1);
}

static void withdraw(const Job *job)
{
    TmChit *chit = tm_chits_first(job->game, job->component);
    if (!chit)
        return;
    TmEvent *event = begin(job, "withdraw");
    tm_event_add_cell(event, TM_ROLE_FROM, job->game->sites[chit->site].cell, 0);
    tm_chit_remove(job->game, chit);
    finish(job, event, 1);
}

/* Memory */

/* Takes away the chits that hold the thing's number, and returns that. */
static int clear_number(const Job *job, TmThing holder)
{
    int number = 0;
    TM_FOREACH_CHIT_BACKWARDS (chit, job->game, job->component) {
        if (tm_thing_bears(job->game, holder, chit)) {
            number = tm_formula_clamp((gint64)number + chit->number);
            tm_chit_remove(job->game, chit);
        }
    }
    return number;
}

static void tell_number(const Job *job, int before, int after)
{
    TmEvent *event = before != after && job->component->lasts == TM_LASTS_GAME ? begin(job, "set") : NULL;
    if (event)
        event->number = after;
    tm_game_emit(job->game, event);
}

/* A counter for each tile, say, changes on every tile of what the rule is about. */
static void set_counter(const Job *job)
{
    TmGame *game = job->game;
    int amount = tm_effect_amount(job->subject, job->effect);
    gboolean adds = job->effect->change != 0;
    if (!job->component->numbered) {
        int before = tm_game_value(game, job->component, job->subject->player);
        tm_game_set_value(game, job->component, job->subject->player, amount + (adds ? before : 0));
        tell_number(job, before, tm_game_value(game, job->component, job->subject->player));
        return;
    }
    TmClause here = {
        .kind = TM_CLAUSE_SELECT, .what = job->effect->named->what, .from = {.kind = TM_PLACE_IT}};
    here.figures = here.what == TM_THING_FIGURE ? (char *[]){NULL} : NULL;
    g_autoptr(GArray) holders = tm_select(job->subject, &here);
    for (guint i = 0; i < holders->len; i++) {
        TmChit chit = chit_on(game, g_array_index(holders, TmThing, i));
        int before = clear_number(job, g_array_index(holders, TmThing, i));
        chit.number = MAX(0, tm_formula_clamp((gint64)amount + (adds ? before : 0)));
        if (chit.number)
            tm_chits_add(game, job->component, chit);
        tell_number(job, before, chit.number);
    }
}

static void award(const Job *job)
{
    gboolean keeps = job->effect->keeps;
    gboolean changes = FALSE;
    for (TmPlayer player = 0; player < job->game->rules->n_players; player++) {
        int holds = keeps && player == job->subject->player;
        changes |= tm_game_value(job->game, job->component, player) != holds;
        tm_game_set_value(job->game, job->component, player, holds);
    }
    finish(job, begin(job, keeps ? "award" : "resign"), changes);
}

/* Chance */

TmChit *tm_effect_card(const TmSubject *subject, const TmClause *effect)
{
    const TmComponent *deck = tm_clause_component(subject->game, effect);
    TM_FOREACH_CHIT (chit, subject->game, deck)
        if (chit->holder == subject->player && chit->number == tm_component_find_face(deck, effect->name))
            return chit;
    return NULL;
}

static void discard(const Job *job)
{
    TmChit *card = tm_effect_card(job->subject, job->effect);
    if (card)
        tm_chit_move(job->game, card, tm_chit_held_by(TM_NO_PLAYER));
    finish(job, begin(job, "discard"), card != NULL);
}

static void shuffle(const Job *job)
{
    int count = 0;
    TM_FOREACH_CHIT_BACKWARDS (chit, job->game, job->component) {
        if (chit->holder == TM_NO_PLAYER) {
            tm_chit_remove(job->game, chit);
            count++;
        }
    }
    finish(job, begin(job, "shuffle"), count);
}

static void ask_chance(const Job *job)
{
    if (job->effect->kind == TM_CLAUSE_ROLL)
        tm_game_roll(job->game, job->component);
    else if (job->effect->kind == TM_CLAUSE_DRAW)
        tm_game_deal_card(job->game, job->component, job->effect->keeps ? job->subject->player : TM_NO_PLAYER,
                          tm_thing_name(job->game, job->subject->it));
    else
        tm_draw_tiles(job->game, job->subject, job->effect);
}

static void tell(const Job *job)
{
    finish(job, begin(job, "tell"), 1);
}

/* Each part once for each kind of follower. */
static GArray *pair_with_followers(const TmRuleset *rules, GArray *parts)
{
    GArray *pairs = g_array_new(FALSE, FALSE, sizeof(TmThing));
    for (guint i = 0; i < parts->len; i++) {
        TmThing pair = g_array_index(parts, TmThing, i);
        for (pair.figure = 0; pair.figure < rules->n_figures; pair.figure++)
            if (rules->figures[pair.figure]->follower)
                g_array_append_val(pairs, pair);
    }
    g_array_unref(parts);
    return pairs;
}

static gboolean is_target(const TmSubject *subject, const TmClause *effect, TmThing thing)
{
    const TmGame *game = subject->game;
    const TmComponent *token = tm_clause_component(game, effect);
    if (effect->kind == TM_CLAUSE_DEPLOY || effect->kind == TM_CLAUSE_MOVE)
        return may_arrive(subject, effect, thing);
    if (effect->kind == TM_CLAUSE_SCORE)
        return game->rules->terrains[game->segments[thing.segment].terrain].score_rule != NULL;
    if (effect->kind == TM_CLAUSE_SEND && thing.kind == TM_THING_TILE)
        return !tm_site_is_barred(game, thing.site);
    if (effect->kind == TM_CLAUSE_FOR_EACH && effect->pick >= TM_PICK_ANY) {
        TmSubject inner = tm_subject_turn_to(subject, thing);
        return tm_effects_are_possible(&inner, effect);
    }
    if (effect->kind != TM_CLAUSE_TAKE)
        return effect->kind != TM_CLAUSE_PUT || may_put(subject, token, thing);
    TM_FOREACH_CHIT (chit, game, token)
        if (may_take(subject, token, thing, chit))
            return TRUE;
    return FALSE;
}

gboolean tm_effect_takes(const TmSubject *subject, const TmClause *effect, TmThing thing)
{
    TmSubject there = tm_subject_turn_to(subject, thing);
    return (effect->pick == TM_PICK_ALL || tm_effect_may_pick(&there, effect, NULL)) &&
           is_target(subject, effect, thing);
}

GArray *tm_effect_targets(const TmSubject *subject, const TmClause *effect)
{
    GArray *things = tm_select(subject, effect);
    if (tm_clause_picks_follower(effect))
        things = pair_with_followers(subject->game->rules, things);
    for (guint i = things->len; i-- > 0;)
        if (!tm_effect_takes(subject, effect, g_array_index(things, TmThing, i)))
            g_array_remove_index(things, i);
    if (G_UNLIKELY(tm_traces))
        tm_trace_add(subject, (TmTrace){TM_TRACE_SELECTION, .clause = effect}, things);
    return things;
}

void tm_effect_apply(TmGame *game, const TmSubject *subject, const TmClause *effect, const GArray *targets,
                     const GArray *options)
{
    static void (*const doers[TM_N_CLAUSE_KINDS])(const Job *) = {
        [TM_CLAUSE_POINTS] = give,       [TM_CLAUSE_GIVE] = give,
        [TM_CLAUSE_RETURN] = send_home,  [TM_CLAUSE_EXTRA_TURN] = grant_turn,
        [TM_CLAUSE_SCORE] = score,       [TM_CLAUSE_PUT] = put,
        [TM_CLAUSE_TAKE] = take,         [TM_CLAUSE_SEND] = send,
        [TM_CLAUSE_DEPLOY] = deploy,     [TM_CLAUSE_MOVE] = move,
        [TM_CLAUSE_SET] = set_counter,   [TM_CLAUSE_AWARD] = award,
        [TM_CLAUSE_ROLL] = ask_chance,   [TM_CLAUSE_DRAW] = ask_chance,
        [TM_CLAUSE_DISCARD] = discard,   [TM_CLAUSE_SHUFFLE] = shuffle,
        [TM_CLAUSE_HOLD] = hold,         [TM_CLAUSE_SKIP_TURN] = skip_turn,
        [TM_CLAUSE_WITHDRAW] = withdraw, [TM_CLAUSE_DRAW_TILE] = ask_chance,
        [TM_CLAUSE_TELL] = tell,
    };
    if (targets && targets->len == 0)
        return;
    gboolean gives = effect->kind <= TM_CLAUSE_GIVE;
    if (!gives)
        tm_trace(subject, TM_TRACE_EFFECT, effect, 0);
    doers[effect->kind](&(Job){game, subject, effect, gives ? NULL : tm_clause_component(game, effect),
                               targets ? (const TmThing *)targets->data : NULL, targets ? targets->len : 0,
                               options});
}
