#include "words/wording.h"

static const TmWording events[] = {
    {"mage.move", "scored", .title = SAY("The mage leaves"),
     .text = {SAY("The feature at {from.cell} has been scored, so the mage leaves the board.")},
     .token = "mage"},
    {"mage.move", "leave", .title = SAY("The mage leaves"),
     .text = {SAY("There is no other unfinished road or city to go to, so the mage leaves the board.")},
     .token = "mage"},
    {"mage.move", .line = SAY("Moves the mage to {to.cell}"), .title = SAY("The mage moves"),
     .text = {SAY("{player} puts the mage on {subject.feature} at {to.cell}, which will pay 1 more a tile.")},
     .token = "mage", .mark = tm_show_flight},
    {"witch.move", "scored", .title = SAY("The witch leaves"),
     .text = {SAY("The feature at {from.cell} has been scored, so the witch leaves the board.")},
     .token = "witch"},
    {"witch.move", "leave", .title = SAY("The witch leaves"),
     .text = {SAY("There is no other unfinished road or city to go to, so the witch leaves the board.")},
     .token = "witch"},
    {"witch.move", .line = SAY("Moves the witch to {to.cell}"), .title = SAY("The witch moves"),
     .text = {SAY("{player} puts the witch on {subject.feature} at {to.cell}, which will pay half.")},
     .token = "witch", .mark = tm_show_flight},
    {0},
};

static const TmWording refusals[] = {
    {"turn.order", "mage", .title = SAY("The magic is waiting"),
     .text = {SAY("That cannot be done yet: the mage or the witch must move first.")}},
    {"mage.move", "must-stay", .title = SAY("The mage cannot leave"),
     .text = {SAY("The mage leaves the board only when there is no road or city to go to.")}},
    {"mage.move", "taken", .title = SAY("The feature is taken"),
     .text = {SAY("The mage must go to a road or city that has neither the mage nor the witch.")},
     .label = N_("Taken"), .token = "mage", .mark = tm_show_refused_feature},
    {"mage.move", .title = SAY("The mage cannot go there"),
     .text = {SAY("The mage goes only on an unfinished road or city.")}, .label = N_("Not open"),
     .token = "mage", .mark = tm_show_refused_feature},
    {"witch.move", "must-stay", .title = SAY("The witch cannot leave"),
     .text = {SAY("The witch leaves the board only when there is no road or city to go to.")}},
    {"witch.move", "taken", .title = SAY("The feature is taken"),
     .text = {SAY("The witch must go to a road or city that has neither the mage nor the witch.")},
     .label = N_("Taken"), .token = "witch", .mark = tm_show_refused_feature},
    {"witch.move", .title = SAY("The witch cannot go there"),
     .text = {SAY("The witch goes only on an unfinished road or city.")}, .label = N_("Not open"),
     .token = "witch", .mark = tm_show_refused_feature},
    {0},
};

static const TmNoun counters[] = {
    {"mage", .words = SAY("Mage")},
    {"witch", .words = SAY("Witch")},
    {0},
};

static const TmNoun units[] = {
    {"mage-tile", .words = SAY_N(NULL, "{count} tile for the mage", "{count} tiles for the mage")},
    {0},
};

static const TmRuleEntry rules[] = {
    {"mage.move", N_("Moving the mage"),
     .text = N_("After a magic tile, or a tile that joins the two, the player must move the mage or the "
                "witch to an unfinished road or city that has neither. If there is none, one of them leaves "
                "the board. Each also leaves when its feature is scored.")},
    {"witch.move", N_("Moving the witch"),
     .text = N_("The witch moves like the mage, and the player chooses which of the two does.")},
    {"mage.value", N_("The mage’s gift"),
     .text = N_("A road or city with the mage pays 1 more a tile, completed or not.")},
    {"witch.value", N_("The witch’s curse"),
     .text = N_("A road or city with the witch pays half, rounded up. Bonuses such as little buildings and "
                "the Darmstadtium are added afterwards."),
     .in_sums = N_("The witch halves the points.")},
    {0},
};

static const TmOptionEntry options[] = {{0}};

static const char *const scenarios[] = {"expansions/mage-witch", NULL};

static const TmVerbWords verbs[] = {
    {"mage", .button = N_("Remove the Mage"), .mode = N_("Mage"), .target = N_("{player} moves the mage"),
     .token = "mage"},
    {"witch", .button = N_("Remove the Witch"), .mode = N_("Witch"), .target = N_("{player} moves the witch"),
     .token = "witch"},
    {0},
};

static const TmStepWords steps[] = {
    {"mage", N_("{player} takes the mage or the witch off the board")},
    {0},
};

const TmGlossary tm_glossary_mage_witch = {
    .reference = {"mage-witch", N_("Mage & Witch"),
                  N_("Two neutral figures: one raises a road or city, and the other halves it."), rules,
                  options, scenarios},
    .modules = (const TmModuleWords[]){{"mage-witch", N_("Mage & Witch")}, {0}},
    .events = events,
    .refusals = refusals,
    .units = units,
    .counters = counters,
    .verbs = verbs,
    .steps = steps,
    .symbols = (const TmSymbolWords[]){{"magic", N_("Magic symbol"), N_("Magic symbols")}, {0}},
};
