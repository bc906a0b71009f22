#include "art/board/mark-style.h"

static const TmMarkStyle styles[] = {
    [TM_MARK_FOCUS] = {TM_FORM_AREA, TM_RGB_DARK, 0.022, .inset = 0.005},
    [TM_MARK_REGION] = {TM_FORM_AREA, TM_RGB_PURPLE, 0.028, .inset = 0.025, .wash = TM_RGB_INFECTED,
                        .wash_alpha = 0.66, .hatch = TM_HATCH_RISING, .hatch_color = TM_RGB_PURPLE},
    [TM_MARK_FORMER_REGION] = {TM_FORM_AREA, TM_RGB_PURPLE, 0.028, .inset = 0.025, .wash = TM_RGB_INFECTED,
                               .wash_alpha = 0.66, .hatch = TM_HATCH_FALLING, .hatch_color = TM_RGB_PURPLE},
    [TM_MARK_LATENT_REGION] = {TM_FORM_AREA, TM_RGB_LATENT, 0.028, TM_LINE_DOTTED, .inset = 0.025,
                               .wash = 0xE6DFEC, .wash_alpha = 0.66},
    [TM_MARK_OPTION] = {TM_FORM_BRACKETS, TM_RGB_PURPLE, 0.026, .inset = 0.075, .badge = TM_BADGE_PLUS},
    [TM_MARK_OUTLINE] = {TM_FORM_AREA, TM_RGB_DARK, 0.018, .inset = 0.02, .wash = TM_RGB_WHITE,
                         .wash_alpha = 0.22},
    [TM_MARK_SCORED] = {TM_FORM_AREA, 0x6E4E00, 0.02, .inset = 0.02, .wash = 0xFFD23F, .wash_alpha = 0.64,
                        .hatch = TM_HATCH_FALLING, .hatch_color = TM_RGB_SCORED_DARK, .tag = TM_TAG_GOLD},
    [TM_MARK_COUNTED] = {TM_FORM_AREA, TM_RGB_DARK, 0.032, .inset = 0.03, .badge = TM_BADGE_NUMBER,
                         .tag = TM_TAG_GOLD},
    [TM_MARK_LEGAL] = {TM_FORM_AREA, TM_RGB_LEGAL, 0.025, .inset = 0.04, .wash = 0xD8EBFF, .wash_alpha = 0.42,
                       .badge = TM_BADGE_TICK},
    [TM_MARK_REFUSED] = {TM_FORM_AREA, TM_RGB_REFUSED, 0.02, TM_LINE_DASHED, .inset = 0.05,
                         .badge = TM_BADGE_CROSS, .unveil = TM_UNVEIL_CELLS},
    [TM_MARK_QUARANTINED] = {TM_FORM_AREA, TM_RGB_NAVY, 0.022, .inset = 0.03, .wash = TM_RGB_GOLD,
                             .wash_alpha = 0.5, .hatch = TM_HATCH_CROSSED, .hatch_color = TM_RGB_NAVY,
                             .badge = TM_BADGE_BAR},
    [TM_MARK_OPEN_EDGE] = {TM_FORM_EDGE, TM_RGB_REMARK, 0.034, TM_LINE_DOTTED, .badge = TM_BADGE_OPEN,
                           .unveil = TM_UNVEIL_NOTHING},
    [TM_MARK_CLOSED_EDGE] = {TM_FORM_EDGE, TM_RGB_CLOISTER, 0.06, .badge = TM_BADGE_TICK,
                             .unveil = TM_UNVEIL_NOTHING},
    [TM_MARK_CLASHING_EDGE] = {TM_FORM_EDGE, TM_RGB_REFUSED, 0.045, TM_LINE_DASHED, .badge = TM_BADGE_CROSS},
    [TM_MARK_ROUTE] = {TM_FORM_ROUTE, TM_RGB_MOVE, 0.04},
    [TM_MARK_BLOCKED_ROUTE] = {TM_FORM_ROUTE, TM_RGB_REFUSED, 0.042, TM_LINE_DOTTED, .badge = TM_BADGE_CROSS},
    [TM_MARK_ARROW] = {TM_FORM_ARROW, TM_RGB_MOVE, 0.042, .bow = 0.12},
    [TM_MARK_TOKEN_ARROW] = {TM_FORM_ARROW, TM_RGB_PURPLE, 0.042, .bow = 0.18},
    [TM_MARK_GHOST_FIGURE] = {TM_FORM_NONE, TM_RGB_DARK},
    [TM_MARK_REMOVED_FIGURE] = {TM_FORM_NONE, TM_RGB_REFUSED, .badge = TM_BADGE_CROSS},
    [TM_MARK_GHOST_TILE] = {TM_FORM_TILE, TM_RGB_DARK, 0.02, TM_LINE_DASHED},
    [TM_MARK_GHOST_TOKEN] = {TM_FORM_NONE, TM_RGB_PURPLE},
    [TM_MARK_SUM] = {TM_FORM_NONE, TM_RGB_DARK, .tag = TM_TAG_SUM},
    [TM_MARK_RING] = {TM_FORM_RING, TM_RGB_REMARK, 0.032},
    [TM_MARK_SPOT] = {TM_FORM_DOTS, TM_RGB_LEGAL},
    [TM_MARK_CROSS] = {TM_FORM_NONE, TM_RGB_REFUSED, .badge = TM_BADGE_CROSS},
    [TM_MARK_LABEL] = {TM_FORM_NONE, TM_RGB_DARK},
};

const TmMarkStyle *tm_mark_style(TmMarkKind kind)
{
    g_return_val_if_fail(kind < G_N_ELEMENTS(styles), &styles[TM_MARK_LABEL]);
    return &styles[kind];
}

TmMarkStyle tm_mark_style_of(const TmMark *mark, gboolean on_table)
{
    static const TmRgb inks[TM_N_COLORS] = {
        [TM_COLOR_RED] = 0xC62A12,    [TM_COLOR_BLUE] = 0x1457D0,     [TM_COLOR_GREEN] = 0x0B7A55,
        [TM_COLOR_YELLOW] = 0x9A6B00, [TM_COLOR_BLACK] = TM_RGB_DARK, [TM_COLOR_PINK] = 0xC2338F,
    };
    if (mark->kind == TM_MARK_OPTION && on_table)
        return (TmMarkStyle){TM_FORM_SLOTS, TM_RGB_LEGAL, 0.016, .inset = 0.07};
    TmMarkStyle style = *tm_mark_style(mark->kind);
    if (mark->drawn && mark->color < TM_N_COLORS)
        style.color = inks[mark->color];
    return style;
}
