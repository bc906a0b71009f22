/* A shipped scenario in the gallery. Its picture is painted in the background once it is on screen. */
#pragma once

#include <adwaita.h>

#include "scenario/scenario.h"

#define TM_TYPE_EXAMPLE_CARD (tm_example_card_get_type())
G_DECLARE_FINAL_TYPE(TmExampleCard, tm_example_card, TM, EXAMPLE_CARD, GtkButton)

GtkWidget *tm_example_card_new(const char *id, TmScenario *scenario, const char *topic);
