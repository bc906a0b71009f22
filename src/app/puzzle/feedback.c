#include "app/puzzle/feedback.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "app/puzzle/words.h"
#include "explain/step.h"

static const char *name_player(const TmAttempt *attempt)
{
    TmCast cast = tm_cast_of_scenario(attempt->scenario);
    return tm_cast_name(&cast, attempt->player);
}

static char *describe_outcome(TmGoal goal, double value)
{
    if (goal != TM_GOAL_LEAD)
        return tm_goal_format_value(goal, value);
    g_autofree char *number = tm_goal_format_value(TM_GOAL_POINTS, fabs(value));
    if (g_str_equal(number, "0"))
        /* Translators: these three follow “you end”. */
        return g_strdup(C_("lead", "level"));
    return g_strdup_printf(value > 0 ? C_("lead", "%s ahead") : C_("lead", "%s behind"), number);
}

static char *describe_mistake(const TmAttempt *attempt)
{
    TmGoal goal = attempt->scenario->puzzle.goal;
    g_autofree char *achieved = describe_outcome(goal, attempt->achieved);
    g_autofree char *best = describe_outcome(goal, attempt->best);
    if (attempt->advised)
        return g_strdup_printf(_("Not the best move: you can expect to end %1$s, but you could end %2$s."),
                               achieved, best);
    if (goal == TM_GOAL_LEAD)
        return g_strdup_printf(
            _("Not the best move: you end %1$s, but you could end %2$s. The board shows why."), achieved,
            best);
    if (goal == TM_GOAL_POINTS)
        return g_strdup_printf(_("Not the best move: your score ends at %1$s, and with the best one at %2$s. "
                                 "The board shows why."),
                               achieved, best);
    if (attempt->achieved == 0)
        return g_strdup(_("Not the best move: the defence can now stop you. The board shows how."));
    return g_strdup_printf(_("Not the best move: your chance is %1$s, and with the best one %2$s."), achieved,
                           best);
}

static char *describe_success(const TmAttempt *attempt)
{
    if (!attempt->finished)
        return g_strdup(_("Right. Play on."));
    if (attempt->advised)
        return g_strdup(_("Right: the computer finds nothing clearly better."));
    g_autofree char *value =
        tm_goal_describe_value(attempt->scenario->puzzle.goal, name_player(attempt), attempt->achieved);
    return g_strjoin("\n",
                     attempt->estimated
                         ? _("The last move was right, but there was not time to prove them all.")
                         : _("Solved!"),
                     value, NULL);
}

char *tm_attempt_describe_verdict(const TmAttempt *attempt)
{
    switch (attempt->verdict) {
    case TM_ATTEMPT_RIGHT:
        return describe_success(attempt);
    case TM_ATTEMPT_WRONG:
        return describe_mistake(attempt);
    case TM_ATTEMPT_UNJUDGED:
        return g_strdup(_("There was not time to prove that move right or wrong."));
    case TM_ATTEMPT_SHOWN:
        return g_strdup(attempt->estimated ? _("This is the best line found in the time; it is not proved.")
                                           : _("This is the best play for both sides."));
    default:
        return attempt->finished ? g_strdup(_("This puzzle has no move to find, as no tile is left to play."))
                                 : NULL;
    }
}
