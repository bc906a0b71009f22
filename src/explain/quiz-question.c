#include "explain/quiz-question.h"

#include <glib/gi18n-lib.h>

#include "explain/quiz.h"
#include "explain/step.h"
#include "words/glossary.h"
#include "words/marks.h"
#include "words/nouns.h"
#include "words/prompts.h"

static const char *general_prompt(const TmWrittenQuiz *written)
{
    static const char *const others[] = {
        [TM_ASK_GAIN] = N_("How many points does %s gain next?"),
        [TM_ASK_SCORE] = N_("What will the score of %s be?"),
        [TM_ASK_FINAL_GAIN] = N_("How many points does %s gain in the final scoring?"),
        [TM_ASK_FINAL_SCORE] = N_("What will the final score of %s be?"),
        [TM_ASK_HOLDER] = N_("Who holds what is outlined?"),
        [TM_ASK_MULTIPLE_CHOICE] = N_("Which is right?"),
    };
    if (!written->verb)
        return _(others[written->ask]);
    const TmQuestionWords *wording = tm_glossary_question(written->verb->name);
    if (written->ask == TM_ASK_MOVE)
        return _(wording->move);
    return written->ask == TM_ASK_PLACES ? _(wording->places) : _(wording->choices);
}

/* A verb with no questions of its own is first asked for as in play, which names what is moved. */
static char *introduce(const TmVerb *verb, const TmGame *game, const TmCast *cast, TmPlayer player,
                       const char *question)
{
    if (!verb || !tm_verb_has_places(verb) || g_str_equal(tm_glossary_question(verb->name)->verb, verb->name))
        return g_strdup(question);
    TmAction action = tm_action_new(verb);
    g_autofree char *task = tm_prompt_for_action(game, cast, &action, player, TM_PROMPT_TARGET);
    gboolean has_stop = *task && strchr(".?!", task[strlen(task) - 1]);
    return g_strconcat(task, has_stop ? " " : ". ", question, NULL);
}

/* Then a move is not right just for being legal. */
static gboolean has_example(const TmNode *node)
{
    TM_FOREACH_NODE (child, node)
        if (child->kind == TM_NODE_ACTION)
            return node->quiz.ask == TM_ASK_MOVE;
    return FALSE;
}

char *tm_question_words(const TmNode *node, const TmScenario *scenario, const TmGame *game)
{
    const TmWrittenQuiz *written = &node->quiz;
    if (written->prompt)
        return g_strdup(written->prompt);
    TmSpot subject = tm_quiz_subject(written, game);
    const TmTerrain *terrain = tm_spot_is_nowhere(subject) ? NULL : tm_terrain_at(game, subject);
    if (terrain == &tm_terrain_road || terrain == &tm_terrain_city)
        return g_strdup(terrain == &tm_terrain_road ? _("Who holds this road?") : _("Who holds this city?"));
    if (terrain == &tm_terrain_field)
        return g_strdup(_("Who holds this field?"));
    TmCast cast = tm_cast_of_scenario(scenario);
    g_auto(GStrv) halves = g_strsplit(general_prompt(written), "%s", 2);
    TmPlayer player = tm_quiz_player(written, scenario, game);
    g_autofree char *question = g_strjoinv(tm_cast_name(&cast, player), halves);
    g_autofree char *task = introduce(written->verb, game, &cast, player, question);
    return g_strjoin(" ", task, has_example(node) ? _("Find the best move.") : NULL, NULL);
}

char *tm_quiz_prompt(const TmQuiz *quiz)
{
    return tm_question_words(quiz->step->node, tm_timeline_scenario(quiz->timeline), quiz->game);
}

char *tm_quiz_hint(const TmQuiz *quiz)
{
    const TmWrittenQuiz *written = quiz->written;
    if (written->hint)
        return g_strdup(written->hint);
    if (has_example(quiz->step->node))
        return g_strdup(_("Work out what each move wins, and what it gives away."));
    if (written->ask == TM_ASK_HOLDER)
        return g_strdup(_("Follow it from tile to tile, and add up each player’s strength."));
    if (written->ask == TM_ASK_MULTIPLE_CHOICE)
        return g_strdup(_("Step back, and read what has just happened."));
    return g_strdup(written->verb ? _(tm_glossary_question(written->verb->name)->hint)
                                  : _("Find what is scored, then who is strongest there, then count."));
}

/* Level with the top row, and clear of every cell where the tile could go. */
static TmCell cell_beside_board(const TmScene *scene)
{
    TmCell corner = {0, 0};
    for (guint i = 0; i < scene->tiles->len; i++) {
        TmCell cell = g_array_index(scene->tiles, TmLaidTile, i).cell;
        corner = i == 0 ? cell : (TmCell){MAX(corner.x, cell.x), MIN(corner.y, cell.y)};
    }
    return tm_cell_offset(corner, 2, 0);
}

void tm_scene_mark_question(TmScene *scene, const TmWrittenQuiz *written, const TmGame *game)
{
    TmLaidTile in_hand = {.tile = tm_game_tile_in_hand(game), .cell = cell_beside_board(scene)};
    TmLaidTile placed = tm_game_placed_tile(game);
    TmSpot from[2];
    TmSpot subject = tm_quiz_subject(written, game);
    scene->veiled |= !tm_spot_is_nowhere(subject);
    if (!tm_spot_is_nowhere(subject))
        tm_mark_feature(scene, TM_MARK_OUTLINE, game, subject, NULL);
    else if (in_hand.tile)
        tm_mark_spot(scene, TM_MARK_GHOST_TILE, tm_spot_of_cell(in_hand.cell), _("Drawn"))->tile = in_hand;
    else if (placed.tile && (written->ask == TM_ASK_GAIN || written->ask == TM_ASK_SCORE ||
                             written->verb == &tm_verb_deploy))
        tm_mark_spot(scene, TM_MARK_FOCUS, tm_spot_of_cell(placed.cell), NULL);
    if (tm_drawing_spots(&(TmDrawing){.kind = TM_DRAWING_RING, .at = written->from}, game, from))
        tm_mark_spot(scene, TM_MARK_RING, from[0], NULL);
}
