/* Replaying the steps that deploy and move figures. */
#include "formats/jcz/replay-private.h"

#include "engine/survey.h"
#include "expansions/registry.h"
#include "formats/jcz/place.h"
#include "formats/jcz/translate.h"

#include <glib/gi18n-lib.h>

static void remember_spot(TmReplay *replay, const TmJczMessage *message, TmSpot spot)
{
    g_hash_table_insert(replay->spots, (gpointer)message->figure.id, g_memdup2(&spot, sizeof spot));
}

static gboolean read_target(TmReplay *replay, const TmJczMessage *message, TmSpot *spot)
{
    if (!tm_jcz_find_segment(replay->game, message->cell, message->figure.feature, message->figure.location,
                             spot)) {
        g_autofree char *reason =
            g_strdup_printf(_("There is no “%1$s %2$s” at %3$d,%4$d."), message->figure.feature,
                            message->figure.location, message->cell.x, message->cell.y);
        return tm_replay_refuse(replay, reason);
    }
    *spot = tm_jcz_standing_spot(replay->game, message->figure.type, *spot);
    remember_spot(replay, message, *spot);
    return TRUE;
}

/* A scenario has no way to write these, so they are no illegal moves but damage. */
static gboolean check_deployment(TmReplay *replay, const TmJczMessage *message, const TmVerb *verb,
                                 const TmFigure *figure)
{
    if (message->figure.player != tm_game_active_player(replay->game))
        return tm_replay_refuse(replay, _("The figure is not one of the active player's."));
    if (figure->kind == TM_NO_FIGURE)
        return tm_replay_refuse(replay, _("This game is not played with that type of figure."));
    if (verb == &tm_verb_deploy && !tm_cell_equal(figure->spot.cell, tm_game_placed_tile(replay->game).cell))
        return tm_replay_refuse(replay, _("A figure must go on the tile just placed. [deploy.tile]"));
    return TRUE;
}

static const TmVerb *deploying_verb(const TmGame *game, const TmJczMessage *message, TmSpot spot)
{
    TmLaidTile placed = tm_game_placed_tile(game);
    if (g_str_equal(message->figure.feature, "Tower"))
        return tm_rules_find_verb("guard");
    gboolean is_distant = !tm_cell_equal(spot.cell, placed.cell);
    return is_distant && tm_tile_has_symbol(placed.tile, "portal") ? tm_rules_find_verb("portal")
                                                                   : &tm_verb_deploy;
}

static TmReplayProgress deploy(TmReplay *replay, const TmJczMessage *message)
{
    TmAction action = tm_action_new(&tm_verb_deploy);
    action.target.kind = tm_ruleset_find_figure(tm_game_rules(replay->game), message->figure.type);
    if (!read_target(replay, message, &action.target.spot))
        return TM_REPLAY_FAILED;
    action.verb = deploying_verb(replay->game, message, action.target.spot);
    if (!check_deployment(replay, message, action.verb, &action.target))
        return TM_REPLAY_FAILED;
    return tm_replay_answer(replay, action);
}

static gboolean has_choice(TmReplay *replay)
{
    tm_game_legal(replay->game, &replay->legal);
    return replay->legal.count > 1;
}

/* Whether the next message answers the engine's step, and if so with what. */
static gboolean find_answer(TmReplay *replay, TmAction *action)
{
    const TmJczMessage *message = tm_replay_peek(replay, 0);
    if (!tm_jcz_translate(replay->game, message, action) || !tm_game_takes(replay->game, action->verb))
        return FALSE;
    if (message->type == TM_JCZ_DEPLOY_MEEPLE)
        remember_spot(replay, message, action->target.spot);
    if (message->type == TM_JCZ_CAPTURE_FOLLOWER)
        g_hash_table_insert(replay->captors, (gpointer)message->figure.id,
                            GUINT_TO_POINTER(tm_game_active_player(replay->game)));
    if (message->type == TM_JCZ_PAY_RANSOM)
        action->target.player =
            (TmPlayer)GPOINTER_TO_UINT(g_hash_table_lookup(replay->captors, message->figure.id));
    return TRUE;
}

gboolean tm_replay_take_free_action(TmReplay *replay, TmReplayProgress *progress)
{
    TmAction action;
    /* At the end of a turn, the message is the next player's. */
    if (tm_game_is_ending_turn(replay->game) ||
        !tm_jcz_translate(replay->game, tm_replay_peek(replay, 0), &action) || !action.verb->offer ||
        !find_answer(replay, &action))
        return FALSE;
    *progress = tm_replay_answer(replay, action);
    return TRUE;
}

/* Any step that one message answers, or a PASS declines. */
TmReplayProgress tm_replay_on_question(TmReplay *replay)
{
    TmAction action;
    const TmJczMessage *move = tm_replay_peek_move(replay);
    if (move && move->type != TM_JCZ_PAY_RANSOM && tm_jcz_translate(replay->game, move, &action) &&
        tm_game_check(replay->game, &action, NULL))
        tm_replay_skip_to(replay, move);
    if (find_answer(replay, &action))
        return tm_replay_answer(replay, action);
    if (!tm_replay_peek(replay, 0) || !tm_game_default_action(replay->game, &action))
        return tm_replay_ask(replay, TM_JCZ_ASKS_OTHER);
    return (tm_replay_peek_of(replay, TM_JCZ_PASS) ? tm_replay_answer : tm_replay_play)(replay, action);
}

/* The answer that puts the message's figure on its spot, or else on that feature; or NULL. */
static const TmAction *find_landing(TmReplay *replay, const TmJczMessage *message)
{
    TmSpot spot;
    if (!message || message->type != TM_JCZ_DEPLOY_MEEPLE ||
        message->figure.player != tm_game_decider(replay->game) ||
        !tm_jcz_find_segment(replay->game, message->cell, message->figure.feature, message->figure.location,
                             &spot))
        return NULL;
    TmFigureKind kind = tm_ruleset_find_figure(tm_game_rules(replay->game), message->figure.type);
    const TmAction *nearest = NULL;
    for (const TmAction *action = replay->legal.actions; action < replay->legal.actions + replay->legal.count;
         action++) {
        if (tm_spot_is_nowhere(action->target.spot) ||
            (action->target.kind != kind && action->target.kind != TM_NO_FIGURE))
            continue;
        if (tm_spot_equal(action->target.spot, spot) ||
            (!nearest && tm_game_same_feature(replay->game, action->target.spot, spot)))
            nearest = action;
    }
    return nearest;
}

/* The answer that picks the figure which the message moves out of a quarter, or NULL. */
static const TmAction *find_departure(TmReplay *replay, const TmJczMessage *message)
{
    const TmSpot *spot =
        message && message->type == TM_JCZ_DEPLOY_MEEPLE && !g_str_equal(message->subject, "Quarter")
            ? g_hash_table_lookup(replay->spots, message->figure.id)
            : NULL;
    for (guint i = 0; spot && i < replay->legal.count; i++) {
        TmFigure figure = replay->legal.actions[i].source;
        if (tm_spot_equal(figure.spot, *spot) && figure.player == message->figure.player &&
            figure.kind == tm_ruleset_find_figure(tm_game_rules(replay->game), message->figure.type))
            return &replay->legal.actions[i];
    }
    return NULL;
}

/* A question of a declared rule. JCloisterZone does not ask some that have only one answer. */
TmReplayProgress tm_replay_on_choose(TmReplay *replay)
{
    const TmJczMessage *move = tm_replay_peek_move(replay);
    tm_game_legal_answers(replay->game, &replay->legal);
    const TmAction *landing = find_landing(replay, move);
    if (landing) {
        tm_replay_skip_to(replay, move);
        remember_spot(replay, move, landing->target.spot);
        return tm_replay_answer(replay, *landing);
    }
    const TmAction *departure = find_departure(replay, move);
    if (departure) {
        tm_replay_skip_to(replay, move);
        return tm_replay_play(replay, *departure);
    }
    TmAction action;
    if (replay->legal.count == 1 &&
        !(tm_jcz_translate(replay->game, move, &action) && tm_game_check(replay->game, &action, NULL)))
        return tm_replay_play(replay, replay->legal.actions[0]);
    return tm_replay_on_question(replay);
}

/* To JCloisterZone she is one more choice in the step of deploying. */
TmReplayProgress tm_replay_on_princess(TmReplay *replay)
{
    TmAction action;
    if (find_answer(replay, &action))
        return tm_replay_answer(replay, action);
    if (tm_replay_peek(replay, 0) && tm_game_default_action(replay->game, &action))
        return tm_replay_play(replay, action);
    return tm_replay_ask(replay, TM_JCZ_ASKS_OTHER);
}

/* With nothing to deploy there was no question, so a PASS belongs to the next one, such as a castle's. */
static gboolean asks_before_scoring(const TmReplay *replay)
{
    g_autoptr(TmGame) trial = tm_game_copy(replay->game);
    TmAction pass = tm_replay_default_action(replay);
    tm_game_apply(trial, &pass);
    return !tm_game_takes(trial, &tm_verb_score) && tm_game_default_action(trial, &pass);
}

/* A follower that walks into a trap is confirmed at once, and the phantom comes after that. */
static void skip_to_phantom(TmReplay *replay)
{
    const TmJczMessage *move = tm_replay_peek_of(replay, TM_JCZ_COMMIT) ? tm_replay_peek(replay, 1) : NULL;
    TmFigureKind phantom = tm_ruleset_find_figure(tm_game_rules(replay->game), "phantom");
    if (move && move->type == TM_JCZ_DEPLOY_MEEPLE && g_str_equal(move->figure.type, "phantom") &&
        phantom != TM_NO_FIGURE && !g_str_equal(move->subject, "Quarter") &&
        tm_game_supply(replay->game, move->figure.player, phantom) > 0)
        tm_replay_consume(replay);
}

TmReplayProgress tm_replay_on_deploy(TmReplay *replay)
{
    skip_to_phantom(replay);
    TmAction action;
    if (find_answer(replay, &action))
        return tm_replay_answer(replay, action);
    if (tm_replay_peek_of(replay, TM_JCZ_DEPLOY_MEEPLE))
        return deploy(replay, tm_replay_peek(replay, 0));
    if (tm_replay_peek_of(replay, TM_JCZ_PASS) && (has_choice(replay) || !asks_before_scoring(replay)))
        return tm_replay_answer(replay, tm_replay_default_action(replay));
    if (tm_replay_peek(replay, 0) ? !tm_replay_peek_of(replay, TM_JCZ_PLACE_TILE) : !has_choice(replay))
        return tm_replay_play(replay, tm_replay_default_action(replay));
    return tm_replay_ask(replay, TM_JCZ_ASKS_FIGURE);
}

TmReplayProgress tm_replay_on_score(TmReplay *replay)
{
    if (!replay->committed && tm_replay_peek_of(replay, TM_JCZ_DEPLOY_MEEPLE))
        return deploy(replay, tm_replay_peek(replay, 0));
    if (!replay->committed && tm_replay_peek_of(replay, TM_JCZ_PASS)) {
        tm_replay_consume(replay);
        return TM_REPLAY_GOING;
    }
    if (!replay->committed && !tm_replay_peek_of(replay, TM_JCZ_COMMIT))
        return tm_replay_ask(replay, TM_JCZ_ASKS_COMMIT);
    replay->scored = TRUE;
    return (replay->committed ? tm_replay_play : tm_replay_answer)(replay, tm_action_new(&tm_verb_score));
}

/* Wagons */

gboolean tm_jcz_wagons_follow_links(const TmGame *game)
{
    const TmOption *option = tm_rules_find_option("wagon");
    return g_str_equal(option->choices[*tm_ruleset_option(tm_game_rules(game), option)], "connected");
}

/* Where the deciding player's wagon stood, if the message moves one; or else nowhere. */
static TmSpot moved_wagon(const TmReplay *replay, const TmJczMessage *message)
{
    if (!message || message->type != TM_JCZ_DEPLOY_MEEPLE || !g_str_equal(message->figure.type, "wagon") ||
        g_str_equal(message->subject, "Quarter") || message->figure.player != tm_game_decider(replay->game))
        return TM_NOWHERE;
    const TmSpot *spot = g_hash_table_lookup(replay->spots, message->figure.id);
    return spot ? *spot : TM_NOWHERE;
}

/* JCloisterZone's first-edition wagon cannot leave an abbey, so it goes home without a message. */
static gboolean is_asked_about(const TmGame *game, TmSpot wagon)
{
    return !tm_jcz_wagons_follow_links(game) || !tm_replay_is_abbey(tm_game_tile_at(game, wagon.cell).tile);
}

/* The return of a waiting wagon: one that was not asked about if there is one, and not `spared` if possible.
 */
static TmAction choose_return(TmReplay *replay, TmSpot spared)
{
    TmAction choice = tm_replay_default_action(replay);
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

TmReplayProgress tm_replay_on_wagon(TmReplay *replay)
{
    TmAction move = tm_replay_default_action(replay);
    move.source.spot = moved_wagon(replay, tm_replay_peek_move(replay));
    if (!tm_spot_is_nowhere(move.source.spot)) {
        tm_replay_skip_to(replay, tm_replay_peek_move(replay));
        replay->unconfirmed = tm_game_decider(replay->game);
        return read_target(replay, tm_replay_peek(replay, 0), &move.target.spot)
                   ? tm_replay_answer(replay, move)
                   : TM_REPLAY_FAILED;
    }
    TmAction home = choose_return(replay, moved_wagon(replay, tm_replay_peek(replay, 1)));
    if (!is_asked_about(replay->game, home.source.spot))
        return tm_replay_play(replay, home);
    if (!tm_replay_peek(replay, 0))
        return tm_replay_ask(replay, TM_JCZ_ASKS_WAGON);
    return (tm_replay_peek_of(replay, TM_JCZ_PASS) ? tm_replay_answer : tm_replay_play)(replay, home);
}
