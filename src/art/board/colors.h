/* The colours of highlights and of the table. */
#pragma once

#include "art/tile/palette.h"

enum {
    TM_RGB_DARK = 0x241F26,
    TM_RGB_GREY = 0x57505B,
    TM_RGB_PAPER = 0xF5F1E8,
    TM_RGB_LEGAL = 0x0B5FC2,
    TM_RGB_MOVE = 0x0A2F6B,
    TM_RGB_REFUSED = 0xB3192B,
    TM_RGB_SCORED = 0xFFC531,
    TM_RGB_SCORED_DARK = 0x8A6400,
    TM_RGB_INFECTED = 0xD5A8F5,
    TM_RGB_LATENT = 0x6C5C78,
    TM_RGB_REMARK = 0xB4470B,
};

/* What the tiles lie on. */
typedef enum {
    TM_TABLE_LIGHT,
    TM_TABLE_DARK,
    TM_TABLE_NONE, /* Transparent */
    TM_TABLE_WHITE,
    TM_TABLE_BLACK,
} TmTable;

/* On these, marks are bolder, and nothing is dimmed. */
static inline gboolean tm_table_is_high_contrast(TmTable table)
{
    return table == TM_TABLE_WHITE || table == TM_TABLE_BLACK;
}

static inline TmRgb tm_table_color(TmTable table)
{
    if (tm_table_is_high_contrast(table))
        return table == TM_TABLE_BLACK ? TM_RGB_BLACK : TM_RGB_WHITE;
    return table == TM_TABLE_DARK ? 0x2A2826 : 0xE7E2D6;
}

/* For writing on the table. */
static inline TmRgb tm_table_ink(TmTable table)
{
    if (tm_table_is_high_contrast(table))
        return table == TM_TABLE_BLACK ? TM_RGB_WHITE : TM_RGB_BLACK;
    return table == TM_TABLE_DARK ? 0xEDE8DF : TM_RGB_DARK;
}

static inline TmRgb tm_table_faint_ink(TmTable table)
{
    if (tm_table_is_high_contrast(table))
        return tm_table_ink(table);
    return table == TM_TABLE_DARK ? 0xB0A99E : 0x655E55;
}
