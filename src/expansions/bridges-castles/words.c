#include "words/wording.h"

static void show_castle(TmScene *scene, const TmTelling *telling, const char *label)
{
    tm_mark_each(scene, TM_MARK_SCORED, telling, TM_ROLE_COUNTED, NULL);
    tm_show_bonus(scene, telling, NULL);
    tm_mark_each(scene, TM_MARK_REMOVED_FIGURE, telling, TM_ROLE_REMOVED, label);
}

static const TmWording events[] = {
    {"bridge.build", .line = SAY("Builds a bridge at {subject.cell}"), .title = SAY("A bridge is built"),
     .text = {SAY(
         "{player} lays a bridge across the tile at {subject.cell}. It is a road, and parts no field.")},
     .mark = tm_show_subject},
    {"castle.build", .line = SAY("{player} builds a castle"), .title = SAY("A castle is built"),
     .text = {SAY("{player} makes the city at {subject.cell} a castle. It scores nothing now, and waits for "
                  "the next feature completed near it."),
              TM_SAY_RETURNS},
     .label = N_("Castle"), .token = "castle", .mark = tm_show_subject},
    {"castle.score", "final", .title = SAY("The castle stays empty-handed"),
     .text = {SAY("Nothing more was completed near the castle at {subject.cell}, so {removed.figure} returns "
                  "unscored.")},
     .label = N_("Returns unscored"), .token = "castle", .mark = tm_show_removal},
    {"castle.score", "no-strength", .title = SAY("The castle stays empty-handed"),
     .text = {SAY("{Counted.feature} at {counted.cell} was completed near the castle. A castle has no "
                  "pennant, so {removed.figure} has no strength there, and returns unscored.")},
     .label = N_("Returns unscored"), .token = "castle", .mark = tm_show_removal},
    {"castle.score", .line = SAY("{winners} scores {points} for a castle"), .title = SAY("The castle scores"),
     .text = {SAY("{Counted.feature} at {counted.cell} was completed near the castle, so {winners} scores "
                  "its {points} too."),
              TM_SAY_RETURNS},
     .label = N_("Returns"), .token = "castle", .mark = show_castle},
    {0},
};

static const TmWording refusals[] = {
    {"bridge.build", "supply", .title = SAY("No bridge is left"),
     .text = {SAY("{player} has no bridge left to build.")}},
    {"bridge.build", "early", .title = SAY("The tile comes first"),
     .text = {SAY(
         "A bridge goes on the tile just placed or on one beside it, so the tile must be placed first.")}},
    {"bridge.build", "once", .title = SAY("One bridge a turn"),
     .text = {SAY("{player} has already built a bridge with this tile.")}},
    {"bridge.build", "far", .title = SAY("The bridge is too far away"),
     .text = {SAY("A bridge goes on the tile just placed or on one beside it, and {to.cell} is neither.")},
     .label = N_("Too far")},
    {"bridge.build", "no-help", .title = SAY("No bridge helps there"),
     .text = {SAY("The tile at {to.cell} either needs no bridge, or would not fit with one.")}},
    {"bridge.build", .title = SAY("The bridge has no footing"),
     .text = {SAY("A bridge cannot cross {to.cell} that way: both ends must rest on field edges that meet no "
                  "other field.")},
     .label = N_("No footing")},
    {"castle.build", "not-own", .title = SAY("It is not this player’s city"),
     .text = {SAY("Only the owner of the one knight in the city can make it a castle.")}},
    {"castle.build", "supply", .title = SAY("No castle is left"),
     .text = {SAY("{player} has no castle left to build.")}},
    {"castle.build", .title = SAY("That cannot be a castle"),
     .text = {SAY("Only a city of two round caps that the new tile has just completed can become a castle.")},
     .label = N_("No castle here"), .mark = tm_show_refused_feature},
    {"castle.closed", .title = SAY("The castle is closed"),
     .text = {SAY("{to.figure} cannot enter the castle at {to.cell}.")}, .label = N_("Castle"),
     .mark = tm_show_blame},
    {0},
};

static const TmNoun units[] = {
    {"castle", .words = SAY_N(NULL, "{count} castle", "{count} castles")},
    {0},
};

static const TmNoun counters[] = {
    {"bridges", .words = SAY("Bridges")},
    {"castles", .words = SAY("Castles"), .picture = "castle"},
    {"bridge-ns", .words = SAY("Bridge from north to south")},
    {"bridge-ew", .words = SAY("Bridge from east to west")},
    {"castle", .words = SAY("Castle")},
    {"bridges-built", .words = SAY("Bridges built")},
    {"castles-built", .words = SAY("Castles built")},
    {0},
};

static const TmRuleEntry rules[] = {
    {"bridge.build", N_("Building a bridge"),
     .text = N_(
         "Once a turn, before or after the figure, a player may lay a bridge straight across the tile just "
         "placed or one beside it, from field edge to field edge. It is a road, and parts no field, "
         "so a farmer may flee under it. It may be what lets the tile fit; a tile that fits only so "
         "may be discarded. Each player has 3, or 2 with five or six players.")},
    {"castle.build", N_("Building a castle"),
     .text = N_("When a city of two round caps is completed with one knight in it, his owner may make it a "
                "castle in place of scoring it. Each player has 3, or 2 with five or six players.")},
    {"castle.score", N_("A castle’s score"),
     .text = N_("In a later turn, when a feature is completed with a tile on the castle’s two or the four "
                "beside them, the knight scores its value, the greatest if there are several, and returns. "
                "It need not be claimed, and another castle that scores counts too. A knight still there at "
                "the end returns unscored. A mayor has no strength in a castle, and scores nothing.")},
    {"castle.closed", N_("A castle is safe"),
     .text = N_("No other figure enters a castle, and no flea, dragon, tower or swap takes its knight.")},
    {"castle.field", N_("Castles and fields"),
     .text = N_("A castle counts 1 more than a city: 4 for farmers and 5 for a barn.")},
    {0},
};

static const TmOptionEntry options[] = {{0}};

static const char *const scenarios[] = {"expansions/castle", NULL};

static const TmVerbWords verbs[] = {
    {"pass", "castle", .button = N_("Score the City")},
    {"place-with-bridge", .mode = N_("Place with a Bridge"),
     .target = N_("{player} may place the tile with a bridge")},
    {"bridge", "NS", .mode = N_("Bridge N–S"), .target = N_("{player} picks a tile for the bridge"),
     .token = "bridge-ns"},
    {"bridge", .mode = N_("Bridge E–W"), .target = N_("{player} picks a tile for the bridge"),
     .token = "bridge-ew"},
    {"castle", .mode = N_("Build a Castle"), .target = N_("{player} may make the city a castle"),
     .token = "castle"},
    {0},
};

const TmGlossary tm_glossary_bridges_castles = {
    .reference =
        {"bridges-castles", N_("Bridges, Castles and Bazaars"),
         N_("Bridges carry roads over fields, and small cities become castles. For the auctions, add "
            "the set “Bazaar auctions”."),
         rules, options, scenarios},
    .modules = (const TmModuleWords[]){{"bridge", N_("Bridge")}, {"castle", N_("Castle")}, {0}},
    .events = events,
    .refusals = refusals,
    .units = units,
    .counters = counters,
    .verbs = verbs,
    .symbols = (const TmSymbolWords[]){{"no-castle", N_("Castle ban"), N_("Castle bans")}, {0}},
};
