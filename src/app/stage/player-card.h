/* One player's name, score and supply. */
#pragma once

#include <adwaita.h>

#include "app/model/scenario-model.h"

#define TM_TYPE_PLAYER_CARD (tm_player_card_get_type())
G_DECLARE_FINAL_TYPE(TmPlayerCard, tm_player_card, TM, PLAYER_CARD, AdwBin)

/* Shows the player as they are at the model's step. */
void tm_player_card_show(TmPlayerCard *self, TmScenarioModel *model, TmPlayer player, gboolean to_play);
