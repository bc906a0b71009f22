/* The words with which a move is asked for. A verb or a step without a row is asked for in general words. */
#pragma once

#include "engine/game.h"
#include "words/names.h"

typedef enum {
    TM_PROMPT_BUTTON,  /* What makes the action at once: "No Figure" */
    TM_PROMPT_MODE,    /* What starts it, when places follow: "Flee" */
    TM_PROMPT_CAPTION, /* Either of those, beside a picture of its figure: "Portal" */
    TM_PROMPT_SOURCE,  /* "Ana picks a follower to flee" */
    TM_PROMPT_TARGET,
    TM_N_PROMPTS
} TmPromptKind;

/* `player` is who would make the action. */
char *tm_prompt_for_action(const TmGame *game, const TmCast *cast, const TmAction *action, TmPlayer player,
                           TmPromptKind kind);
/* The decision as a whole: "Ben answers the swap". */
char *tm_prompt_for_step(const TmGame *game, const TmCast *cast);
/* The token that the action puts in a cell, or NULL. */
const char *tm_action_token(const TmAction *action);

/* The verb's first parameter of this type, or NULL. */
const TmParam *tm_verb_find_param(const TmVerb *verb, TmParamType type);
