/* Whether declared bans make a difference. Both arrays are of the rules' interned ids, each once. */
#pragma once

#include "engine/game.h"

/* The rules in force that have a <forbid>. */
GPtrArray *tm_ruleset_list_bans(const TmRuleset *rules);
/* Those without whose bans other actions would be legal now, or this legal one would lead elsewhere. */
GPtrArray *tm_game_find_effective_bans(const TmGame *game, const TmAction *action);
