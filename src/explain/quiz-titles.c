/* What a quiz's choices are called. */
#include <glib/gi18n-lib.h>

#include "explain/move.h"
#include "explain/quiz.h"
#include "explain/step.h"

static char *move_title(const TmQuiz *quiz, const TmAction *action, const char *place)
{
    if (action->verb == &tm_verb_place)
        return tm_explain_rotation(place, action);
    if (action->verb == &tm_verb_deploy) {
        const TmRuleset *rules = tm_game_rules(quiz->game);
        const char *type = tm_ruleset_figure_name(rules, action->target.kind);
        return g_strdup_printf("%s → %s", tm_figure_title_in(rules, type), place);
    }
    if (tm_spot_is_nowhere(action->source.spot))
        return g_strdup(place);
    g_autofree char *from = tm_explain_spot(quiz->game, action->source.spot);
    return g_strdup_printf("%s → %s", from, place);
}

static char *option_title(const TmQuiz *quiz, guint index)
{
    const TmScenario *scenario = tm_timeline_scenario(quiz->timeline);
    TmCast cast = tm_cast_of_scenario(scenario);
    if (quiz->written->ask == TM_ASK_MULTIPLE_CHOICE)
        return g_strdup(tm_quiz_choice(quiz, index)->option);
    if (index < scenario->seats->len)
        return g_strdup(tm_cast_name(&cast, (TmPlayer)index));
    return g_strdup(index == scenario->seats->len ? _("It is shared") : _("Nobody"));
}

char *tm_quiz_choice_title(const TmQuiz *quiz, guint index)
{
    if (tm_quiz_is_listed(quiz))
        return option_title(quiz, index);
    const TmAction *action = &tm_quiz_choice(quiz, index)->action;
    if (!tm_verb_has_places(action->verb) || tm_spot_is_nowhere(action->target.spot)) {
        TmCast cast = tm_cast_of_scenario(tm_timeline_scenario(quiz->timeline));
        g_autoptr(GArray) actions = g_array_new(FALSE, FALSE, sizeof *action);
        g_array_append_vals(actions, action, 1);
        return tm_explain_actions(quiz->game, &cast, actions);
    }
    g_autofree char *place = tm_explain_spot(quiz->game, action->target.spot);
    return quiz->written->ask == TM_ASK_MOVE ? move_title(quiz, action, place) : g_steal_pointer(&place);
}
