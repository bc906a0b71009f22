/* The final scores if the tile in hand were the last, worked out for each placement without playing it.
 * It knows only what the terrain table says, so it serves no game in which a module has a say. */
#pragma once

#include "engine/game.h"

typedef struct TmForecast TmForecast;

/* For this game and its copies. NULL if their rules are not that plain. */
TmForecast *tm_forecast_new(const TmGame *game);
void tm_forecast_free(TmForecast *forecast);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TmForecast, tm_forecast_free)

/* Takes stock of a game with a tile in hand. The game must not change while placements are forecast. */
void tm_forecast_begin(TmForecast *forecast, const TmGame *game);
/* The scores after a legal placement, the deployment that earns most, and the final scoring. FALSE if the
 * board has more cities than it can keep apart; the placement must then be played out. */
gboolean tm_forecast_placement(TmForecast *forecast, const TmAction *placement, int scores[TM_MAX_PLAYERS]);
