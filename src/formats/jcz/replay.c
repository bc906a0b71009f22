/* JCloisterZone leaves no message for a question with no legal answer, so what a PASS declines depends on the
 * position. The engine's step says what is being asked, and a handler for that step reads the answer. The two
 * programs do not always ask the same questions: one that the messages do not answer is declined, and a PASS
 * or COMMIT that answers none is dropped. */
#include "formats/jcz/replay-private.h"

#include "formats/jcz/setup.h"
#include "formats/jcz/vocabulary.h"
#include "scenario/recorder.h"

#include <glib/gi18n-lib.h>

/* Far more than a turn of six players has in a row. */
#define MAX_IDLE_MESSAGES 64
/* One to learn the hidden tiles, one to learn the end, and the last. */
#define MAX_RUNS 3

const TmJczMessage *tm_replay_peek(const TmReplay *replay, guint ahead)
{
    guint index = replay->next + ahead;
    return index < replay->messages->len ? &g_array_index(replay->messages, TmJczMessage, index) : NULL;
}

const TmJczMessage *tm_replay_peek_of(const TmReplay *replay, TmJczMessageType type)
{
    const TmJczMessage *message = tm_replay_peek(replay, 0);
    return message && message->type == type ? message : NULL;
}

const TmJczMessage *tm_replay_peek_move(const TmReplay *replay)
{
    const TmJczMessage *message = tm_replay_peek(replay, 0);
    for (guint ahead = 1; message && (message->type == TM_JCZ_PASS || message->type == TM_JCZ_COMMIT);
         ahead++)
        message = ahead <= MAX_IDLE_MESSAGES ? tm_replay_peek(replay, ahead) : NULL;
    return message;
}

void tm_replay_consume(TmReplay *replay)
{
    const TmJczMessage *message = tm_replay_peek(replay, 0);
    if (message->random >= 0)
        tm_jcz_pack_reseed(replay->pack, message->random);
    replay->committed =
        message->type == TM_JCZ_COMMIT || (replay->committed && message->type != TM_JCZ_PLACE_TILE);
    replay->next++;
}

void tm_replay_skip_to(TmReplay *replay, const TmJczMessage *message)
{
    while (tm_replay_peek(replay, 0) != message)
        tm_replay_consume(replay);
}

static TmReplayProgress stop(TmReplay *replay, TmJczStop reason)
{
    replay->ending->stop = reason;
    return TM_REPLAY_STOPPED;
}

gboolean tm_replay_refuse(const TmReplay *replay, const char *reason)
{
    const TmJczMessage *message = tm_replay_peek(replay, 0);
    return tm_jcz_error(replay->source, message->node, _("Message %1$u (%2$s) cannot be played. %3$s"),
                        message->number, message->name, reason);
}

TmReplayProgress tm_replay_ask(TmReplay *replay, TmJczStop question)
{
    static const char *const complaints[] = {
        [TM_JCZ_ASKS_ABBEY] = N_("The game is waiting for an abbey or a pass."),
        [TM_JCZ_ASKS_PLACEMENT] = N_("The game is waiting for a tile to be placed."),
        [TM_JCZ_ASKS_FIGURE] = N_("The game is waiting for a figure or a pass."),
        [TM_JCZ_ASKS_WAGON] = N_("The game is waiting for a wagon's move or a pass."),
        [TM_JCZ_ASKS_OTHER] = N_("The game is waiting for another decision."),
        [TM_JCZ_ASKS_COMMIT] = N_("The game is waiting for the move to be confirmed."),
        [TM_JCZ_GAME_OVER] = N_("The game is already over."),
    };
    const TmJczMessage *message = tm_replay_peek(replay, 0);
    if (!message)
        return stop(replay, question);
    tm_replay_refuse(replay, _(complaints[question]));
    return TM_REPLAY_FAILED;
}

/* Gives the nodes that were just written the line of the message in hand. */
static void mark_lines(const TmReplay *replay)
{
    const TmJczMessage *message = tm_replay_peek(replay, 0);
    for (TmNode *node = replay->scenario->play->last_child; message && node; node = node->last_child)
        if (node->line == 0)
            node->line = tm_jcz_line(replay->source, message->node);
}

TmReplayProgress tm_replay_play(TmReplay *replay, TmAction action)
{
    tm_record_action(replay->scenario, replay->scenario->play, replay->game, &action);
    mark_lines(replay);
    if (!tm_game_check(replay->game, &action, NULL))
        return stop(replay, TM_JCZ_ILLEGAL);
    tm_game_apply(replay->game, &action);
    return TM_REPLAY_GOING;
}

TmReplayProgress tm_replay_answer(TmReplay *replay, TmAction action)
{
    TmReplayProgress progress = tm_replay_play(replay, action);
    tm_replay_consume(replay);
    return progress;
}

TmAction tm_replay_default_action(const TmReplay *replay)
{
    TmAction action = tm_action_new(&tm_verb_pass);
    tm_game_default_action(replay->game, &action);
    return action;
}

/* The loop */

static TmReplayProgress on_end(TmReplay *replay)
{
    return tm_replay_play(replay, tm_action_new(&tm_verb_end_turn));
}

/* JCloisterZone lists the faces of a die and the tokens of a bag as our sets do. */
static TmReplayProgress on_chance(TmReplay *replay)
{
    if (tm_replay_peek_move(replay) && tm_replay_peek_move(replay)->type == TM_JCZ_CONFIRM_CHANCE) {
        tm_replay_skip_to(replay, tm_replay_peek_move(replay));
        tm_replay_consume(replay);
    }
    tm_game_legal_answers(replay->game, &replay->legal);
    guint total = 0;
    for (guint i = 0; i < replay->legal.count; i++)
        total += tm_game_weight(replay->game, &replay->legal.actions[i]);
    const TmAction *outcome = replay->legal.actions;
    for (guint index = tm_jcz_pack_roll(replay->pack, total); index >= tm_game_weight(replay->game, outcome);)
        index -= tm_game_weight(replay->game, outcome++);
    return tm_replay_play(replay, *outcome);
}

static TmReplayProgress on_over(TmReplay *replay)
{
    while (tm_replay_peek(replay, 0) && !tm_replay_peek_move(replay))
        tm_replay_consume(replay);
    return tm_replay_ask(replay, TM_JCZ_GAME_OVER);
}

static const struct {
    const char *step;
    TmReplayProgress (*handle)(TmReplay *replay);
} handlers[] = {
    {"begin", tm_replay_on_begin},
    {"abbey", tm_replay_on_abbey},
    {"draw", tm_replay_on_draw},
    {"take", tm_replay_on_take},
    {"deal-tile", tm_replay_on_deal_tile},
    {"bazaar-pick", tm_replay_on_lot},
    {"bazaar-bid", tm_replay_on_bid},
    {"roll", on_chance},
    {"deal", on_chance},
    {"place", tm_replay_on_place},
    {"deploy", tm_replay_on_deploy},
    {"score", tm_replay_on_score},
    {"wagon", tm_replay_on_wagon},
    {"choose", tm_replay_on_choose},
    {"end", on_end},
    {"over", on_over},
    {"princess", tm_replay_on_princess},
};

/* One player's two wagons share a COMMIT. Older versions wrote none after some answers. */
static TmReplayProgress confirm(TmReplay *replay)
{
    if (tm_replay_peek_of(replay, TM_JCZ_COMMIT)) {
        tm_replay_consume(replay);
    } else if (g_str_equal(tm_game_step(replay->game), "wagon") &&
               tm_game_decider(replay->game) == replay->unconfirmed) {
        return tm_replay_on_wagon(replay);
    } else if (!tm_replay_peek(replay, 0)) {
        return stop(replay, TM_JCZ_ASKS_COMMIT);
    }
    replay->unconfirmed = TM_NO_PLAYER;
    return TM_REPLAY_GOING;
}

/* JCloisterZone asks about a crop circle even if nobody has a follower for it. */
static void skip_idle_circle(TmReplay *replay)
{
    const TmJczMessage *move = tm_replay_peek_move(replay);
    if (move && move->type == TM_JCZ_CIRCLE &&
        g_strv_contains(TM_NAMES("escape", "deal-tile", "end"), tm_game_step(replay->game)) &&
        replay->scored) {
        tm_replay_skip_to(replay, move);
        tm_replay_consume(replay);
    }
}

static TmReplayProgress advance(TmReplay *replay)
{
    if (replay->unconfirmed != TM_NO_PLAYER)
        return confirm(replay);
    if (replay->scored && tm_replay_peek_of(replay, TM_JCZ_COMMIT))
        tm_replay_consume(replay);
    skip_idle_circle(replay);
    TmReplayProgress progress;
    if (tm_replay_take_free_action(replay, &progress))
        return progress;
    for (guint i = 0; i < G_N_ELEMENTS(handlers); i++)
        if (g_str_equal(handlers[i].step, tm_game_step(replay->game)))
            return handlers[i].handle(replay);
    return tm_replay_on_question(replay);
}

static void collect_awards(const TmGame *game, TmEvent *event, gpointer awards)
{
    for (guint i = 0; i < event->awards->len; i++) {
        const TmAward *award = &g_array_index(event->awards, TmAward, i);
        TmJczAward entry = {award->player, tm_jcz_award_kind(event->rule), award->points};
        if (award->wins || g_str_equal(event->rule, "mayor.strength"))
            g_array_append_val(awards, entry);
    }
}

static TmReplayProgress start(TmReplay *replay)
{
    g_autoptr(TmRuleset) rules = tm_scenario_rules(replay->scenario);
    g_autoptr(TmPosition) position = tm_scenario_position(replay->scenario, rules, NULL);
    g_auto(TmVerdict) verdict = {0};
    guint spare_tiles = MIN(replay->messages->len, TM_MAX_BOARD_TILES);
    replay->game = tm_game_new(rules, position, spare_tiles, &verdict);
    replay->ending = g_new0(TmJczEnding, 1);
    replay->ending->game = replay->game;
    replay->ending->awards = g_array_new(FALSE, FALSE, sizeof(TmJczAward));
    tm_game_listen(replay->game, collect_awards, replay->ending->awards);
    return verdict.refused ? stop(replay, TM_JCZ_ILLEGAL) : TM_REPLAY_GOING;
}

static GHashTable *count_names(const GPtrArray *names)
{
    GHashTable *counts = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < names->len; i++)
        g_hash_table_insert(
            counts, names->pdata[i],
            GINT_TO_POINTER(GPOINTER_TO_INT(g_hash_table_lookup(counts, names->pdata[i])) + 1));
    return counts;
}

/* Only at the end is it known which tiles were in play, and which may lie hidden under hills. If that
 * matters, the replay must start again. */
static TmReplayProgress run(TmReplay *replay, const TmJczPack *full_pack, gboolean is_first)
{
    g_autoptr(GHashTable) needed = replay->needed = count_names(replay->shown);
    while (replay->scenario->play->first_child)
        tm_node_free(replay->scenario->play->first_child);
    g_autoptr(TmJczPack) pack = replay->pack = tm_jcz_pack_copy(full_pack);
    g_autoptr(GPtrArray) draws = replay->draws = g_ptr_array_new();
    g_ptr_array_set_size(replay->shown, 0);
    g_autoptr(GHashTable) spots = replay->spots =
        g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    g_autoptr(GHashTable) captors = replay->captors = g_hash_table_new(g_str_hash, g_str_equal);
    replay->next = 0;
    replay->misses = replay->last_chances = 0;
    replay->unconfirmed = TM_NO_PLAYER;

    TmReplayProgress progress = start(replay);
    while (progress == TM_REPLAY_GOING)
        progress = advance(replay);
    if (progress != TM_REPLAY_FAILED && replay->shown->len < draws->len && is_first)
        progress = TM_REPLAY_AGAIN;
    else if (progress == TM_REPLAY_AGAIN)
        tm_jcz_set_pile(replay->scenario, TM_PILE_FIXED, g_ptr_array_ref(draws));
    if (progress != TM_REPLAY_STOPPED)
        g_clear_pointer(&replay->ending, tm_jcz_ending_free);
    tm_action_list_clear(&replay->legal);
    replay->legal = (TmActionList){0};
    return progress;
}

TmJczEnding *tm_jcz_replay(TmJczSource *source, TmScenario *scenario, const TmJczPack *pack,
                           const GArray *messages)
{
    TmReplay replay = {.source = source, .scenario = scenario, .messages = messages};
    g_autoptr(GPtrArray) shown = replay.shown = g_ptr_array_new();
    for (guint i = 0; i < messages->len; i++) {
        const TmJczMessage *message = &g_array_index(messages, TmJczMessage, i);
        if (message->type == TM_JCZ_PLACE_TILE)
            g_ptr_array_add(shown,
                            (gpointer)g_intern_string(tm_jcz_pack_find(pack, message->tile.id)->tile->name));
    }
    for (guint runs = 1; run(&replay, pack, runs == 1) == TM_REPLAY_AGAIN; runs++) {
        if (runs == MAX_RUNS) {
            tm_jcz_bad_member(source, tm_jcz_root(source), "replay");
            break;
        }
    }
    return replay.ending;
}

void tm_jcz_ending_free(TmJczEnding *ending)
{
    tm_game_free(ending->game);
    g_array_unref(ending->awards);
    g_free(ending);
}
