/* The elements, attributes and values of the scenario format, for completion. */
#pragma once

#include "formats/xml/complete.h"
#include "scenario/scenario.h"

/* Gives NULL if there is nothing to offer. `scenario` is the last one that could be read from the text, and
 * supplies its tiles, players, figures and options; it may be NULL. */
TmCompletion *tm_scenario_complete(const char *text, gsize offset, const TmScenario *scenario);
/* A translated line on what an element is for. NULL for an attribute, or an unknown element. */
const char *tm_scenario_describe(const char *element, const char *attribute);
