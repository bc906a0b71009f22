/* The moment "points": each award in play is heard once the rule or the feature that gave it has done. */
#include "engine/pending.h"
#include "language/run.h"

/* Points given for points are heard too, but not those given for these. So a chain ends. */
#define MOST_HANDS 2

static gboolean hear(TmGame *game)
{
    TmPending *pending = tm_game_pending(game);
    TmSubject subject = {game, tm_thing(TM_THING_NONE, 0, 0), .heard = tm_pending_heard(pending)};
    subject.it.player = subject.player = (TmPlayer)pending->decider;
    pending->values[TM_KEPT_HEARD] = 0;
    tm_triggers_fire(game, TM_WHEN_POINTS, subject);
    return FALSE;
}

const TmTurnStep tm_turn_step_hear_award = {"rule", TM_STAGE_ON_DEMAND, .waits = hear};

static gboolean is_unheard(const TmGame *game, const TmPending *pending, TmPlayer player)
{
    return game->rules->steps[pending->step] == &tm_turn_step_hear_award && pending->decider == player;
}

void tm_award_note(TmGame *game, const TmAward *award, gconstpointer data)
{
    if (award->points == 0 || game->state->step >= game->rules->first_step[TM_STAGE_BEFORE_FINAL])
        return;
    TmPending *pending = tm_game_ask(game, &tm_turn_step_hear_award, award->player);
    if (pending)
        tm_pending_keep_heard(pending, (TmHeard){tm_formula_clamp(award->points), 1});
}

void tm_award_pass_on(TmGame *game, const TmSubject *subject, const TmAward *award, TmEvent *event)
{
    TmState *state = game->state;
    guint first = state->n_asked;
    tm_game_award(game, award, event);
    if (!subject->heard.hands || state->n_asked == first ||
        !is_unheard(game, &game->pending[state->n_asked - 1], award->player))
        return;
    tm_pending_keep_heard(&game->pending[state->n_asked - 1],
                          (TmHeard){tm_formula_clamp(award->points), subject->heard.hands + 1});
    state->n_asked -= subject->heard.hands == MOST_HANDS;
}

int tm_award_unheard_points(const TmGame *game, TmPlayer player)
{
    int points = 0;
    for (guint i = 0; i < game->state->n_asked; i++)
        if (is_unheard(game, &game->pending[i], player))
            points += tm_pending_heard(&game->pending[i]).points;
    return points;
}
