#include "player/solver/theme.h"

#include "engine/lookahead.h"

#include <glib/gi18n-lib.h>

/* What the fields must be worth to the best line, in points of lead, to make a field fight. */
#define FIELD_STAKE 3

typedef struct {
    const char *title;
    const char *module, *symbol;
    const char *rules[2]; /* Either must fire in the best first move, */
    const char *what;     /* and like this, unless it is NULL */
} Theme;

const char *const tm_theme_names[] = {"any",    "field",   "abbey",  "barn", "wagon",
                                      "plague", "porxada", "europe", NULL};

static const Theme themes[TM_N_THEMES] = {
    [TM_THEME_ANY] = {.title = N_("Endgame")},
    [TM_THEME_FIELD] = {.title = N_("Field fight")},
    [TM_THEME_ABBEY] = {N_("Abbey"), "abbey", .rules = {"abbey.take"}},
    [TM_THEME_BARN] = {N_("Barn"), "barn", .rules = {"barn.placed", "barn.joined"}},
    [TM_THEME_WAGON] = {N_("Wagon"), "wagon", .rules = {"wagon.move"}, .what = "move"},
    [TM_THEME_PLAGUE] = {N_("Plague"), "plague", "plague-source",
                         .rules = {"plague.infect", "plague.flight"}},
    [TM_THEME_PORXADA] = {N_("La Porxada"), "porxada", "porxada", .rules = {"porxada.swap", "porxada.bonus"}},
    [TM_THEME_EUROPE] = {N_("The Roads of Europe"), "europe", "europe",
                         .rules = {"europe.isolate", "europe.closed-at-once"}},
};

const char *tm_theme_title(TmTheme theme)
{
    return _(themes[theme].title);
}

gboolean tm_theme_is_possible(TmTheme theme, const TmRuleset *rules)
{
    return !themes[theme].module || tm_ruleset_has_module(rules, themes[theme].module);
}

const char *tm_theme_symbol(TmTheme theme)
{
    return themes[theme].symbol;
}

/* What is heard of one line. */
typedef struct {
    TmPlayer mover;
    guint turns;
    guint themes;
    int field_lead;
    gboolean contests_field;
} Hearing;

static gboolean shows(const Theme *theme, const TmEvent *event)
{
    return (g_strcmp0(theme->rules[0], event->rule) == 0 || g_strcmp0(theme->rules[1], event->rule) == 0) &&
           (!theme->what || g_str_equal(theme->what, event->what));
}

static void hear(const TmGame *game, TmEvent *event, gpointer data)
{
    Hearing *hearing = data;
    hearing->turns += g_str_equal(event->rule, "turn.begin");
    for (TmTheme theme = 0; theme < TM_N_THEMES && hearing->turns == 1; theme++)
        if (shows(&themes[theme], event))
            hearing->themes |= TM_BIT(theme);
    for (guint i = 0; g_str_equal(event->rule, "score.field") && i < event->awards->len; i++) {
        const TmAward *award = &g_array_index(event->awards, TmAward, i);
        hearing->field_lead += award->player == hearing->mover ? award->points : -award->points;
        hearing->contests_field |= i > 0;
    }
}

static Hearing listen_to(const TmGame *game, const GArray *line)
{
    Hearing hearing = {.mover = tm_game_active_player(game)};
    g_autoptr(TmGame) played = tm_game_branch(game);
    tm_game_listen(played, hear, &hearing);
    for (guint i = 0; i < line->len; i++)
        tm_game_apply(played, &g_array_index(line, TmAction, i));
    tm_game_cut_short(played);
    return hearing;
}

guint tm_themes_of(const TmGame *game, const GArray *best, const GArray *tempting)
{
    Hearing right = listen_to(game, best);
    Hearing wrong = listen_to(game, tempting);
    gboolean fights =
        (right.contests_field || wrong.contests_field) && right.field_lead - wrong.field_lead >= FIELD_STAKE;
    return TM_BIT(TM_THEME_ANY) | right.themes | (fights ? TM_BIT(TM_THEME_FIELD) : 0);
}
