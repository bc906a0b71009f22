#include "player/bot.h"

#include "engine/lookahead.h"
#include "player/random-bot.h"
#include "player/thinker.h"
#include "tiles/notation.h"

/* How many placements each looks at properly. */
#define SENSIBLE_WIDTH 4
#define BEGINNER_WIDTH 5
/* A decision with no tile to place gets this part of the budget. */
#define MINOR_DECISIONS 8

const char *const tm_bot_names[] = {"random", "sensible", "strong", "beginner", "casual", NULL};

struct TmBot {
    TmBotKind kind;
    TmActionList list;
    TmThinker *thinker;
    TmGame *view; /* The game as it can know it */

    TmAdviser *adviser;
    TmAdvicePlan plan;
    /* The turn that it has decided on, how much of that it has played, and the game that this should have
     * left. */
    GArray *turn;
    guint n_played;
    TmGame *expected;
};

gboolean tm_bot_spec_parse(const char *text, TmBotSpec *spec)
{
    g_auto(GStrv) parts = g_strsplit(text, ":", 2);
    int kind = parts[0] ? tm_keyword_index(parts[0], tm_bot_names) : -1;
    *spec = (TmBotSpec){.kind = (TmBotKind)kind};
    if (kind < 0 || !parts[1])
        return kind >= 0;
    if (kind != TM_BOT_STRONG)
        return FALSE;
    if (g_ascii_string_to_unsigned(parts[1], 10, 1, TM_BOT_MAX_NODES, &spec->budget.nodes, NULL))
        return TRUE;
    char *unit;
    spec->budget = (TmBudget){0, g_ascii_strtod(parts[1], &unit)};
    if (g_str_equal(unit, "ms"))
        spec->budget.seconds /= 1000;
    else if (!g_str_equal(unit, "s"))
        return FALSE;
    return spec->budget.seconds > 0 && spec->budget.seconds <= TM_BOT_MAX_SECONDS;
}

char *tm_bot_spec_format(const TmBotSpec *spec)
{
    char seconds[G_ASCII_DTOSTR_BUF_SIZE];
    const char *name = tm_bot_names[spec->kind];
    if (spec->budget.nodes > 0)
        return g_strdup_printf("%s:%" G_GUINT64_FORMAT, name, spec->budget.nodes);
    if (spec->budget.seconds > 0)
        return g_strdup_printf("%s:%ss", name,
                               g_ascii_formatd(seconds, sizeof seconds, "%g", spec->budget.seconds));
    return g_strdup(name);
}

TmBot *tm_bot_new(const TmBotSpec *spec, const TmGame *game)
{
    TmBot *bot = g_new0(TmBot, 1);
    bot->kind = spec->kind;
    bot->plan = (TmAdvicePlan){spec->budget, .count = 1};
    if (spec->budget.nodes == 0 && spec->budget.seconds <= 0)
        bot->plan.budget.nodes = TM_BOT_USUAL_NODES;
    if (spec->kind != TM_BOT_RANDOM) {
        bot->thinker = tm_thinker_new(game, &tm_fitted_weights);
        bot->view = tm_game_branch(game);
    }
    if (spec->kind == TM_BOT_STRONG) {
        bot->adviser = tm_adviser_new(game);
        bot->expected = tm_game_branch(game);
    }
    return bot;
}

void tm_bot_free(TmBot *bot)
{
    tm_action_list_clear(&bot->list);
    g_clear_pointer(&bot->thinker, tm_thinker_free);
    g_clear_pointer(&bot->view, tm_game_free);
    g_clear_pointer(&bot->adviser, tm_adviser_free);
    g_clear_pointer(&bot->turn, g_array_unref);
    g_clear_pointer(&bot->expected, tm_game_free);
    g_free(bot);
}

void tm_bot_watch(TmBot *bot, gboolean (*goes_on)(double fraction, gpointer data), gpointer data)
{
    bot->plan.goes_on = goes_on;
    bot->plan.data = data;
}

static const TmGame *view_of(TmBot *bot, const TmGame *game, TmRandom *random)
{
    if (tm_game_pile_peek(game, 0) == TM_NO_TILE && !tm_game_has_secrets(game, tm_game_decider(game)))
        return game;
    tm_game_assign(bot->view, game);
    tm_game_conceal(bot->view, tm_game_decider(game), random);
    return bot->view;
}

static TmAction choose_as_beginner(TmBot *bot, const TmGame *game, TmRandom *random)
{
    tm_game_legal_answers(game, &bot->list);
    if (!tm_game_tile_in_hand(game) || bot->list.count < 2)
        return tm_thinker_choose(bot->thinker, game, 1, random);
    const TmAction *best = NULL;
    float most = 0;
    for (guint i = 0; i < BEGINNER_WIDTH; i++) {
        const TmAction *action = &bot->list.actions[tm_random_below(random, bot->list.count)];
        float own = tm_thinker_try(bot->thinker, game, action).of[tm_game_decider(game)];
        if (!best || own > most) {
            best = action;
            most = own;
        }
    }
    return *best;
}

static TmAction choose_by_search(TmBot *bot, const TmGame *game, TmRandom *random)
{
    TmAction action;
    if (!bot->turn || bot->n_played == bot->turn->len || tm_game_hash(game) != tm_game_hash(bot->expected)) {
        g_clear_pointer(&bot->turn, g_array_unref);
        if (tm_game_pile_size(game) > 1 &&
            tm_thinker_interrupts(bot->thinker, view_of(bot, game, random), random, &action))
            return action;
        tm_game_legal(game, &bot->list);
        if (bot->list.count == 1 && bot->list.actions[0].verb != &tm_verb_place)
            return bot->list.actions[0];
        TmAdvicePlan plan = bot->plan;
        if (!tm_game_tile_in_hand(game))
            plan.budget = (TmBudget){(plan.budget.nodes + MINOR_DECISIONS - 1) / MINOR_DECISIONS,
                                     plan.budget.seconds / MINOR_DECISIONS};
        g_autoptr(GArray) advice = tm_advise(bot->adviser, game, &plan, random);
        bot->turn = g_array_ref(g_array_index(advice, TmAdvice, 0).actions);
        bot->n_played = 0;
        tm_game_assign(bot->expected, game);
    }
    action = g_array_index(bot->turn, TmAction, bot->n_played++);
    if (tm_game_check(game, &action, NULL))
        tm_game_apply(bot->expected, &action);
    else
        bot->n_played = bot->turn->len;
    return action;
}

TmAction tm_bot_choose(TmBot *bot, const TmGame *game, TmRandom *random)
{
    if (bot->kind == TM_BOT_RANDOM || tm_game_decider(game) == TM_NO_PLAYER)
        return tm_random_bot_choose(game, random, &bot->list);
    const TmGame *view = bot->kind == TM_BOT_STRONG ? NULL : view_of(bot, game, random);
    TmAction action =
        bot->kind == TM_BOT_STRONG ? choose_by_search(bot, game, random)
        : bot->kind == TM_BOT_BEGINNER
            ? choose_as_beginner(bot, view, random)
            : tm_thinker_choose(bot->thinker, view, bot->kind == TM_BOT_CASUAL ? 1 : SENSIBLE_WIDTH, random);
    /* A rule may have it choose among what was hidden. */
    return view == game || tm_game_check(game, &action, NULL)
               ? action
               : tm_thinker_choose(bot->thinker, game, 1, random);
}
