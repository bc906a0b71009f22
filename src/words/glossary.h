/* All that one expansion has to say, as table rows. Each folder of expansions/ defines one glossary.
 * telling.h lists the blanks that a wording may use. */
#pragma once

#include <glib/gi18n-lib.h>

#include "words/explanation.h"
#include "words/phrase.h"
#include "words/reference.h"
#include "words/scene.h"
#include "words/telling.h"

#define TM_MAX_SENTENCES 5

/* How to tell and show one case of an event or a refusal. The first row that matches is used. */
typedef struct {
    const char *rule;                           /* Or the start of one, and a star */
    const char *what;                           /* NULL matches any */
    gboolean (*when)(const TmTelling *telling); /* NULL matches always */
    TmPhrase line;                              /* The title will do if there is none */
    TmPhrase title;
    TmPhrase text[TM_MAX_SENTENCES]; /* Sentences after the first are left out where they do not apply */
    const char *label;               /* A few words for the board */
    const char *token;               /* An event's icon, in place of its tile or figure; a refusal's ghost */
    gboolean ours;
    void (*mark)(TmScene *scene, const TmTelling *telling, const char *label);
} TmWording;

/* What a type of figure is called, on one terrain or, with none, on the others. */
typedef struct {
    const char *type;
    const TmTerrain *terrain;
    const char *title; /* "Thief" */
    const char *one;   /* "a thief" */
    const char *own;   /* "{player}’s thief" */
    TmPhrase several;  /* "{count} thieves" */
    TmPhrase own_several;
    TmPhrase strength; /* Set if its strength varies: "a mayor with {count} pennants" */
} TmFigureWords;

typedef struct {
    const TmTerrain *terrain;
    const char *title; /* "Road" */
    const char *the;   /* "the road" */
    const char *edge;  /* "a road", as what an edge shows */
    const char *open;  /* "Open road" */
    const char *completed;
} TmTerrainWords;

/* A counter's title, or the unit of a term in a sum. */
typedef struct {
    const char *name;
    TmPhrase words;
    const char *picture; /* A counter's or a token's, where it is not pieces/NAME.svg */
    /* For print, where its component does not say: how many there are, or the symbol that brings one each;
     * and the look of its back. */
    guint printed;
    const char *printed_for, *back;
} TmNoun;

typedef struct {
    const char *name;
    const char *title;
} TmModuleWords;

/* A symbol that a module knows, which no set need declare. */
typedef struct {
    const char *name;
    const char *title, *plural;
} TmSymbolWords;

/* How a move is asked for; see TmPromptKind. The blanks are {player}, {other}, {figure}, {value} and {cell}.
 * The first row that matches is used. */
typedef struct {
    const char *verb;
    const char *when; /* The keyword of its choice, or else the step; NULL matches any */
    const char *button, *mode, *caption, *source, *target;
    const char *token;                /* What it puts in a cell */
    int (*value)(const TmGame *game); /* Fills {value}, if the action itself names none */
} TmVerbWords;

/* A decision as a whole, where its verbs do not say enough: "{player} answers the swap". */
typedef struct {
    const char *step, *words;
} TmStepWords;

/* A lesson's question about a verb, where the author has not worded it. */
typedef struct {
    const char *verb;                    /* Or a star, for any */
    const char *move, *places, *choices; /* Each has one %s, for the player */
    const char *hint;
} TmQuestionWords;

/* Each table may be NULL, and ends at a row of zeros. */
typedef struct {
    TmExpansion reference;
    const TmModuleWords *modules; /* Its rule modules, where they are not named like its tile set */
    const TmWording *events;
    const TmWording *refusals;
    const TmFigureWords *figures;
    const TmTerrainWords *terrains;
    const TmSymbolWords *symbols;
    const TmNoun *units;
    const TmNoun *counters;
    const TmVerbWords *verbs;
    const TmStepWords *steps;
    const TmQuestionWords *questions;
} TmGlossary;

/* Call it before any thread starts. */
void tm_glossary_add(const TmGlossary *glossary);
/* NULL-terminated. */
const TmGlossary *const *tm_glossaries(void);

/* Each gives NULL if no glossary has the row. */
const TmWording *tm_glossary_event(const TmTelling *telling);
const TmWording *tm_glossary_refusal(const TmTelling *telling);
const TmFigureWords *tm_glossary_figure(const char *type, const TmTerrain *terrain);
const TmTerrainWords *tm_glossary_terrain(const TmTerrain *terrain);
const TmSymbolWords *tm_glossary_symbol(const char *name);
const TmNoun *tm_glossary_unit(const char *name);
const TmNoun *tm_glossary_counter(const char *name);
const TmVerbWords *tm_glossary_verb(const char *verb, const char *when);
const TmStepWords *tm_glossary_step(const char *step);
/* Never NULL. */
const TmQuestionWords *tm_glossary_question(const char *verb);

/* The translated label of the last, most general refusal under this rule. */
const char *tm_glossary_reason(const char *rule);
