#include "player/sensible-bot.h"

#include "engine/lookahead.h"

/* How many choices it weighs at most: placements that touch a claim, other placements, and other actions. */
#define CONTESTED_PLACEMENTS 14
#define QUIET_PLACEMENTS 6
#define OTHER_CHOICES 24

/* What it expects of a tile that it has yet to draw. */
#define POINTS_PER_DRAW 5.0

static void swap_actions(TmAction *a, TmAction *b)
{
    TmAction kept = *a;
    *a = *b;
    *b = kept;
}

static void shuffle(TmActionList *list, TmRandom *random)
{
    for (guint i = list->count; i > 1; i--)
        swap_actions(&list->actions[i - 1], &list->actions[tm_random_below(random, i)]);
}

static void shortlist_placements(const TmGame *game, TmActionList *list)
{
    guint room[] = {QUIET_PLACEMENTS, CONTESTED_PLACEMENTS};
    guint kept = 0;
    for (guint i = 0; i < list->count; i++) {
        guint *left = &room[tm_game_cell_is_contested(game, list->actions[i].target.spot.cell)];
        if (*left > 0) {
            --*left;
            list->actions[kept++] = list->actions[i];
        }
    }
    list->count = kept;
}

/* Doing nothing comes first, so that it is always weighed and wins a tie. */
static void shortlist_others(const TmGame *game, TmActionList *list)
{
    TmAction idle = tm_action_new(&tm_verb_end_turn);
    tm_game_default_action(game, &idle);
    for (guint i = 1; i < list->count; i++)
        if (tm_action_equal(&list->actions[i], &idle))
            swap_actions(&list->actions[0], &list->actions[i]);
    list->count = MIN(list->count, OTHER_CHOICES);
}

/* Free actions wait for the end of the turn. */
static void list_choices(const TmGame *game, TmRandom *random, TmActionList *list)
{
    if (tm_game_is_ending_turn(game))
        tm_game_legal(game, list);
    else
        tm_game_legal_answers(game, list);
    gboolean placing = list->actions[0].verb == &tm_verb_place;
    if (placing)
        tm_action_list_drop_rotations(list, tm_tile_period(tm_game_tile_in_hand(game)));
    shuffle(list, random);
    if (placing)
        shortlist_placements(game, list);
    else
        shortlist_others(game, list);
}

/* Plays out the turn as idly as the rules allow. Returns what the player may hope for besides. */
static double finish_turn(TmGame *game, TmPlayer player, TmRandom *random)
{
    g_auto(TmActionList) list = {0};
    double hope = 0;
    while (!tm_game_is_ending_turn(game) && !tm_game_is_between_turns(game)) {
        TmAction action;
        if (tm_game_decider(game) == TM_NO_PLAYER)
            return POINTS_PER_DRAW;
        if (tm_game_active_player(game) == player && g_str_equal(tm_game_step(game), "deploy"))
            hope = tm_game_weigh_claim(game);
        if (!tm_game_default_action(game, &action))
            action = tm_sensible_bot_choose(game, random, &list);
        tm_game_apply(game, &action);
    }
    return hope;
}

/* The player's prospects, less the average of the others'. */
static double rate(TmGame *game, TmPlayer player, TmRandom *random)
{
    double hope = finish_turn(game, player, random);
    double worth[TM_MAX_PLAYERS];
    tm_game_weigh(game, worth);
    guint n_players = tm_ruleset_n_players(tm_game_rules(game));
    double rating = worth[player] + hope;
    for (TmPlayer other = 0; other < n_players; other++)
        if (other != player)
            rating -= worth[other] / (n_players - 1);
    return rating;
}

static TmAction pick_best(const TmGame *game, const TmActionList *choices, TmRandom *random)
{
    g_autoptr(TmGame) trial = tm_game_branch(game);
    const TmAction *best = choices->actions;
    double best_rating = -G_MAXDOUBLE;
    for (const TmAction *choice = choices->actions; choice < choices->actions + choices->count; choice++) {
        tm_game_assign(trial, game);
        tm_game_apply(trial, choice);
        double rating = rate(trial, tm_game_decider(game), random);
        if (rating > best_rating) {
            best = choice;
            best_rating = rating;
        }
    }
    return *best;
}

TmAction tm_sensible_bot_choose(const TmGame *game, TmRandom *random, TmActionList *scratch)
{
    if (tm_game_decider(game) == TM_NO_PLAYER)
        return tm_game_random_draw(game, random);
    list_choices(game, random, scratch);
    return scratch->count == 1 ? scratch->actions[0] : pick_best(game, scratch, random);
}
