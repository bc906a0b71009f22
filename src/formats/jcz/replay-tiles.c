/* Replaying the steps that take and place a tile. */
#include "formats/jcz/replay-private.h"

#include "expansions/registry.h"

#include <glib/gi18n-lib.h>

/* After so many wrong guesses the pack's order is taken to be lost, as each guess copies the game. */
#define MAX_MISSES 100

static gboolean may_discard(const TmGame *game)
{
    TmAction action = tm_action_new(&tm_verb_discard);
    return tm_game_check(game, &action, NULL);
}

/* A tile that fits only with a bridge may be discarded, but need not be. */
static gboolean must_discard(const TmGame *game)
{
    g_auto(TmActionList) legal = {0};
    tm_game_legal_answers(game, &legal);
    return legal.count == 1 && legal.actions[0].verb == &tm_verb_discard;
}

static TmAction taking(const TmGame *game, const TmTile *tile)
{
    return tm_game_take_tile(game, tm_ruleset_find_tile(tm_game_rules(game), tile->name));
}

/* The stack of the tile that the next message places, or NULL. */
static TmJczStack *named_stack(const TmReplay *replay)
{
    const TmJczMessage *message = tm_replay_peek_of(replay, TM_JCZ_PLACE_TILE);
    return message ? tm_jcz_pack_find(replay->pack, message->tile.id) : NULL;
}

/* The last COMMIT before the next move decides what is drawn. */
static void catch_up(TmReplay *replay)
{
    for (guint ahead = 0; tm_replay_peek(replay, ahead) && ahead <= TM_MAX_PLAYERS; ahead++) {
        TmJczMessageType type = tm_replay_peek(replay, ahead)->type;
        if (type == TM_JCZ_COMMIT) {
            tm_replay_skip_to(replay, tm_replay_peek(replay, ahead + 1));
            ahead = G_MAXUINT;
        } else if (type != TM_JCZ_PASS) {
            return;
        }
    }
}

static void draw_from(TmReplay *replay, TmJczStack *stack)
{
    gpointer name = (gpointer)g_intern_string(stack->tile->name);
    tm_jcz_pack_draw(replay->pack, stack);
    g_ptr_array_add(replay->draws, name);
    g_ptr_array_add(replay->shown, name);
    g_hash_table_insert(replay->needed, name,
                        GINT_TO_POINTER(GPOINTER_TO_INT(g_hash_table_lookup(replay->needed, name)) - 1));
}

gboolean tm_replay_is_abbey(const TmTile *tile)
{
    return tile->edges[TM_SIDE_N]->shape == TM_SHAPE_WALL;
}

static gboolean ended_early(const TmReplay *replay)
{
    return !tm_jcz_pack_peek(replay->pack) && tm_game_pile_size(replay->game) > 0;
}

/* A COMMIT follows, except after a last chance, where it would do no harm either. */
static TmReplayProgress decline_abbey(TmReplay *replay)
{
    if (tm_game_pile_size(replay->game) > 0 || tm_replay_peek(replay, 1))
        replay->unconfirmed = tm_game_decider(replay->game);
    return tm_replay_answer(replay, tm_replay_default_action(replay));
}

/* JCloisterZone asks round and round, even when all have passed. Such rounds change nothing. */
static void skip_idle_rounds(TmReplay *replay)
{
    g_autoptr(TmGame) trial = tm_game_copy(replay->game);
    guint round = 0;
    for (TmAction pass; tm_game_default_action(trial, &pass); round++)
        tm_game_apply(trial, &pass);
    guint passes = 0;
    while (tm_replay_peek(replay, passes) && tm_replay_peek(replay, passes)->type == TM_JCZ_PASS)
        passes++;
    /* The last round of all does end the game. */
    passes -= passes > 0 && !tm_replay_peek(replay, passes);
    replay->next += round > 0 ? passes / round * round : 0;
}

/* With the pile empty, a turn begins only for a player's last chance to place an abbey. */
static TmReplayProgress on_last_chance(TmReplay *replay)
{
    guint player = TM_BIT(tm_game_decider(replay->game));
    gboolean had_one = (replay->last_chances & player) != 0;
    replay->last_chances |= player;
    skip_idle_rounds(replay);
    if (tm_replay_peek_of(replay, TM_JCZ_PASS))
        return decline_abbey(replay);
    return tm_replay_play(replay, had_one && !tm_replay_peek(replay, 0) ? tm_replay_default_action(replay)
                                                                        : tm_action_new(&tm_verb_begin_turn));
}

TmReplayProgress tm_replay_on_begin(TmReplay *replay)
{
    if (ended_early(replay))
        return TM_REPLAY_AGAIN;
    tm_game_legal_of(replay->game, &tm_verb_begin_turn, &replay->legal);
    if (replay->legal.count == 0)
        return tm_replay_play(replay, tm_action_new(&tm_verb_end_game));
    if (tm_game_pile_size(replay->game) == 0)
        return on_last_chance(replay);
    return tm_replay_play(replay, tm_action_new(&tm_verb_begin_turn));
}

TmReplayProgress tm_replay_on_abbey(TmReplay *replay)
{
    const TmJczMessage *move = tm_replay_peek_move(replay);
    const TmJczStack *named =
        move && move->type == TM_JCZ_PLACE_TILE ? tm_jcz_pack_find(replay->pack, move->tile.id) : NULL;
    if (named && tm_replay_is_abbey(named->tile) && tm_game_pile_size(replay->game) > 0)
        tm_replay_skip_to(replay, move);
    named = named_stack(replay);
    if (named && tm_replay_is_abbey(named->tile))
        return tm_replay_play(replay, taking(replay->game, named->tile));
    if (named && tm_game_default_action(replay->game, &(TmAction){0}))
        return tm_replay_play(replay, tm_replay_default_action(replay));
    return tm_replay_peek_of(replay, TM_JCZ_PASS) ? decline_abbey(replay)
                                                  : tm_replay_ask(replay, TM_JCZ_ASKS_ABBEY);
}

static gboolean once_drawn(const TmGame *game, const TmTile *tile, gboolean (*holds)(const TmGame *game))
{
    g_autoptr(TmGame) trial = tm_game_copy(game);
    TmAction draw = taking(trial, tile);
    tm_game_apply(trial, &draw);
    return holds(trial);
}

/* Those before a tile that cannot be declined were for questions of the last turn. */
static void drop_passes(TmReplay *replay, const TmTile *tile)
{
    if (tm_replay_peek_of(replay, TM_JCZ_PASS) && !once_drawn(replay->game, tile, may_discard))
        while (tm_replay_peek_of(replay, TM_JCZ_PASS))
            tm_replay_consume(replay);
}

/* Whether discarding from the pack would lead to this tile, or to nothing. */
static gboolean pack_leads_to(const TmReplay *replay, const TmTile *tile)
{
    g_autoptr(TmJczPack) pack = tm_jcz_pack_copy(replay->pack);
    for (TmJczStack *stack = tm_jcz_pack_peek(pack); stack; stack = tm_jcz_pack_peek(pack)) {
        if (stack->tile == tile)
            return TRUE;
        if (tm_replay_is_abbey(stack->tile) || !once_drawn(replay->game, stack->tile, must_discard))
            return FALSE;
        tm_jcz_pack_draw(pack, stack);
    }
    return tm_replay_is_abbey(tile);
}

/* A message that names its tile outranks the pack's own order. */
TmReplayProgress tm_replay_on_draw(TmReplay *replay)
{
    if (ended_early(replay))
        return TM_REPLAY_AGAIN;
    catch_up(replay);
    const TmJczStack *top = tm_jcz_pack_peek(replay->pack);
    if (top && !tm_replay_is_abbey(top->tile))
        drop_passes(replay, top->tile);
    TmJczStack *named = named_stack(replay);
    gboolean missed = named && (replay->misses >= MAX_MISSES || !pack_leads_to(replay, named->tile));
    TmJczStack *stack = missed ? named : tm_jcz_pack_peek(replay->pack);
    replay->misses += missed;
    if (!stack)
        return tm_replay_ask(replay, TM_JCZ_ASKS_PLACEMENT);

    TmAction action = taking(replay->game, stack->tile);
    if (tm_replay_is_abbey(stack->tile) && action.verb == &tm_verb_draw) {
        tm_jcz_error(replay->source, named ? tm_replay_peek(replay, 0)->node : NULL, "%s",
                     _("An abbey is played, but this game's players have none."));
        return TM_REPLAY_FAILED;
    }
    draw_from(replay, stack);
    return tm_replay_play(replay, action);
}

/* A tile from an auction, of which a player holds one. */
TmReplayProgress tm_replay_on_take(TmReplay *replay)
{
    catch_up(replay);
    tm_game_legal_answers(replay->game, &replay->legal);
    TmAction take = replay->legal.actions[replay->legal.count - 1];
    drop_passes(replay, tm_ruleset_tile(tm_game_rules(replay->game), take.value));
    return tm_replay_play(replay, take);
}

/* JCloisterZone hides no particular tile under a hill, so it is one that is never drawn. */
static TmReplayProgress hide_tile(TmReplay *replay)
{
    const TmAction *choice = NULL;
    gpointer hidden = NULL;
    int most = G_MININT;
    for (const TmAction *action = replay->legal.actions; action < replay->legal.actions + replay->legal.count;
         action++) {
        gpointer name =
            (gpointer)g_intern_string(tm_ruleset_tile(tm_game_rules(replay->game), action->value)->name);
        int spare = (int)tm_game_pile_count(replay->game, action->value) -
                    GPOINTER_TO_INT(g_hash_table_lookup(replay->needed, name));
        if (!choice || spare > most) {
            choice = action;
            hidden = name;
            most = spare;
        }
    }
    tm_jcz_pack_hide(replay->pack);
    g_ptr_array_add(replay->draws, hidden);
    return choice ? tm_replay_play(replay, *choice) : tm_replay_ask(replay, TM_JCZ_ASKS_OTHER);
}

/* Before the move is confirmed it is for a hill, and afterwards for an auction. */
TmReplayProgress tm_replay_on_deal_tile(TmReplay *replay)
{
    tm_game_legal_answers(replay->game, &replay->legal);
    if (!replay->scored)
        return hide_tile(replay);
    catch_up(replay);
    TmJczStack *stack = tm_jcz_pack_peek(replay->pack);
    if (!stack)
        return TM_REPLAY_AGAIN;
    TmAction action = replay->legal.actions[0];
    action.value = tm_ruleset_find_tile(tm_game_rules(replay->game), stack->tile->name);
    draw_from(replay, stack);
    return tm_replay_play(replay, action);
}

/* The chooser's one message names the tile, among those last drawn, and makes the first bid. */
TmReplayProgress tm_replay_on_lot(TmReplay *replay)
{
    const TmJczMessage *bid = tm_replay_peek_move(replay);
    if (!bid || bid->type != TM_JCZ_BID)
        return tm_replay_ask(replay, TM_JCZ_ASKS_OTHER);
    tm_replay_skip_to(replay, bid);
    TmAction action = tm_action_new(tm_rules_find_verb("bazaar-pick"));
    guint first = replay->shown->len - replay->scenario->seats->len;
    action.value = tm_ruleset_find_tile(tm_game_rules(replay->game),
                                        replay->shown->pdata[first + (guint)bid->bid.index]);
    TmReplayProgress progress = tm_replay_play(replay, action);
    if (!g_str_equal(tm_game_step(replay->game), "bazaar-bid"))
        tm_replay_consume(replay);
    return progress;
}

TmReplayProgress tm_replay_on_bid(TmReplay *replay)
{
    const TmJczMessage *bid = tm_replay_peek_of(replay, TM_JCZ_BID);
    if (!bid)
        return tm_replay_on_question(replay);
    TmAction action = tm_action_new(tm_rules_find_verb("bazaar-bid"));
    action.source.player = tm_game_decider(replay->game);
    action.value = (guint32)bid->bid.price;
    return tm_replay_answer(replay, action);
}

TmReplayProgress tm_replay_on_place(TmReplay *replay)
{
    const TmJczStack *named = named_stack(replay);
    if (named && named->tile == tm_game_tile_in_hand(replay->game)) {
        tm_jcz_pack_note_placed(replay->pack, named);
        replay->scored = FALSE;
        TmAction action = tm_action_new(&tm_verb_place);
        action.target.spot = tm_spot_of_cell(tm_replay_peek(replay, 0)->cell);
        action.value = tm_replay_peek(replay, 0)->tile.rotation;
        TmAction bridged = action;
        bridged.verb = tm_rules_find_verb("place-with-bridge");
        return tm_replay_answer(replay, tm_game_check(replay->game, &bridged, NULL) ? bridged : action);
    }
    if (tm_replay_peek_of(replay, TM_JCZ_PASS) && may_discard(replay->game) && !must_discard(replay->game))
        return tm_replay_answer(replay, tm_action_new(&tm_verb_discard));
    if (must_discard(replay->game))
        return tm_replay_play(replay, tm_action_new(&tm_verb_discard));
    return tm_replay_ask(replay, TM_JCZ_ASKS_PLACEMENT);
}
