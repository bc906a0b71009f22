/* What tiles, figures and actions are worth to the player who has them, as the bots' evaluation sees it. That
 * has far less noise than the final score, in which one turn is lost among all the others. */
#include "reports/private.h"

#include "words/prompts.h"

static float lead_of(const TmGame *game, TmWorth worth, TmPlayer player)
{
    return tm_worth_lead(&worth, tm_ruleset_n_players(tm_game_rules(game)), player);
}

static TmMeter *add_case(TmAppraiser *self, TmTopic topic, const char *id, double worth)
{
    TmMeter *meter = tm_game_tally_meter(self->tally, topic, id);
    meter->readings[TM_AMOUNT(self->variant)] += worth;
    meter->readings[TM_OUT_OF(self->variant)]++;
    return meter;
}

/* A tile is drawn at random, so what its turn gains beyond the average turn is the tile's doing. */
static void appraise_tile(TmAppraiser *self, const TmGame *game, const TmAction *action)
{
    if (action->verb == &tm_verb_begin_turn && !self->has_worth)
        self->worth = tm_thinker_worth(self->thinker, game);
    self->has_worth |= action->verb == &tm_verb_begin_turn;
    const TmTile *tile = action->verb == &tm_verb_end_turn ? tm_game_placed_tile(game).tile : NULL;
    if (!tile)
        return;
    TmPlayer player = tm_game_active_player(game);
    TmWorth worth = tm_thinker_worth(self->thinker, game);
    double gain = lead_of(game, worth, player) - lead_of(game, self->worth, player);
    self->worth = worth;
    add_case(self, TM_TOPIC_TILES, TM_ANY_TILE, gain);
    const TmRuleset *rules = tm_game_rules(game);
    if (tile->set != tm_ruleset_set(rules, 0) || tm_ruleset_n_sets(rules) == 1)
        add_case(self, TM_TOPIC_TILES, g_intern_string(tile->name), gain);
}

/* Interned: a figure's type, or a verb with its choice. NULL for the routine of a turn. */
static const char *identify(const TmGame *game, const TmAction *action)
{
    const TmVerb *verb = action->verb;
    TmAction idle;
    if (verb == &tm_verb_deploy)
        return g_intern_string(tm_ruleset_figure_name(tm_game_rules(game), action->target.kind));
    if (tm_game_decider(game) == TM_NO_PLAYER || tm_game_is_between_turns(game) || verb == &tm_verb_place ||
        verb == &tm_verb_discard || verb == &tm_verb_end_turn ||
        (tm_game_default_action(game, &idle) && tm_action_equal(&idle, action)))
        return NULL;
    const TmParam *choice = tm_verb_find_param(verb, TM_PARAM_CHOICE);
    g_autofree char *id =
        g_strconcat(verb->name, choice ? ":" : "", choice ? choice->choices[action->value] : "", NULL);
    return g_intern_string(id);
}

static const char *entitle(const TmGame *game, const TmAction *action, const char *id)
{
    if (action->verb == &tm_verb_deploy)
        return g_intern_string(tm_figure_title_in(tm_game_rules(game), id));
    gboolean has_places =
        !tm_spot_is_nowhere(action->target.spot) || !tm_spot_is_nowhere(action->source.spot);
    g_autofree char *title = tm_prompt_for_action(game, &(TmCast){0}, action, tm_game_decider(game),
                                                  has_places ? TM_PROMPT_MODE : TM_PROMPT_BUTTON);
    return g_intern_string(title);
}

/* Against doing nothing, where that is allowed. */
static void appraise_action(TmAppraiser *self, const TmGame *game, const TmAction *action, const char *id)
{
    TmMeter *uses = tm_game_tally_meter(self->tally, TM_TOPIC_ACTIONS, id);
    TmPlayer player = tm_game_decider(game);
    TmAction idle;
    uses->readings[TM_AMOUNT(self->variant)]++;
    uses->title = uses->title ? uses->title : entitle(game, action, id);
    gboolean declines = tm_game_default_action(game, &idle);
    if (!declines && !action->verb->offer)
        return;
    TmWorth without =
        declines ? tm_thinker_try(self->thinker, game, &idle) : tm_thinker_worth(self->thinker, game);
    double gain =
        lead_of(game, tm_thinker_try(self->thinker, game, action), player) - lead_of(game, without, player);
    add_case(self, TM_TOPIC_ACTION_WORTH, id, gain)->title = uses->title;
}

void tm_appraiser_see(TmAppraiser *appraiser, const TmGame *game, const TmAction *action)
{
    const char *id = identify(game, action);
    if (appraiser->variant == TM_AFTER)
        appraise_tile(appraiser, game, action);
    if (id)
        appraise_action(appraiser, game, action, id);
}
