#include "words/wording.h"

static const TmWording events[] = {
    {"building.place", "shed", .line = SAY("Builds a shed"), .title = SAY("A shed is built"),
     .text = {SAY("{player} builds a shed at {subject.cell}, which adds to every feature there.")},
     .token = "shed", .mark = tm_show_subject},
    {"building.place", "house", .line = SAY("Builds a house"), .title = SAY("A house is built"),
     .text = {SAY("{player} builds a house at {subject.cell}, which adds to every feature there.")},
     .token = "house", .mark = tm_show_subject},
    {"building.place", "turret", .line = SAY("Builds a turret"), .title = SAY("A turret is built"),
     .text = {SAY("{player} builds a turret at {subject.cell}, which adds to every feature there.")},
     .token = "turret", .mark = tm_show_subject},
    {0},
};

static const TmWording refusals[] = {
    {"building.supply", .title = SAY("No such building is left"),
     .text = {SAY("{player} has no little building of that kind left.")}},
    {0},
};

static const TmNoun units[] = {
    {"shed", .words = SAY_N(NULL, "{count} shed", "{count} sheds")},
    {"house", .words = SAY_N(NULL, "{count} house", "{count} houses")},
    {"turret", .words = SAY_N(NULL, "{count} turret", "{count} turrets")},
    {0},
};

static const TmNoun counters[] = {
    {"sheds", .words = SAY("Sheds"), .picture = "shed"},
    {"houses", .words = SAY("Houses"), .picture = "house"},
    {"turrets", .words = SAY("Turrets"), .picture = "turret"},
    {"shed", .words = SAY("Shed")},
    {"house", .words = SAY("House")},
    {"turret", .words = SAY("Turret")},
    {"sheds-built", .words = SAY("Sheds built")},
    {"houses-built", .words = SAY("Houses built")},
    {"turrets-built", .words = SAY("Turrets built")},
    {0},
};

static const TmRuleEntry rules[] = {
    {"building.place", N_("Placing a little building"),
     .text =
         N_("In place of a figure, a player may put a shed, a house or a turret on the tile just placed.")},
    {"building.supply", N_("The supply of buildings"),
     .text = N_("There are six of each kind, shared out equally among the players.")},
    {"building.value", N_("A building’s points"),
     .text = N_("Whoever scores a feature with a segment on that tile gets the building’s points too, and so "
                "does a monastery on it or around it."),
     .options = {"little-buildings"}},
    {0},
};

static const TmOptionEntry options[] = {
    {"little-buildings",
     N_("Little buildings"),
     N_("What each one adds to a feature."),
     {{"1", N_("One point each"), N_("Sheds, houses and turrets all add 1.")},
      {"1-2-3", N_("One, two, three"), N_("A shed adds 1, a house 2 and a turret 3.")}}},
    {0},
};

static const char *const scenarios[] = {"expansions/little-buildings", NULL};

static const TmVerbWords verbs[] = {
    {"build", "shed", .button = N_("Shed")},
    {"build", "house", .button = N_("House")},
    {"build", "turret", .button = N_("Turret")},
    {0},
};

const TmGlossary tm_glossary_little_buildings = {
    .reference = {"little-buildings", N_("Little Buildings"),
                  N_("Sheds, houses and turrets that add points to every feature on their tile."), rules,
                  options, scenarios},
    .modules = (const TmModuleWords[]){{"little-buildings", N_("Little Buildings")}, {0}},
    .events = events,
    .refusals = refusals,
    .units = units,
    .counters = counters,
    .verbs = verbs,
};
