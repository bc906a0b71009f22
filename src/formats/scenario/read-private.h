/* What the files behind read.h share. */
#pragma once

#include "formats/scenario/grammar.h"
#include "formats/scenario/read.h"
#include "formats/xml/read.h"
#include "scenario/vocabulary.h"

#include <glib/gi18n-lib.h>

typedef struct {
    TmScenario *scenario;
    const TmSetLoader *loader;
    gboolean lacks_set;    /* A set could not be read, so a tile that is not found may be one of its own */
    GPtrArray *tile_names; /* Of all the sets in use, for suggestions; made when first needed */
    GHashTable *verbs;     /* Those found in the play so far, by name, as many sets are slow to search */
    const char **figures;  /* The types that the sets in use have */
} TmScenarioReader;

/* Each of these returns FALSE if it has reported an error. */
gboolean tm_read_use(TmScenarioReader *reader, const TmXmlElement *element);
gboolean tm_read_option(TmScenarioReader *reader, const TmXmlElement *element);
gboolean tm_read_player(TmScenarioReader *reader, const TmXmlElement *element);
gboolean tm_read_position(TmScenarioReader *reader, const TmXmlElement *element);
gboolean tm_read_pile(TmScenarioReader *reader, const TmXmlElement *element);
gboolean tm_read_puzzle(TmScenarioReader *reader, const TmXmlElement *element);
/* The attributes of a <player> or a <position> that are settings from the list, into an array of
 * TmOptionValue, and those that are lists. Any that is none of those or `others` is reported. */
gboolean tm_read_settings(const TmScenarioReader *reader, const TmXmlElement *element, TmWordList list,
                          const char *const *others, GArray *settings, GArray *lists);
/* Reads the attribute that names this component, and appends it to an array of TmWrittenValue as files spell
 * it. */
gboolean tm_read_value(const TmScenarioReader *reader, const TmXmlElement *element, const TmWord *word,
                       GArray *values);

/* These mark the nodes that have errors as flawed. */
void tm_read_play(TmScenarioReader *reader, const TmXmlElement *element);
const TmNode *tm_read_expect(const TmScenarioReader *reader, const TmXmlElement *element, TmNode *parent);
void tm_read_action(TmScenarioReader *reader, const TmXmlElement *element, const TmVerb *verb, TmNode *node);
void tm_read_quiz(TmScenarioReader *reader, const TmXmlElement *element, TmNode *node);
void tm_read_remark(const TmXmlElement *element, TmNode *parent);

/* The interned name of a tile, as its set spells it if it exists. `attribute` is NULL for character data. */
gboolean tm_read_tile_name(TmScenarioReader *reader, const TmXmlElement *element, const char *attribute,
                           const char *text, const char **name);
/* Whether the word is the type of some figure, and whether the colour is that of some player. */
gboolean tm_check_figure_type(const TmScenarioReader *reader, const TmXmlElement *element,
                              const char *attribute, const char *word);
gboolean tm_check_player(const TmScenarioReader *reader, const TmXmlElement *element, const char *attribute,
                         TmColor color);
/* A player's colour. One that is left out is no error. */
gboolean tm_read_color(const TmScenarioReader *reader, const TmXmlElement *element, const char *attribute,
                       TmColor *color);
/* A number, or a rotation, that may be left out. */
gboolean tm_read_int(const TmXmlElement *element, const char *attribute, int min, int max, int *value);
gboolean tm_read_rotation(const TmXmlElement *element, const char *attribute, TmRotation *rotation);
/* Attributes that must be there. */
gboolean tm_read_cell(const TmXmlElement *element, const char *attribute, TmCell *cell);
gboolean tm_read_spot(const TmXmlElement *element, const char *attribute, TmSpotName *spot);

/* Reports unknown attributes, and any content. */
void tm_check_scenario_element(const TmXmlElement *element);
/* For an action or a token, whose attributes its rule gives. */
void tm_check_empty_element(const TmXmlElement *element, const char *const *attributes);
/* Two NULL-terminated lists as one. Free only the array. */
const char **tm_names_join(const char *const *first, const char *const *second);
