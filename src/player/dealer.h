/* Runs games between bots. The pile has random numbers of its own, so that play does not shuffle it. */
#pragma once

#include "player/bot.h"

typedef struct {
    TmBot *seats[TM_MAX_PLAYERS];
    TmRandom pile, bots;
} TmDealer;

/* For this game and its copies, with the same kind of bot in every seat. */
TmDealer tm_dealer_new(const TmBotSpec *bot, const TmGame *game);
void tm_dealer_clear(TmDealer *dealer);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TmDealer, tm_dealer_clear)

/* Call it before each game. */
void tm_dealer_shuffle(TmDealer *dealer, guint64 seed, guint64 number);
TmAction tm_dealer_next(TmDealer *dealer, const TmGame *game);
void tm_dealer_play_out(TmDealer *dealer, TmGame *game);
