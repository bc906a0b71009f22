/* Figures on the board. For the engine and the rules only. */
#pragma once

#include "engine/board.h"

/* Runs the loop body with `piece` as each figure that is out of the supply. */
#define TM_FOREACH_PIECE(piece, game) \
    for (TmPiece *piece = (game)->pieces; (piece) < (game)->pieces + (game)->state->n_pieces; (piece)++)

/* Likewise, last first, so that the body may remove the piece. */
#define TM_FOREACH_PIECE_BACKWARDS(piece, game) \
    for (TmPiece *piece = (game)->pieces + (game)->state->n_pieces; (piece)-- > (game)->pieces;)

static inline const TmFigureType *tm_piece_type(const TmGame *game, const TmPiece *piece)
{
    return game->rules->figures[piece->kind];
}

static inline gboolean tm_piece_is_on(const TmGame *game, const TmPiece *piece, TmSegmentId feature)
{
    return tm_feature_id(game, piece->segment) == feature && piece->stance != TM_STANCE_LIFTED;
}

/* Whether it is a follower on the board. */
static inline gboolean tm_piece_is_follower(const TmGame *game, const TmPiece *piece)
{
    return tm_piece_type(game, piece)->follower && piece->stance != TM_STANCE_LIFTED;
}

/* Whether it is on the board, and fleas, dragons and the like can take it. */
static inline gboolean tm_piece_is_exposed(const TmGame *game, const TmPiece *piece)
{
    TM_FOREACH_HOOK (row, game->rules, shelters)
        if (row->shelters(game, piece))
            return FALSE;
    return piece->stance != TM_STANCE_LIFTED && !tm_piece_type(game, piece)->permanent;
}

static inline gboolean tm_piece_is_exposed_follower(const TmGame *game, const TmPiece *piece)
{
    return tm_piece_type(game, piece)->follower && tm_piece_is_exposed(game, piece);
}

static inline gboolean tm_arrival_is_exposed(const TmGame *game, const TmArrival *arrival)
{
    return tm_piece_is_exposed(
        game, &(TmPiece){arrival->segment, arrival->player, arrival->kind, TM_NO_PART, TM_STANCE_STANDING});
}

static inline TmSiteId tm_piece_site(const TmGame *game, const TmPiece *piece)
{
    return game->segments[piece->segment].site;
}

static inline TmFigure tm_piece_figure(const TmGame *game, const TmPiece *piece)
{
    TmFigure figure = {tm_segment_spot(game, piece->segment), piece->player, piece->kind};
    figure.spot.corner = piece->corner;
    return figure;
}

/* Whether one just like it comes earlier in the list, so that its actions have been offered already. */
gboolean tm_piece_has_earlier_twin(const TmGame *game, const TmPiece *piece);
int tm_piece_strength(const TmGame *game, const TmPiece *piece);

/* NULL if there is no such figure. */
TmPiece *tm_pieces_find(const TmGame *game, TmFigure figure);
/* Likewise, and then also refuses with `figure.missing`. */
TmPiece *tm_pieces_require(const TmGame *game, TmFigure figure, TmVerdict *verdict);
/* 0 if the spot names no segment, and then also refuses with `spot.missing`. */
TmSegmentId tm_board_require_segment(const TmGame *game, TmSpot spot, TmVerdict *verdict);

/* 0 if no tile lies there, and then also refuses with `spot.missing`. */
TmSiteId tm_board_require_tile(const TmGame *game, TmCell cell, TmVerdict *verdict);
/* The site under a position's token, or 0 if the token is of another type; or if its tile or segment is
 * missing, which is then a problem. */
TmSiteId tm_token_site(const TmGame *game, const TmToken *token, const TmTokenType *type,
                       TmVerdict *problems);
/* The position's token of a type that a game has one of, or NULL. Any other is a problem. */
const TmToken *tm_position_sole_token(const TmGame *game, const TmPosition *position, const TmTokenType *type,
                                      TmVerdict *problems);
/* A problem with a position's token. */
TmEvent *tm_token_refuse(TmVerdict *problems, const char *what, TmCell cell);

/* Takes a figure from the supply, if one is left, and stands it on the segment. */
void tm_pieces_add(TmGame *game, TmFigure figure, TmSegmentId segment);
void tm_piece_move(TmGame *game, TmPiece *piece, TmSegmentId segment);
void tm_piece_lift(TmGame *game, TmPiece *piece);
/* Sends it back to the supply, noting it in the event as REMOVED. Later pieces move down the list. */
void tm_piece_return(TmGame *game, TmPiece *piece, TmEvent *event);

/* Adds the feature's followers to the event. */
void tm_event_add_followers(TmEvent *event, TmRole role, const TmGame *game, TmSegmentId segment);

/* Whether the modules let a follower come; and whether its terrain does too. Neither asks if others are
 * there. */
static inline gboolean tm_rules_admit(const TmGame *game, const TmArrival *arrival, TmVerdict *verdict)
{
    gboolean admitted = TRUE;
    TM_FOREACH_HOOK (row, game->rules, allows_arrival)
        admitted &= row->allows_arrival(game, arrival, verdict);
    return admitted;
}

gboolean tm_terrain_admits(const TmGame *game, const TmArrival *arrival, TmVerdict *verdict);

/* Stands a figure from the supply as this turn's one, tells the listener under this rule, and ends the step.
 */
void tm_game_deploy(TmGame *game, TmFigure figure, TmSegmentId segment, const char *rule, const char *what);
/* Checks a deployment that need not be on the tile just placed. Returns its segment, or 0 if there is none.
 */
TmSegmentId tm_game_check_distant_deployment(const TmGame *game, TmFigure figure, TmVerdict *verdict);
/* The figure that a deploying action means: the active player's, and a follower unless it says otherwise. */
TmFigure tm_game_deployed_figure(const TmGame *game, const TmAction *action);

/* Whether the figure may be where it is: deployed there now, or found there in a position. */
void tm_game_check_figure(const TmGame *game, TmFigure figure, TmArrivalKind how, TmVerdict *verdict);
