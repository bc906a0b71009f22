#include "engine/chits.h"

#include <string.h>

gboolean tm_piece_has_earlier_twin(const TmGame *game, const TmPiece *piece)
{
    for (const TmPiece *earlier = game->pieces; earlier < piece; earlier++)
        if (memcmp(earlier, piece, sizeof *piece) == 0)
            return TRUE;
    return FALSE;
}

int tm_piece_strength(const TmGame *game, const TmPiece *piece)
{
    const TmFigureType *type = tm_piece_type(game, piece);
    if (type->strength_symbol)
        return type->strength * (int)tm_feature_count_symbol(game, piece->segment, type->strength_symbol);
    return type->strength;
}

TmPiece *tm_pieces_find(const TmGame *game, TmFigure figure)
{
    TM_FOREACH_PIECE (piece, game)
        if (piece->player == figure.player && tm_figure_equal(tm_piece_figure(game, piece), figure))
            return piece;
    return NULL;
}

TmPiece *tm_pieces_require(const TmGame *game, TmFigure figure, TmVerdict *verdict)
{
    TmPiece *piece = tm_pieces_find(game, figure);
    if (!piece)
        tm_verdict_refuse(verdict, "figure.missing", "", game->state->decider);
    return piece;
}

TmSegmentId tm_board_require_segment(const TmGame *game, TmSpot spot, TmVerdict *verdict)
{
    TmSegmentId segment = spot.corner == TM_NO_PART ? tm_board_find_segment(game, spot) : 0;
    if (!segment)
        tm_verdict_refuse(verdict, "spot.missing", "", game->state->decider);
    return segment;
}

TmSiteId tm_board_require_tile(const TmGame *game, TmCell cell, TmVerdict *verdict)
{
    TmSiteId site = tm_board_find_site(game, cell);
    if (tm_site_has_tile(game, site))
        return site;
    tm_verdict_refuse(verdict, "spot.missing", "", game->state->decider);
    return 0;
}

void tm_pieces_add(TmGame *game, TmFigure figure, TmSegmentId segment)
{
    guint8 *supply = &game->state->supply[figure.player][figure.kind];
    *supply -= *supply > 0;
    game->pieces[game->state->n_pieces++] =
        (TmPiece){segment, figure.player, figure.kind, figure.spot.corner, TM_STANCE_STANDING};
    tm_piece_count_in(game, &game->pieces[game->state->n_pieces - 1], 1);
}

static void lift(TmGame *game, TmPiece *piece)
{
    tm_piece_count_in(game, piece, -1);
    if (G_UNLIKELY(tm_segment_site(game, piece->segment)->n_chits))
        tm_chits_leave_behind(game, piece);
    piece->stance = TM_STANCE_LIFTED;
    game->state->figures_moved = true;
}

void tm_piece_move(TmGame *game, TmPiece *piece, TmSegmentId segment)
{
    lift(game, piece);
    if (tm_segment_site(game, piece->segment)->n_chits)
        tm_chits_follow(game, piece, segment);
    piece->segment = segment;
    piece->stance = TM_STANCE_STANDING;
    tm_piece_count_in(game, piece, 1);
}

void tm_piece_return(TmGame *game, TmPiece *piece, TmEvent *event)
{
    if (event)
        tm_event_add(event, (TmFact){TM_ROLE_REMOVED, TM_EXTENT_FIGURE, tm_piece_figure(game, piece),
                                     tm_piece_strength(game, piece), NULL});
    TM_FOREACH_HOOK (row, game->rules, leaves)
        row->calls->leaves(game, piece, row->data);
    lift(game, piece);
    if (G_UNLIKELY(tm_segment_site(game, piece->segment)->n_chits))
        tm_chits_follow(game, piece, 0);
    game->state->supply[piece->player][piece->kind]++;
    const TmPiece *last = game->pieces + --game->state->n_pieces;
    memmove(piece, piece + 1, (gsize)(last - piece) * sizeof *piece);
}

void tm_event_add_followers(TmEvent *event, TmRole role, const TmGame *game, TmSegmentId segment)
{
    if (!event)
        return;
    TM_FOREACH_PIECE (piece, game)
        if (tm_piece_is_follower(game, piece) && tm_piece_is_on(game, piece, tm_feature_id(game, segment)))
            tm_event_add_figure(event, role, tm_piece_figure(game, piece));
}

static void refuse_terrain(const TmGame *game, const TmArrival *arrival, gboolean suits,
                           const char *closed_rule, TmVerdict *verdict)
{
    const TmFigureType *type = game->rules->figures[arrival->kind];
    if (!suits &&
        !tm_figure_type_suits(type, game->rules->terrains[game->segments[arrival->segment].terrain].terrain))
        tm_verdict_refuse(verdict, type->terrain_rule, type->terrain_what ? type->terrain_what : "",
                          arrival->player);
    else if (!suits && !closed_rule)
        tm_verdict_refuse(verdict, "deploy.terrain", "claim", arrival->player);
    if (closed_rule)
        tm_verdict_refuse(verdict, closed_rule, "", arrival->player);
}

gboolean tm_terrain_admits(const TmGame *game, const TmArrival *arrival, TmVerdict *verdict)
{
    TmTerrainKind terrain = game->segments[arrival->segment].terrain;
    const char *closed_rule = game->rules->terrains[terrain].closed_rule;
    gboolean suits = (game->rules->figure_terrains[arrival->kind] & TM_BIT(terrain)) != 0;
    if (game->rules->terrains[terrain].is_reserved &&
        (tm_arrival_is_by_effect(arrival) || arrival->how == TM_ARRIVAL_SETUP)) {
        const TmTerrain *landmark = game->rules->terrains[terrain].terrain;
        suits = !landmark->like || tm_figure_type_suits(game->rules->figures[arrival->kind], landmark);
        closed_rule = NULL;
    }
    return (suits && !closed_rule) ||
           TM_REFUSAL(verdict, refuse_terrain(game, arrival, suits, closed_rule, verdict));
}

static gboolean may_show_followers(const TmGame *game, TmSegmentId segment)
{
    TM_FOREACH_HOOK (row, game->rules, may_have_held)
        if (row->calls->may_have_held(game, tm_feature_id(game, segment), row->data))
            return TRUE;
    return tm_feature_is_in_play(game, segment);
}

static void check_follower(const TmGame *game, TmFigure figure, TmArrivalKind how, TmVerdict *verdict)
{
    if (figure.spot.corner != TM_NO_PART) {
        tm_verdict_refuse(verdict, "deploy.terrain", "corner", figure.player);
        return;
    }
    TmArrival arrival = {how, tm_board_require_segment(game, figure.spot, verdict), figure.player,
                         figure.kind};
    if (!arrival.segment)
        return;
    tm_terrain_admits(game, &arrival, verdict);
    tm_rules_admit(game, &arrival, verdict);

    TmEvent *breach = NULL;
    if (how == TM_ARRIVAL_DEPLOY && !tm_arrival_has_room(game, &arrival)) {
        breach = tm_verdict_refuse(verdict, "deploy.occupied", "", figure.player);
        tm_event_add_followers(breach, TM_ROLE_BLAME, game, arrival.segment);
    } else if (how == TM_ARRIVAL_SETUP && !may_show_followers(game, arrival.segment)) {
        breach = tm_verdict_refuse(verdict, "position.completed", "", figure.player);
    }
    tm_event_add_feature(breach, TM_ROLE_SUBJECT, figure.spot);
}

void tm_game_check_figure(const TmGame *game, TmFigure figure, TmArrivalKind how, TmVerdict *verdict)
{
    const TmFigureType *type = game->rules->figures[figure.kind];
    if (!tm_game_tile_at(game, figure.spot.cell).tile)
        tm_verdict_refuse(verdict, "spot.missing", "", figure.player);
    else if (type->check)
        type->check(game, figure, how == TM_ARRIVAL_DEPLOY, verdict);
    else
        check_follower(game, figure, how, verdict);
}
