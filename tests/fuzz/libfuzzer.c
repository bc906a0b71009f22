/* The entry points for libFuzzer, which .ci/fuzz sets up through the environment:
 *   TM_FUZZ_TARGET   the target's name
 *   TM_FUZZ_FOLDER   a folder with `seeds` and an empty `scratch` in it
 *   TM_FUZZ_SECONDS  how long to run
 * libFuzzer's own limits are by the wall clock. These are in CPU time, and so hold on a busy machine. */
#include "targets.h"

#include "formats/file.h"
#include "support/paths.h"

#include <dlfcn.h>
#include <locale.h>
#include <sanitizer/lsan_interface.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/time.h>
#include <time.h>

#define HANG_SECONDS 20
/* One mutation in so many is of bytes, whatever the syntax. */
#define BYTE_ODDS 8

int LLVMFuzzerInitialize(int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const guint8 *data, size_t size);
size_t LLVMFuzzerCustomMutator(guint8 *data, size_t size, size_t max_size, unsigned seed);
size_t LLVMFuzzerMutate(guint8 *data, size_t size, size_t max_size);

static const TmFuzzTarget *target;
static TmMutator *mutator;
static char *scratch;
static guint64 seconds, runs;

/* In place of GLib's, which drops its table of names on purpose whenever that is outgrown. */
const char *g_intern_string(const char *string)
{
    static __typeof__(g_intern_string) *intern;
    if (!intern)
        intern = dlsym(RTLD_NEXT, "g_intern_string");
    __lsan_disable();
    const char *interned = intern(string);
    __lsan_enable();
    return interned;
}

static const char *setting(const char *name)
{
    if (!g_getenv(name))
        g_error("%s is not set. Use ./run fuzz.", name);
    return g_getenv(name);
}

static void report_hang(int number)
{
    abort();
}

int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    setlocale(LC_ALL, "");
    g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
    signal(SIGPROF, report_hang);
    for (target = tm_fuzz_targets; g_strcmp0(target->name, setting("TM_FUZZ_TARGET")) != 0; target++)
        g_assert_nonnull(target->name);
    seconds = g_ascii_strtoull(setting("TM_FUZZ_SECONDS"), NULL, 10);
    scratch = g_build_filename(setting("TM_FUZZ_FOLDER"), "scratch", NULL);

    mutator = tm_mutator_new(&target->syntax, LLVMFuzzerMutate);
    g_autofree char *folder = g_build_filename(setting("TM_FUZZ_FOLDER"), "seeds", NULL);
    g_auto(GStrv) paths = tm_test_list_files(folder, "");
    for (GStrv path = paths; *path; path++) {
        g_autoptr(GBytes) seed = tm_file_read_bytes(*path, NULL);
        tm_mutator_learn(mutator, seed);
    }
    return 0;
}

int LLVMFuzzerTestOneInput(const guint8 *data, size_t size)
{
    g_autoptr(GBytes) input = g_bytes_new_static(data, size);
    setitimer(ITIMER_PROF, &(struct itimerval){.it_value.tv_sec = HANG_SECONDS}, NULL);
    tm_fuzz_run(target, input, scratch);
    setitimer(ITIMER_PROF, &(struct itimerval){0}, NULL);
    runs++;
    return 0;
}

/* Between two inputs, libFuzzer takes this for a normal end, and the leak checker runs. */
static void stop_in_time(void)
{
    guint64 spent = (guint64)clock() / CLOCKS_PER_SEC;
    if (spent < seconds)
        return;
    g_printerr("Done: %" G_GUINT64_FORMAT " runs in %" G_GUINT64_FORMAT " s of CPU time\n", runs, spent);
    exit(EXIT_SUCCESS);
}

size_t LLVMFuzzerCustomMutator(guint8 *data, size_t size, size_t max_size, unsigned seed)
{
    stop_in_time();
    TmRandom random = tm_random_new(seed, 0);
    g_autoptr(GString) text = g_string_new_len((const char *)data, (gssize)size);
    if (tm_random_below(&random, BYTE_ODDS) == 0 || !tm_mutator_mutate(mutator, text, &random) ||
        text->len == 0 || text->len > max_size)
        return LLVMFuzzerMutate(data, size, max_size);
    memcpy(data, text->str, text->len);
    return text->len;
}
