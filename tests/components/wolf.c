/* The Wolf. A fold gets a lamb. In place of a figure, a player may send the wolf to a lamb and roll the die:
 * on a 2 or a 3 they take the lamb, which pays as much. */
#include "wolf.h"

#include "engine/chits.h"
#include "engine/pending.h"
#include "engine/scoring.h"
#include "expansions/registry.h"
#include "formats/scenario/read.h"
#include "support/paths.h"
#include "support/scenarios.h"
#include "words/wording.h"

static const TmComponent lamb = {TM_NUMBER("lamb", 8, 0), .kind = TM_COMPONENT_TOKEN, .per_player = TRUE,
                                 .on = TM_ON_TILE, .count = 8};
static const TmComponent wolf = {"wolf", TM_COMPONENT_NEUTRAL, .on = TM_ON_TILE};
static const TmComponent die = {
    "wolf-die", TM_COMPONENT_DIE,
    .faces = (const TmFacet[]){{"1", 3, 1, NULL}, {"2", 2, 2, NULL}, {"3", 1, 3, NULL}, {0}}};

static gboolean stock_fold(TmGame *game)
{
    if (tm_placed_tile_shows(game, "fold"))
        tm_chits_add(game, &lamb, tm_chit_on_tile(game->state->placed));
    return FALSE;
}

static gboolean settle_hunt(TmGame *game)
{
    int points = die.faces[tm_game_value(game, &die, TM_NO_PLAYER) - 1].value;
    TmSiteId site = tm_chits_first(game, &wolf)->site;
    TmChit *prey = tm_site_chit(game, site, &lamb);
    if (prey && points > 1) {
        tm_chit_remove(game, prey);
        tm_game_add_value(game, &lamb, game->state->active, 1);
        tm_game_pay_bonus(game, game->state->active, (TmTerm){"point", 1, points, "wolf.catch"}, "", site);
    }
    return FALSE;
}

static const TmTurnStep step_fold = {"fold", TM_STAGE_TILE_EFFECTS, .waits = stock_fold};
static const TmTurnStep step_hunt = {"hunt", TM_STAGE_ON_DEMAND, .waits = settle_hunt};

static void check_hunt(const TmGame *game, const TmAction *action, TmVerdict *verdict)
{
    if (!tm_site_chit(game, tm_board_find_site(game, action->target.spot.cell), &lamb))
        tm_verdict_refuse(verdict, "wolf.hunt", "", game->state->active);
    tm_verdict_describe(verdict, TM_ROLE_TO, action->target);
}

static void apply_hunt(TmGame *game, const TmAction *action)
{
    tm_chits_put(game, &wolf, tm_chit_on_tile(tm_board_find_site(game, action->target.spot.cell)));
    TmEvent *event = tm_game_event(game, "wolf.hunt", "", game->state->active);
    tm_event_add_cell(event, TM_ROLE_SUBJECT, action->target.spot.cell, 0);
    tm_game_emit(game, event);
    tm_game_roll(game, &die);
    tm_game_ask(game, &step_hunt, game->state->active);
    tm_game_finish_step(game);
}

static const TmVerb verb_hunt = {"hunt",
                                 {{"at", TM_PARAM_CELL, TM_SLOT_TARGET, FALSE, NULL}},
                                 check_hunt,
                                 apply_hunt,
                                 .joins = &tm_turn_step_deploy};

static void offer_hunts(const TmGame *game, TmActionList *list, gconstpointer data)
{
    TM_FOREACH_CHIT (chit, game, &lamb)
        tm_action_list_add(list, &verb_hunt)->target.spot.cell = game->sites[chit->site].cell;
}

static const TmModule module = {
    .name = "wolf",
    .symbols = (const char *const[]){"fold", NULL},
    .components = (const TmComponent *const[]){&lamb, &wolf, &die, NULL},
    .verbs = (const TmVerb *const[]){&verb_hunt, NULL},
    .steps = (const TmTurnStep *const[]){&step_fold, &step_hunt, NULL},
    .hooks = {.offer_deployments = offer_hunts},
};

static const TmGlossary glossary = {
    .reference = {"wolf", "The Wolf", "Lambs, and a wolf to hunt them.",
                  (const TmRuleEntry[]){{"wolf.hunt", "Hunting", .text = "The wolf goes to a lamb."},
                                        {"wolf.catch", "A catch", .text = "A 2 or a 3 pays as much."},
                                        {0}},
                  (const TmOptionEntry[]){{0}}, (const char *const[]){NULL}},
    .events =
        (const TmWording[]){
            {"wolf.hunt", .title = SAY("A hunt"), .text = {SAY("{player} sends the wolf to {subject.cell}.")},
             .mark = tm_show_subject},
            {"wolf.catch", .title = SAY("A catch"), .text = {SAY("{player} takes the lamb, for {points}.")}},
            {0}},
    .refusals =
        (const TmWording[]){
            {"wolf.hunt", .title = SAY("No lamb"), .text = {SAY("There is no lamb at {to.cell}.")}}, {0}},
    .verbs =
        (const TmVerbWords[]){{"hunt", .mode = "Hunt", .target = "{player} picks a lamb", .token = "wolf"},
                              {0}},
};

void tm_test_add_wolf(void)
{
    tm_rules_add((const TmModule *const[]){&module, NULL});
    tm_glossary_add(&glossary);
}

TmScenario *tm_test_wolf_scenario(void)
{
    g_autofree char *path = tm_test_source_path("tests/components/hunt.xml");
    return tm_test_read_scenario(path, NULL);
}
