/* What each player has scored with the turn's tile. It is kept only in a game whose rules ask. */
#include "language/rules.h"

static const TmComponent gained = {TM_NUMBER("points-gained", TM_MAX_FORMULA_VALUE, 0), .per_player = TRUE,
                                   .lasts = TM_LASTS_TILE};
static const TmComponent won = {TM_NUMBER("points-won", TM_MAX_FORMULA_VALUE, 0), .per_player = TRUE,
                                .lasts = TM_LASTS_TILE};

int tm_player_gains(const TmGame *game, TmPlayer player, TmQuantity quantity)
{
    return player == TM_NO_PLAYER ? 0
                                  : tm_game_value(game, quantity == TM_QUANTITY_WON ? &won : &gained, player);
}

/* Only an award for a majority has a strength. */
static void note_award(TmGame *game, const TmAward *award, gconstpointer data)
{
    if (!game->state->placed || award->points <= 0)
        return;
    tm_game_add_value(game, &gained, award->player, award->points);
    if (award->strength > 0 && game->state->step > game->rules->first_step[TM_STAGE_SCORE])
        tm_game_add_value(game, &won, award->player, award->points);
}

const TmModule tm_module_gains = {
    .components = (const TmComponent *const[]){&gained, &won, NULL},
    .hooks = {.awarded = note_award},
};
