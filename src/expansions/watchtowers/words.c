#include "words/wording.h"

static const TmWording events[] = {
    {"watchtower.bonus", .line = SAY("{player} scores {points} for a watchtower"),
     .title = SAY("The watchtower pays"),
     .text = {SAY(
         "{player}’s follower at {subject.cell} looks out over the nine tiles, and scores {points}.")},
     .mark = tm_show_lookout},
    {0},
};

static const TmNoun units[] = {
    {"road-tile", .words = SAY_N(NULL, "{count} tile with a road", "{count} tiles with a road")},
    {"city-tile", .words = SAY_N(NULL, "{count} tile with a city", "{count} tiles with a city")},
    {"monastery", .words = SAY_N(NULL, "{count} monastery", "{count} monasteries")},
    {0},
};

static const TmRuleEntry rules[] = {
    {"watchtower.bonus", N_("A watchtower’s bonus"),
     .text = N_("When a road or city is completed, each follower on it that stands on a watchtower’s tile "
                "scores first, majority or not, for that tile and the eight around it. By its sign the tower "
                "pays 1 for each tile with a road, 1 for each with a city, 2 a pennant, 2 a follower or 3 a "
                "monastery. A castle is no city for it. At the end it pays only where La Porxada’s token "
                "counts the city as completed.")},
    {0},
};

static const TmOptionEntry options[] = {{0}};

static const char *const scenarios[] = {"expansions/watchtowers", NULL};

static const TmSymbolWords symbols[] = {
    {"watch-roads", N_("Watchtower for roads"), N_("Watchtowers for roads")},
    {"watch-cities", N_("Watchtower for cities"), N_("Watchtowers for cities")},
    {"watch-monasteries", N_("Watchtower for monasteries"), N_("Watchtowers for monasteries")},
    {"watch-pennants", N_("Watchtower for pennants"), N_("Watchtowers for pennants")},
    {"watch-followers", N_("Watchtower for followers"), N_("Watchtowers for followers")},
    {0},
};

const TmGlossary tm_glossary_watchtowers = {
    .reference = {"watchtowers", N_("Watchtowers"),
                  N_("A follower on a watchtower scores for what lies around it."), rules, options,
                  scenarios},
    .modules = (const TmModuleWords[]){{"watchtower", N_("Watchtower")}, {0}},
    .events = events,
    .units = units,
    .symbols = symbols,
};
