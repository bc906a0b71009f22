#include "app/puzzle/words.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/job.h"
#include "explain/step.h"

char *tm_goal_describe_value(TmGoal goal, const char *player, double value)
{
    g_autofree char *number = tm_goal_format_value(goal, value);
    if (goal == TM_GOAL_LEAD)
        return g_strdup_printf(_("%1$s’s final lead: %2$s"), player, number);
    if (goal == TM_GOAL_POINTS)
        return g_strdup_printf(_("%1$s’s final score: %2$s"), player, number);
    if (goal == TM_GOAL_WIN)
        return g_strdup_printf(_("%1$s’s chance to win: %2$s"), player, number);
    return g_strdup_printf(_("%1$s’s chance to reach the goal: %2$s"), player, number);
}

char *tm_solution_describe(const TmSolution *solution, const TmChoice *choice)
{
    if (solution->guessed)
        return g_strdup(tm_solution_guess_note());
    if (!solution->proved)
        return g_strdup_printf(
            g_dngettext(GETTEXT_PACKAGE, "An estimate: the search stopped %1$u tile deep, of %2$u.",
                        "An estimate: the search stopped %1$u tiles deep, of %2$u.", solution->depth),
            solution->depth, solution->full_depth);
    if (!choice)
        return g_strdup(_("Proved. No turn is left to play."));
    if (choice->n_best == 1)
        return g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "Proved. There is %u move, so it is best.",
                                           "Proved. Of the %u moves, only one is best.", choice->n_moves),
                               choice->n_moves);
    return g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "Proved. %1$u move of %2$u is best.",
                                       "Proved. %1$u moves of %2$u tie for best.", choice->n_best),
                           choice->n_best, choice->n_moves);
}

gboolean tm_job_report_search(const TmSolveProgress *progress, gpointer job)
{
    return tm_job_report(job, progress->fraction,
                         g_strdup_printf(progress->ranking ? _("Ranking at depth %1$u of %2$u")
                                                           : _("Searching at depth %1$u of %2$u"),
                                         progress->depth, progress->full_depth));
}

const char *tm_goal_find_fault(TmGoal goal, const TmScenario *scenario)
{
    return goal == TM_GOAL_REACH && !scenario->puzzle.checks->first_child
               ? _("This goal needs a follower to keep. Choose one under “Mark as Puzzle”, or write <expect> "
                   "checks in the file’s <puzzle>.")
               : NULL;
}
