/* The built-in rule modules, and the words that they add to the file formats. */
#pragma once

#include "engine/game.h"

/* Adds modules beyond those of the list, NULL-terminated. Call it before any thread starts. */
void tm_rules_add(const TmModule *const *modules);

/* Adds a tile set, and switches on its rules: all of them, or those of `only` if that is not NULL. */
void tm_rules_use(TmSetup *setup, TmTileSet *set, const char *const *only);

typedef enum {
    TM_WORDS_RULES,             /* For a tile set's `rules` */
    TM_WORDS_SYMBOLS,           /* Those that some rule gives a meaning */
    TM_WORDS_OPTIONS,           /* For <option name> */
    TM_WORDS_FIGURES,           /* Figure types */
    TM_WORDS_VERBS,             /* The action elements of a <turn>, the base game's too */
    TM_WORDS_TOKENS,            /* Elements of a <position> */
    TM_WORDS_PLAYER_SETTINGS,   /* Attributes of a <player> */
    TM_WORDS_POSITION_SETTINGS, /* Attributes of a <position> */
    TM_WORDS_COMPONENTS,        /* All that files may name, as an <expect> or a manual step does */
    TM_WORDS_EARLY_VERBS,       /* Those verbs that may be asked for between turns too */
    TM_N_WORD_LISTS
} TmWordList;

typedef struct {
    const char *word;
    gconstpointer meaning; /* The module, option, figure type, verb or component */
    const TmModule *owner;
} TmWord;

/* Appends what one module adds to a list. */
void tm_module_add_words(const TmModule *module, TmWordList list, GArray *words);
/* Of TmWord: those of every built-in module. Static. */
const GArray *tm_rules_word_list(TmWordList list);

/* The words of every module, in use or not. NULL-terminated and static. */
const char *const *tm_rules_words(TmWordList list);

/* Each gives NULL for an unknown name. */
const TmOption *tm_rules_find_option(const char *name);
const TmVerb *tm_rules_find_verb(const char *name);

/* The name of the module that brings the word, or NULL if the base game does or none does. */
const char *tm_rules_word_owner(TmWordList list, const char *word);
