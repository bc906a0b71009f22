/* Castles: a two-tile city may become one, and its knight then scores the next feature completed near it.
 * Such a city is held open so that it never scores for itself. */
#include "engine/chits.h"
#include "engine/scoring.h"
#include "expansions/bridges-castles/bridges-castles.h"

#define UNSCORED (-1)

typedef struct {
    TmSegmentId city;
    gint32 value;       /* Of the best feature completed near it in this turn, or UNSCORED */
    TmSegmentId source; /* That feature */
} Castle;

static void check_token(const TmGame *game, const TmToken *token, TmVerdict *problems);

static const TmComponent castles = {"castles", .per_player = TRUE,
                                    .setting = {.name = "castles-built", .n_numbers = 1, .max = 3},
                                    .shares = {3, 3, 3, 3, 2, 2}};
static const TmComponent token_castle = {"castle", TM_COMPONENT_TOKEN, .on = TM_ON_SEGMENT,
                                         .check = check_token};
static const TmComponent seats_asked = {TM_NUMBER("seats-asked-for-castles", TM_MAX_PLAYERS, 0),
                                        .lasts = TM_LASTS_TILE};
/* On each feature that this turn has completed, with its value. */
static const TmComponent prize = {"castle-prize", TM_COMPONENT_TOKEN, .lasts = TM_LASTS_TILE,
                                  .on = TM_ON_SEGMENT};

gboolean tm_segment_is_castle(const TmGame *game, TmSegmentId segment)
{
    return tm_feature_chit(game, segment, &token_castle) != NULL;
}

static gboolean holds_open(const TmGame *game, TmSegmentId feature, gconstpointer data)
{
    return tm_segment_is_castle(game, feature);
}

static gboolean shelters(const TmGame *game, const TmPiece *piece, gconstpointer data)
{
    return tm_segment_is_castle(game, piece->segment);
}

/* Two caps, face to face. */
static gboolean is_small_city(const TmGame *game, TmSegmentId city)
{
    if (game->segments[city].terrain != TM_CITY || tm_feature_of(game, city)->size != 2 ||
        !tm_feature_is_completed(game, city))
        return FALSE;
    TM_FOREACH_SEGMENT (id, game, city) {
        const TmSegment *type = tm_segment_type(game, id);
        if (__builtin_popcount(type->sides | type->shares) != 1 || type->corners ||
            tm_symbols_count(&type->symbols, "no-castle") > 0)
            return FALSE;
    }
    return TRUE;
}

static const char *find_fault(const TmGame *game, TmSegmentId city, TmPlayer player)
{
    int strengths[TM_MAX_PLAYERS];
    if (!is_small_city(game, city) || tm_segment_is_castle(game, city) ||
        !tm_feature_is_extended(game, tm_feature_id(game, city)))
        return "not-small";
    if (tm_feature_strengths(game, tm_feature_id(game, city), strengths) != TM_BIT(player) ||
        tm_feature_of(game, city)->followers != 1)
        return "not-own";
    return tm_game_value(game, &castles, player) == 0 ? "supply" : NULL;
}

static void check_token(const TmGame *game, const TmToken *token, TmVerdict *problems)
{
    TmSegmentId city = tm_board_find_segment(game, tm_spot_of_segment(token->cell, token->segment));
    if (!is_small_city(game, city) || tm_segment_is_castle(game, city))
        tm_token_refuse(problems, is_small_city(game, city) ? "twice" : "misplaced", token->cell);
}

static void ask_next_seat(TmGame *game)
{
    tm_game_add_value(game, &seats_asked, TM_NO_PLAYER, 1);
}

static void check_build(const TmGame *game, const TmAction *action, TmVerdict *verdict)
{
    TmSegmentId city = tm_board_require_segment(game, action->target.spot, verdict);
    TmPlayer player = game->state->decider == TM_NO_PLAYER ? game->state->active : game->state->decider;
    const char *fault = !city                                              ? NULL
                        : game->segments[city].site != game->state->placed ? "not-small"
                                                                           : find_fault(game, city, player);
    if (!fault && action->source.player != TM_NO_PLAYER && action->source.player != player)
        fault = "not-own";
    if (fault)
        tm_verdict_refuse(verdict, "castle.build", fault, player);
    tm_verdict_describe(verdict, TM_ROLE_TO, action->target);
}

/* A builder has no place in a castle. */
static void apply_build(TmGame *game, const TmAction *action)
{
    TmSegmentId city = tm_board_find_segment(game, action->target.spot);
    TmEvent *event = tm_game_event(game, "castle.build", "", game->state->decider);
    tm_event_add_feature(event, TM_ROLE_SUBJECT, action->target.spot);
    TM_FOREACH_PIECE_BACKWARDS (piece, game)
        if (tm_piece_is_on(game, piece, tm_feature_id(game, city)) && !tm_piece_is_follower(game, piece))
            tm_piece_return(game, piece, event);
    tm_chits_add(game, &token_castle, tm_chit_on_segment(game, city));
    tm_game_add_value(game, &castles, game->state->decider, -1);
    ask_next_seat(game);
    tm_game_emit(game, event);
}

static const TmVerb verb_build = {
    .name = "castle",
    .params = {{"player", TM_PARAM_PLAYER, TM_SLOT_SOURCE, TRUE, NULL},
               {"on", TM_PARAM_PART, TM_SLOT_TARGET, FALSE, NULL}},
    .check = check_build,
    .apply = apply_build,
};

static TmSegmentSet find_sites(const TmGame *game, TmPlayer player)
{
    TmSegmentSet cities = 0;
    TM_FOREACH_BIT (index, tm_site_layout(game, game->state->placed)->closable)
        if (!find_fault(game, tm_site_segment(game, game->state->placed, index), player))
            cities |= TM_BIT(index);
    return cities;
}

static gboolean build_waits(TmGame *game)
{
    if (game->state->n_completed == 0)
        return FALSE;
    for (guint seat = (guint)tm_game_value(game, &seats_asked, TM_NO_PLAYER); seat < game->rules->n_players;
         seat++) {
        game->state->decider = tm_player_after(game, game->state->active, seat);
        if (find_sites(game, game->state->decider))
            return TRUE;
        ask_next_seat(game);
    }
    return FALSE;
}

static void offer_castles(const TmGame *game, TmActionList *list)
{
    tm_action_list_add(list, &tm_verb_pass);
    TM_FOREACH_BIT (index, find_sites(game, game->state->decider)) {
        TmAction *action = tm_action_list_add(list, &verb_build);
        action->source.player = game->state->decider;
        action->target.spot = tm_spot_of_segment(game->sites[game->state->placed].cell, index);
    }
}

static const TmTurnStep step_build = {"castle",
                                      TM_STAGE_BEFORE_SCORE,
                                      {&verb_build},
                                      .in_rounds = TRUE,
                                      .waits = build_waits,
                                      .offer = offer_castles,
                                      .decline = tm_turn_step_decline_by_pass,
                                      .passed = ask_next_seat};

/* A castle's fief is its two tiles and the four beside them: the tiles that touch both. */
static gboolean fief_has(const TmGame *game, TmSegmentId city, TmSiteId site)
{
    return tm_sites_touch(game, game->segments[city].site, site) &&
           tm_sites_touch(game, game->segments[game->segments[city].next].site, site);
}

static void add_fief(const TmGame *game, TmSegmentId city, GArray *sites, gconstpointer data)
{
    TmSiteId around[TM_N_AROUND];
    guint count =
        tm_segment_is_castle(game, city) ? tm_site_tiles_around(game, game->segments[city].site, around) : 0;
    for (guint i = 0; i < count; i++)
        if (fief_has(game, city, around[i]))
            g_array_append_val(sites, around[i]);
}

static gboolean is_in_fief(const TmGame *game, const Castle *castle, TmSegmentId feature)
{
    TM_FOREACH_SEGMENT (id, game, feature)
        if (fief_has(game, castle->city, game->segments[id].site))
            return TRUE;
    return FALSE;
}

static gboolean is_waiting(const TmGame *game, const Castle *castle)
{
    return tm_feature_of(game, castle->city)->followers > 0 &&
           !tm_feature_is_extended(game, tm_feature_id(game, castle->city));
}

static void note_completed(TmGame *game, TmSegmentId feature, guint players, gconstpointer data)
{
    if (!tm_chits_first(game, &token_castle) || tm_feature_is_in_play(game, feature) ||
        !game->rules->terrains[game->segments[feature].terrain].score_rule)
        return;
    TmSum sum;
    tm_scoring_sum(game, &(TmScoring){feature, .completed = TRUE, .player = TM_NO_PLAYER}, &sum);
    TmChit chit = tm_chit_on_segment(game, feature);
    chit.number = tm_sum_total(&sum);
    tm_chits_add(game, &prize, chit);
}

/* Those that wait, each with the best prize in its fief. */
static GArray *list_castles(const TmGame *game)
{
    GArray *all = g_array_new(FALSE, FALSE, sizeof(Castle));
    TM_FOREACH_CHIT (token, game, &token_castle) {
        Castle castle = {tm_chit_segment(game, token), UNSCORED, 0};
        TM_FOREACH_CHIT (chit, game, &prize)
            if (chit->number > castle.value && is_in_fief(game, &castle, tm_chit_segment(game, chit)))
                castle = (Castle){castle.city, chit->number, tm_chit_segment(game, chit)};
        if (is_waiting(game, &castle))
            g_array_append_val(all, castle);
    }
    return all;
}

/* A castle that scores counts as completed for those that have nothing else to score. */
static gboolean spread_values(const TmGame *game, GArray *all)
{
    g_autofree Castle *before = g_memdup2(all->data, all->len * sizeof *before);
    gboolean spread = FALSE;
    for (guint i = 0; i < all->len; i++) {
        Castle *castle = &g_array_index(all, Castle, i);
        for (guint j = 0; j < all->len && before[i].value == UNSCORED; j++) {
            if (before[j].value > castle->value && is_in_fief(game, castle, before[j].city)) {
                *castle = (Castle){castle->city, before[j].value, before[j].city};
                spread = TRUE;
            }
        }
    }
    return spread;
}

static void empty_castle(TmGame *game, const Castle *castle, const char *what)
{
    TmSegmentId city = tm_feature_id(game, castle->city);
    int points = MAX(castle->value, 0);
    TmEvent *event = tm_game_event(game, "castle.score", what, game->state->active);
    tm_event_add_feature(event, TM_ROLE_SUBJECT, tm_segment_spot(game, city));
    if (castle->source)
        tm_event_add_feature(event, TM_ROLE_COUNTED, tm_segment_spot(game, castle->source));
    TM_FOREACH_PIECE_BACKWARDS (piece, game) {
        if (!tm_piece_is_on(game, piece, city))
            continue;
        /* A castle has no pennants, or other symbols to draw strength from. */
        if (!tm_piece_type(game, piece)->strength_symbol)
            tm_game_award(
                game, &(TmAward){piece->player, 1, TRUE, points, {1, {{"point", 1, points, "castle.score"}}}},
                event);
        else if (event && castle->source)
            event->what = "no-strength";
        tm_piece_return(game, piece, event);
    }
    tm_game_emit(game, event);
}

static gboolean pay_castles(TmGame *game)
{
    if (!tm_chits_first(game, &prize))
        return FALSE;
    g_autoptr(GArray) all = list_castles(game);
    TM_FOREACH_CHIT_BACKWARDS (chit, game, &prize)
        tm_chit_remove(game, chit);
    while (spread_values(game, all))
        continue;
    for (guint i = 0; i < all->len; i++) {
        const Castle *castle = &g_array_index(all, Castle, i);
        if (castle->value == UNSCORED)
            continue;
        tm_game_before_scoring(game, &(TmScoring){tm_feature_id(game, castle->city), .completed = TRUE});
        empty_castle(game, castle, "completed");
    }
    return FALSE;
}

static const TmTurnStep step_pay = {.name = "castles", .stage = TM_STAGE_SCORE_FIELDS, .waits = pay_castles};

static void return_knights(TmGame *game, gconstpointer data)
{
    for (guint i = 0; i < game->state->n_pieces;) {
        if (tm_segment_is_castle(game, game->pieces[i].segment))
            empty_castle(game, &(Castle){game->pieces[i].segment, UNSCORED, 0}, "final");
        else
            i++;
    }
}

static void count_for_fields(const TmGame *game, const TmScoring *scoring, TmSum *sum, gconstpointer data)
{
    int count = game->segments[scoring->feature].terrain == TM_FIELD
                    ? (int)tm_field_count_cities_that(game, scoring->feature, tm_segment_is_castle)
                    : 0;
    if (count > 0)
        tm_sum_add(sum, (TmTerm){"castle", count, 1, "castle.field"});
}

static gboolean allows_arrival(const TmGame *game, const TmArrival *arrival, TmVerdict *verdict,
                               gconstpointer data)
{
    if (arrival->how == TM_ARRIVAL_SETUP || !tm_segment_is_castle(game, arrival->segment))
        return TRUE;
    tm_event_add_feature(tm_verdict_refuse(verdict, "castle.closed", "", arrival->player), TM_ROLE_BLAME,
                         tm_segment_spot(game, arrival->segment));
    return FALSE;
}

const TmModule tm_module_castle = {
    .name = "castle",
    .symbols = (const char *const[]){"no-castle", NULL},
    .components = (const TmComponent *const[]){&castles, &token_castle, &seats_asked, &prize, NULL},
    .verbs = (const TmVerb *const[]){&verb_build, NULL},
    .steps = (const TmTurnStep *const[]){&step_build, &step_pay, NULL},
    .hooks = {.shelters = shelters,
              .allows_arrival = allows_arrival,
              .holds_open = holds_open,
              .adjust_domain = add_fief,
              .add_bonuses = count_for_fields,
              .feature_completed = note_completed,
              .before_final_scoring = return_knights},
};
