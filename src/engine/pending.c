#include "engine/pending.h"

TmPending *tm_game_ask(TmGame *game, const TmTurnStep *step, TmPlayer decider)
{
    const TmTurnStep **listed = tm_ruleset_entry(game->rules, step)->value;
    if (!listed || game->state->n_asked == game->capacity.pending) {
        tm_game_report_limit(game);
        return NULL;
    }
    TmPending *pending = &game->pending[game->state->n_asked++];
    *pending = (TmPending){.step = (guint32)(listed - game->rules->steps), .decider = decider};
    return pending;
}

G_NO_INLINE void tm_game_drop_pending(TmGame *game)
{
    TmState *state = game->state;
    TmPending *done = tm_game_pending(game);
    memmove(done, done + 1, (state->n_asked-- - state->n_pending--) * sizeof *done);
}

G_NO_INLINE gboolean tm_game_run_pending(TmGame *game)
{
    TmState *state = game->state;
    /* Of those just asked, the first goes on top. */
    for (guint low = state->n_pending, high = state->n_asked - 1; low < high; low++, high--) {
        TmPending first = game->pending[low];
        game->pending[low] = game->pending[high];
        game->pending[high] = first;
    }
    state->n_pending = state->n_asked;
    const TmTurnStep *step = tm_game_current_step(game);
    state->decider = step->weigh ? TM_NO_PLAYER : tm_game_pending(game)->decider;
    if (!step->waits || step->waits(game))
        return state->n_asked == state->n_pending;
    tm_game_drop_pending(game);
    return FALSE;
}

gboolean tm_game_is_interrupted(const TmGame *game)
{
    return game->state->n_pending > 0;
}
