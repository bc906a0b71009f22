#include "engine/removal.h"

gboolean tm_removal_is_possible(const TmRemoval *removal, const TmGame *game)
{
    TM_FOREACH_PIECE (piece, game)
        if (removal->reaches(game, piece))
            return TRUE;
    return FALSE;
}

void tm_removal_offer(const TmRemoval *removal, const TmGame *game, const TmVerb *verb, TmActionList *list)
{
    TM_FOREACH_PIECE (piece, game)
        if (removal->reaches(game, piece) && !tm_piece_has_earlier_twin(game, piece))
            tm_action_list_add(list, verb)->source = tm_piece_figure(game, piece);
}

static void add_options(const TmRemoval *removal, const TmGame *game, TmEvent *event)
{
    TM_FOREACH_PIECE (piece, game)
        if (event && removal->reaches(game, piece))
            tm_event_add_figure(event, TM_ROLE_OPTION, tm_piece_figure(game, piece));
}

void tm_removal_check(const TmRemoval *removal, const TmGame *game, const TmAction *action,
                      TmVerdict *verdict)
{
    const TmPiece *piece = tm_pieces_require(game, action->source, verdict);
    if (!piece)
        return;
    if (!removal->reaches(game, piece))
        add_options(removal, game, tm_verdict_refuse(verdict, removal->rule, "", game->state->active));
    tm_verdict_describe(verdict, TM_ROLE_FROM, action->source);
}

TmEvent *tm_removal_begin(const TmRemoval *removal, TmGame *game, const TmAction *action)
{
    TmEvent *event = tm_game_event(game, removal->rule, "", game->state->active);
    add_options(removal, game, event);
    tm_piece_return(game, tm_pieces_find(game, action->source), event);
    tm_game_finish_step(game);
    return event;
}
