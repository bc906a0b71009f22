/* The princess: her tile may send one knight home from her city, in place of this turn's figure. */
#include "engine/removal.h"
#include "engine/scoring.h"
#include "expansions/princess-dragon/princess-dragon.h"

#define SYMBOL "princess"

static const TmOption option_duty = {.name = "princess",
                                     .choices = (const char *const[]){"may", "must", NULL}};

static gboolean is_in_her_city(const TmGame *game, const TmPiece *piece)
{
    TmSiteId site = game->state->placed;
    const TmLayout *layout = tm_site_layout(game, site);
    for (guint index = 0; index < layout->n_segments; index++) {
        const TmSegment *segment = &layout->tile->segments[index];
        if (segment->terrain == &tm_terrain_city &&
            tm_symbols_count(&segment->symbols, SYMBOL) + tm_symbols_count(&layout->tile->symbols, SYMBOL) >
                0 &&
            tm_piece_is_on(game, piece, tm_feature_id(game, tm_site_segment(game, site, index))))
            return tm_piece_is_exposed_follower(game, piece);
    }
    return FALSE;
}

static const TmRemoval removal = {"princess.remove", is_in_her_city};

static void check(const TmGame *game, const TmAction *action, TmVerdict *verdict)
{
    tm_removal_check(&removal, game, action, verdict);
}

static void apply(TmGame *game, const TmAction *action)
{
    tm_removal_apply(&removal, game, action);
    game->state->deploy_spent = true;
}

static const TmVerb verb_remove = {
    .name = "princess", .params = {TM_REMOVAL_PARAM}, .check = check, .apply = apply};

static gboolean waits(TmGame *game)
{
    return tm_placed_tile_shows(game, SYMBOL) && tm_removal_is_possible(&removal, game);
}

static gboolean decline(const TmGame *game, TmAction *action)
{
    return *tm_ruleset_option(game->rules, &option_duty) == 0 && tm_turn_step_decline_by_pass(game, action);
}

static void offer(const TmGame *game, TmActionList *list)
{
    if (*tm_ruleset_option(game->rules, &option_duty) == 0)
        tm_action_list_add(list, &tm_verb_pass);
    tm_removal_offer(&removal, game, &verb_remove, list);
}

static const TmTurnStep step_princess = {"princess",     TM_STAGE_TILE_EFFECTS, {&verb_remove},
                                         .waits = waits, .offer = offer,        .decline = decline};

const TmModule tm_module_princess = {
    .name = "princess",
    .symbols = (const char *const[]){SYMBOL, NULL},
    .options = (const TmOption *const[]){&option_duty, NULL},
    .verbs = (const TmVerb *const[]){&verb_remove, NULL},
    .steps = (const TmTurnStep *const[]){&step_princess, NULL},
};
