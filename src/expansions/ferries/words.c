#include "words/wording.h"

static const TmWording events[] = {
    {"ferry.place", .line = SAY("Places a ferry"), .title = SAY("A ferry is placed"),
     .text = {SAY("{player} lays the ferry at {subject.cell}, which makes two roads one.")},
     .mark = tm_show_subject},
    {"ferry.move", .line = SAY("Moves a ferry"), .title = SAY("A ferry is moved"),
     .text = {SAY("{player} moves the ferry at {subject.cell}, which now joins two other jetties.")},
     .mark = tm_show_subject},
    {0},
};

static const TmWording refusals[] = {
    {"turn.order", "ferry", .title = SAY("The ferry is waiting"),
     .text = {SAY("That cannot be done yet: the new lake needs its ferry first.")}},
    {"turn.order", "ferries", .title = SAY("The ferry is waiting"),
     .text = {SAY("That cannot be done now: it is the moment to move ferries.")}},
    {"ferry.move", "jetties", .title = SAY("The ferry cannot lie there"),
     .text = {SAY("A ferry goes between two roads of its lake that it does not join already.")}},
    {"ferry.move", .title = SAY("That ferry stays"),
     .text = {SAY(
         "Only the nearest ferry in each direction along an extended road may move, and only once.")}},
    {0},
};

static const TmNoun counters[] = {{"jetty", .words = SAY("End of a ferry")}, {0}};

static const TmRuleEntry rules[] = {
    {"ferry.place", N_("Placing a ferry"),
     .text = N_(
         "After deploying, the player who placed a lake must lay a ferry between two of its jetties, which "
         "makes them one road. A jetty without a ferry ends its road.")},
    {"ferry.move", N_("Moving a ferry"),
     .text = N_("A player who extends a road may move the nearest ferry in each direction along it to other "
                "jetties. Roads that this completes are scored.")},
    {0},
};

static const TmOptionEntry options[] = {{0}};

static const char *const scenarios[] = {"expansions/ferries", NULL};

#define CROSSING(sides, label)                                                                               \
    {                                                                                                        \
        "ferry", sides, .mode = label, .target = N_("{player} picks a lake for the ferry"), .token = "jetty" \
    }

static const TmVerbWords verbs[] = {
    CROSSING("NE", N_("Ferry N–E")),
    CROSSING("NS", N_("Ferry N–S")),
    CROSSING("NW", N_("Ferry N–W")),
    CROSSING("ES", N_("Ferry E–S")),
    CROSSING("EW", N_("Ferry E–W")),
    CROSSING(NULL, N_("Ferry S–W")),
    {0},
};

const TmGlossary tm_glossary_ferries = {
    .reference = {"ferries", N_("The Ferries"),
                  N_("Lakes, across which a ferry joins two roads for the time being."), rules, options,
                  scenarios},
    .modules = (const TmModuleWords[]){{"ferry", N_("Ferry")}, {0}},
    .events = events,
    .refusals = refusals,
    .counters = counters,
    .verbs = verbs,
    .symbols = (const TmSymbolWords[]){{"ferry-lake", N_("Ferry lake"), N_("Ferry lakes")}, {0}},
};
