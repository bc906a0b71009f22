#include "words/wording.h"

static const TmWording events[] = {
    {"bazaar.open", "again", .title = SAY("No second auction"),
     .text = {SAY("The tiles of the last auction are still being played, so the bazaar at {subject.cell} "
                  "stays shut.")},
     .mark = tm_show_subject},
    {"bazaar.open", "too-few", .title = SAY("Too few tiles for an auction"),
     .text = {SAY(
         "The pile no longer has a tile for each player, so the bazaar at {subject.cell} stays shut.")},
     .mark = tm_show_subject},
    {"bazaar.open", .title = SAY("The bazaar opens"),
     .text = {SAY("{player} has placed a bazaar, so a tile for each player is turned up and auctioned.")},
     .label = N_("Bazaar"), .mark = tm_show_subject},
    {"bazaar.auction", "pick", .title = SAY("{player} puts a tile up for auction"),
     .text = {SAY("{player} picks the tile {tile}, and must open the bidding.")}},
    {"bazaar.auction", "bid", .title = SAY("{player} bids {number}"),
     .text = {SAY("{player} bids {number} for the tile {tile}.")}},
    {"bazaar.auction", "pass", .title = SAY("{player} passes"),
     .text = {SAY("{player} does not raise the bid of {number}.")}},
    {"bazaar.auction", "unopposed", .title = SAY("{player} buys the tile for {number}"),
     .text = {SAY("Nobody has raised, so {player} gets the tile {tile} and pays the opening bid of {number} "
                  "to nobody.")}},
    {"bazaar.auction", "buy", .title = SAY("{player} buys the tile for {number}"),
     .text = {SAY(
         "{player} keeps the tile {tile}, and pays the top bid of {number} to {from.owner}, who made it.")}},
    {"bazaar.auction", "sell", .title = SAY("{from.owner} sells the tile for {number}"),
     .text = {SAY("{player} gets the tile {tile}, and pays the bid of {number} to {from.owner}.")}},
    {"bazaar.auction", "last", .title = SAY("{player} gets the last tile"),
     .text = {SAY("Only the tile {tile} is left, so {player} gets it for nothing.")}},
    {"bazaar.auction", .title = SAY("{player} takes a tile"),
     .text = {SAY("{player} takes the tile {tile}.")}},
    {0},
};

static const TmWording refusals[] = {
    {"bazaar.auction", "not-offered", .title = SAY("That tile is not on offer"),
     .text = {SAY("{player} must pick one of the tiles that were turned up, and are not yet sold.")},
     .mark = tm_show_subject},
    {"bazaar.auction", "not-next", .title = SAY("Another player bids next"),
     .text = {SAY("It is for {player} to bid now.")}, .mark = tm_show_subject},
    {"bazaar.auction", .title = SAY("That cannot be bid"),
     .text = {SAY("{player} can bid from {number} to 999.")}, .mark = tm_show_subject},
    {0},
};

static const TmNoun counters[] = {
    {"bazaar-tiles", .words = SAY("Tiles on offer")},
    {"bazaar-tile", .words = SAY("Tile from the bazaar")},
    {0},
};

static const TmRuleEntry rules[] = {
    {"bazaar.open", N_("When the bazaar opens"),
     .text = N_(
         "When a turn that placed a bazaar is over, a builder’s tile included, a tile for each player is "
         "turned "
         "up. With too few left there is no auction, nor while the tiles of the last one are being played.")},
    {"bazaar.auction", N_("The auction"),
     .text = N_(
         "The next player picks a tile and bids points for it, possibly 0. Each other player without a tile "
         "raises or passes, once. The chooser then buys the tile from the top bidder, or sells it to them; "
         "if "
         "nobody raised, the opening bid is paid to nobody. The next player without a tile picks next, and "
         "the "
         "last tile is free. Each then plays their tile as their turn."),
     .ruling = N_("A score may go below zero. No abbey may be played in place of the tile. Both are as in "
                  "JCloisterZone."),
     .options = {"bazaar-bids"}},
    {0},
};

static const TmOptionEntry options[] = {
    {"bazaar-bids",
     N_("Bids at the bazaar"),
     N_("Whether the tiles are paid for."),
     {{"yes", N_("An auction"), N_("The printed rule: the players bid points.")},
      {"no", N_("No bids"), N_("Each player in turn takes one of the tiles for nothing.")}}},
    {0},
};

static const char *const scenarios[] = {"expansions/bazaar", NULL};

static const TmVerbWords verbs[] = {
    {"pass", "bazaar-bid", .button = N_("Do Not Bid")},
    {"bazaar-pick", .button = N_("{value}")},
    {"bazaar-bid", .button = N_("Bid {value}"), .mode = N_("Bid")},
    {"bazaar-buy", .button = N_("Buy the Tile")},
    {"bazaar-sell", .button = N_("Sell the Tile")},
    {0},
};

static const TmStepWords steps[] = {
    {"bazaar-pick", N_("{player} picks a tile at the bazaar")},
    {"bazaar-bid", N_("{player} bids for the tile")},
    {"bazaar-deal", N_("{player} pays the top bid, or is paid it")},
    {0},
};

const TmGlossary tm_glossary_bazaars = {
    .reference = {"bazaars", N_("Bazaar auctions"),
                  N_("A bazaar starts an auction of the next tiles, for points."), rules, options, scenarios},
    .modules = (const TmModuleWords[]){{"bazaar-auction", N_("Bazaar auctions")}, {0}},
    .events = events,
    .refusals = refusals,
    .counters = counters,
    .verbs = verbs,
    .steps = steps,
};
