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

/* Whether it is on the board, and a rule can take it away. */
static inline gboolean tm_piece_is_exposed(const TmGame *game, const TmPiece *piece)
{
    TM_FOREACH_HOOK (row, game->rules, shelters)
        if (row->calls->shelters(game, piece, row->data))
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

/* Counts it for its feature, or with -1 no longer. */
static inline void tm_piece_count_in(TmGame *game, const TmPiece *piece, int change)
{
    TmBoardSegment *feature = tm_feature_change(game, piece->segment);
    if (piece->stance != TM_STANCE_LIFTED)
        *(tm_piece_type(game, piece)->follower ? &feature->followers : &feature->extras) += change;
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

/* Takes a figure from the supply, if one is left, and stands it on the segment. */
void tm_pieces_add(TmGame *game, TmFigure figure, TmSegmentId segment);
void tm_piece_move(TmGame *game, TmPiece *piece, TmSegmentId segment);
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
        admitted &= row->calls->allows_arrival(game, arrival, verdict, row->data);
    return admitted;
}

/* Whether its feature has no follower, or a module lets it join them. */
static inline gboolean tm_arrival_has_room(const TmGame *game, const TmArrival *arrival)
{
    if (tm_feature_of(game, arrival->segment)->followers == 0)
        return TRUE;
    TM_FOREACH_HOOK (row, game->rules, allows_sharing)
        if (row->calls->allows_sharing(game, arrival, row->data))
            return TRUE;
    return FALSE;
}

gboolean tm_terrain_admits(const TmGame *game, const TmArrival *arrival, TmVerdict *verdict);

/* Stands a figure from the supply as this turn's one, tells the listener under this rule, and ends the step.
 */
void tm_game_deploy(TmGame *game, TmFigure figure, TmSegmentId segment, const char *rule, const char *what);
/* The site of a figure that its type's `offer` is given: that of the tile just placed, or of one of its
 * parts. */
static inline TmSiteId tm_game_offered_site(const TmGame *game, TmFigure figure)
{
    return game->rules->most_parts > 1 ? tm_board_find_site(game, figure.spot.cell) : game->state->placed;
}
/* Checks a deployment that need not be on the tile just placed. Returns its segment, or 0 if there is none.
 */
TmSegmentId tm_game_check_distant_deployment(const TmGame *game, TmFigure figure, TmVerdict *verdict);
/* Refuses a figure that the player lacks, or that may not come second at that step. */
void tm_game_check_supply(const TmGame *game, TmFigure figure, TmVerdict *verdict);
/* The figure that a deploying action means: the active player's, and a follower unless it says otherwise. */
TmFigure tm_game_deployed_figure(const TmGame *game, const TmAction *action);

/* Whether the figure may be where it is: deployed there now, or found there in a position. */
void tm_game_check_figure(const TmGame *game, TmFigure figure, TmArrivalKind how, TmVerdict *verdict);
