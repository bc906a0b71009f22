/* A shipped scenario in the gallery. */
#pragma once

#include <adwaita.h>

#include "scenario/scenario.h"

#define TM_TYPE_EXAMPLE_CARD (tm_example_card_get_type())
G_DECLARE_FINAL_TYPE(TmExampleCard, tm_example_card, TM, EXAMPLE_CARD, GtkButton)

/* `action` is activated with the id. */
GtkWidget *tm_example_card_new(const char *id, TmScenario *scenario, const char *topic, const char *action);
void tm_example_card_set_topic(TmExampleCard *self, const char *topic);
