#include "explain/move.h"

#include "scenario/notation.h"
#include "words/explanation.h"
#include "words/marks.h"
#include "words/nouns.h"

#include <glib/gi18n-lib.h>

typedef struct {
    const TmCast *cast;
    const TmAction *action; /* Until its first event has been told */
    GString *text;
    const char *opening; /* In place of the first line, or NULL */
    gboolean says_no_figure;
    gboolean has_ended; /* In the final scoring, each event has a line */
} Teller;

/* Places */

/* NULL for a whole cell. */
static const char *part_title(const TmGame *game, TmSpot spot)
{
    static const char *const corners[] = {N_("North-west corner"), N_("North-east corner"),
                                          N_("South-east corner"), N_("South-west corner")};
    if (spot.corner != TM_NO_PART)
        return _(corners[spot.corner]);
    const TmTerrain *terrain = tm_terrain_at(game, spot);
    return terrain ? tm_terrain_title(terrain) : NULL;
}

/* Says which one is meant, if the tile has several of the kind. */
static char *add_bearing(const TmGame *game, TmSpot spot, const char *title)
{
    const char *bearing = tm_noun_bearing(game, spot);
    return bearing ? g_strdup_printf(_("%1$s, %2$s"), title, bearing) : g_strdup(title);
}

char *tm_explain_spot(const TmGame *game, TmSpot spot)
{
    g_autofree char *cell = tm_cell_format(spot.cell);
    const char *part = part_title(game, spot);
    if (!part)
        return g_steal_pointer(&cell);
    g_autofree char *title = g_strdup_printf(_("%1$s at %2$s"), part, cell);
    return add_bearing(game, spot, title);
}

/* Moves */

char *tm_explain_rotation(const char *words, const TmAction *action)
{
    return action->verb == &tm_verb_place && action->value != 0
               ? g_strdup_printf(_("%1$s, turned %2$u°"), words, action->value * 90)
               : g_strdup(words);
}

/* The detail takes the place of a bearing that the line ends with. */
static char *append_detail(const TmGame *game, TmSpot subject, const char *line, const char *detail)
{
    const char *bearing = tm_noun_bearing(game, subject);
    g_autofree char *ending = bearing ? g_strdup_printf(" (%s)", bearing) : NULL;
    gsize length = strlen(line) - (ending && g_str_has_suffix(line, ending) ? strlen(ending) : 0);
    return g_strdup_printf("%.*s (%s)", (int)length, line, detail);
}

/* A step's line is made to stand beside the board. Without one, it must say which tile, figure or part. */
static char *add_detail(const TmGame *game, const TmAction *action, const char *line)
{
    if (!action)
        return g_strdup(line);
    if (action->verb == &tm_verb_place)
        return tm_explain_rotation(line, action);
    if (tm_spot_is_nowhere(action->target.spot))
        return g_strdup(line);
    if (!tm_spot_is_nowhere(action->source.spot)) {
        g_autofree char *from = tm_explain_spot(game, action->source.spot);
        g_autofree char *to = tm_explain_spot(game, action->target.spot);
        g_autofree char *way = g_strdup_printf("%s → %s", from, to);
        return append_detail(game, action->source.spot, line, way);
    }
    const char *part = action->verb == &tm_verb_deploy ? part_title(game, action->target.spot) : NULL;
    g_autofree char *detail = part ? add_bearing(game, action->target.spot, part) : NULL;
    return detail ? append_detail(game, action->target.spot, line, detail) : g_strdup(line);
}

static gboolean goes_without_saying(const TmEvent *event)
{
    return g_str_equal(event->rule, "turn.begin") || g_str_equal(event->rule, "tile.draw") ||
           g_str_equal(event->what, "unclaimed");
}

static void tell(const TmGame *game, TmEvent *event, gpointer data)
{
    Teller *teller = data;
    if (goes_without_saying(event))
        return;
    g_autoptr(TmExplanation) explanation = tm_explain_event(game, teller->cast, event);
    gboolean is_bare = teller->says_no_figure && teller->action && teller->action->verb == &tm_verb_place;
    g_autofree char *detailed = add_detail(game, g_steal_pointer(&teller->action), explanation->line);
    g_autofree char *line = is_bare ? g_strdup_printf(_("%s, with no figure"), detailed) : g_strdup(detailed);
    if (teller->text->len > 0 && !g_str_has_suffix(teller->text->str, "\n"))
        g_string_append(teller->text, teller->has_ended ? "\n" : " · ");
    g_string_append(teller->text, teller->text->len == 0 && teller->opening ? teller->opening : line);
}

static void tell_choice(const TmGame *game, TmEvent *event, gpointer teller)
{
    if (((const Teller *)teller)->action)
        tell(game, event, teller);
}

static void play_to_teller(TmGame *game, Teller *teller, const GArray *actions)
{
    for (guint i = 0; i < actions->len; i++) {
        if (teller->text->len > 0 && tm_game_is_between_turns(game))
            g_string_append_c(teller->text, '\n');
        teller->action = &g_array_index(actions, TmAction, i);
        teller->has_ended |= teller->action->verb == &tm_verb_end_game;
        tm_game_apply(game, teller->action);
    }
}

static char *tell_actions(const TmGame *game, const TmCast *cast, const GArray *actions, const char *opening,
                          gboolean says_no_figure)
{
    g_autoptr(TmGame) played = tm_game_copy(game);
    Teller teller = {cast, NULL, g_string_new(NULL), opening, says_no_figure, FALSE};
    tm_game_listen(played, tell, &teller);
    play_to_teller(played, &teller, actions);
    if (teller.text->len == 0)
        g_string_append(teller.text,
                        tm_game_is_between_turns(played) ? _("Ends the turn") : _("Draws a tile"));
    else if (opening && teller.text->len == strlen(opening))
        g_string_append_printf(teller.text, " · %s", _("No Figure"));
    return g_string_free(teller.text, FALSE);
}

char *tm_explain_actions(const TmGame *game, const TmCast *cast, const GArray *actions)
{
    return tell_actions(game, cast, actions, NULL, FALSE);
}

static gboolean declines_figure(const TmGame *game, const GArray *actions)
{
    g_autoptr(TmGame) played = tm_game_copy(game);
    gboolean could_deploy = FALSE;
    for (guint i = 0; i < actions->len; i++) {
        const TmAction *action = &g_array_index(actions, TmAction, i);
        if (action->verb == &tm_verb_deploy)
            return FALSE;
        g_auto(TmActionList) legal = {0};
        tm_game_legal(played, &legal);
        for (guint k = 0; k < legal.count; k++)
            could_deploy |= legal.actions[k].verb == &tm_verb_deploy;
        tm_game_apply(played, action);
    }
    return could_deploy;
}

char *tm_explain_turn(const TmGame *game, const TmCast *cast, const GArray *actions)
{
    return tell_actions(game, cast, actions, NULL, declines_figure(game, actions));
}

char *tm_explain_turn_briefly(const TmGame *game, const TmCast *cast, const GArray *actions)
{
    const TmAction *first = &g_array_index(actions, TmAction, 0);
    g_autofree char *cell = first->verb == &tm_verb_place ? tm_cell_format(first->target.spot.cell) : NULL;
    return tell_actions(game, cast, actions, cell, FALSE);
}

/* The sum of a player who is alone on a feature needs no word about strength, and one point no sum. */
static char *narrate_event(const TmExplanation *explanation, const TmCast *cast, const TmAction *action)
{
    const char *text = tm_text_plain(explanation->text);
    const TmShare *share = explanation->shares->len == 1 ? (const TmShare *)explanation->shares->data : NULL;
    if (share && share->strength && share->sum && !explanation->ours)
        return share->points == 1 ? g_strdup(text) : g_strdup_printf("%s (%s)", text, share->sum);
    if (!action || action->verb != &tm_verb_place || !g_str_has_suffix(text, "."))
        return tm_explanation_narrate(explanation, cast);
    g_autofree char *clause = g_strndup(text, strlen(text) - 1);
    g_autofree char *turned = tm_explain_rotation(clause, action);
    return g_strconcat(turned, ".", NULL);
}

/* "The city at 4,1 (south)", where the tile has several. */
static void insert_bearing(TmText *text, const TmGame *game, TmSpot spot)
{
    const char *bearing = tm_noun_bearing(game, spot);
    g_autofree char *aside = bearing ? g_strdup_printf(" (%s)", bearing) : NULL;
    for (guint i = 0; aside && i < text->spans->len; i++) {
        const TmTextSpan *span = &g_array_index(text->spans, TmTextSpan, i);
        if (span->kind != TM_TEXT_CELL)
            continue;
        if (!g_str_has_prefix(tm_text_plain(text) + span->end, aside))
            tm_text_replace(text, span->end, span->end, aside);
        return;
    }
}

static void add_sentences(Teller *teller, const char *words)
{
    if (teller->text->len > 0 && !g_str_has_suffix(teller->text->str, "\n"))
        g_string_append_c(teller->text, teller->has_ended ? '\n' : ' ');
    g_string_append(teller->text, words);
}

static void narrate(const TmGame *game, TmEvent *event, gpointer data)
{
    Teller *teller = data;
    if (goes_without_saying(event))
        return;
    const TmAction *action = g_steal_pointer(&teller->action);
    g_autoptr(TmExplanation) explanation = tm_explain_event(game, teller->cast, event);
    if (action && action->verb == &tm_verb_deploy)
        insert_bearing(explanation->text, game, action->target.spot);
    g_autofree char *words = narrate_event(explanation, teller->cast, action);
    add_sentences(teller, words);
    if (teller->says_no_figure && action && action->verb == &tm_verb_place)
        add_sentences(teller, _("No figure goes on it."));
}

static char *narrate_actions(const TmGame *game, const TmCast *cast, const GArray *actions,
                             gboolean says_no_figure)
{
    g_autoptr(TmGame) played = tm_game_copy(game);
    Teller teller = {cast, .text = g_string_new(NULL), .says_no_figure = says_no_figure};
    tm_game_listen(played, narrate, &teller);
    play_to_teller(played, &teller, actions);
    if (teller.text->len > 0)
        return g_string_free(teller.text, FALSE);
    g_string_free(teller.text, TRUE);
    return tm_explain_actions(game, cast, actions);
}

char *tm_narrate_actions(const TmGame *game, const TmCast *cast, const GArray *actions)
{
    return narrate_actions(game, cast, actions, FALSE);
}

char *tm_narrate_turn(const TmGame *game, const TmCast *cast, const GArray *actions)
{
    return narrate_actions(game, cast, actions, declines_figure(game, actions));
}

char *tm_explain_choices(const TmGame *game, const TmCast *cast, const GArray *actions)
{
    g_autoptr(TmGame) played = tm_game_copy(game);
    Teller teller = {cast, .text = g_string_new(NULL)};
    tm_game_listen(played, tell_choice, &teller);
    for (guint i = 0; i < actions->len; i++) {
        const TmAction *action = &g_array_index(actions, TmAction, i);
        gboolean has_place =
            !tm_spot_is_nowhere(action->target.spot) || !tm_spot_is_nowhere(action->source.spot);
        teller.action = has_place && action->verb != &tm_verb_place ? action : NULL;
        if (action->verb == &tm_verb_place) {
            g_autofree char *cell = tm_cell_format(action->target.spot.cell);
            g_autofree char *words = tm_explain_rotation(cell, action);
            g_string_append_printf(teller.text, "%s%s", teller.text->len ? " · " : "", words);
        }
        tm_game_apply(played, action);
    }
    return g_string_free(teller.text, teller.text->len == 0);
}

void tm_scene_mark_move(TmScene *scene, const TmAction *action)
{
    TmSpot from = action->source.spot;
    TmSpot to = action->target.spot;
    if (action->verb == &tm_verb_place)
        tm_mark_spot(scene, TM_MARK_FOCUS, to, NULL);
    else if (!tm_spot_is_nowhere(from) && !tm_spot_is_nowhere(to))
        tm_mark_arrow(scene, TM_MARK_ARROW, from, to, NULL);
    else if (!tm_spot_is_nowhere(from) || !tm_spot_is_nowhere(to))
        tm_mark_spot(scene, TM_MARK_RING, tm_spot_is_nowhere(to) ? from : to, NULL);
}
