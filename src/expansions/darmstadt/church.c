/* Darmstadt's churches: when one is completed, the most followers on its nine tiles score a bonus. */
#include "engine/scoring.h"

#define SYMBOL "church"
#define BONUS 3

static void pay_congregation(TmGame *game, TmSiteId church)
{
    int followers[TM_MAX_PLAYERS] = {0};
    TM_FOREACH_PIECE (piece, game)
        followers[piece->player] +=
            tm_piece_is_follower(game, piece) && tm_sites_touch(game, church, tm_piece_site(game, piece));
    TM_FOREACH_BIT (player, tm_strongest(TM_BIT(game->rules->n_players) - 1, followers))
        tm_game_pay_bonus(game, (TmPlayer)player, (TmTerm){"point", 1, BONUS, "church.bonus"}, "", church);
}

static gboolean pay_completed(TmGame *game)
{
    for (guint i = 0; i < game->state->n_completed; i++) {
        const TmBoardSegment *feature = &game->segments[game->state->completed[i]];
        if (feature->terrain == TM_MONASTERY && tm_site_has_symbol(game, feature->site, SYMBOL))
            pay_congregation(game, feature->site);
    }
    return FALSE;
}

static const TmTurnStep step_pay = {.name = "church", .stage = TM_STAGE_BEFORE_PAY, .waits = pay_completed};

static const TmModule module_church = {
    .name = "church",
    .symbols = (const char *const[]){SYMBOL, NULL},
    .steps = (const TmTurnStep *const[]){&step_pay, NULL},
};

const TmModule *const tm_darmstadt_modules[] = {&module_church, NULL};
