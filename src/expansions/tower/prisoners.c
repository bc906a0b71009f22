/* Capturing with a tower, exchanging prisoners, and ransom. */
#include "engine/removal.h"
#include "expansions/tower/tower.h"

#define RANSOM 3

static const TmTower *raised_tower(const TmGame *game)
{
    const TmTowers *all = tm_towers_of(game);
    return all->raised ? &all->towers[all->raised - 1] : NULL;
}

static gboolean is_in_range(const TmGame *game, const TmPiece *piece)
{
    const TmTower *tower = raised_tower(game);
    if (!tower || !tm_piece_is_exposed_follower(game, piece))
        return FALSE;
    TmCell from = tm_segment_site(game, tower->segment)->cell;
    TmCell to = tm_segment_site(game, piece->segment)->cell;
    return (from.x == to.x || from.y == to.y) &&
           (guint)(ABS(from.x - to.x) + ABS(from.y - to.y)) <= tower->floors;
}

static const TmRemoval removal = {"tower.capture", is_in_range};

/* Moves a follower between its owner's supply and a captor's keeping. */
static void imprison(TmGame *game, TmPlayer captor, TmPlayer owner, TmFigureKind kind, int count)
{
    tm_towers_of(game)->prisoners[captor][owner][kind] += count;
    game->state->captive[owner][kind] += count;
    game->state->supply[owner][kind] -= count;
}

static void check_capture(const TmGame *game, const TmAction *action, TmVerdict *verdict)
{
    tm_removal_check(&removal, game, action, verdict);
}

/* The player's own follower just goes home. */
static void apply_capture(TmGame *game, const TmAction *action)
{
    TmTowers *all = tm_towers_of(game);
    TmFigure figure = action->source;
    TmEvent *event = tm_removal_begin(&removal, game, action);
    tm_event_add_cell(event, TM_ROLE_SUBJECT, tm_segment_site(game, raised_tower(game)->segment)->cell,
                      (int)raised_tower(game)->floors);
    all->raised = 0;
    if (figure.player != game->state->active) {
        imprison(game, game->state->active, figure.player, figure.kind, 1);
        all->creditor = figure.player + 1;
        all->captured = figure.kind;
    } else if (event) {
        event->what = "own";
    }
    tm_game_emit(game, event);
}

const TmVerb tm_verb_capture = {
    .name = "capture", .params = {TM_REMOVAL_PARAM}, .check = check_capture, .apply = apply_capture};

static gboolean capture_waits(TmGame *game)
{
    if (raised_tower(game) && tm_removal_is_possible(&removal, game))
        return TRUE;
    tm_towers_of(game)->raised = 0;
    return FALSE;
}

static void offer_captures(const TmGame *game, TmActionList *list)
{
    tm_action_list_add(list, &tm_verb_pass);
    tm_removal_offer(&removal, game, &tm_verb_capture, list);
}

static void pass_capture(TmGame *game)
{
    tm_towers_of(game)->raised = 0;
}

const TmTurnStep tm_turn_step_capture = {"capture",
                                         TM_STAGE_AFTER_DEPLOY,
                                         {&tm_verb_capture},
                                         .waits = capture_waits,
                                         .offer = offer_captures,
                                         .decline = tm_turn_step_decline_by_pass,
                                         .passed = pass_capture};

/* A bit for each kind of the active player's followers that the captor holds. */
static guint kinds_held_by(const TmGame *game, TmPlayer captor)
{
    guint kinds = 0;
    for (TmFigureKind kind = 0; captor < game->rules->n_players && kind < game->rules->n_figures; kind++)
        if (tm_towers_of(game)->prisoners[captor][game->state->active][kind] > 0)
            kinds |= TM_BIT(kind);
    return kinds;
}

static TmFigureKind named_kind(const TmAction *action)
{
    return action->source.kind == TM_NO_FIGURE ? TM_FOLLOWER : action->source.kind;
}

static void exchange(TmGame *game, TmFigureKind kind)
{
    TmTowers *all = tm_towers_of(game);
    TmPlayer player = game->state->active;
    TmPlayer other = all->creditor - 1;
    TmEvent *event = tm_game_event(game, "tower.exchange", "", player);
    tm_event_add_figure(event, TM_ROLE_FROM, (TmFigure){TM_NOWHERE, player, kind});
    tm_event_add_figure(event, TM_ROLE_TO, (TmFigure){TM_NOWHERE, other, all->captured});
    imprison(game, other, player, kind, -1);
    imprison(game, player, other, all->captured, -1);
    all->creditor = all->captured = 0;
    tm_game_emit(game, event);
}

static void check_exchange(const TmGame *game, const TmAction *action, TmVerdict *verdict)
{
    if (!(kinds_held_by(game, tm_towers_of(game)->creditor - 1) &
          TM_BIT(named_kind(action) % TM_MAX_FIGURE_TYPES)))
        tm_verdict_refuse(verdict, "tower.exchange", "", game->state->active);
}

static void apply_exchange(TmGame *game, const TmAction *action)
{
    exchange(game, named_kind(action));
}

const TmVerb tm_verb_exchange = {
    .name = "exchange",
    .params = {{"figure", TM_PARAM_FIGURE_KIND, TM_SLOT_SOURCE, TRUE, NULL}},
    .check = check_exchange,
    .apply = apply_exchange,
};

/* With several kinds held, their owner chooses which comes back. */
static gboolean exchange_waits(TmGame *game)
{
    TmTowers *all = tm_towers_of(game);
    guint kinds = kinds_held_by(game, all->creditor - 1);
    if (kinds & (kinds - 1))
        return TRUE;
    if (kinds)
        exchange(game, (TmFigureKind)__builtin_ctz(kinds));
    all->creditor = all->captured = 0;
    return FALSE;
}

static void offer_exchanges(const TmGame *game, TmActionList *list)
{
    TM_FOREACH_BIT (kind, kinds_held_by(game, tm_towers_of(game)->creditor - 1))
        tm_action_list_add(list, &tm_verb_exchange)->source.kind = (TmFigureKind)kind;
}

const TmTurnStep tm_turn_step_exchange = {"exchange",
                                          TM_STAGE_AFTER_DEPLOY,
                                          {&tm_verb_exchange},
                                          .waits = exchange_waits,
                                          .offer = offer_exchanges};

gboolean tm_prisoners_can_ransom(const TmGame *game)
{
    if (tm_towers_of(game)->has_paid_ransom || game->state->scores[game->state->active] < RANSOM)
        return FALSE;
    for (TmPlayer captor = 0; captor < game->rules->n_players; captor++)
        if (kinds_held_by(game, captor))
            return TRUE;
    return FALSE;
}

static void offer_ransoms(const TmGame *game, TmActionList *list)
{
    if (!tm_prisoners_can_ransom(game))
        return;
    for (TmPlayer captor = 0; captor < game->rules->n_players; captor++) {
        TM_FOREACH_BIT (kind, kinds_held_by(game, captor)) {
            TmAction *action = tm_action_list_add(list, &tm_verb_ransom);
            action->source.kind = (TmFigureKind)kind;
            action->target.player = captor;
        }
    }
}

static void check_ransom(const TmGame *game, const TmAction *action, TmVerdict *verdict)
{
    if (tm_towers_of(game)->has_paid_ransom)
        tm_verdict_refuse(verdict, "tower.ransom", "once", game->state->active);
    if (!(kinds_held_by(game, action->target.player) & TM_BIT(named_kind(action) % TM_MAX_FIGURE_TYPES)))
        tm_verdict_refuse(verdict, "tower.ransom", "not-held", game->state->active);
    if (game->state->scores[game->state->active] < RANSOM)
        tm_verdict_refuse(verdict, "tower.ransom", "points", game->state->active);
}

static void apply_ransom(TmGame *game, const TmAction *action)
{
    TmPlayer player = game->state->active;
    TmPlayer captor = action->target.player;
    TmEvent *event = tm_game_event(game, "tower.ransom", "", player);
    tm_event_add_figure(event, TM_ROLE_FROM, (TmFigure){TM_NOWHERE, player, named_kind(action)});
    imprison(game, captor, player, named_kind(action), -1);
    tm_towers_of(game)->has_paid_ransom = true;
    tm_game_award(game, &(TmAward){player, 0, TRUE, -RANSOM, {1, {{"point", 1, -RANSOM, "tower.ransom"}}}},
                  event);
    tm_game_award(game, &(TmAward){captor, 0, TRUE, RANSOM, {1, {{"point", 1, RANSOM, "tower.ransom"}}}},
                  event);
    tm_game_emit(game, event);
}

const TmVerb tm_verb_ransom = {
    .name = "ransom",
    .params = {{"figure", TM_PARAM_FIGURE_KIND, TM_SLOT_SOURCE, TRUE, NULL},
               {"to", TM_PARAM_PLAYER, TM_SLOT_TARGET, FALSE, NULL}},
    .check = check_ransom,
    .apply = apply_ransom,
    .offer = offer_ransoms,
};

static void load_kind(TmGame *game, TmPlayer captor, TmFigure figure, guint count, TmVerdict *problems)
{
    if (count == 0)
        return;
    if (count > tm_game_supply(game, figure.player, figure.kind) || captor == figure.player ||
        !game->rules->figures[figure.kind]->follower)
        tm_event_add_figure(tm_verdict_refuse(problems, "position.supply", "", figure.player), TM_ROLE_TO,
                            figure);
    else
        imprison(game, captor, figure.player, figure.kind, (int)count);
}

void tm_prisoners_load(TmGame *game, const TmPosition *position, TmVerdict *problems)
{
    for (TmPlayer captor = 0; captor < game->rules->n_players; captor++)
        for (TmPlayer owner = 0; owner < game->rules->n_players; owner++)
            for (TmFigureKind kind = 0; kind < game->rules->n_figures; kind++)
                load_kind(game, captor, (TmFigure){TM_NOWHERE, owner, kind},
                          position->prisoners[captor][owner][kind], problems);
}
