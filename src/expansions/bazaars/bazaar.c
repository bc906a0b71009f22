/* The bazaar: a tile for each player is turned up and auctioned, and then each plays theirs. It is in C
 * because players name numbers and pay each other, which no declared rule asks of them. */
#include "engine/chits.h"
#include "engine/pending.h"
#include "engine/scoring.h"

#define SYMBOL "bazaar"
#define HIGHEST_BID 999
#define NO_BID (-1)

/* What each step of an auction keeps. */
enum {
    CHOOSER,
    LOT,
    PRICE,
    LEADER
};

static const TmOption option_bids = {.name = "bazaar-bids", .choices = TM_YES_OR_NO};
static const TmComponent on_offer = {.name = "bazaar-tiles", .kind = TM_COMPONENT_HAND};
static const TmComponent bought = {"bazaar-tile", TM_COMPONENT_HAND, .per_player = TRUE, .compulsory = TRUE};
static const TmComponent is_due = {TM_FLAG("bazaar-is-due"), .lasts = TM_LASTS_TURN};
static const TmComponent is_playing_bought = {TM_FLAG("plays-bazaar-tile"), .lasts = TM_LASTS_TURN};

static const TmTurnStep step_pick, step_bid, step_settle;

static void ask(TmGame *game, const TmTurnStep *step, TmPlayer decider, const TmPending *auction)
{
    TmPending *pending = tm_game_ask(game, step, decider);
    if (pending)
        memcpy(pending->values, auction->values, sizeof pending->values);
}

/* Ends the step, and returns what it kept. */
static TmPending conclude(TmGame *game)
{
    TmPending auction = *tm_game_pending(game);
    tm_game_finish_step(game);
    return auction;
}

/* The first player after this one who has no tile yet; or that player. */
static TmPlayer next_without_tile(const TmGame *game, TmPlayer player)
{
    for (guint seats = 1; seats < game->rules->n_players; seats++)
        if (tm_game_count(game, &bought, tm_player_after(game, player, seats), NULL) == 0)
            return tm_player_after(game, player, seats);
    return player;
}

static TmChit *find_lot(const TmGame *game, TmTileKind kind)
{
    TM_FOREACH_CHIT (chit, game, &on_offer)
        if ((TmTileKind)chit->number == kind)
            return chit;
    return NULL;
}

static TmEvent *lot_event(const TmGame *game, const char *what, TmPlayer player, const TmPending *auction)
{
    TmEvent *event = tm_game_event(game, "bazaar.auction", what, player);
    if (event) {
        event->tile.tile = tm_ruleset_tile(game->rules, (TmTileKind)auction->values[LOT]);
        event->number = auction->values[PRICE];
    }
    return event;
}

static void pay(TmGame *game, TmPlayer player, int points, TmEvent *event)
{
    if (points != 0)
        tm_game_award(
            game, &(TmAward){player, 0, TRUE, points, {1, {{"point", 1, points, "bazaar.auction"}}}}, event);
}

/* The buyer pays the other player, or nobody if that is the buyer too. Then the next lot comes up. */
static void hand_over(TmGame *game, const TmPending *auction, TmPlayer buyer, TmPlayer seller,
                      const char *what)
{
    TmEvent *event = lot_event(game, what, buyer, auction);
    int price = MAX(auction->values[PRICE], 0);
    TmChit tile = tm_chit_held_by(buyer);
    tile.number = auction->values[LOT];
    tm_chit_remove(game, find_lot(game, (TmTileKind)tile.number));
    tm_chits_add(game, &bought, tile);
    pay(game, buyer, -price, event);
    pay(game, seller, seller == buyer ? 0 : price, event);
    tm_event_add_figure(event, TM_ROLE_FROM, (TmFigure){TM_NOWHERE, seller, TM_FOLLOWER});
    tm_game_emit(game, event);
    tm_game_ask(game, &step_pick, next_without_tile(game, (TmPlayer)auction->values[CHOOSER]));
}

static TmEvent *refuse(const TmGame *game, TmVerdict *verdict, const char *what)
{
    TmEvent *breach = tm_verdict_refuse(verdict, "bazaar.auction", what, game->state->decider);
    tm_event_add_cell(breach, TM_ROLE_SUBJECT, game->sites[game->state->placed].cell, 0);
    return breach;
}

/* Picking a tile */

static void check_pick(const TmGame *game, const TmAction *action, TmVerdict *verdict)
{
    if (tm_game_pending_at(game, &step_pick) && !find_lot(game, action->value))
        refuse(game, verdict, "not-offered");
}

static TmPending open_auction(TmPlayer chooser, TmTileKind lot)
{
    return (TmPending){.values = {[CHOOSER] = chooser, [LOT] = (gint32)lot, [PRICE] = NO_BID}};
}

static void apply_pick(TmGame *game, const TmAction *action)
{
    TmPlayer chooser = (TmPlayer)conclude(game).decider;
    TmPending auction = open_auction(chooser, action->value);
    if (*tm_ruleset_option(game->rules, &option_bids) != 0) {
        hand_over(game, &auction, chooser, chooser, "take");
        return;
    }
    tm_game_emit(game, lot_event(game, "pick", chooser, &auction));
    ask(game, &step_bid, chooser, &auction);
}

static const TmVerb verb_pick = {
    "bazaar-pick", {{"tile", TM_PARAM_TILE, TM_SLOT_VALUE, FALSE, NULL}}, check_pick, .apply = apply_pick};

static gboolean pick_waits(TmGame *game)
{
    guint left = tm_chits_count(game, &on_offer);
    TmPlayer chooser = game->state->decider;
    if (left == 1) {
        TmPending last = open_auction(chooser, (TmTileKind)tm_chits_first(game, &on_offer)->number);
        hand_over(game, &last, chooser, chooser, "last");
    }
    return left > 1;
}

static void offer_lots(const TmGame *game, TmActionList *list)
{
    TM_FOREACH_CHIT (chit, game, &on_offer)
        if (chit == find_lot(game, (TmTileKind)chit->number))
            tm_action_list_add(list, &verb_pick)->value = (guint32)chit->number;
}

static const TmTurnStep step_pick = {
    "bazaar-pick", TM_STAGE_ON_DEMAND, {&verb_pick}, .waits = pick_waits, .offer = offer_lots};

/* Bidding */

static void ask_next_bidder(TmGame *game, const TmPending *auction)
{
    TmPlayer chooser = (TmPlayer)auction->values[CHOOSER];
    TmPlayer next = next_without_tile(game, (TmPlayer)auction->decider);
    if (next != chooser)
        ask(game, &step_bid, next, auction);
    else if (auction->values[LEADER] != chooser)
        ask(game, &step_settle, chooser, auction);
    else
        hand_over(game, auction, chooser, chooser, "unopposed");
}

static void check_bid(const TmGame *game, const TmAction *action, TmVerdict *verdict)
{
    const TmPending *auction = tm_game_pending_at(game, &step_bid);
    int points = (int)action->value;
    if (!auction)
        return;
    TmPlayer bidder = (TmPlayer)auction->decider;
    if (action->source.player != TM_NO_PLAYER && action->source.player != bidder)
        refuse(game, verdict, "not-next");
    else if (points <= auction->values[PRICE] || points > HIGHEST_BID)
        refuse(game, verdict, "bid")->number = auction->values[PRICE] + 1;
}

static void apply_bid(TmGame *game, const TmAction *action)
{
    TmPending auction = conclude(game);
    auction.values[PRICE] = (gint32)action->value;
    auction.values[LEADER] = (gint32)auction.decider;
    tm_game_emit(game, lot_event(game, "bid", (TmPlayer)auction.decider, &auction));
    ask_next_bidder(game, &auction);
}

static const TmVerb verb_bid = {"bazaar-bid",
                                {{"player", TM_PARAM_PLAYER, TM_SLOT_SOURCE, TRUE, NULL},
                                 {"points", TM_PARAM_NUMBER, TM_SLOT_VALUE, FALSE, NULL}},
                                check_bid,
                                .apply = apply_bid};

static gboolean decline_bid(const TmGame *game, TmAction *action)
{
    return tm_game_pending(game)->values[PRICE] != NO_BID && tm_turn_step_decline_by_pass(game, action);
}

static void pass_bid(TmGame *game)
{
    TmPending auction = conclude(game);
    tm_game_emit(game, lot_event(game, "pass", (TmPlayer)auction.decider, &auction));
    ask_next_bidder(game, &auction);
}

/* Any higher bid is legal too; these are the ones that bots and the solver weigh. */
static void offer_bids(const TmGame *game, TmActionList *list)
{
    static const int raises[] = {1, 2, 3, 5, 8, 13};
    int price = tm_game_pending(game)->values[PRICE];
    if (price != NO_BID)
        tm_action_list_add(list, &tm_verb_pass);
    for (guint i = 0; i < G_N_ELEMENTS(raises) && price + raises[i] <= HIGHEST_BID; i++) {
        TmAction *bid = tm_action_list_add(list, &verb_bid);
        bid->source.player = game->state->decider;
        bid->value = (guint32)(price + raises[i]);
    }
}

static const TmTurnStep step_bid = {"bazaar-bid",      TM_STAGE_ON_DEMAND,  {&verb_bid},
                                    .in_rounds = TRUE, .offer = offer_bids, .decline = decline_bid,
                                    .passed = pass_bid};

/* Buying or selling */

static void apply_buy(TmGame *game, const TmAction *action)
{
    TmPending auction = conclude(game);
    hand_over(game, &auction, (TmPlayer)auction.values[CHOOSER], (TmPlayer)auction.values[LEADER], "buy");
}

static void apply_sell(TmGame *game, const TmAction *action)
{
    TmPending auction = conclude(game);
    hand_over(game, &auction, (TmPlayer)auction.values[LEADER], (TmPlayer)auction.values[CHOOSER], "sell");
}

static const TmVerb verb_buy = {.name = "bazaar-buy", .apply = apply_buy};
static const TmVerb verb_sell = {.name = "bazaar-sell", .apply = apply_sell};

static void offer_deals(const TmGame *game, TmActionList *list)
{
    tm_action_list_add(list, &verb_buy);
    tm_action_list_add(list, &verb_sell);
}

static const TmTurnStep step_settle = {
    "bazaar-deal", TM_STAGE_ON_DEMAND, {&verb_buy, &verb_sell}, .offer = offer_deals};

/* When there is an auction */

static void note_bought_tiles(TmGame *game, gconstpointer data)
{
    tm_game_set_value(game, &is_playing_bought, TM_NO_PLAYER, tm_chits_first(game, &bought) != NULL);
}

static gboolean note_bazaar(TmGame *game)
{
    if (tm_placed_tile_shows(game, SYMBOL))
        tm_game_set_value(game, &is_due, TM_NO_PLAYER, TRUE);
    return FALSE;
}

static gboolean begin_auction(TmGame *game)
{
    const TmState *state = game->state;
    guint n_players = game->rules->n_players;
    if (!tm_game_value(game, &is_due, TM_NO_PLAYER) || tm_game_turn_goes_on(game) || n_players < 2)
        return FALSE;
    guint n_offered = tm_chits_count(game, &on_offer);
    const char *obstacle = tm_game_value(game, &is_playing_bought, TM_NO_PLAYER)               ? "again"
                           : n_offered > n_players || state->pile_size + n_offered < n_players ? "too-few"
                                                                                               : NULL;
    TmEvent *event = tm_game_event(game, "bazaar.open", obstacle ? obstacle : "", state->active);
    tm_event_add_cell(event, TM_ROLE_SUBJECT, game->sites[state->placed].cell, 0);
    tm_game_emit(game, event);
    if (obstacle)
        return FALSE;
    for (guint i = n_offered; i < n_players; i++)
        tm_game_deal_tile(game, &on_offer, TM_NO_PLAYER);
    tm_game_ask(game, &step_pick, tm_player_after(game, state->active, 1));
    return FALSE;
}

static const TmTurnStep step_note = {"bazaar", TM_STAGE_TILE_EFFECTS, .waits = note_bazaar};
static const TmTurnStep step_begin = {"bazaar", TM_STAGE_BEFORE_END, .waits = begin_auction};

static const TmModule module_auction = {
    .name = "bazaar-auction",
    .options = (const TmOption *const[]){&option_bids, NULL},
    .components = (const TmComponent *const[]){&on_offer, &bought, &is_due, &is_playing_bought, NULL},
    .verbs = (const TmVerb *const[]){&verb_pick, &verb_bid, &verb_buy, &verb_sell, NULL},
    .steps = (const TmTurnStep *const[]){&step_note, &step_begin, &step_pick, &step_bid, &step_settle, NULL},
    .hooks = {.turn_begins = note_bought_tiles},
};

const TmModule *const tm_bazaars_modules[] = {&module_auction, NULL};
