/* What La Porxada's files share. A city whose bonus was chosen carries the module's mark. */
#pragma once

#include "engine/scoring.h"
#include "expansions/modules.h"

#define TM_PORXADA_SYMBOL "porxada"

typedef struct {
    guint64 bonus_print;  /* A hash of the tiles for which the bonus was chosen */
    guint8 token_holders; /* A bit for each player */
    bool has_offer;
    TmFigure own, other; /* The swap on offer */
    /* Under the house rule: how many players have yet to say whom they take back from a city just closed. */
    guint8 withdrawals_left;
} TmPorxada;

extern const TmVerb tm_verb_porxada;
extern const TmVerb tm_verb_accept;
extern const TmVerb tm_verb_decline;
extern const TmTurnStep tm_turn_step_porxada_choice;
extern const TmTurnStep tm_turn_step_porxada_answer;

static inline TmPorxada *tm_porxada_of(const TmGame *game)
{
    return tm_game_slice(game, &tm_module_porxada);
}

/* The city segment with La Porxada on this tile, or 0. */
TmSegmentId tm_porxada_city(const TmGame *game, TmSiteId site);
void tm_porxada_mark_bonus(TmGame *game, TmSegmentId city);
