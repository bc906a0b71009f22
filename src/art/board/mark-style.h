/* How each kind of mark looks. No two kinds differ by colour alone. */
#pragma once

#include "art/board/colors.h"
#include "words/scene.h"

/* What a mark makes of its spots. */
typedef enum {
    TM_FORM_NONE,     /* Only its label, or its ghost */
    TM_FORM_AREA,     /* One outline round its cells and segments, and a ring on each corner */
    TM_FORM_BRACKETS, /* In the corners of each cell */
    TM_FORM_SLOTS,    /* A pale square on each empty cell */
    TM_FORM_DOTS,     /* On each spot */
    TM_FORM_EDGE,     /* A bar along a side */
    TM_FORM_ROUTE,    /* A line that follows the spots */
    TM_FORM_ARROW,    /* A line from the first spot to the last */
    TM_FORM_RING,
    TM_FORM_TILE,
} TmMarkForm;

typedef enum {
    TM_LINE_SOLID,
    TM_LINE_DASHED,
    TM_LINE_DOTTED,
} TmLinePattern;

typedef enum {
    TM_HATCH_NONE,
    TM_HATCH_RISING = 1 << 0,
    TM_HATCH_FALLING = 1 << 1,
    TM_HATCH_CROSSED = TM_HATCH_RISING | TM_HATCH_FALLING,
} TmHatch;

typedef enum {
    TM_BADGE_NONE,
    TM_BADGE_TICK,
    TM_BADGE_CROSS,
    TM_BADGE_PLUS,
    TM_BADGE_NUMBER,
    TM_BADGE_BAR,
    TM_BADGE_OPEN,
} TmBadge;

typedef enum {
    TM_TAG_PLAIN, /* The mark's colour on white */
    TM_TAG_GOLD,
    TM_TAG_SUM, /* Large, white on dark */
} TmTagStyle;

typedef enum {
    TM_UNVEIL_SPOTS,
    TM_UNVEIL_CELLS, /* Its segments stay veiled */
    TM_UNVEIL_NOTHING,
} TmUnveil;

typedef struct {
    TmMarkForm form;
    TmRgb color;
    double width; /* Of its line, in tiles */
    TmLinePattern pattern;
    double inset; /* Of an outline round cells */
    double bow;   /* Of an arrow */
    TmRgb wash;
    double wash_alpha; /* 0 for no wash */
    TmHatch hatch;
    TmRgb hatch_color;
    TmBadge badge;
    TmTagStyle tag;
    TmUnveil unveil;
} TmMarkStyle;

const TmMarkStyle *tm_mark_style(TmMarkKind kind);
/* That of its kind, in the author's colour. A cell `on_table` is a place for a tile, and not for a piece. */
TmMarkStyle tm_mark_style_of(const TmMark *mark, gboolean on_table);

/* Of a dot, in tiles. */
static inline double tm_dot_radius(double boldness)
{
    return 0.07 * boldness;
}
