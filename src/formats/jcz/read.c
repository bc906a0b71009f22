#include "formats/jcz/read.h"

#include "formats/jcz/assertion.h"
#include "formats/jcz/setup.h"

static void clear_assertion(gpointer data)
{
    TmAssertion *assertion = data;
    g_free(assertion->text);
    g_free(assertion->message);
}

GArray *tm_assertions_new(void)
{
    GArray *assertions = g_array_new(FALSE, FALSE, sizeof(TmAssertion));
    g_array_set_clear_func(assertions, clear_assertion);
    return assertions;
}

TmScenario *tm_jcz_read_text(const char *text, const char *file, GArray *assertions, TmProblems *problems)
{
    g_autoptr(TmJczSource) source = tm_jcz_source_new(text, file, problems);
    if (!source)
        return NULL;
    g_autoptr(TmJczPack) pack = tm_jcz_pack_new();
    g_autoptr(TmScenario) scenario = tm_jcz_read_setup(source, pack);
    if (!scenario)
        return NULL;
    scenario->file = g_strdup(file);

    g_autoptr(GArray) messages = tm_jcz_read_messages(source, pack, scenario->seats->len);
    g_autoptr(TmJczEnding) ending = messages ? tm_jcz_replay(source, scenario, pack, messages) : NULL;
    if (!ending)
        return NULL;
    g_autoptr(GArray) outcomes = assertions ? g_array_ref(assertions) : tm_assertions_new();
    tm_jcz_test_assertions(source, scenario, pack, ending, outcomes);
    return g_steal_pointer(&scenario);
}
