/* The built-in modules. Each is defined in the file of its name, and listed in registry.c. */
#pragma once

#include "engine/module.h"

extern const TmModule tm_module_abbey;
extern const TmModule tm_module_mayor;
extern const TmModule tm_module_barn;
extern const TmModule tm_module_wagon;
extern const TmModule tm_module_plague;
extern const TmModule tm_module_porxada;
extern const TmModule tm_module_europe;
extern const TmModule tm_module_little_buildings;

/* These run what tile sets declare, and are in declared/. */
extern const TmModule tm_module_declared_figures;
extern const TmModule tm_module_declared_values;
extern const TmModule tm_module_declared_triggers;
