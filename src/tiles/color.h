/* The players' colours, by which files know them. */
#pragma once

typedef enum {
    TM_COLOR_RED,
    TM_COLOR_BLUE,
    TM_COLOR_GREEN,
    TM_COLOR_YELLOW,
    TM_COLOR_BLACK,
    TM_COLOR_PINK,
    TM_N_COLORS
} TmColor;
