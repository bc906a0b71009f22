/* JCloisterZone leaves no message for a question with no legal answer, so what a PASS declines depends on the
 * position. The engine's step says what is being asked, and a handler for that step reads the answer. */
#include "formats/jcz/replay.h"

#include "formats/jcz/place.h"
#include "formats/jcz/setup.h"
#include "formats/jcz/translate.h"
#include "formats/jcz/vocabulary.h"
#include "rules/registry.h"
#include "scenario/recorder.h"

#include <glib/gi18n-lib.h>

/* After so many wrong guesses the pack's order is taken to be lost, as each guess copies the game. */
#define MAX_MISSES 100

typedef enum {
    GOING,
    STOPPED,
    FAILED,
    ENDED_EARLY, /* The game was set to end before its pile did */
} Progress;

typedef struct {
    TmJczSource *source;
    TmScenario *scenario;
    TmJczPack *pack;
    const GArray *messages;
    guint next;
    TmGame *game;
    TmJczEnding *ending;
    TmActionList legal;
    guint misses;         /* Placed tiles that the pack would not have drawn */
    GPtrArray *draws;     /* Of interned names */
    GHashTable *spots;    /* From a figure's id to the TmSpot where it was last put */
    GHashTable *captors;  /* From a figure's id to the player who last captured it */
    TmPlayer unconfirmed; /* Who has moved a wagon or declined an abbey, and owes a COMMIT */
} Replay;

/* The next message, or NULL. */
static const TmJczMessage *peek(const Replay *replay, guint ahead)
{
    guint index = replay->next + ahead;
    return index < replay->messages->len ? &g_array_index(replay->messages, TmJczMessage, index) : NULL;
}

static const TmJczMessage *peek_of(const Replay *replay, TmJczMessageType type)
{
    const TmJczMessage *message = peek(replay, 0);
    return message && message->type == type ? message : NULL;
}

static Progress stop(Replay *replay, TmJczStop reason)
{
    replay->ending->stop = reason;
    return STOPPED;
}

/* Reports the message in hand, with a sentence on why. Returns FALSE. */
static gboolean refuse_message(const Replay *replay, const char *reason)
{
    const TmJczMessage *message = peek(replay, 0);
    return tm_jcz_error(replay->source, message->node, _("Message %1$u (%2$s) cannot be played. %3$s"),
                        message->number, message->name, reason);
}

/* Stops at a question if the messages have run out. Otherwise the next one fails to answer it. */
static Progress ask(Replay *replay, TmJczStop question)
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
    const TmJczMessage *message = peek(replay, 0);
    if (!message)
        return stop(replay, question);
    refuse_message(replay, _(complaints[question]));
    return FAILED;
}

/* Gives the nodes that were just written the line of the message in hand. */
static void mark_lines(const Replay *replay)
{
    const TmJczMessage *message = peek(replay, 0);
    for (TmNode *node = replay->scenario->play->last_child; message && node; node = node->last_child)
        if (node->line == 0)
            node->line = tm_jcz_line(replay->source, message->node);
}

/* An illegal action is written down too, for the timeline to explain. */
static Progress play(Replay *replay, TmAction action)
{
    tm_record_action(replay->scenario, replay->scenario->play, replay->game, &action);
    mark_lines(replay);
    if (!tm_game_check(replay->game, &action, NULL))
        return stop(replay, TM_JCZ_ILLEGAL);
    tm_game_apply(replay->game, &action);
    return GOING;
}

/* Plays what the next message says, and uses it up. */
static Progress answer(Replay *replay, TmAction action)
{
    Progress progress = play(replay, action);
    replay->next++;
    return progress;
}

static TmAction default_action(const Replay *replay)
{
    TmAction action = tm_action_new(&tm_verb_pass);
    tm_game_default_action(replay->game, &action);
    return action;
}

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

/* Tiles */

static TmAction taking(const TmGame *game, const TmTile *tile)
{
    return tm_game_take_tile(game, tm_ruleset_find_tile(tm_game_rules(game), tile->name));
}

/* The stack of the tile that the next message places, or NULL. */
static TmJczStack *named_stack(const Replay *replay)
{
    const TmJczMessage *message = peek_of(replay, TM_JCZ_PLACE_TILE);
    return message ? tm_jcz_pack_find(replay->pack, message->tile.id) : NULL;
}

static gboolean is_abbey(const TmTile *tile)
{
    return tile->edges[TM_SIDE_N]->shape == TM_SHAPE_WALL;
}

static gboolean ended_early(const Replay *replay)
{
    return !tm_jcz_pack_peek(replay->pack) && tm_game_pile_size(replay->game) > 0;
}

/* A COMMIT follows, except after a last chance, where it would do no harm either. */
static Progress decline_abbey(Replay *replay)
{
    if (tm_game_pile_size(replay->game) > 0 || peek(replay, 1))
        replay->unconfirmed = tm_game_decider(replay->game);
    return answer(replay, default_action(replay));
}

/* With the pile empty, a turn begins only for a player's last chance to place an abbey. */
static Progress on_begin(Replay *replay)
{
    if (ended_early(replay))
        return ENDED_EARLY;
    tm_game_legal_of(replay->game, &tm_verb_begin_turn, &replay->legal);
    if (replay->legal.count == 0)
        return play(replay, tm_action_new(&tm_verb_end_game));
    if (tm_game_pile_size(replay->game) == 0 && peek_of(replay, TM_JCZ_PASS))
        return decline_abbey(replay);
    return play(replay, tm_action_new(&tm_verb_begin_turn));
}

static Progress on_abbey(Replay *replay)
{
    const TmJczStack *named = named_stack(replay);
    if (named && is_abbey(named->tile))
        return play(replay, taking(replay->game, named->tile));
    if (named && tm_game_pile_size(replay->game) > 0)
        return play(replay, default_action(replay));
    return peek_of(replay, TM_JCZ_PASS) ? decline_abbey(replay) : ask(replay, TM_JCZ_ASKS_ABBEY);
}

static gboolean fits_somewhere(const TmGame *game, const TmTile *tile)
{
    g_autoptr(TmGame) trial = tm_game_copy(game);
    TmAction draw = taking(trial, tile);
    tm_game_apply(trial, &draw);
    return !must_discard(trial);
}

/* Whether discarding from the pack would lead to this tile, or to nothing. */
static gboolean pack_leads_to(const Replay *replay, const TmTile *tile)
{
    g_autoptr(TmJczPack) pack = tm_jcz_pack_copy(replay->pack);
    for (TmJczStack *stack = tm_jcz_pack_peek(pack); stack; stack = tm_jcz_pack_peek(pack)) {
        if (stack->tile == tile)
            return TRUE;
        if (is_abbey(stack->tile) || fits_somewhere(replay->game, stack->tile))
            return FALSE;
        tm_jcz_pack_draw(pack, stack);
    }
    return is_abbey(tile);
}

/* A message that names its tile outranks the pack's own order. */
static Progress on_draw(Replay *replay)
{
    if (ended_early(replay))
        return ENDED_EARLY;
    TmJczStack *named = named_stack(replay);
    gboolean missed = named && (replay->misses >= MAX_MISSES || !pack_leads_to(replay, named->tile));
    TmJczStack *stack = missed ? named : tm_jcz_pack_peek(replay->pack);
    replay->misses += missed;
    if (!stack)
        return ask(replay, TM_JCZ_ASKS_PLACEMENT);

    TmAction action = taking(replay->game, stack->tile);
    if (is_abbey(stack->tile) && action.verb == &tm_verb_draw) {
        tm_jcz_error(replay->source, named ? peek(replay, 0)->node : NULL, "%s",
                     _("An abbey is played, but this game's players have none."));
        return FAILED;
    }
    tm_jcz_pack_draw(replay->pack, stack);
    g_ptr_array_add(replay->draws, (gpointer)g_intern_string(stack->tile->name));
    return play(replay, action);
}

static Progress on_place(Replay *replay)
{
    const TmJczStack *named = named_stack(replay);
    if (named && named->tile == tm_game_tile_in_hand(replay->game)) {
        TmAction action = tm_action_new(&tm_verb_place);
        action.target.spot = tm_spot_of_cell(peek(replay, 0)->cell);
        action.value = peek(replay, 0)->tile.rotation;
        TmAction bridged = action;
        bridged.verb = tm_rules_find_verb("place-with-bridge");
        return answer(replay, tm_game_check(replay->game, &bridged, NULL) ? bridged : action);
    }
    if (peek_of(replay, TM_JCZ_PASS) && may_discard(replay->game) && !must_discard(replay->game))
        return answer(replay, tm_action_new(&tm_verb_discard));
    if (must_discard(replay->game))
        return play(replay, tm_action_new(&tm_verb_discard));
    return ask(replay, TM_JCZ_ASKS_PLACEMENT);
}

/* Figures */

static gboolean read_target(Replay *replay, const TmJczMessage *message, TmSpot *spot)
{
    if (!tm_jcz_find_segment(replay->game, message->cell, message->figure.feature, message->figure.location,
                             spot)) {
        g_autofree char *reason =
            g_strdup_printf(_("There is no “%1$s %2$s” at %3$d,%4$d."), message->figure.feature,
                            message->figure.location, message->cell.x, message->cell.y);
        return refuse_message(replay, reason);
    }
    *spot = tm_jcz_standing_spot(replay->game, message->figure.type, *spot);
    g_hash_table_insert(replay->spots, (gpointer)message->figure.id, g_memdup2(spot, sizeof *spot));
    return TRUE;
}

/* A scenario has no way to write these, so they are no illegal moves but damage. */
static gboolean check_deployment(Replay *replay, const TmJczMessage *message, const TmVerb *verb,
                                 const TmFigure *figure)
{
    if (message->figure.player != tm_game_active_player(replay->game))
        return refuse_message(replay, _("The figure is not one of the active player's."));
    if (figure->kind == TM_NO_FIGURE)
        return refuse_message(replay, _("This game is not played with that type of figure."));
    if (verb == &tm_verb_deploy && !tm_cell_equal(figure->spot.cell, tm_game_placed_tile(replay->game).cell))
        return refuse_message(replay, _("A figure must go on the tile just placed. [deploy.tile]"));
    return TRUE;
}

static const TmVerb *deploying_verb(const TmGame *game, const TmJczMessage *message)
{
    TmLaidTile placed = tm_game_placed_tile(game);
    if (g_str_equal(message->figure.feature, "Tower"))
        return tm_rules_find_verb("guard");
    gboolean is_distant =
        !tm_cell_equal(message->cell, placed.cell) && !g_str_equal(message->figure.type, "barn");
    return is_distant && tm_tile_has_symbol(placed.tile, "portal") ? tm_rules_find_verb("portal")
                                                                   : &tm_verb_deploy;
}

static Progress deploy(Replay *replay, const TmJczMessage *message)
{
    TmAction action = tm_action_new(deploying_verb(replay->game, message));
    action.target.kind = tm_ruleset_find_figure(tm_game_rules(replay->game), message->figure.type);
    if (!read_target(replay, message, &action.target.spot) ||
        !check_deployment(replay, message, action.verb, &action.target))
        return FAILED;
    return answer(replay, action);
}

static gboolean has_choice(Replay *replay)
{
    tm_game_legal_answers(replay->game, &replay->legal);
    return replay->legal.count > 1;
}

/* Whether the next message answers the engine's step, and if so with what. */
static gboolean find_answer(Replay *replay, TmAction *action)
{
    const TmJczMessage *message = peek(replay, 0);
    if (!tm_jcz_translate(replay->game, message, action) || !tm_game_takes(replay->game, action->verb))
        return FALSE;
    if (message->type == TM_JCZ_CAPTURE_FOLLOWER)
        g_hash_table_insert(replay->captors, (gpointer)message->figure.id,
                            GUINT_TO_POINTER(tm_game_active_player(replay->game)));
    if (message->type == TM_JCZ_PAY_RANSOM)
        action->target.player =
            (TmPlayer)GPOINTER_TO_UINT(g_hash_table_lookup(replay->captors, message->figure.id));
    return TRUE;
}

/* Any step that one message answers, or a PASS declines. */
static Progress on_question(Replay *replay)
{
    TmAction action;
    if (find_answer(replay, &action) ||
        (peek_of(replay, TM_JCZ_PASS) && tm_game_default_action(replay->game, &action)))
        return answer(replay, action);
    return ask(replay, TM_JCZ_ASKS_OTHER);
}

/* To JCloisterZone she is one more choice in the step of deploying. */
static Progress on_princess(Replay *replay)
{
    TmAction action;
    if (find_answer(replay, &action))
        return answer(replay, action);
    if (peek(replay, 0) && tm_game_default_action(replay->game, &action))
        return play(replay, action);
    return ask(replay, TM_JCZ_ASKS_OTHER);
}

/* With nothing to deploy there was no question, so a PASS belongs to the next one, such as a castle's. */
static gboolean asks_before_scoring(const Replay *replay)
{
    g_autoptr(TmGame) trial = tm_game_copy(replay->game);
    TmAction pass = default_action(replay);
    tm_game_apply(trial, &pass);
    return !tm_game_takes(trial, &tm_verb_score) && tm_game_default_action(trial, &pass);
}

static Progress on_deploy(Replay *replay)
{
    TmAction action;
    if (find_answer(replay, &action))
        return answer(replay, action);
    if (peek_of(replay, TM_JCZ_DEPLOY_MEEPLE))
        return deploy(replay, peek(replay, 0));
    if (peek_of(replay, TM_JCZ_PASS) && (has_choice(replay) || !asks_before_scoring(replay)))
        return answer(replay, default_action(replay));
    if (peek_of(replay, TM_JCZ_COMMIT) || !has_choice(replay))
        return play(replay, default_action(replay));
    return ask(replay, TM_JCZ_ASKS_FIGURE);
}

static void reseed(Replay *replay, const TmJczMessage *commit)
{
    if (commit->random >= 0)
        tm_jcz_pack_reseed(replay->pack, commit->random);
}

static Progress on_score(Replay *replay)
{
    if (peek_of(replay, TM_JCZ_DEPLOY_MEEPLE))
        return deploy(replay, peek(replay, 0));
    if (!peek_of(replay, TM_JCZ_COMMIT))
        return ask(replay, TM_JCZ_ASKS_COMMIT);
    reseed(replay, peek(replay, 0));
    return answer(replay, tm_action_new(&tm_verb_score));
}

/* Wagons */

gboolean tm_jcz_wagons_follow_links(const TmGame *game)
{
    const TmOption *option = tm_rules_find_option("wagon");
    return g_str_equal(option->choices[*tm_ruleset_option(tm_game_rules(game), option)], "connected");
}

/* Where the deciding player's wagon stood, if the message moves one; or else nowhere. */
static TmSpot moved_wagon(const Replay *replay, const TmJczMessage *message)
{
    if (!message || message->type != TM_JCZ_DEPLOY_MEEPLE || !g_str_equal(message->figure.type, "wagon") ||
        message->figure.player != tm_game_decider(replay->game))
        return TM_NOWHERE;
    const TmSpot *spot = g_hash_table_lookup(replay->spots, message->figure.id);
    return spot ? *spot : TM_NOWHERE;
}

/* JCloisterZone's first-edition wagon cannot leave an abbey, so it goes home without a message. */
static gboolean is_asked_about(const TmGame *game, TmSpot wagon)
{
    return !tm_jcz_wagons_follow_links(game) || !is_abbey(tm_game_tile_at(game, wagon.cell).tile);
}

/* The return of a waiting wagon: one that was not asked about if there is one, and not `spared` if possible.
 */
static TmAction choose_return(Replay *replay, TmSpot spared)
{
    TmAction choice = default_action(replay);
    tm_game_legal_answers(replay->game, &replay->legal);
    for (guint i = 0; i < replay->legal.count; i++) {
        const TmAction *action = &replay->legal.actions[i];
        if (!tm_spot_is_nowhere(action->target.spot))
            continue;
        if (!is_asked_about(replay->game, action->source.spot))
            return *action;
        if (tm_spot_equal(choice.source.spot, spared))
            choice = *action;
    }
    return choice;
}

static Progress on_wagon(Replay *replay)
{
    TmAction move = default_action(replay);
    move.source.spot = moved_wagon(replay, peek(replay, 0));
    if (!tm_spot_is_nowhere(move.source.spot)) {
        replay->unconfirmed = tm_game_decider(replay->game);
        return read_target(replay, peek(replay, 0), &move.target.spot) ? answer(replay, move) : FAILED;
    }
    TmAction home = choose_return(replay, moved_wagon(replay, peek(replay, 1)));
    if (!is_asked_about(replay->game, home.source.spot))
        return play(replay, home);
    return peek_of(replay, TM_JCZ_PASS) ? answer(replay, home) : ask(replay, TM_JCZ_ASKS_WAGON);
}

/* The loop */

static Progress on_end(Replay *replay)
{
    return play(replay, tm_action_new(&tm_verb_end_turn));
}

static Progress on_over(Replay *replay)
{
    return ask(replay, TM_JCZ_GAME_OVER);
}

static const struct {
    const char *step;
    Progress (*handle)(Replay *replay);
} handlers[] = {
    {"begin", on_begin},   {"abbey", on_abbey},       {"draw", on_draw},   {"place", on_place},
    {"deploy", on_deploy}, {"score", on_score},       {"wagon", on_wagon}, {"end", on_end},
    {"over", on_over},     {"princess", on_princess},
};

/* One player's two wagons share a COMMIT. Older versions wrote none after some answers. */
static Progress confirm(Replay *replay)
{
    if (peek_of(replay, TM_JCZ_COMMIT)) {
        reseed(replay, peek(replay, 0));
        replay->next++;
    } else if (g_str_equal(tm_game_step(replay->game), "wagon") &&
               tm_game_decider(replay->game) == replay->unconfirmed) {
        return on_wagon(replay);
    } else if (!peek(replay, 0)) {
        return stop(replay, TM_JCZ_ASKS_COMMIT);
    }
    replay->unconfirmed = TM_NO_PLAYER;
    return GOING;
}

static Progress advance(Replay *replay)
{
    if (replay->unconfirmed != TM_NO_PLAYER)
        return confirm(replay);
    for (guint i = 0; i < G_N_ELEMENTS(handlers); i++)
        if (g_str_equal(handlers[i].step, tm_game_step(replay->game)))
            return handlers[i].handle(replay);
    return on_question(replay);
}

static void collect_awards(const TmGame *game, TmEvent *event, gpointer awards)
{
    const char *kind = tm_jcz_award_kind(event->rule);
    for (guint i = 0; kind && i < event->awards->len; i++) {
        const TmAward *award = &g_array_index(event->awards, TmAward, i);
        TmJczAward entry = {award->player, kind, award->points};
        if (award->wins || g_str_equal(event->rule, "mayor.strength"))
            g_array_append_val(awards, entry);
    }
}

static Progress start(Replay *replay)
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
    return verdict.refused ? stop(replay, TM_JCZ_ILLEGAL) : GOING;
}

/* Only now is it known which tiles were in play. They become the pile, and the replay must start again. */
static void shorten_pile(const Replay *replay)
{
    tm_jcz_set_pile(replay->scenario, TM_PILE_FIXED, g_ptr_array_ref(replay->draws));
    while (replay->scenario->play->first_child)
        tm_node_free(replay->scenario->play->first_child);
}

static Progress run(Replay *replay, const TmJczPack *full_pack)
{
    g_autoptr(TmJczPack) pack = replay->pack = tm_jcz_pack_copy(full_pack);
    g_autoptr(GPtrArray) draws = replay->draws = g_ptr_array_new();
    g_autoptr(GHashTable) spots = replay->spots =
        g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    g_autoptr(GHashTable) captors = replay->captors = g_hash_table_new(g_str_hash, g_str_equal);
    replay->next = 0;
    replay->misses = 0;
    replay->unconfirmed = TM_NO_PLAYER;

    Progress progress = start(replay);
    while (progress == GOING)
        progress = advance(replay);
    if (progress == ENDED_EARLY)
        shorten_pile(replay);
    if (progress != STOPPED)
        g_clear_pointer(&replay->ending, tm_jcz_ending_free);
    tm_action_list_clear(&replay->legal);
    replay->legal = (TmActionList){0};
    return progress;
}

TmJczEnding *tm_jcz_replay(TmJczSource *source, TmScenario *scenario, const TmJczPack *pack,
                           const GArray *messages)
{
    Replay replay = {.source = source, .scenario = scenario, .messages = messages};
    if (run(&replay, pack) == ENDED_EARLY)
        run(&replay, pack);
    return replay.ending;
}

void tm_jcz_ending_free(TmJczEnding *ending)
{
    tm_game_free(ending->game);
    g_array_unref(ending->awards);
    g_free(ending);
}
