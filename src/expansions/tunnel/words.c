#include "words/wording.h"

static const TmWording events[] = {
    {"tunnel.token", "joined", .line = SAY("Finishes a tunnel"), .title = SAY("A tunnel is finished"),
     .text = {SAY(
         "{player} puts the second token of a pair at {subject.cell}, so the two mouths are one road.")},
     .token = "tunnel", .mark = tm_show_subject},
    {"tunnel.token", .line = SAY("Begins a tunnel"), .title = SAY("A tunnel is begun"),
     .text = {SAY("{player} puts the first token of a pair at {subject.cell}. The road stays open.")},
     .token = "tunnel", .mark = tm_show_subject},
    {0},
};

static const TmWording refusals[] = {
    {"turn.order", "tunnel", .title = SAY("The tunnels are waiting"),
     .text = {SAY("That cannot be done now: it is the moment for a tunnel token.")}},
    {"tunnel.token", "once", .title = SAY("No tunnel token now"),
     .text = {SAY("One tunnel token may be placed in a turn, after the tile and before the scoring.")}},
    {"tunnel.token", "supply", .title = SAY("No such token is left"),
     .text = {SAY("{player} has no token of that pair left.")}},
    {"tunnel.token", .title = SAY("That is no free mouth"),
     .text = {SAY("A tunnel token goes on the mouth of a tunnel that has none.")}},
    {0},
};

static const TmNoun counters[] = {{"tunnel", .words = SAY("Tunnel")}, {0}};

static const TmRuleEntry rules[] = {
    {"tunnel.token", N_("Digging a tunnel"),
     .text = N_("A road that runs into a mouth is open. Once in a turn, a player may put a token on any free "
                "mouth. When both tokens of a pair are down, their mouths are one road, for everyone."),
     .options = {"tunnel-pairs"}},
    {0},
};

static const TmOptionEntry options[] = {
    {"tunnel-pairs",
     N_("Pairs of tunnel tokens"),
     N_("How many each player has in a small game."),
     {{"3-2", N_("Three or two"), N_("Three pairs with two players, and two with three.")},
      {"2-1", N_("Two or one"), N_("Two pairs with two players.")},
      {"1-1", N_("Always one"), N_("One pair, however many play.")}}},
    {0},
};

static const char *const scenarios[] = {"expansions/tunnel", NULL};

#define PAIR(number, label)                                                                                 \
    {                                                                                                       \
        "tunnel", number, .mode = label, .target = N_("{player} picks a tunnel’s mouth"), .token = "tunnel" \
    }

static const TmVerbWords verbs[] = {
    PAIR("2", N_("Tunnel 2")), PAIR("3", N_("Tunnel 3")), PAIR(NULL, N_("Tunnel 1")), {0}};

static const TmStepWords steps[] = {{"tunnel", N_("{player} may place a tunnel token")}, {0}};

const TmGlossary tm_glossary_tunnel = {
    .reference = {"tunnel", N_("The Tunnel"),
                  N_("Roads that go on underground, between two tokens of a pair."), rules, options,
                  scenarios},
    .modules = (const TmModuleWords[]){{"tunnel", N_("Tunnel")}, {0}},
    .events = events,
    .refusals = refusals,
    .counters = counters,
    .verbs = verbs,
    .steps = steps,
    .symbols = (const TmSymbolWords[]){{"tunnel", N_("Tunnel"), N_("Tunnels")}, {0}},
};
