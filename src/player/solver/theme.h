/* What a puzzle may be about, as told from the events of its solution. */
#pragma once

#include "player/solver/solver.h"

typedef enum {
    TM_THEME_ANY,
    TM_THEME_FIELD,
    TM_THEME_ABBEY,
    TM_THEME_BARN,
    TM_THEME_WAGON,
    TM_THEME_PLAGUE,
    TM_THEME_PORXADA,
    TM_THEME_EUROPE,
    TM_N_THEMES
} TmTheme;

/* NULL-terminated, in the order of the enum. */
extern const char *const tm_theme_names[];

/* "Field fight", translated. */
const char *tm_theme_title(TmTheme theme);
/* Whether the rule that it is about is in use. */
gboolean tm_theme_is_possible(TmTheme theme, const TmRuleset *rules);
/* A game must hold a tile with this symbol for the theme to come up; or NULL. */
const char *tm_theme_symbol(TmTheme theme);

/* A bit for each theme that tells the best line from the tempting one. Both are arrays of TmAction, from
 * `game` to just before the final scoring. */
guint tm_themes_of(const TmGame *game, const GArray *best, const GArray *tempting);
