#include "player/dealer.h"

TmDealer tm_dealer_new(const TmBotSpec *bot, const TmGame *game)
{
    TmDealer dealer = {0};
    for (TmPlayer player = 0; player < tm_ruleset_n_players(tm_game_rules(game)); player++)
        dealer.seats[player] = tm_bot_new(bot, game);
    return dealer;
}

void tm_dealer_clear(TmDealer *dealer)
{
    for (TmPlayer player = 0; player < TM_MAX_PLAYERS; player++)
        g_clear_pointer(&dealer->seats[player], tm_bot_free);
}

void tm_dealer_shuffle(TmDealer *dealer, guint64 seed, guint64 number)
{
    dealer->pile = tm_random_new(seed, 2 * number);
    dealer->bots = tm_random_new(seed, 2 * number + 1);
}

TmAction tm_dealer_next(TmDealer *dealer, const TmGame *game)
{
    TmPlayer decider = tm_game_decider(game);
    return decider == TM_NO_PLAYER ? tm_game_random_draw(game, &dealer->pile)
                                   : tm_bot_choose(dealer->seats[decider], game, &dealer->bots);
}

void tm_dealer_play_out(TmDealer *dealer, TmGame *game)
{
    while (!tm_game_is_over(game)) {
        TmAction action = tm_dealer_next(dealer, game);
        tm_game_apply(game, &action);
    }
}
