/* Games with random declared rules are played, saved, explained and solved. */
#include "language/trial.h"
#include "support/random-rules.h"

static void test_random_rules(void)
{
    guint first =
        g_getenv("TILEMOOT_SEED") ? (guint)g_ascii_strtoull(g_getenv("TILEMOOT_SEED"), NULL, 10) : 0;
    for (guint seed = first; seed < first + (g_test_thorough() ? 2000 : 35); seed++) {
        TmRandom random = tm_random_new(seed, 0);
        g_autofree char *text = tm_test_random_set(&random);
        g_test_message("seed %u: %s", seed, strchr(text, '\n'));
        tm_test_try_rules(text, &random);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/language/random-rules", test_random_rules);
    return g_test_run();
}
