/* Replays the inputs in cases/, each of which once showed a fault or reaches far, through its fuzz target. */
#include "exercise.h"
#include "targets.h"

#include "formats/file.h"
#include "support/paths.h"

#define N_MUTANTS 100

static GStrv list_cases(const TmFuzzTarget *target)
{
    g_autofree char *relative = g_build_filename("tests", "fuzz", "cases", target->name, NULL);
    g_autofree char *folder = tm_test_source_path(relative);
    GStrv paths = tm_test_list_files(folder, "");
    g_assert_nonnull(paths[0]);
    return paths;
}

static void test_cases(gconstpointer target)
{
    g_auto(GStrv) paths = list_cases(target);
    tm_exercise_set_thorough(TRUE);
    for (GStrv path = paths; *path; path++) {
        g_autoptr(GBytes) input = tm_file_read_bytes(*path, NULL);
        g_test_message("%s", *path);
        tm_fuzz_run(target, input, tm_test_folder());
    }
}

/* This keeps the mutator working, too: most of its changes must change something. */
static void test_mutants(gconstpointer data)
{
    const TmFuzzTarget *target = data;
    g_auto(GStrv) paths = list_cases(target);
    g_autoptr(TmMutator) mutator = tm_mutator_new(&target->syntax, NULL);
    /* Each set of random rules is a whole game, and the test `language-random` plays more. */
    guint n_mutants = g_str_equal(target->name, "rules") ? N_MUTANTS / 10 : N_MUTANTS;
    guint n_changed = 0;
    tm_exercise_set_thorough(FALSE);
    for (guint i = 0; i < n_mutants; i++) {
        TmRandom random = tm_random_new(i, 0);
        g_autoptr(GBytes) seed = tm_file_read_bytes(paths[i % g_strv_length(paths)], NULL);
        GString *text = g_string_new_len(g_bytes_get_data(seed, NULL), (gssize)g_bytes_get_size(seed));
        tm_mutator_learn(mutator, seed);
        tm_mutator_mutate(mutator, text, &random);
        g_autoptr(GBytes) mutant = g_string_free_to_bytes(text);
        n_changed += !g_bytes_equal(mutant, seed);
        tm_fuzz_run(target, mutant, tm_test_folder());
    }
    g_assert_cmpuint(n_changed, >, n_mutants / 2);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (const TmFuzzTarget *target = tm_fuzz_targets; target->name; target++) {
        g_autofree char *cases = g_strdup_printf("/fuzz/%s/cases", target->name);
        g_autofree char *mutants = g_strdup_printf("/fuzz/%s/mutants", target->name);
        g_test_add_data_func(cases, target, test_cases);
        g_test_add_data_func(mutants, target, test_mutants);
    }
    return g_test_run();
}
