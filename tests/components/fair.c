#include "fair.h"

#include "engine/chits.h"
#include "engine/pending.h"
#include "engine/scoring.h"
#include "expansions/registry.h"
#include "formats/tileset/read.h"

static const char text[] =
    "<tileset format='1' id='fair' rules='fair'>"
    "<tile id='T' count='6' edges='FRFR'><road sides='E' symbols='mouth'/><road sides='W' "
    "symbols='mouth'/></tile>"
    "<tile id='L' count='4' edges='RRFR' symbols='lake'><road sides='N'/><road sides='E'/><road "
    "sides='W'/></tile>"
    "<tile id='M' count='4' edges='FFFF'><monastery/></tile>"
    "<tile id='D' count='4' edges='CRFR'><city sides='N'/><road sides='E W'/></tile>"
    "<tile id='D2' part-of='D' edges='FFFR'><road sides='W' to='monastery'/><monastery/></tile>"
    "</tileset>";

static const TmComponent burrow = {"burrow",         TM_COMPONENT_TOKEN, .on = TM_ON_SEGMENT,
                                   .numbered = TRUE, .links = TRUE,      .mouth = "mouth"};
static const TmComponent ribbon = {"ribbon", TM_COMPONENT_TOKEN, .on = TM_ON_FIGURE, .stacks = TRUE};
static const TmComponent stall = {"stall", TM_COMPONENT_TOKEN, .on = TM_ON_CORNER, .owned = TRUE, .count = 3};
static const TmComponent champion = {TM_FLAG("champion"), .kind = TM_COMPONENT_TITLE, .per_player = TRUE};
static const TmComponent takings = {TM_NUMBER("takings", 999, 0), .kind = TM_COMPONENT_TRACK,
                                    .per_player = TRUE};
static const TmComponent day = {TM_NUMBER("day", 999, 1)};
static const TmComponent prizes = {
    "prizes",
    TM_COMPONENT_DECK,
    .per_player = TRUE,
    .secret = TRUE,
    .reshuffles = TRUE,
    .faces = (const TmFacet[]){{"cake", 3, 1, NULL}, {"goose", 2, 4, NULL}, {"pony", 1, 9, NULL}, {0}}};
static const TmComponent tiles = {"tiles", TM_COMPONENT_HAND, .per_player = TRUE, .secret = TRUE};
static const TmComponent tent = {"tent", .kind = TM_COMPONENT_PLACE};

/* A monastery is completed by a hook of three cells, which turns with it. */
static gpointer prepare(TmRuleset *rules, const TmModule *module)
{
    static const TmCell hook[] = {{0, -1}, {0, -2}, {1, -2}};
    rules->terrains[TM_MONASTERY].area = hook;
    rules->terrains[TM_MONASTERY].n_area = G_N_ELEMENTS(hook);
    return NULL;
}

static void set_up(TmGame *game, gconstpointer data)
{
    for (TmPlayer player = 0; player < game->rules->n_players; player++)
        tm_game_deal_tile(game, &tiles, player);
}

static void begin_turn(TmGame *game, gconstpointer data)
{
    tm_game_add_value(game, &day, TM_NO_PLAYER, 1);
    int today = tm_game_value(game, &day, TM_NO_PLAYER);
    if (today % 3 == 0)
        tm_game_deal_card(game, &prizes, today % 4 ? TM_NO_PLAYER : game->state->active,
                          tm_figure_at(TM_NOWHERE));
    if (today % 7 == 0 && game->state->pile_size > 2)
        tm_game_deal_tile(game, &tiles, today % 2 ? game->state->active : TM_NO_PLAYER);
    if (today % 20 == 0)
        tm_game_confine(game, &tent, TM_NO_PLAYER, game->state->active, TM_FOLLOWER);
}

static void deployed(TmGame *game, const TmPiece *piece, gconstpointer data)
{
    TmChit corner = tm_chit_on_piece(game, piece);
    tm_chits_add(game, &ribbon, corner);
    corner.figure = TM_NO_FIGURE;
    corner.corner = TM_CORNER_NE;
    corner.segment = tm_site_layout(game, corner.site)->corner_fields[TM_CORNER_NE];
    if (corner.segment != TM_NO_PART)
        tm_chits_add(game, &stall, corner);
}

static void feature_completed(TmGame *game, TmSegmentId feature, guint players, gconstpointer data)
{
    tm_game_set_value(game, &champion, game->state->active, TRUE);
    tm_game_add_value(game, &takings, game->state->active, 1);
}

static void draw_last_prize(TmGame *game, gconstpointer data)
{
    tm_game_deal_card(game, &prizes, TM_NO_PLAYER, tm_figure_at(TM_NOWHERE));
}

/* Once in a turn, at any time: an end of the newest burrow goes on a road, or one that lies there comes off.
 */
static const TmComponent has_dug = {TM_FLAG("has-dug"), .lasts = TM_LASTS_TURN};

static gboolean may_dig(const TmGame *game, TmSegmentId id)
{
    TmSiteId site = game->segments[id].site;
    return game->segments[id].terrain == TM_ROAD && !tm_game_value(game, &has_dug, TM_NO_PLAYER) &&
           (tm_site_has_symbol(game, site, "mouth") || tm_site_has_symbol(game, site, "lake"));
}

static void check_dig(const TmGame *game, const TmAction *action, TmVerdict *verdict)
{
    if (!may_dig(game, tm_board_find_segment(game, action->target.spot)))
        tm_verdict_refuse(verdict, "rule.off", "", game->state->active);
}

static void apply_dig(TmGame *game, const TmAction *action)
{
    TmSegmentId road = tm_board_find_segment(game, action->target.spot);
    TmChit end = tm_chit_on_segment(game, road);
    tm_game_set_value(game, &has_dug, TM_NO_PLAYER, TRUE);
    end.number = tm_game_value(game, &day, TM_NO_PLAYER);
    TM_FOREACH_CHIT (chit, game, &burrow) {
        if (tm_chit_segment(game, chit) == road) {
            tm_chit_remove(game, chit);
            return;
        }
        end.number = tm_chit_partner(game, chit) ? end.number : chit->number;
    }
    tm_chits_add(game, &burrow, end);
}

static void offer_digs(const TmGame *game, const TmVerb *verb, TmActionList *list)
{
    for (TmSegmentId id = 1; id < game->state->n_segments; id++)
        if (may_dig(game, id))
            tm_action_list_add(list, verb)->target.spot = tm_segment_spot(game, id);
}

static const TmVerb verb_dig = {
    "dig", {{"at", TM_PARAM_SPOT, TM_SLOT_TARGET, FALSE, NULL}}, check_dig, apply_dig, .offer = offer_digs};

static const TmModule module = {
    .name = "fair",
    .symbols = (const char *const[]){"mouth", "lake", NULL},
    .components = (const TmComponent *const[]){&burrow, &ribbon, &stall, &champion, &takings, &day, &prizes,
                                               &tiles, &tent, &has_dug, NULL},
    .verbs = (const TmVerb *const[]){&verb_dig, NULL},
    .prepare = prepare,
    .hooks = {.set_up = set_up,
              .turn_begins = begin_turn,
              .deployed = deployed,
              .feature_completed = feature_completed,
              .after_final_scoring = draw_last_prize},
};

TmTileSet *tm_test_add_fair(void)
{
    tm_rules_add((const TmModule *const[]){&module, NULL});
    return tm_tile_set_read_text(text, NULL, NULL);
}
