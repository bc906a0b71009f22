#include "formats/jcz/read.h"

#include "engine/survey.h"
#include "formats/jcz/assertion.h"
#include "formats/jcz/setup.h"

#include <glib/gi18n-lib.h>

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

/* The one case in which the scores are known to differ from JCloisterZone's. */
static gboolean has_twin_barns(const TmGame *game)
{
    TmFigureKind barn = tm_ruleset_find_figure(tm_game_rules(game), "barn");
    g_autoptr(GArray) figures = tm_game_figures(game);
    for (guint i = 0; i < figures->len; i++) {
        TmFigure one = g_array_index(figures, TmFigure, i);
        for (guint j = 0; one.kind == barn && j < i; j++) {
            TmFigure other = g_array_index(figures, TmFigure, j);
            if (other.kind == barn && other.player == one.player &&
                tm_game_same_feature(game, one.spot, other.spot))
                return TRUE;
        }
    }
    return FALSE;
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
    if (ending->stop == TM_JCZ_GAME_OVER && has_twin_barns(ending->game))
        tm_problems_add(
            problems, TM_SEVERITY_WARNING, file, 1, "%s",
            _("A player has two barns on one field. Each scores in full here, where JCloisterZone pays "
              "only one, so the final scores may differ. [barn.final]"));
    g_autoptr(GArray) outcomes = assertions ? g_array_ref(assertions) : tm_assertions_new();
    tm_jcz_test_assertions(source, scenario, pack, ending, outcomes);
    return g_steal_pointer(&scenario);
}
