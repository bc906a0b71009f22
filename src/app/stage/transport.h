/* The buttons and the slider that move through the steps. */
#pragma once

#include <adwaita.h>

#include "app/model/scenario-model.h"

#define TM_TYPE_TRANSPORT (tm_transport_get_type())
G_DECLARE_FINAL_TYPE(TmTransport, tm_transport, TM, TRANSPORT, AdwBin)

/* Call it once. The slider then follows the model, and moves it. */
void tm_transport_set_model(TmTransport *self, TmScenarioModel *model);
