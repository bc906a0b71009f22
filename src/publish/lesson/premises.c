#include "publish/lesson/premises.h"

#include "explain/compare.h"
#include "explain/step.h"
#include "player/solver/puzzle.h"
#include "words/nouns.h"

#include <glib/gi18n-lib.h>

#define SEPARATOR "\u00A0· "

static const char *const difficulties[] = {[TM_DIFFICULTY_EASY] = N_("Easy"),
                                           [TM_DIFFICULTY_MEDIUM] = N_("Medium"),
                                           [TM_DIFFICULTY_HARD] = N_("Hard")};

TmComing tm_list_coming(const TmGame *game)
{
    guint left = tm_game_pile_size(game);
    if (left == 0)
        return (TmComing){0};
    gboolean is_known = tm_game_pile_peek(game, 0) != TM_NO_TILE;
    TmComing coming = {.title = is_known ? _("Tiles to come, in order") : _("Tiles to come, shuffled")};
    for (guint i = 0; left > 0 && coming.count < TM_MAX_COMING; i++) {
        TmTileKind kind = is_known ? tm_game_pile_peek(game, i) : (TmTileKind)i;
        guint count = is_known ? 1 : tm_game_pile_count(game, kind);
        if (count == 0)
            continue;
        TmComingTile *tile = &coming.tiles[coming.count++];
        tile->tile = tm_ruleset_tile(tm_game_rules(game), kind);
        g_snprintf(tile->label, sizeof tile->label, is_known ? "%u" : "× %u", is_known ? i + 1 : count);
        left -= count;
    }
    return coming;
}

static void add_item(GString *list, const char *title, const char *value)
{
    g_string_append(list, list->len > 0 ? SEPARATOR : "");
    g_string_append_printf(list, _("%1$s: %2$s"), title, value);
}

/* Takes over the words, and keeps them on one line. */
static char *make_unbroken(char *words)
{
    GString *item = g_string_new(words);
    g_string_replace(item, " ", "\u00A0", 0);
    g_free(words);
    return g_string_free(item, FALSE);
}

static void add_count(GString *list, const char *title, int count)
{
    g_autofree char *value = g_strdup_printf("%d", count);
    g_autofree char *item = make_unbroken(g_strdup_printf(_("%1$s: %2$s"), title, value));
    g_string_append_printf(list, "%s%s", list->len > 0 ? SEPARATOR : "", item);
}

/* With `with_spent`, also what the player began the game with and has none of. */
static void add_counters(GString *list, const TmGame *game, TmPlayer player, gboolean with_spent)
{
    g_autoptr(GArray) counters = tm_game_counters(game);
    for (guint i = 0; i < counters->len; i++) {
        const TmCounter *counter = &g_array_index(counters, TmCounter, i);
        if (counter->player == player && (counter->value != 0 || player == TM_NO_PLAYER ||
                                          (with_spent && (counter->component->setting.defaults[0] > 0 ||
                                                          counter->component->shares[1] > 0))))
            add_count(list, tm_counter_title_in(tm_game_rules(game), counter->name), counter->value);
    }
}

static char *list_supply(const TmGame *game, TmPlayer player)
{
    const TmRuleset *rules = tm_game_rules(game);
    g_autoptr(GPtrArray) figures = g_ptr_array_new_with_free_func(g_free);
    for (guint kind = TM_FOLLOWER; kind < tm_ruleset_n_figures(rules); kind++) {
        guint count = tm_game_supply(game, player, (TmFigureKind)kind);
        TmFigure figure = {TM_NOWHERE, player, (TmFigureKind)kind};
        if (count > 0 || kind == TM_FOLLOWER)
            g_ptr_array_add(figures, make_unbroken(tm_noun_figure(game, figure, (int)count, TM_PLAIN_CASE)));
    }
    g_autofree char *list = tm_list_format(figures);
    g_autoptr(GString) counters = g_string_new(NULL);
    add_counters(counters, game, player, TRUE);
    return g_strconcat(list, counters->len > 0 ? ". " : "", counters->str, NULL);
}

static void add_options(GString *list, const TmScenario *scenario)
{
    for (guint i = 0; i < scenario->options->len; i++) {
        const TmOptionValue *value = &g_array_index(scenario->options, TmWrittenOption, i).value;
        g_autofree char *choice = tm_option_value_title(value);
        add_item(list, tm_option_title(value->option), choice);
    }
}

static void add_supply(GString *text, const TmScenario *scenario, TmPlayer player, const char *supply)
{
    TmCast cast = tm_cast_of_scenario(scenario);
    g_string_append(text, text->len > 0 ? "\n" : "");
    g_string_append_printf(text, _("%1$s’s supply — %2$s"), tm_cast_name(&cast, player), supply);
}

char *tm_describe_holdings(const TmScenario *scenario, const TmGame *game)
{
    GString *text = g_string_new(NULL);
    for (TmPlayer player = 0; player < scenario->seats->len; player++) {
        g_autoptr(GString) list = g_string_new(NULL);
        add_counters(list, game, player, FALSE);
        if (list->len > 0)
            add_supply(text, scenario, player, list->str);
    }
    return g_string_free(text, FALSE);
}

char *tm_describe_supplies(const TmScenario *scenario, const TmGame *game)
{
    GString *text = g_string_new(NULL);
    for (guint seat = 0; seat < scenario->seats->len; seat++) {
        g_autofree char *supply = list_supply(game, (TmPlayer)seat);
        add_supply(text, scenario, (TmPlayer)seat, supply);
    }
    return g_string_free(text, FALSE);
}

char *tm_describe_premises(const TmScenario *scenario, const TmGame *game)
{
    g_autofree char *supplies = tm_describe_supplies(scenario, game);
    GString *text = g_string_new(supplies);
    g_autoptr(GString) table = g_string_new(NULL);
    if (scenario->puzzle.difficulty != TM_DIFFICULTY_NONE)
        add_item(table, _("Difficulty"), _(difficulties[scenario->puzzle.difficulty]));
    add_counters(table, game, TM_NO_PLAYER, FALSE);
    add_options(table, scenario);
    g_autoptr(GPtrArray) sets = g_ptr_array_new();
    for (guint i = 0; i < tm_ruleset_n_sets(tm_game_rules(game)); i++)
        g_ptr_array_add(sets, tm_ruleset_set(tm_game_rules(game), i)->name);
    g_autofree char *names = tm_list_format(sets);
    if (sets->len > 1)
        add_item(table, _("Tile sets"), names);
    if (table->len > 0)
        g_string_append_printf(text, "\n%s", table->str);
    return g_string_free(text, FALSE);
}
