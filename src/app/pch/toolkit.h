/* Compiled once for all the window's files, which would otherwise spend half their time on it. */
#include <adwaita.h>
