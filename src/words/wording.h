/* All that a file of wordings needs. */
#pragma once

#include "words/glossary.h"
#include "words/nouns.h"
#include "words/shows.h"

extern const TmGlossary tm_glossary_base;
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
