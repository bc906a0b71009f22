/* A goal that is stated by one right move: another is right too if it leaves the tokens in the same places,
 * and the turn can end in just the same ways. */
#include "engine/survey.h"
#include "scenario/quiz-private.h"

/* The decisions that are tried after one move. The dragon's walk has fewer than 400. */
#define MAX_TRIED 1500

/* How a turn can end after a move, whatever is chosen where a choice must be made. */
struct TmQuizEnds {
    TmAction move;
    char *tokens;        /* Where they lie before any such choice */
    GHashTable *results; /* Of strings. NULL if there were too many to try */
    int least[TM_MAX_PLAYERS], most[TM_MAX_PLAYERS];
};

void tm_quiz_ends_free(TmQuizEnds *ends)
{
    g_clear_pointer(&ends->results, g_hash_table_unref);
    g_free(ends->tokens);
    g_free(ends);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TmQuizEnds, tm_quiz_ends_free)

/* Empty once the turn has ended, and before its tile is down. */
static void list_ways_on(const TmGame *game, TmActionList *ways)
{
    ways->count = 0;
    if (!tm_game_is_between_turns(game) && tm_game_placed_tile(game).tile)
        tm_game_legal_answers(game, ways);
}

void tm_quiz_play_forced(TmGame *game)
{
    g_auto(TmActionList) ways = {0};
    list_ways_on(game, &ways);
    for (guint i = 0; ways.count == 1 && i < MAX_TRIED; i++) {
        tm_quiz_play(game, ways.actions);
        list_ways_on(game, &ways);
    }
}

/* The same wherever on its feature the figure stands. */
static guint64 identify_by_feature(TmFigure figure, const TmGame *game)
{
    guint64 key = tm_figure_key(figure);
    if (tm_spot_is_nowhere(figure.spot) || figure.spot.segment == TM_NO_PART ||
        figure.spot.corner != TM_NO_PART)
        return key;
    g_autoptr(GArray) spots = tm_game_feature_spots(game, figure.spot);
    for (guint i = 0; i < spots->len; i++) {
        figure.spot = g_array_index(spots, TmSpot, i);
        key = MIN(key, tm_figure_key(figure));
    }
    return key;
}

/* A figure that has come or moved counts by its feature. */
static guint64 identify(TmFigure figure, const TmGame *game, const GArray *earlier)
{
    for (guint i = 0; i < earlier->len; i++)
        if (tm_figure_equal(figure, g_array_index(earlier, TmFigure, i)))
            return tm_figure_key(figure);
    return identify_by_feature(figure, game);
}

static TmFigure place_of(const TmToken *token)
{
    TmSpot spot = {.cell = token->cell, .segment = token->segment, .corner = token->corner};
    return (TmFigure){spot, token->player, token->figure};
}

/* So does a token on a segment, unless it links that very one to another. */
static guint64 identify_token(const TmToken *token, const TmGame *game, const GArray *earlier)
{
    gboolean is_exact = token->type->on != TM_ON_SEGMENT || token->type->links;
    for (guint i = 0; !is_exact && i < earlier->len; i++) {
        const TmToken *other = &g_array_index(earlier, TmToken, i);
        is_exact = other->type == token->type && tm_figure_equal(place_of(other), place_of(token));
    }
    return is_exact ? tm_figure_key(place_of(token)) : identify_by_feature(place_of(token), game);
}

G_GNUC_PRINTF(2, 3)
static void add_word(GStrvBuilder *words, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *word = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_strv_builder_add(words, word);
}

/* The scores, what the players hold, the figures on the board, and who lays the next tile. */
static void add_result(TmQuizEnds *ends, const TmGame *game, const GArray *earlier)
{
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    g_autoptr(GArray) figures = tm_game_figures(game);
    g_autoptr(GArray) counters = tm_game_counters(game);
    gboolean is_first = g_hash_table_size(ends->results) == 0;
    for (TmPlayer player = 0; player < tm_ruleset_n_players(tm_game_rules(game)); player++) {
        int score = tm_game_score(game, player);
        ends->least[player] = is_first ? score : MIN(score, ends->least[player]);
        ends->most[player] = is_first ? score : MAX(score, ends->most[player]);
        add_word(words, "%u=%d", player, score);
    }
    for (guint i = 0; i < counters->len; i++) {
        const TmCounter *counter = &g_array_index(counters, TmCounter, i);
        if (counter->player != TM_NO_PLAYER)
            add_word(words, "%s:%u=%d", counter->name, counter->player, counter->value);
    }
    for (guint i = 0; i < figures->len; i++)
        add_word(words, "%" G_GUINT64_FORMAT, identify(g_array_index(figures, TmFigure, i), game, earlier));
    add_word(words, "next=%u",
             tm_game_is_between_turns(game) ? tm_game_active_player(game) : tm_game_next_player(game));
    g_hash_table_add(ends->results, tm_words_join_sorted(words));
}

static TmGame *play_on_copy(const TmGame *game, const TmAction *action)
{
    TmGame *copy = tm_game_copy(game);
    tm_quiz_play(copy, action);
    return copy;
}

/* After the move and what it forces. Where a later choice may take a token is not the move's doing. */
static char *locate_tokens(const TmQuiz *quiz, const TmAction *move)
{
    g_autoptr(TmGame) game = play_on_copy(quiz->game, move);
    tm_quiz_play_forced(game);
    g_autoptr(GArray) earlier = tm_game_tokens(quiz->game);
    g_autoptr(GArray) tokens = tm_game_tokens(game);
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    for (guint i = 0; i < tokens->len; i++) {
        const TmToken *token = &g_array_index(tokens, TmToken, i);
        add_word(words, "%s:%d:%d@%" G_GUINT64_FORMAT, token->type->name, token->number, token->spent,
                 identify_token(token, game, earlier));
    }
    return tm_words_join_sorted(words);
}

static TmQuizEnds *find_ends(const TmQuiz *quiz, const TmAction *move)
{
    TmQuizEnds *ends = g_new0(TmQuizEnds, 1);
    g_autoptr(GArray) earlier = tm_game_figures(quiz->game);
    g_autoptr(GPtrArray) open = g_ptr_array_new_with_free_func((GDestroyNotify)tm_game_free);
    g_auto(TmActionList) ways = {0};
    ends->move = *move;
    ends->tokens = locate_tokens(quiz, move);
    ends->results = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_ptr_array_add(open, play_on_copy(quiz->game, move));
    for (guint tried = 0; open->len > 0;) {
        g_autoptr(TmGame) game = g_ptr_array_steal_index(open, open->len - 1);
        list_ways_on(game, &ways);
        tried += ways.count;
        if (tried > MAX_TRIED) {
            g_clear_pointer(&ends->results, g_hash_table_unref);
            break;
        }
        if (ways.count == 0)
            add_result(ends, game, earlier);
        for (guint i = 0; i < ways.count; i++)
            g_ptr_array_add(open, play_on_copy(game, &ways.actions[i]));
    }
    return ends;
}

TmQuizEnds *tm_quiz_find_goal(const TmQuiz *quiz, const TmNode *example)
{
    TmAction move;
    g_autofree char *message = NULL;
    TmResolution resolution = tm_action_resolve(&example->action, tm_timeline_scenario(quiz->timeline),
                                                quiz->game, &move, &message);
    return resolution == TM_RESOLVED && tm_quiz_concerns(quiz, &move) &&
                   tm_game_check(quiz->game, &move, NULL)
               ? find_ends(quiz, &move)
               : NULL;
}

const TmQuizChoice *tm_quiz_example_choice(const TmQuiz *quiz)
{
    return quiz->goal ? tm_quiz_find_choice(quiz, &quiz->goal->move) : NULL;
}

gboolean tm_quiz_is_like_example(const TmQuiz *quiz, const TmAction *action)
{
    const TmQuizEnds *goal = quiz->goal;
    if (!goal || !goal->results)
        return goal && tm_action_equal(action, &goal->move);
    g_autoptr(TmQuizEnds) ends = find_ends(quiz, action);
    if (!ends->results || !g_str_equal(ends->tokens, goal->tokens) ||
        g_hash_table_size(ends->results) != g_hash_table_size(goal->results))
        return FALSE;
    g_autofree gpointer *results = g_hash_table_get_keys_as_array(ends->results, NULL);
    for (gpointer *result = results; *result; result++)
        if (!g_hash_table_contains(goal->results, *result))
            return FALSE;
    return TRUE;
}

gboolean tm_quiz_find_shortfall(const TmQuiz *quiz, const TmAction *action, TmQuizShortfall *shortfall)
{
    if (quiz->n_right == 0)
        return FALSE;
    g_autoptr(TmQuizEnds) found = quiz->goal ? NULL : find_ends(quiz, &tm_quiz_model_choice(quiz)->action);
    const TmQuizEnds *right = quiz->goal ? quiz->goal : found;
    g_autoptr(TmQuizEnds) ends = find_ends(quiz, action);
    guint count = tm_ruleset_n_players(tm_game_rules(quiz->game));
    for (guint i = 0; right->results && ends->results && i < count; i++) {
        TmPlayer player = (TmPlayer)((shortfall->player + i) % count);
        if (ends->least[player] == ends->most[player] && right->least[player] == right->most[player] &&
            ends->least[player] != right->least[player]) {
            *shortfall = (TmQuizShortfall){player, ends->least[player], right->least[player]};
            return TRUE;
        }
    }
    return FALSE;
}

void tm_study_set_quiz_goal(TmScenario *draft, TmNode *node, const TmQuiz *quiz, const TmAction *action)
{
    g_return_if_fail(tm_game_check(quiz->game, action, NULL));
    tm_node_empty(node);
    tm_node_new(node, TM_NODE_ACTION)->action = tm_action_write(action, draft, quiz->game);
}
