/* The glossary of each expansion. */
#pragma once

#include "explain/glossary.h"
#include "explain/nouns.h"
#include "explain/shows.h"

extern const TmGlossary tm_glossary_base;
extern const TmGlossary tm_glossary_abbey_mayor;
extern const TmGlossary tm_glossary_plague;
extern const TmGlossary tm_glossary_porxada;
extern const TmGlossary tm_glossary_europe;
extern const TmGlossary tm_glossary_traders_builders;
extern const TmGlossary tm_glossary_river;
extern const TmGlossary tm_glossary_princess_dragon;
extern const TmGlossary tm_glossary_tower;
extern const TmGlossary tm_glossary_bridges_castles;
extern const TmGlossary tm_glossary_siege;
extern const TmGlossary tm_glossary_mage_witch;
extern const TmGlossary tm_glossary_little_buildings;
extern const TmGlossary tm_glossary_watchtowers;
extern const TmGlossary tm_glossary_darmstadt;
extern const TmGlossary tm_glossary_declared;

extern const TmWording tm_manual_events[];
extern const TmWording tm_manual_refusals[];

/* Sentences that most scorings share. */
#define TM_SAY_SCORE_LINE                                               \
    SAY_N("winners", "{winners} scores {points} for {subject.feature}", \
          "{winners} score {points} for {subject.feature}")
#define TM_SAY_WINNERS                             \
    SAY_N("winners", "{winners} scores {points}.", \
          "{winners} tie for the majority, and each scores the full {points}.")
#define TM_SAY_LOSERS                                                     \
    SAY_N("losers", "{losers} has less strength there and gets nothing.", \
          "{losers} have less strength there and get nothing.")
#define TM_SAY_RETURNS \
    SAY_N("removed", "{removed.figures} returns to the supply.", "{removed.figures} return to the supply.")
