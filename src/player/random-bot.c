#include "player/random-bot.h"

/* How seldom it considers a free action that is no duty. */
#define TURNS_PER_WHIM 4

static TmAction pick(const TmActionList *list, TmRandom *random)
{
    return list->actions[tm_random_below(random, list->count)];
}

/* Chooses uniformly among one kind of free action and none. */
static gboolean choose_whim(const TmGame *game, TmRandom *random, TmActionList *scratch, TmAction *action)
{
    for (const TmVerb *const *verb = tm_game_free_verbs(game); *verb; verb++) {
        if ((*verb)->duty || tm_random_below(random, TURNS_PER_WHIM) != 0)
            continue;
        tm_game_legal_of(game, *verb, scratch);
        guint choice = tm_random_below(random, scratch->count + 1);
        if (choice < scratch->count) {
            *action = scratch->actions[choice];
            return TRUE;
        }
    }
    return FALSE;
}

G_NO_INLINE static TmAction choose_at_end_of_turn(const TmGame *game, TmRandom *random, TmActionList *scratch)
{
    for (const TmVerb *const *verb = tm_game_free_verbs(game); *verb; verb++) {
        if (!(*verb)->duty)
            continue;
        tm_game_legal_of(game, *verb, scratch);
        if (scratch->count > 0)
            return pick(scratch, random);
    }
    TmAction action = tm_action_new(&tm_verb_end_turn);
    choose_whim(game, random, scratch, &action);
    return action;
}

TmAction tm_random_bot_choose(const TmGame *game, TmRandom *random, TmActionList *scratch)
{
    if (tm_game_decider(game) == TM_NO_PLAYER)
        return tm_game_random_draw(game, random);
    if (tm_game_is_ending_turn(game))
        return choose_at_end_of_turn(game, random, scratch);
    tm_game_legal_answers(game, scratch);
    return pick(scratch, random);
}
