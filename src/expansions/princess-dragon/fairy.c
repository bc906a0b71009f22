/* The fairy: she stands by a follower, or on its tile, and pays its owner. */
#include "expansions/princess-dragon/fairy.h"

#define POINTS_EACH_TURN 1
#define POINTS_AT_SCORING 3

typedef struct {
    TmSegmentId segment; /* 0 while she is off the board */
    bool attends;        /* Her follower is still there */
    TmPlayer player;
    TmFigureKind kind;
} Fairy;

static const TmOption option_place = {.name = "fairy",
                                      .choices = (const char *const[]){"follower", "tile", NULL}};
static const TmTokenType token_fairy = {.name = "fairy", .spent = "alone", .on_segment = TRUE};
static const TmVerb verb_move;

static Fairy *fairy_of(const TmGame *game)
{
    return tm_game_slice(game, &tm_module_fairy);
}

TmSiteId tm_fairy_site(const TmGame *game)
{
    const Fairy *fairy = fairy_of(game);
    return fairy ? game->segments[fairy->segment].site : 0;
}

static gboolean favors(const TmGame *game, const TmPiece *piece)
{
    const Fairy *fairy = fairy_of(game);
    if (tm_piece_site(game, piece) != game->segments[fairy->segment].site ||
        !tm_piece_is_follower(game, piece))
        return FALSE;
    return *tm_ruleset_option(game->rules, &option_place) != 0 ||
           (fairy->attends && piece->segment == fairy->segment && piece->player == fairy->player &&
            piece->kind == fairy->kind);
}

/* A bit for each player with a follower that she favours, on this feature or, for 0, on any. */
static guint find_favored(const TmGame *game, TmSegmentId feature)
{
    guint players = 0;
    if (!fairy_of(game)->segment)
        return 0;
    TM_FOREACH_PIECE (piece, game)
        if ((!feature || tm_piece_is_on(game, piece, feature)) && favors(game, piece))
            players |= TM_BIT(piece->player);
    return players;
}

static void notice_leaving(TmGame *game)
{
    Fairy *fairy = fairy_of(game);
    if (!find_favored(game, 0))
        *fairy = (Fairy){.segment = fairy->segment};
}

static void pay_each_turn(TmGame *game)
{
    if (find_favored(game, 0) & TM_BIT(game->state->active))
        tm_game_pay_bonus(game, game->state->active, (TmTerm){"point", 1, POINTS_EACH_TURN, "fairy.turn"}, "",
                          tm_fairy_site(game));
}

static void pay_at_scoring(TmGame *game, const TmScoring *scoring)
{
    TM_FOREACH_BIT (player, find_favored(game, scoring->feature))
        tm_game_pay_bonus(game, (TmPlayer)player, (TmTerm){"point", 1, POINTS_AT_SCORING, "fairy.scoring"},
                          "", tm_fairy_site(game));
}

static gboolean may_attend(const TmGame *game, const TmPiece *piece)
{
    return piece->player == game->state->active && tm_piece_is_follower(game, piece);
}

static void offer_moves(const TmGame *game, TmActionList *list)
{
    TM_FOREACH_PIECE (piece, game)
        if (may_attend(game, piece) && !tm_piece_has_earlier_twin(game, piece))
            tm_action_list_add(list, &verb_move)->target = tm_piece_figure(game, piece);
}

static void check_move(const TmGame *game, const TmAction *action, TmVerdict *verdict)
{
    const TmPiece *piece = tm_pieces_require(game, action->target, verdict);
    if (!piece)
        return;
    if (!may_attend(game, piece))
        tm_verdict_refuse(verdict, "fairy.move", "", game->state->active);
    tm_verdict_describe(verdict, TM_ROLE_TO, action->target);
}

static void apply_move(TmGame *game, const TmAction *action)
{
    Fairy *fairy = fairy_of(game);
    TmEvent *event = tm_game_event(game, "fairy.move", "", game->state->active);
    if (fairy->segment)
        tm_event_add_segment(event, TM_ROLE_FROM, tm_segment_spot(game, fairy->segment));
    tm_event_add_figure(event, TM_ROLE_TO, action->target);
    *fairy = (Fairy){tm_board_find_segment(game, action->target.spot), true, action->target.player,
                     action->target.kind};
    tm_game_emit(game, event);
    tm_game_finish_step(game);
}

static const TmVerb verb_move = {
    .name = "fairy",
    .params = {{"to", TM_PARAM_FIGURE, TM_SLOT_TARGET, FALSE, NULL}},
    .check = check_move,
    .apply = apply_move,
    .joins = &tm_turn_step_deploy,
};

/* Her follower is the first that the position has on her segment. */
static void load(TmGame *game, const TmPosition *position, TmVerdict *problems)
{
    const TmToken *token = tm_position_sole_token(game, position, &token_fairy, problems);
    if (!token)
        return;
    Fairy *fairy = fairy_of(game);
    TmSpot spot = tm_spot_of_segment(token->cell, token->segment);
    fairy->segment = tm_board_find_segment(game, spot);
    for (guint i = 0; i < position->figures->len && !token->spent && !fairy->attends; i++) {
        TmFigure figure = g_array_index(position->figures, TmFigure, i);
        if (tm_spot_equal(figure.spot, spot) && figure.kind < game->rules->n_figures &&
            game->rules->figures[figure.kind]->follower)
            *fairy = (Fairy){fairy->segment, true, figure.player, figure.kind};
    }
}

static void put_her_follower_first(const Fairy *fairy, TmSpot spot, GArray *figures)
{
    TmFigure hers = {spot, fairy->player, fairy->kind};
    TmFigure *first = NULL;
    for (guint i = 0; i < figures->len; i++) {
        TmFigure *figure = &g_array_index(figures, TmFigure, i);
        first = !first && tm_spot_equal(figure->spot, spot) ? figure : first;
        if (first && tm_figure_equal(*figure, hers)) {
            *figure = *first;
            *first = hers;
            return;
        }
    }
}

static void save(const TmGame *game, TmPosition *position)
{
    const Fairy *fairy = fairy_of(game);
    if (!fairy->segment)
        return;
    TmSpot spot = tm_segment_spot(game, fairy->segment);
    TmToken token = {&token_fairy, spot.cell, .spent = !fairy->attends || !find_favored(game, 0),
                     .look = "fairy", .segment = spot.segment};
    g_array_append_val(position->tokens, token);
    if (fairy->attends)
        put_her_follower_first(fairy, spot, position->figures);
}

TM_DEFINE_SLICE_SIZE(Fairy)

const TmModule tm_module_fairy = {
    .name = "fairy",
    .options = (const TmOption *const[]){&option_place, NULL},
    .tokens = (const TmTokenType *const[]){&token_fairy, NULL},
    .verbs = (const TmVerb *const[]){&verb_move, NULL},
    .slice_size = slice_size,
    .hooks = {.load = load,
              .save = save,
              .turn_begins = pay_each_turn,
              .figures_moved = notice_leaving,
              .offer_deployments = offer_moves,
              .before_scoring = pay_at_scoring},
};
