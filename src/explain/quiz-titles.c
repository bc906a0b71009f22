/* What a quiz's choices are called. */
#include <glib/gi18n-lib.h>

#include "explain/move.h"
#include "explain/quiz.h"
#include "explain/step.h"

static char *spot_title(const TmGame *game, TmSpot spot)
{
    static const char *const corners[] = {N_("North-west corner"), N_("North-east corner"),
                                          N_("South-east corner"), N_("South-west corner")};
    static const char *const ways[] = {N_("north"), N_("east"), N_("south"), N_("west")};
    g_autofree char *cell = tm_cell_format(spot.cell);
    if (spot.corner != TM_NO_PART)
        return g_strdup_printf(_("%1$s at %2$s"), _(corners[spot.corner]), cell);
    if (spot.segment == TM_NO_PART)
        return g_steal_pointer(&cell);

    TmLaidTile laid = tm_game_tile_at(game, spot.cell);
    const TmTerrain *terrain = laid.tile->segments[spot.segment].terrain;
    guint alike = 0;
    for (guint i = 0; i < laid.tile->n_segments; i++)
        alike += laid.tile->segments[i].terrain == terrain;
    if (alike == 1)
        return g_strdup_printf(_("%1$s at %2$s"), tm_terrain_title(terrain), cell);
    g_autofree char *name = tm_game_spot_name(game, spot);
    const char *part = strchr(name, ':') ? strchr(name, ':') + 1 : name;
    int side = tm_keyword_index(part, tm_side_names);
    return g_strdup_printf(_("%1$s at %2$s (%3$s)"), tm_terrain_title(terrain), cell,
                           side < 0 ? part : _(ways[side]));
}

static char *move_title(const TmQuiz *quiz, const TmAction *action, const char *place)
{
    if (action->verb == &tm_verb_place && action->value != 0)
        return g_strdup_printf(_("%1$s, turned %2$u°"), place, action->value * 90);
    if (action->verb == &tm_verb_deploy) {
        const TmRuleset *rules = tm_game_rules(quiz->game);
        const char *type = tm_ruleset_figure_name(rules, action->target.kind);
        return g_strdup_printf("%s → %s", tm_figure_title_in(rules, type), place);
    }
    if (tm_spot_is_nowhere(action->source.spot))
        return g_strdup(place);
    g_autofree char *from = spot_title(quiz->game, action->source.spot);
    return g_strdup_printf("%s → %s", from, place);
}

char *tm_quiz_choice_title(const TmQuiz *quiz, guint index)
{
    const TmAction *action = &tm_quiz_choice(quiz, index)->action;
    if (!tm_verb_has_places(action->verb) || tm_spot_is_nowhere(action->target.spot)) {
        TmCast cast = tm_cast_of_scenario(tm_timeline_scenario(quiz->timeline));
        g_autoptr(GArray) actions = g_array_new(FALSE, FALSE, sizeof *action);
        g_array_append_vals(actions, action, 1);
        return tm_explain_actions(quiz->game, &cast, actions);
    }
    g_autofree char *place = spot_title(quiz->game, action->target.spot);
    return quiz->written->ask == TM_ASK_MOVE ? move_title(quiz, action, place) : g_steal_pointer(&place);
}
