/* Castles: a two-tile city may become one, and its knight then scores the next feature completed near it.
 * Such a city carries the module's mark, and is held open so that it never scores for itself. */
#include "engine/scoring.h"
#include "expansions/modules.h"

#define MAX_CASTLES 32
#define UNSCORED (-1)

typedef struct {
    TmSegmentId city;
    gint32 value;       /* Of the best feature completed near it in this turn, or UNSCORED */
    TmSegmentId source; /* That feature */
} Castle;

typedef struct {
    guint8 held[TM_MAX_PLAYERS];
    guint8 seats_asked; /* In this turn */
    guint8 count;
    Castle castles[MAX_CASTLES];
} Castles;

static const TmOption setting_built = {.name = "castles-built", .n_numbers = 1, .max = 3};
static const TmTokenType token_castle = {.name = "castle", .on_segment = TRUE};

static Castles *castles_of(const TmGame *game)
{
    return tm_game_slice(game, &tm_module_castle);
}

static int castles_each(const TmGame *game)
{
    return game->rules->n_players < 5 ? 3 : 2;
}

static gboolean is_castle(const TmGame *game, TmSegmentId segment)
{
    guint marks = tm_feature_of(game, segment)->marks;
    return marks && (marks & tm_ruleset_mark(game->rules, &tm_module_castle));
}

gboolean tm_segment_is_castle(const TmGame *game, TmSegmentId segment)
{
    return castles_of(game) && is_castle(game, segment);
}

static gboolean shelters(const TmGame *game, const TmPiece *piece)
{
    return is_castle(game, piece->segment);
}

/* Two caps, face to face. */
static gboolean is_small_city(const TmGame *game, TmSegmentId city)
{
    if (game->segments[city].terrain != TM_CITY || tm_feature_of(game, city)->size != 2 ||
        !tm_feature_is_completed(game, city))
        return FALSE;
    TM_FOREACH_SEGMENT (id, game, city) {
        const TmSegment *type = tm_segment_type(game, id);
        if (__builtin_popcount(type->sides) != 1 || type->corners ||
            tm_symbols_count(&type->symbols, "no-castle") > 0)
            return FALSE;
    }
    return TRUE;
}

static const char *find_fault(const TmGame *game, TmSegmentId city, TmPlayer player)
{
    int strengths[TM_MAX_PLAYERS];
    if (!is_small_city(game, city) || is_castle(game, city) ||
        !tm_feature_reaches(game, tm_feature_id(game, city), game->state->placed))
        return "not-small";
    if (tm_feature_strengths(game, tm_feature_id(game, city), strengths) != TM_BIT(player) ||
        tm_feature_of(game, city)->followers != 1)
        return "not-own";
    return castles_of(game)->held[player] == 0 || castles_of(game)->count == MAX_CASTLES ? "supply" : NULL;
}

static void add_castle(TmGame *game, TmSegmentId city)
{
    Castles *all = castles_of(game);
    tm_feature_of(game, city)->marks |= tm_ruleset_mark(game->rules, &tm_module_castle);
    all->castles[all->count++] = (Castle){city, UNSCORED, 0};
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
    add_castle(game, city);
    castles_of(game)->held[game->state->decider]--;
    castles_of(game)->seats_asked++;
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
    Castles *all = castles_of(game);
    for (; game->state->n_completed > 0 && all->seats_asked < game->rules->n_players; all->seats_asked++) {
        game->state->decider = tm_player_after(game, game->state->active, all->seats_asked);
        if (find_sites(game, game->state->decider))
            return TRUE;
    }
    all->seats_asked = 0;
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

static void pass_castle(TmGame *game)
{
    castles_of(game)->seats_asked++;
}

static const TmTurnStep step_build = {"castle",
                                      TM_STAGE_BEFORE_SCORE,
                                      {&verb_build},
                                      .in_rounds = TRUE,
                                      .waits = build_waits,
                                      .offer = offer_castles,
                                      .decline = tm_turn_step_decline_by_pass,
                                      .passed = pass_castle};

/* A castle's fief is its two tiles and the four beside them: the tiles that touch both. */
static gboolean is_in_fief(const TmGame *game, const Castle *castle, TmSegmentId feature)
{
    TmSiteId first = game->segments[castle->city].site;
    TmSiteId second = game->segments[game->segments[castle->city].next].site;
    TM_FOREACH_SEGMENT (id, game, feature)
        if (tm_sites_touch(game, first, game->segments[id].site) &&
            tm_sites_touch(game, second, game->segments[id].site))
            return TRUE;
    return FALSE;
}

static gboolean is_waiting(const TmGame *game, const Castle *castle)
{
    return tm_feature_of(game, castle->city)->followers > 0 &&
           !tm_feature_reaches(game, tm_feature_id(game, castle->city), game->state->placed);
}

static void note_completed(TmGame *game, TmSegmentId feature, guint players)
{
    Castles *all = castles_of(game);
    if (tm_feature_is_in_play(game, feature) ||
        !game->rules->terrains[game->segments[feature].terrain].score_rule)
        return;
    for (Castle *castle = all->castles; castle < all->castles + all->count; castle++) {
        if (!is_waiting(game, castle) || !is_in_fief(game, castle, feature))
            continue;
        TmSum sum;
        tm_scoring_sum(game, &(TmScoring){feature, .completed = TRUE, .player = TM_NO_PLAYER}, &sum);
        if (tm_sum_total(&sum) > castle->value)
            *castle = (Castle){castle->city, tm_sum_total(&sum), feature};
    }
}

/* A castle that scores counts as completed for those that have nothing else to score. */
static gboolean spread_values(const TmGame *game, Castles *all)
{
    Castle before[MAX_CASTLES];
    gboolean spread = FALSE;
    memcpy(before, all->castles, all->count * sizeof *before);
    for (guint i = 0; i < all->count; i++) {
        Castle *castle = &all->castles[i];
        for (guint j = 0; j < all->count && before[i].value == UNSCORED && is_waiting(game, castle); j++) {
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
    Castles *all = castles_of(game);
    while (game->state->n_completed > 0 && spread_values(game, all))
        continue;
    for (Castle *castle = all->castles; castle < all->castles + all->count; castle++) {
        if (castle->value == UNSCORED)
            continue;
        tm_game_before_scoring(game, &(TmScoring){tm_feature_id(game, castle->city), .completed = TRUE});
        empty_castle(game, castle, "completed");
        *castle = (Castle){castle->city, UNSCORED, 0};
    }
    return FALSE;
}

static const TmTurnStep step_pay = {.name = "castles", .stage = TM_STAGE_SCORE_FIELDS, .waits = pay_castles};

static void return_knights(TmGame *game)
{
    const Castles *all = castles_of(game);
    for (const Castle *castle = all->castles; castle < all->castles + all->count; castle++)
        if (tm_feature_of(game, castle->city)->followers > 0)
            empty_castle(game, castle, "final");
}

static void count_for_fields(const TmGame *game, const TmScoring *scoring, TmSum *sum)
{
    int castles = game->segments[scoring->feature].terrain == TM_FIELD
                      ? (int)tm_field_count_cities_that(game, scoring->feature, is_castle)
                      : 0;
    if (castles > 0)
        tm_sum_add(sum, (TmTerm){"castle", castles, 1, "castle.field"});
}

static gboolean allows_arrival(const TmGame *game, const TmArrival *arrival, TmVerdict *verdict)
{
    if (arrival->how == TM_ARRIVAL_SETUP || !is_castle(game, arrival->segment))
        return TRUE;
    tm_event_add_feature(tm_verdict_refuse(verdict, "castle.closed", "", arrival->player), TM_ROLE_BLAME,
                         tm_segment_spot(game, arrival->segment));
    return FALSE;
}

static void load(TmGame *game, const TmPosition *position, TmVerdict *problems)
{
    for (TmPlayer player = 0; player < game->rules->n_players; player++)
        castles_of(game)->held[player] =
            (guint8)MAX(0, castles_each(game) - tm_position_setting(position, &setting_built, player));
    for (guint i = 0; i < position->tokens->len; i++) {
        const TmToken *token = &g_array_index(position->tokens, TmToken, i);
        TmSiteId site = tm_token_site(game, token, &token_castle, problems);
        if (!site)
            continue;
        TmSegmentId city = tm_site_segment(game, site, token->segment);
        const char *fault = !is_small_city(game, city)               ? "misplaced"
                            : is_castle(game, city)                  ? "twice"
                            : castles_of(game)->count == MAX_CASTLES ? "too-many"
                                                                     : NULL;
        if (fault)
            tm_token_refuse(problems, fault, token->cell);
        else
            add_castle(game, city);
    }
}

static void save(const TmGame *game, TmPosition *position)
{
    const Castles *all = castles_of(game);
    for (TmPlayer player = 0; player < game->rules->n_players; player++)
        tm_position_add_setting(position, &setting_built, player, castles_each(game) - all->held[player]);
    for (guint i = 0; i < all->count; i++) {
        TmSpot spot = tm_segment_spot(game, all->castles[i].city);
        TmToken token = {&token_castle, spot.cell, .look = "castle", .segment = spot.segment};
        g_array_append_val(position->tokens, token);
    }
}

static void add_counters(const TmGame *game, GArray *counters)
{
    for (TmPlayer player = 0; player < game->rules->n_players; player++)
        tm_counters_add(counters, "castles", player, castles_of(game)->held[player]);
}

TM_DEFINE_SLICE_SIZE(Castles)

const TmModule tm_module_castle = {
    .name = "castle",
    .symbols = (const char *const[]){"no-castle", NULL},
    .player_settings = (const TmOption *const[]){&setting_built, NULL},
    .tokens = (const TmTokenType *const[]){&token_castle, NULL},
    .verbs = (const TmVerb *const[]){&verb_build, NULL},
    .steps = (const TmTurnStep *const[]){&step_build, &step_pay, NULL},
    .slice_size = slice_size,
    .n_marks = 1,
    .hooks = {.load = load,
              .save = save,
              .add_counters = add_counters,
              .shelters = shelters,
              .allows_arrival = allows_arrival,
              .holds_open = is_castle,
              .add_bonuses = count_for_fields,
              .feature_completed = note_completed,
              .before_final_scoring = return_knights},
};
