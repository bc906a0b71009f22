#include "language/effects.h"

#include "engine/chits.h"

#include <stdlib.h>

static const TmComponent *find_token(const TmGame *game, const char *token)
{
    for (const TmComponent *const *each = tm_ruleset_components(game->rules); *each; each++)
        if ((*each)->name == token && (*each)->kind == TM_COMPONENT_TOKEN && (*each)->per_player)
            return *each;
    return NULL;
}

int tm_declared_tokens(const TmGame *game, TmPlayer player, const char *token)
{
    return tm_game_value(game, find_token(game, token), player);
}

static gboolean is_around_feature(const TmGame *game, TmSegmentId feature, TmSiteId site)
{
    TM_FOREACH_SEGMENT (id, game, feature)
        if (tm_sites_touch(game, game->segments[id].site, site))
            return !tm_feature_reaches(game, tm_feature_id(game, feature), site);
    return FALSE;
}

static gboolean is_in_area(const TmSubject *subject, TmEffectArea area, const TmPiece *piece)
{
    const TmGame *game = subject->game;
    TmSiteId placed = game->state->placed;
    if (area == TM_AREA_FEATURE && subject->feature)
        return tm_piece_is_on(game, piece, subject->feature);
    if (area == TM_AREA_FEATURE)
        return tm_feature_reaches(game, tm_feature_id(game, piece->segment), placed);
    if (area == TM_AREA_AROUND && subject->feature)
        return is_around_feature(game, subject->feature, game->segments[piece->segment].site);
    TmCell cell = tm_segment_site(game, piece->segment)->cell;
    int distance = MAX(abs(cell.x - game->sites[placed].cell.x), abs(cell.y - game->sites[placed].cell.y));
    return distance == (area == TM_AREA_AROUND);
}

gboolean tm_effect_reaches(const TmFiring *firing, const TmEffect *effect, const TmPiece *piece)
{
    gboolean own = piece->player == firing->subject.player;
    return (effect->whose == TM_WHOSE_ANY || own == (effect->whose == TM_WHOSE_OWN)) &&
           tm_piece_is_exposed_follower(firing->subject.game, piece) &&
           is_in_area(&firing->subject, effect->area, piece);
}

gboolean tm_effect_reaches_any(const TmFiring *firing, const TmEffect *effect)
{
    TM_FOREACH_PIECE (piece, firing->subject.game)
        if (tm_effect_reaches(firing, effect, piece))
            return TRUE;
    return FALSE;
}

TmEvent *tm_firing_event(const TmFiring *firing, const char *what)
{
    const TmSubject *subject = &firing->subject;
    TmEvent *event = tm_game_event(subject->game, firing->rule, what, subject->player);
    if (subject->feature)
        tm_event_add_feature(event, TM_ROLE_SUBJECT, tm_segment_spot(subject->game, subject->feature));
    else if (subject->site)
        tm_event_add_cell(event, TM_ROLE_SUBJECT, subject->game->sites[subject->site].cell, 0);
    return event;
}

static void give_points(TmGame *game, const TmFiring *firing, int points)
{
    TmPlayer player = firing->subject.player;
    TmEvent *event = tm_firing_event(firing, "points");
    TmAward award = {player, .wins = TRUE, .points = points,
                     .sum = {1, {{"point", 1, points, firing->rule}}}};
    tm_game_award(game, &award, event);
    tm_game_emit(game, event);
}

static void give_tokens(TmGame *game, const TmFiring *firing, const char *token, int amount)
{
    int before = tm_declared_tokens(game, firing->subject.player, token);
    tm_game_add_value(game, find_token(game, token), firing->subject.player, amount);
    int given = tm_declared_tokens(game, firing->subject.player, token) - before;
    if (given == 0)
        return;
    TmEvent *event = tm_firing_event(firing, "give");
    if (event) {
        event->name = token;
        event->number = given;
    }
    tm_game_emit(game, event);
}

static void return_all(TmGame *game, const TmFiring *firing, const TmEffect *effect)
{
    if (!tm_effect_reaches_any(firing, effect))
        return;
    TmEvent *event = tm_firing_event(firing, "return");
    TM_FOREACH_PIECE_BACKWARDS (piece, game)
        if (tm_effect_reaches(firing, effect, piece))
            tm_piece_return(game, piece, event);
    tm_game_emit(game, event);
}

static void grant_turn(TmGame *game, const TmFiring *firing)
{
    TmState *state = game->state;
    if (firing->subject.player != state->active || state->is_bonus_turn || state->bonus_turn_due)
        return;
    state->bonus_turn_due = true;
    tm_game_emit(game, tm_firing_event(firing, "extra-turn"));
}

void tm_effect_apply(TmGame *game, const TmFiring *firing, const TmEffect *effect)
{
    int amount = effect->amount ? tm_subject_evaluate(&firing->subject, effect->amount->root) : 1;
    if (effect->kind == TM_EFFECT_POINTS && amount != 0)
        give_points(game, firing, amount);
    else if (effect->kind == TM_EFFECT_GIVE)
        give_tokens(game, firing, effect->token, amount);
    else if (effect->kind == TM_EFFECT_RETURN)
        return_all(game, firing, effect);
    else if (effect->kind == TM_EFFECT_EXTRA_TURN)
        grant_turn(game, firing);
}
