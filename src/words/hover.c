#include "words/hover.h"

#include <glib/gi18n-lib.h>

#include "engine/survey.h"
#include "words/explanation.h"
#include "words/marks.h"
#include "words/nouns.h"

static gboolean is_building(const TmSurvey *survey)
{
    return survey->terrain->shape == TM_SHAPE_BUILDING;
}

static char *describe_title(const TmGame *game, const TmSurvey *survey, TmSpot spot)
{
    const char *name = survey->completes ? tm_noun_feature_state(game, spot, survey->completed)
                                         : tm_terrain_title(survey->terrain);
    if (is_building(survey))
        return g_strdup(name);
    /* Translators: such as "Open city of 4 tiles". */
    return g_strdup_printf(
        g_dngettext(GETTEXT_PACKAGE, "%1$s of %2$u tile", "%1$s of %2$u tiles", survey->n_tiles), name,
        survey->n_tiles);
}

static char *describe_holders(const TmSurvey *survey, const TmTelling *telling)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    int best = 1;
    for (TmPlayer player = 0; player < TM_MAX_PLAYERS; player++)
        best = MAX(best, survey->strengths[player]);
    for (TmPlayer player = 0; player < TM_MAX_PLAYERS; player++)
        if (survey->strengths[player] == best)
            g_ptr_array_add(names, (gpointer)tm_cast_name(telling->cast, player));
    g_autofree char *list = tm_list_format(names);
    if (names->len == 0)
        return tm_event_find(survey->facts, TM_ROLE_PRESENT) ? NULL : g_strdup(_("Nobody holds it"));
    return g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%s holds it", "%s share it", names->len), list);
}

static void add_line(GPtrArray *lines, char *line)
{
    if (line)
        g_ptr_array_add(lines, line);
}

static void add_occupants(GPtrArray *lines, const TmSurvey *survey, const TmTelling *telling)
{
    g_autoptr(GArray) groups = tm_group_figures(telling->game, survey->facts, TM_BIT(TM_ROLE_PRESENT));
    for (TmPlayer player = 0; player < TM_MAX_PLAYERS; player++) {
        g_autofree char *strength =
            tm_noun_strength(telling->game, survey->facts, player, survey->strengths[player]);
        if (strength)
            add_line(lines, g_strdup_printf("%s · %s", tm_cast_name(telling->cast, player), strength));
    }
    for (guint i = 0; i < groups->len; i++) {
        const TmFigureGroup *group = &g_array_index(groups, TmFigureGroup, i);
        g_autofree char *noun =
            tm_noun_own_figure(telling->game, telling->cast, group->first, group->count, TM_PLAIN_CASE);
        if (!tm_ruleset_figure_is_follower(tm_game_rules(telling->game), group->first.kind))
            add_line(lines, g_strdup_printf(
                                g_dngettext(GETTEXT_PACKAGE, "%s stands here", "%s stand here", group->count),
                                noun));
    }
}

char *tm_hover_describe_holders(const TmGame *game, const TmCast *cast, TmSpot spot)
{
    g_autoptr(TmSurvey) survey = tm_game_survey(game, spot);
    g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_free);
    TmTelling telling = {game, cast, survey->facts};
    char *holders = describe_holders(survey, &telling);
    add_line(lines, holders ? holders : g_strdup(_("Nobody holds it")));
    for (TmPlayer player = 0; player < TM_MAX_PLAYERS; player++) {
        g_autofree char *strength = tm_noun_strength(game, survey->facts, player, survey->strengths[player]);
        if (strength)
            add_line(lines, g_strdup_printf("%s (%s)", tm_cast_name(cast, player), strength));
    }
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < lines->len; i++)
        g_string_append_printf(text, "%s%s.", i ? " " : "", (const char *)lines->pdata[i]);
    return g_string_free(text, FALSE);
}

static void add_values(const TmGame *game, GPtrArray *lines, const TmSurvey *survey)
{
    g_autofree char *now = tm_sum_describe(tm_game_rules(game), &survey->now);
    g_autofree char *completed = tm_sum_describe(tm_game_rules(game), &survey->if_completed);
    add_line(lines,
             g_strdup_printf(survey->completed ? _("Worth: %s") : _("If the game ended now: %s"), now));
    if (survey->completes && !survey->completed)
        add_line(lines, g_strdup_printf(_("If completed: %s"), completed));
}

static char *describe_openings(const TmSurvey *survey)
{
    guint count = tm_event_count(survey->facts, TM_ROLE_OPEN);
    if (count == 0 || !survey->completes)
        return NULL;
    if (is_building(survey))
        return g_strdup_printf(
            g_dngettext(GETTEXT_PACKAGE, "%u neighbour missing", "%u neighbours missing", count), count);
    return g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%u open edge", "%u open edges", count), count);
}

static GStrv describe(const TmSurvey *survey, const TmTelling *telling)
{
    GPtrArray *lines = g_ptr_array_new();
    if (survey->claimable) {
        add_line(lines, describe_holders(survey, telling));
        add_occupants(lines, survey, telling);
        add_values(telling->game, lines, survey);
    } else {
        add_line(lines, g_strdup(_("It cannot be claimed")));
    }
    add_line(lines, describe_openings(survey));
    g_ptr_array_add(lines, NULL);
    return (GStrv)g_ptr_array_free(lines, FALSE);
}

static TmScene *outline(const TmSurvey *survey, const TmTelling *telling, TmSpot spot)
{
    TmScene *overlay = tm_scene_new();
    tm_mark_feature(overlay, TM_MARK_OUTLINE, telling->game, spot, NULL);
    tm_mark_cities(overlay, telling, 0);
    if (is_building(survey))
        tm_mark_all(overlay, TM_MARK_OPTION, telling, TM_ROLE_OPEN, NULL);
    else if (survey->completes)
        tm_mark_each(overlay, TM_MARK_OPEN_EDGE, telling, TM_ROLE_OPEN, NULL);
    return overlay;
}

TmHover *tm_hover_new(const TmGame *game, const TmCast *cast, TmSpot spot)
{
    g_autoptr(TmSurvey) survey = tm_game_survey(game, spot);
    if (!survey)
        return NULL;
    TmTelling telling = {game, cast, survey->facts};
    TmHover *hover = g_new(TmHover, 1);
    *hover = (TmHover){describe_title(game, survey, spot), describe(survey, &telling),
                       outline(survey, &telling, spot)};
    return hover;
}

void tm_hover_free(TmHover *hover)
{
    g_free(hover->title);
    g_strfreev(hover->lines);
    g_clear_pointer(&hover->overlay, tm_scene_free);
    g_free(hover);
}
