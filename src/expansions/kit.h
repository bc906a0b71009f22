/* What a ruleset offers to someone who sets up a position by hand. */
#pragma once

#include "engine/game.h"

/* Of const TmOption, declared ones too. Free only the array. */
GPtrArray *tm_kit_options(const TmRuleset *rules);
GPtrArray *tm_kit_player_settings(const TmRuleset *rules);
GPtrArray *tm_kit_position_settings(const TmRuleset *rules);
/* Of const TmComponent, those on the board; and of const TmVerb. Free only the array. */
GPtrArray *tm_kit_tokens(const TmRuleset *rules);
GPtrArray *tm_kit_verbs(const TmRuleset *rules);
/* FALSE for a bag of tokens, and for a token that the rules only ever put on the board. */
gboolean tm_kit_is_held(const TmRuleset *rules, const TmComponent *component);
/* Whether a rule deals to the hand by a symbol that the tile has. */
gboolean tm_kit_is_dealt(const TmRuleset *rules, const TmComponent *hand, const TmTile *tile);

/* The sides on which the tile would clash with its neighbours, whatever lies in its own cell. */
TmSideSet tm_kit_clashes(const TmGame *game, TmLaidTile laid);
/* The first rotation from the tile's own in which it clashes on none of `sides`. FALSE if there is none. */
gboolean tm_kit_turn_to_fit(const TmGame *game, TmLaidTile *laid, TmSideSet sides);

/* Whether a position may have the figure there. `verdict` may be NULL. */
gboolean tm_kit_check_figure(const TmGame *game, TmFigure figure, TmVerdict *verdict);
/* Whether the figure must stand on a corner. */
gboolean tm_kit_needs_corner(const TmGame *game, TmFigure figure);
