/* What every part of the window may know of the application. */
#pragma once

#include <adwaita.h>

/* Where templates, icons and styles are among the resources. */
#define TM_RESOURCE(name) "/org/tilemoot/Tilemoot/" name
