/* The modules of Abbey & Mayor. */
#pragma once

#include "engine/module.h"

extern const TmModule tm_module_abbey;
extern const TmModule tm_module_mayor;
extern const TmModule tm_module_barn;
extern const TmModule tm_module_wagon;
