#include "words/wording.h"

static const TmWording events[] = {
    {"siege.escape", .line = SAY("{removed.figure} escapes"), .title = SAY("A knight escapes"),
     .text = {SAY("{removed.figure} slips out of the besieged city through a monastery, and returns without "
                  "scoring.")},
     .label = N_("Escapes"), .mark = tm_show_removal},
    {0},
};

static const TmWording refusals[] = {
    {"siege.escape", .title = SAY("There is no way out"),
     .text = {SAY("{from.figure} cannot escape. Only the active player’s followers can, from a besieged city "
                  "with a monastery nearby.")},
     .label = N_("No escape")},
    {0},
};

static const TmNoun units[] = {
    {"besieged-city", .words = SAY_N(NULL, "{count} besieged city again", "{count} besieged cities again")},
    {0},
};

static const TmRuleEntry rules[] = {
    {"siege.double", N_("A besieged city counts twice"),
     .text = N_("A completed city with a siege counts as two for farmers and barns: 6 at the end, 8 with a "
                "pig, and 8 for a barn."),
     .ruling = N_("A city that has become a castle is besieged no longer."), .options = {"besieged-fields"}},
    {"siege.escape", N_("Escape from a siege"),
     .text = N_("At the end of their turn, a player may take back one follower from a besieged city, if a "
                "monastery or abbey lies on or around a tile of the city that shows the siege."),
     .options = {"escape"}},
    {0},
};

static const TmOptionEntry options[] = {
    {"besieged-fields",
     N_("A besieged city and a pig"),
     N_("What a besieged city pays a farmer who has a pig or a herd."),
     {{"twice", N_("Twice"), N_("It counts as two cities, and pays 8.")},
      {"base-rate", N_("The pig counts once"), N_("It pays 7, as in JCloisterZone.")}}},
    {"escape",
     N_("Escaping a siege"),
     N_("Where the monastery must be."),
     {{"siege-tile", N_("By the siege"), N_("It must be by a tile that shows the siege.")},
      {"any-tile", N_("By any tile"), N_("It may be by any tile of the city.")}}},
    {0},
};

static const char *const scenarios[] = {"expansions/siege", "expansions/barn-siege-castle", NULL};

static const TmVerbWords verbs[] = {
    {"pass", "escape", .button = N_("Stay")},
    {"escape", .mode = N_("Escape"), .source = N_("{player} may let a follower escape")},
    {0},
};

const TmGlossary tm_glossary_siege = {
    .reference = {"siege", N_("Siege"),
                  N_("The Cathars and the Besiegers: cities under siege pay their knights less, and their "
                     "farmers more."),
                  rules, options, scenarios},
    .modules = (const TmModuleWords[]){{"siege", N_("Siege")}, {"escape", N_("Escape from a siege")}, {0}},
    .events = events,
    .refusals = refusals,
    .units = units,
    .verbs = verbs,
    .symbols = (const TmSymbolWords[]){{"siege", N_("Siege"), N_("Sieges")}, {0}},
};
