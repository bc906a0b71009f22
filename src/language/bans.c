/* Rules that forbid, and one that allows. */
#include "language/bans.h"

#include "language/rules.h"

/* While a ban on scoring, symbols or removing is being judged, its formulas see the board without such bans.
 */
static _Thread_local gboolean is_judging;

/* While the effect of bans is being tested: the rules whose bans have applied, or one that is to be ignored.
 */
static _Thread_local GPtrArray *met_rules;
static _Thread_local const char *waived_rule;

static inline gboolean ban_applies(const TmRule *ban, const TmSubject *subject)
{
    if (!tm_rule_applies(ban, subject))
        return FALSE;
    if (G_LIKELY(!met_rules && !waived_rule) || ban->clause->kind != TM_CLAUSE_FORBID)
        return TRUE;
    if (met_rules && !g_ptr_array_find(met_rules, ban->clause->rule, NULL))
        g_ptr_array_add(met_rules, (gpointer)ban->clause->rule);
    return ban->clause->rule != waived_rule;
}

static gpointer prepare(TmRuleset *rules, const TmModule *module)
{
    return module == &tm_module_sharing
               ? tm_rules_collect(rules, TM_CLAUSE_SHARE, TM_UNSET)
               : tm_rules_collect(rules, TM_CLAUSE_FORBID, (int)(module - tm_ban_modules));
}

static gboolean is_for_arrival(const TmClause *ban, TmArrivalKind how)
{
    gboolean is_from_supply = how == TM_ARRIVAL_DEPLOY || how == TM_ARRIVAL_PUT;
    return ban->how == TM_HOW_ANY ||
           (how != TM_ARRIVAL_SHIFT && how != TM_ARRIVAL_SETUP &&
            (ban->how == TM_UNSET || is_from_supply == (ban->how == TM_HOW_SUPPLY)));
}

/* The ban is looked at again, to show what it counts. Of one rule's parts, the first speaks. */
static void refuse(const TmClause *ban, TmSubject subject, const char *what, TmVerdict *verdict)
{
    if (!verdict || tm_verdict_find(verdict, ban->rule))
        return;
    subject.event = tm_verdict_refuse(verdict, ban->rule, what, subject.player);
    subject.event->text = ban->say;
    subject.event->speaker = ban;
    if (subject.it.segment)
        tm_event_add_feature(subject.event, TM_ROLE_SUBJECT,
                             tm_segment_spot(subject.game, subject.it.segment));
    if (subject.it.segment && ban->ban == TM_BAN_PICKING)
        tm_event_add_followers(subject.event, TM_ROLE_BLAME, subject.game, subject.it.segment);
    if (ban->condition)
        tm_subject_evaluate(&subject, NULL, ban->condition->root);
}

/* Returns whether no ban applies. */
static gboolean judge(const GArray *bans, TmSubject subject, const char *what, TmVerdict *verdict)
{
    gboolean allowed = TRUE;
    TM_FOREACH_RULE (ban, bans) {
        if ((allowed || verdict) && ban_applies(ban, &subject)) {
            allowed = FALSE;
            refuse(ban->clause, subject, what, verdict);
        }
    }
    return allowed;
}

gboolean tm_effect_may_pick(const TmSubject *subject, const TmClause *effect, TmVerdict *verdict)
{
    const TmModuleUse *use = tm_ruleset_use(subject->game->rules, &tm_ban_modules[TM_BAN_PICKING]);
    if (!use || effect->pick == TM_PICK_ALL)
        return TRUE;
    GArray *traces = verdict ? tm_traces : g_steal_pointer(&tm_traces);
    gboolean allowed = TRUE;
    TM_FOREACH_RULE (ban, (const GArray *)use->data) {
        if ((allowed || verdict) && ban->clause->name == tm_clause_root(effect)->id &&
            ban_applies(ban, subject)) {
            allowed = FALSE;
            refuse(ban->clause, *subject, "picking", verdict);
        }
    }
    tm_traces = traces;
    return allowed;
}

static gboolean limits_placement(const TmGame *game, gconstpointer data)
{
    TmSubject in_hand = {game, tm_thing(TM_THING_TILE, 0, 0), .player = game->state->active};
    TM_FOREACH_RULE (ban, (const GArray *)data)
        if (tm_rule_is_about(ban, &in_hand))
            return TRUE;
    return FALSE;
}

static gboolean allows_placement(const TmGame *game, TmSiteId site, TmCell cell, TmRotation rotation,
                                 TmVerdict *verdict, gconstpointer data)
{
    guint32 layout = tm_layout_index(game->state->hand, rotation);
    if (!site || !limits_placement(game, data) || !tm_board_has_room(game, cell) ||
        tm_site_clashes(game, site, &game->rules->layouts[layout]))
        return TRUE;
    TmGame *trial = tm_game_twin(game);
    trial->state->placed = tm_board_lay(trial, cell, layout);
    trial->state->hand = TM_NO_TILE;
    /* The debugger hears of a placement that is being judged, and not of all that are listed. */
    GArray *traces = verdict ? tm_traces : g_steal_pointer(&tm_traces);
    gboolean allowed = judge(
        data,
        (TmSubject){trial, tm_thing(TM_THING_TILE, trial->state->placed, 0), .player = game->state->active},
        "placing", verdict);
    tm_traces = traces;
    return allowed;
}

static TmSubject subject_of(const TmGame *game, const TmArrival *arrival)
{
    TmSubject subject = {game, tm_thing_of_feature(arrival->segment), .player = arrival->player};
    subject.it.figure = arrival->kind;
    return subject;
}

G_NO_INLINE static gboolean judge_arrival(const TmGame *game, const TmArrival *arrival, TmVerdict *verdict,
                                          const GArray *bans)
{
    TmSubject subject = subject_of(game, arrival);
    const char *symbol = bans->len > 0 ? g_array_index(bans, TmRule, 0).common_symbol : NULL;
    gboolean allowed = TRUE;
    if (symbol && !tm_traces && tm_subject_count_symbol(&subject, symbol) == 0)
        return TRUE;
    subject.destination = game->segments[arrival->segment].site;
    TM_FOREACH_RULE (ban, bans) {
        subject.it.site = ban->clause->how == TM_UNSET ? 0 : subject.destination;
        if ((allowed || verdict) && is_for_arrival(ban->clause, arrival->how) && ban_applies(ban, &subject)) {
            allowed = FALSE;
            refuse(ban->clause, subject, "deploying", verdict);
        }
    }
    return allowed;
}

static gboolean allows_arrival(const TmGame *game, const TmArrival *arrival, TmVerdict *verdict,
                               gconstpointer data)
{
    if (!tm_rules_may_concern(data, game, 0, arrival->segment))
        return TRUE;
    return judge_arrival(game, arrival, verdict, data);
}

static gboolean allows_sharing(const TmGame *game, const TmArrival *arrival, gconstpointer data)
{
    return !judge(data, subject_of(game, arrival), NULL, NULL);
}

/* The engine refuses a held feature by itself. This only adds the reason of a rule that might have opened it.
 */
static gboolean explain_sharing(const TmGame *game, const TmArrival *arrival, TmVerdict *verdict,
                                gconstpointer data)
{
    gboolean allowed = TRUE;
    if (!verdict || (arrival->how != TM_ARRIVAL_DEPLOY && arrival->how != TM_ARRIVAL_CLAIM) ||
        !game->rules->figures[arrival->kind]->follower || tm_arrival_has_room(game, arrival))
        return TRUE;
    TmSubject subject = subject_of(game, arrival);
    TM_FOREACH_RULE (share, (const GArray *)data) {
        if (share->clause->say && tm_rule_is_about(share, &subject)) {
            refuse(share->clause, subject, "sharing", verdict);
            allowed = FALSE;
        }
    }
    return allowed;
}

static gboolean spares(const TmClause *ban, const char *symbol)
{
    return symbol && ban->spared && g_strv_contains((const char *const *)ban->spared, symbol);
}

/* The first that applies to the thing and does not spare the symbol, which may be NULL. */
G_NO_INLINE static const TmClause *find_ban(const TmGame *game, TmThing thing, const GArray *bans,
                                            const char *symbol)
{
    const TmClause *found = NULL;
    if (is_judging)
        return NULL;
    TmSubject subject = {game, thing, .player = thing.player};
    GArray *traces = g_steal_pointer(&tm_traces);
    is_judging = TRUE;
    TM_FOREACH_RULE (ban, bans)
        if (!found && !spares(ban->clause, symbol) && ban_applies(ban, &subject))
            found = ban->clause;
    is_judging = FALSE;
    tm_traces = traces;
    return found;
}

static gboolean bans_feature(const TmGame *game, TmSegmentId feature, gconstpointer data)
{
    return tm_rules_may_concern(data, game, 0, feature) &&
           find_ban(game, tm_thing_of_feature(feature), data, NULL);
}

gboolean tm_thing_cancels_symbol(const TmGame *game, TmThing thing, const char *symbol)
{
    const TmModuleUse *use = tm_ruleset_use(game->rules, &tm_ban_modules[TM_BAN_SYMBOLS]);
    gboolean is_spared = TRUE;
    if (use)
        TM_FOREACH_RULE (ban, (const GArray *)use->data)
            is_spared &= spares(ban->clause, symbol);
    for (guint i = is_spared       ? 0
                   : thing.segment ? 1
                                   : tm_site_layout(game, thing.site)->n_segments;
         i-- > 0;) {
        TmSegmentId segment = thing.segment ? thing.segment : tm_site_segment(game, thing.site, i);
        if (tm_rules_may_concern(use->data, game, 0, segment) &&
            find_ban(game, tm_thing_of_feature(segment), use->data, symbol))
            return TRUE;
    }
    return FALSE;
}

/* So that a sum says why an inn did nothing, it lists such symbols at no points. */
G_NO_INLINE static void list_idle_symbols(const TmGame *game, TmSegmentId feature, const GArray *bans,
                                          TmSum *sum)
{
    TM_FOREACH_SEGMENT (id, game, feature) {
        const TmSymbols *symbols = &tm_segment_type(game, id)->symbols;
        for (guint i = 0; i < symbols->count; i++) {
            const TmClause *ban = find_ban(game, tm_thing_of_feature(feature), bans, symbols->names[i]);
            guint term = 0;
            while (term < sum->n_terms && !g_str_equal(sum->terms[term].unit, symbols->names[i]))
                term++;
            if (ban && term < sum->n_terms)
                sum->terms[term].count += sum->terms[term].rule == ban->rule;
            else if (ban)
                tm_sum_add(sum, (TmTerm){symbols->names[i], 1, 0, ban->rule});
        }
    }
}

static void add_idle_symbols(const TmGame *game, const TmScoring *scoring, TmSum *sum, gconstpointer data)
{
    if (scoring->event)
        list_idle_symbols(game, scoring->feature, data, sum);
}

static gboolean shelters(const TmGame *game, const TmPiece *piece, gconstpointer data)
{
    return find_ban(game, tm_thing_of_piece(game, piece), data, NULL) != NULL;
}

static gboolean allows_entry(const TmGame *game, TmSiteId site, TmVerdict *verdict, gconstpointer data)
{
    return judge(data, (TmSubject){game, tm_thing(TM_THING_TILE, site, 0), .player = game->state->active},
                 "entering", verdict);
}

gboolean tm_feature_is_held_back(const TmGame *game, TmSegmentId feature)
{
    const TmModuleUse *use = tm_ruleset_use(game->rules, &tm_ban_modules[TM_BAN_SCORING]);
    return use && bans_feature(game, feature, use->data);
}

/* A ban's condition may have changed since the last scoring, and cannot be judged in a half-built position.
 */
static gboolean may_have_held(const TmGame *game, TmSegmentId feature, gconstpointer data)
{
    TmSubject subject = {game, tm_thing_of_feature(feature), .player = TM_NO_PLAYER};
    TM_FOREACH_RULE (ban, (const GArray *)data)
        if (tm_rule_is_about(ban, &subject))
            return TRUE;
    return FALSE;
}

static gboolean is_listed(const TmGame *game, TmSegmentId feature)
{
    for (guint i = 0; i < game->state->n_completed; i++)
        if (tm_feature_id(game, game->state->completed[i]) == feature)
            return TRUE;
    return FALSE;
}

/* A held feature is completed in the turn in which its ban ends. */
static gboolean release_features(TmGame *game)
{
    TmState *state = game->state;
    TM_FOREACH_PIECE (piece, game) {
        TmSegmentId feature = tm_feature_id(game, piece->segment);
        if (tm_piece_is_follower(game, piece) && !tm_feature_is_in_play(game, feature) &&
            !is_listed(game, feature) && state->n_completed < TM_MAX_COMPLETED)
            state->completed[state->n_completed++] = feature;
    }
    return FALSE;
}

static void score_held_features(TmGame *game, gconstpointer data)
{
    for (guint i = game->state->n_pieces; i > 0; i = MIN(i - 1, game->state->n_pieces)) {
        const TmPiece *piece = &game->pieces[i - 1];
        TmSegmentId feature = tm_feature_id(game, piece->segment);
        if (tm_piece_is_follower(game, piece) && tm_feature_is_completed(game, feature) &&
            bans_feature(game, feature, data))
            tm_game_score_feature(game, &(TmScoring){.feature = feature, .final = TRUE});
    }
}

/* Whether bans make a difference */

GPtrArray *tm_ruleset_list_bans(const TmRuleset *rules)
{
    GPtrArray *ids = g_ptr_array_new();
    for (guint kind = 0; kind < TM_N_BANS; kind++) {
        const TmModuleUse *use = tm_ruleset_use(rules, &tm_ban_modules[kind]);
        if (use)
            TM_FOREACH_RULE (ban, (const GArray *)use->data)
                if (!g_ptr_array_find(ids, ban->clause->rule, NULL))
                    g_ptr_array_add(ids, (gpointer)ban->clause->rule);
    }
    return ids;
}

static guint64 hash_after(const TmGame *game, const TmAction *action)
{
    g_autoptr(TmGame) after = tm_game_copy(game);
    tm_game_apply(after, action);
    return tm_game_hash(after);
}

static gboolean offers_just(const TmGame *game, const TmActionList *expected)
{
    g_auto(TmActionList) legal = {0};
    tm_game_legal(game, &legal);
    gboolean same = legal.count == expected->count;
    for (guint i = 0; same && i < legal.count; i++)
        same = tm_action_equal(&legal.actions[i], &expected->actions[i]);
    return same;
}

/* That a ban applies is not enough: another rule may forbid the same, or there may be nothing to stop. */
GPtrArray *tm_game_find_effective_bans(const TmGame *game, const TmAction *action)
{
    GPtrArray *rules = met_rules = g_ptr_array_new();
    g_auto(TmActionList) legal = {0};
    tm_game_legal(game, &legal);
    guint64 outcome = hash_after(game, action);
    met_rules = NULL;
    for (guint i = rules->len; i-- > 0;) {
        waived_rule = rules->pdata[i];
        if (offers_just(game, &legal) && hash_after(game, action) == outcome)
            g_ptr_array_remove_index(rules, i);
    }
    waived_rule = NULL;
    return rules;
}

#define LISTS_RULES .prepare = prepare, .release = (GDestroyNotify)g_array_unref

const TmModule tm_ban_modules[TM_N_BANS] = {
    [TM_BAN_PLACING] = {LISTS_RULES, .hooks = {.limits_placement = limits_placement,
                                               .allows_placement = allows_placement}},
    [TM_BAN_DEPLOYING] = {LISTS_RULES,
                          .hooks = {.allows_arrival = allows_arrival, .sight = tm_declared_sight}},
    [TM_BAN_SCORING] = {LISTS_RULES,
                        .steps = (const TmTurnStep *const[]){&(const TmTurnStep){"release", TM_STAGE_SCORE,
                                                                                 .waits = release_features},
                                                             NULL},
                        .hooks = {.holds_open = bans_feature,
                                  .may_have_held = may_have_held,
                                  .before_final_scoring = score_held_features}},
    [TM_BAN_SYMBOLS] = {LISTS_RULES, .hooks = {.cancels_symbols = bans_feature,
                                               .add_bonuses = add_idle_symbols,
                                               .sight = tm_declared_sight}},
    [TM_BAN_PICKING] = {LISTS_RULES, .hooks = {.sight = tm_declared_sight}},
    [TM_BAN_REMOVING] = {LISTS_RULES, .hooks = {.shelters = shelters}},
    [TM_BAN_ENTERING] = {LISTS_RULES, .hooks = {.allows_entry = allows_entry}},
};

const TmModule tm_module_sharing = {
    LISTS_RULES, .hooks = {.allows_sharing = allows_sharing, .allows_arrival = explain_sharing}};
