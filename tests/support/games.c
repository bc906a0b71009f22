#include "support/games.h"

#include "expansions/registry.h"
#include "formats/tileset/builtin.h"

/* How many sets a random mix has on average. Checking after every move grows with the square of the tiles. */
#define USUAL_MIX 6
#define LARGE_MIX 16

TmSetup *tm_test_setup_new(guint n_players, const char *const *set_ids)
{
    TmSetup *setup = tm_setup_new(n_players);
    for (; *set_ids; set_ids++)
        tm_rules_use(setup, tm_builtin_tile_set(*set_ids), NULL);
    return setup;
}

void tm_test_set_option(TmSetup *setup, const char *name, const char *value)
{
    TmOptionValue parsed;
    g_assert_true(tm_option_parse(tm_rules_find_option(name), value, &parsed));
    g_array_append_val(setup->options, parsed);
}

static void choose_options(TmSetup *setup, TmRandom *random)
{
    for (const char *const *name = tm_rules_words(TM_WORDS_OPTIONS); *name; name++) {
        const char *const *choices = tm_rules_find_option(*name)->choices;
        if (choices && tm_random_below(random, 2))
            tm_test_set_option(setup, *name, choices[tm_random_below(random, g_strv_length((GStrv)choices))]);
    }
    if (tm_random_below(random, 2)) {
        tm_test_set_option(setup, "fleas", "6");
        tm_test_set_option(setup, "plague-delay", "3");
    }
    if (tm_random_below(random, 3) == 0) {
        tm_test_set_option(setup, "wagons", "3");
        tm_test_set_option(setup, "barns", "2");
    }
}

TmRuleset *tm_test_random_rules(guint64 seed)
{
    TmRandom random = tm_random_new(seed, G_MAXUINT64);
    g_autoptr(TmSetup) setup =
        tm_test_setup_new(1 + tm_random_below(&random, TM_MAX_PLAYERS), (const char *const[]){"base", NULL});
    guint n_sets = g_strv_length((GStrv)tm_builtin_tile_set_ids());
    guint wanted = seed % 10 ? USUAL_MIX : g_test_thorough() ? n_sets : LARGE_MIX;
    for (const char *const *id = tm_builtin_tile_set_ids() + 1; *id; id++)
        if (tm_random_below(&random, n_sets) < wanted)
            tm_rules_use(setup, tm_builtin_tile_set(*id), NULL);
    choose_options(setup, &random);
    return tm_ruleset_new(setup);
}
