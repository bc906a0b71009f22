#include "scenario/expect.h"

#include <glib/gi18n-lib.h>

gboolean tm_expect_compares(TmExpectField field)
{
    return field != TM_EXPECT_PLAYER && field != TM_EXPECT_AT && field != TM_EXPECT_ACTION;
}

static void add_owned_figure(GStrvBuilder *builder, TmColor color, const char *type)
{
    g_autofree char *word = g_strdup_printf("%s:%s", tm_color_names[color], type);
    g_strv_builder_add(builder, word);
}

static char *wanted_figures(const char *text)
{
    g_auto(GStrv) words = tm_split_names(text);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    TmFigureName name;
    for (char **word = words; *word; word++)
        if (tm_owned_figure_parse(*word, &name))
            add_owned_figure(builder, name.color, name.type);
    return tm_words_join_sorted(builder);
}

char *tm_expect_wanted(const TmNode *expect, TmExpectField field)
{
    const char *text = expect->expect[field];
    int number = 0;
    if (field == TM_EXPECT_FIGURES)
        return wanted_figures(text);
    if (tm_int_parse(text, -G_MAXINT, G_MAXINT, &number))
        return g_strdup_printf("%d", number);
    return g_ascii_strdown(text, -1);
}

static TmPlayer named_player(const TmNode *expect, const TmScenario *scenario)
{
    TmColor color = TM_NO_COLOR;
    if (expect->expect[TM_EXPECT_PLAYER])
        tm_color_parse(expect->expect[TM_EXPECT_PLAYER], &color);
    return tm_scenario_player(scenario, color);
}

static TmCell named_cell(const TmNode *expect)
{
    TmCell cell = {0, 0};
    tm_cell_parse(expect->expect[TM_EXPECT_AT], &cell);
    return cell;
}

/* The followers on the tile, and other figures of a type that the check names. */
static char *actual_figures(const TmNode *expect, const TmScenario *scenario, const TmGame *game)
{
    const TmRuleset *rules = tm_game_rules(game);
    TmCell cell = named_cell(expect);
    g_autofree char *wanted = wanted_figures(expect->expect[TM_EXPECT_FIGURES]);
    g_autoptr(GArray) figures = tm_game_figures(game);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (guint i = 0; i < figures->len; i++) {
        TmFigure figure = g_array_index(figures, TmFigure, i);
        const char *type = tm_ruleset_figure_name(rules, figure.kind);
        if (tm_cell_equal(figure.spot.cell, cell) &&
            (tm_ruleset_figure_is_follower(rules, figure.kind) || strstr(wanted, type)))
            add_owned_figure(builder, tm_scenario_color(scenario, figure.player), type);
    }
    return tm_words_join_sorted(builder);
}

static gboolean leads_to_supply(const TmAction *action)
{
    TM_FOREACH_PARAM (param, action->verb)
        if (param->type == TM_PARAM_SPOT && param->slot == TM_SLOT_TARGET)
            return tm_spot_is_nowhere(action->target.spot);
    return FALSE;
}

static guint count_choices(const TmNode *expect, TmPlayer player, const TmScenario *scenario,
                           const TmGame *game)
{
    g_autofree char *name = g_ascii_strdown(expect->expect[TM_EXPECT_ACTION], -1);
    g_auto(TmActionList) legal = {0};
    tm_game_legal_of(game, tm_scenario_find_verb(scenario, name), &legal);
    guint count = 0;
    for (guint i = 0; i < legal.count; i++) {
        const TmAction *action = &legal.actions[i];
        TmPlayer mover =
            action->source.player == TM_NO_PLAYER ? tm_game_decider(game) : action->source.player;
        count += !leads_to_supply(action) && (player == TM_NO_PLAYER || player == mover);
    }
    return count;
}

char *tm_expect_actual(const TmNode *expect, TmExpectField field, const TmScenario *scenario,
                       const TmGame *game)
{
    TmPlayer player = named_player(expect, scenario);
    switch (field) {
    case TM_EXPECT_SCORE:
        return g_strdup_printf("%d", tm_game_score(game, player));
    case TM_EXPECT_FOLLOWERS:
        return g_strdup_printf("%u", tm_game_supply(game, player, TM_FOLLOWER));
    case TM_EXPECT_FIGURES:
        return actual_figures(expect, scenario, game);
    case TM_EXPECT_TURN:
        return g_strdup(tm_color_names[tm_scenario_color(scenario, tm_game_active_player(game))]);
    case TM_EXPECT_CHOICES:
        return g_strdup_printf("%u", count_choices(expect, player, scenario, game));
    default:
        g_return_val_if_reached(NULL);
    }
}

TmExpectField tm_expect_value_subject(const TmNode *expect, const TmComponent *component)
{
    if (component->per_player && expect->expect[TM_EXPECT_PLAYER])
        return TM_EXPECT_PLAYER;
    if (component->on != TM_ON_NOTHING && (expect->expect[TM_EXPECT_AT] || !component->per_player))
        return TM_EXPECT_AT;
    return component->per_player && !tm_component_is_list(component) ? TM_EXPECT_PLAYER : TM_N_EXPECT_FIELDS;
}

char *tm_expect_value_wanted(const TmWrittenValue *value)
{
    if (value->component->kind == TM_COMPONENT_PLACE)
        return wanted_figures(value->text);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_auto(GStrv) words = tm_split_words(value->text);
    g_strv_builder_addv(builder, (const char **)words);
    return tm_words_join_sorted(builder);
}

char *tm_expect_value_actual(const TmNode *expect, const TmWrittenValue *value, const TmScenario *scenario,
                             const TmGame *game)
{
    const TmComponent *component = value->component;
    TmExpectField subject = tm_expect_value_subject(expect, component);
    TmPlayer player = subject == TM_EXPECT_PLAYER ? named_player(expect, scenario) : TM_NO_PLAYER;
    if (tm_component_is_list(component)) {
        g_autoptr(GArray) held = tm_game_held(game, component, player);
        return tm_held_format(held, component, player, scenario, tm_game_rules(game));
    }
    TmCell cell = subject == TM_EXPECT_AT ? named_cell(expect) : (TmCell){0};
    int count = tm_game_count(game, component, player, subject == TM_EXPECT_AT ? &cell : NULL);
    if (!g_str_equal(value->name, component->name))
        count = tm_ruleset_initial_value(tm_game_rules(game), component) - count;
    return component->setting.choices ? g_strdup(component->setting.choices[count])
                                      : g_strdup_printf("%d", count);
}

gboolean tm_expect_values_hold(const TmNode *expect, const TmScenario *scenario, const TmGame *game)
{
    for (guint i = 0; expect->values && i < expect->values->len; i++) {
        const TmWrittenValue *value = &g_array_index(expect->values, TmWrittenValue, i);
        g_autofree char *wanted = tm_expect_value_wanted(value);
        g_autofree char *actual = tm_expect_value_actual(expect, value, scenario, game);
        if (!g_str_equal(wanted, actual))
            return FALSE;
    }
    return TRUE;
}

char *tm_expect_value_describe(const TmNode *expect, const TmWrittenValue *value, const char *wanted,
                               const char *actual)
{
    TmExpectField subject = tm_expect_value_subject(expect, value->component);
    if (subject == TM_EXPECT_PLAYER && !tm_component_is_list(value->component))
        return g_strdup_printf(_("For %s, “%s” should be %s, but is %s."), expect->expect[subject],
                               value->name, wanted, actual);
    if (subject == TM_EXPECT_AT)
        return g_strdup_printf(_("At %s, “%s” should be “%s”, but is “%s”."), expect->expect[subject],
                               value->name, wanted, actual);
    return g_strdup_printf(_("“%s” should be “%s”, but is “%s”."), value->name, wanted, actual);
}

static char *describe_figures(const char *cell, const char *wanted, const char *actual)
{
    if (!*wanted)
        return g_strdup_printf(_("The tile at %s should hold no followers, but holds %s."), cell, actual);
    if (!*actual)
        return g_strdup_printf(_("The tile at %s should hold %s, but holds no followers."), cell, wanted);
    return g_strdup_printf(_("The tile at %s should hold %s, but holds %s."), cell, wanted, actual);
}

char *tm_expect_describe(const TmNode *expect, TmExpectField field, const char *wanted, const char *actual)
{
    const char *player = expect->expect[TM_EXPECT_PLAYER];
    const char *cell = expect->expect[TM_EXPECT_AT];
    switch (field) {
    case TM_EXPECT_SCORE:
        return g_strdup_printf(_("The score of %s should be %s, but is %s."), player, wanted, actual);
    case TM_EXPECT_FOLLOWERS:
        return g_strdup_printf(_("The number of followers in the supply of %s should be %s, but is %s."),
                               player, wanted, actual);
    case TM_EXPECT_FIGURES:
        return describe_figures(cell, wanted, actual);
    case TM_EXPECT_TURN:
        return g_strdup_printf(_("It should be the turn of %s, but it is that of %s."), wanted, actual);
    case TM_EXPECT_CHOICES:
        return g_strdup_printf(_("The number of choices for “%s” should be %s, but is %s."),
                               expect->expect[TM_EXPECT_ACTION], wanted, actual);
    default:
        g_return_val_if_reached(NULL);
    }
}
