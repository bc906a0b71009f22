#include "expansions/plague/words.h"

static gboolean is_source(const TmTelling *telling)
{
    const TmTile *tile = telling->event->tile.tile;
    return tile && tm_tile_has_symbol(tile, "plague-source");
}

static TmMark *find_region(TmScene *scene, TmMarkKind kind, int number)
{
    for (guint i = 0; i < scene->marks->len; i++) {
        TmMark *mark = &g_array_index(scene->marks, TmMark, i);
        if (mark->kind == kind && mark->number == number)
            return mark;
    }
    TmMark *mark = tm_scene_add_mark(scene, kind);
    mark->number = number;
    return mark;
}

/* `left_out` may be NULL. */
static void mark_regions(TmScene *scene, const TmEvent *event, TmRole role, const TmFact *left_out)
{
    scene->veiled = TRUE;
    TM_FOREACH_FACT (fact, event) {
        if (fact->role != role || (left_out && tm_cell_equal(fact->at.spot.cell, left_out->at.spot.cell)))
            continue;
        TmMarkKind kind = fact->number > 0 ? TM_MARK_REGION : TM_MARK_LATENT_REGION;
        TmMark *region =
            find_region(scene, role == TM_ROLE_BEFORE ? TM_MARK_FORMER_REGION : kind, fact->number);
        g_array_append_val(region->spots, fact->at.spot);
    }
}

static void show_outbreak(TmScene *scene, const TmTelling *telling, const char *label)
{
    const TmFact *source = tm_event_find(telling->event, TM_ROLE_SUBJECT);
    mark_regions(scene, telling->event, TM_ROLE_AFTER, NULL);
    tm_mark_each(scene, TM_MARK_LABEL, telling, TM_ROLE_SUBJECT, label);
    if (source)
        tm_move_token(scene, source->at.spot.cell, TM_NOWHERE);
}

/* The new flea's tile is left out of its region, so that it shows as one of the choices. */
static void show_spread(TmScene *scene, const TmTelling *telling, const char *label)
{
    const TmFact *to = tm_event_find(telling->event, TM_ROLE_TO);
    const TmFact *from = tm_event_find(telling->event, TM_ROLE_FROM);
    const TmFact *start = from ? from : tm_event_find(telling->event, TM_ROLE_SUBJECT);
    mark_regions(scene, telling->event, TM_ROLE_AFTER, to);
    tm_show_options(scene, telling, NULL);
    if (!to || !start)
        return;
    if (from)
        tm_mark_token(scene, from->at.spot.cell, "flea", label);
    tm_mark_arrow(scene, TM_MARK_TOKEN_ARROW, start->at.spot, to->at.spot, NULL);
    tm_move_token(scene, to->at.spot.cell, start->at.spot);
}

static void show_infection(TmScene *scene, const TmTelling *telling, const char *label)
{
    mark_regions(scene, telling->event, TM_ROLE_AFTER, NULL);
    tm_mark_each(scene, TM_MARK_REMOVED_FIGURE, telling, TM_ROLE_REMOVED, label);
}

static void mark_change(TmScene *scene, const TmTelling *telling)
{
    mark_regions(scene, telling->event, TM_ROLE_AFTER, NULL);
    mark_regions(scene, telling->event, TM_ROLE_BEFORE, NULL);
}

/* For the steps that have no regions among their facts. Regions never touch, so one mark outlines them all.
 */
static void mark_active_tokens(TmScene *scene)
{
    for (guint i = 0; i < scene->tokens->len; i++) {
        const TmSceneToken *token = &g_array_index(scene->tokens, TmSceneToken, i);
        TmSpot spot = tm_spot_of_cell(token->cell);
        if (g_str_equal(token->kind, "flea") || g_str_equal(token->kind, "outbreak"))
            g_array_append_val(find_region(scene, TM_MARK_REGION, 0)->spots, spot);
    }
}

static void show_refused_spread(TmScene *scene, const TmTelling *telling, const char *label)
{
    mark_active_tokens(scene);
    tm_show_blame(scene, telling, label);
}

static void show_changed_fleas(TmScene *scene, const TmTelling *telling, const char *label)
{
    mark_change(scene, telling);
    tm_mark_each(scene, TM_MARK_RING, telling, TM_ROLE_CHANGED, label);
}

static void show_eradication(TmScene *scene, const TmTelling *telling, const char *label)
{
    mark_change(scene, telling);
    tm_mark_each(scene, TM_MARK_CROSS, telling, TM_ROLE_SUBJECT, label);
    tm_mark_each(scene, TM_MARK_LABEL, telling, TM_ROLE_BLAME, _("Stays active"));
}

static void show_flight(TmScene *scene, const TmTelling *telling, const char *label)
{
    mark_active_tokens(scene);
    tm_mark_all(scene, TM_MARK_LEGAL, telling, TM_ROLE_OPTION, _("In reach"));
    tm_mark_blocked_routes(scene, telling, _("Blocked"));
    tm_show_move(scene, telling, label);
}

static void show_blocked_flight(TmScene *scene, const TmTelling *telling, const char *label)
{
    mark_active_tokens(scene);
    tm_mark_blocked_routes(scene, telling, label);
}

#define SAY_CHOICES \
    SAY_N("option", "There was only {count} tile to choose from.", "There were {count} tiles to choose from.")
#define SAY_SPREAD_LINE SAY("Spreads a flea to {to.cell}")

static const TmWording events[] = {
    {"tile.draw", .when = is_source, .line = SAY("Draws a plague source"),
     .title = SAY("{player} draws a plague source"),
     .text = {SAY(
         "{player} draws {tile}, a plague source. It is placed like any tile, and no flea spreads in "
         "this turn.")}},
    {"tile.place", .when = is_source, .line = SAY("Places a source at {subject.cell}"),
     .title = SAY("{player} places a plague source"),
     .text = {SAY("{player} places the plague source at {subject.cell}.")}, .mark = tm_show_placement},
    {"plague.outbreak", .line = SAY("Outbreak {number} begins"), .title = SAY("The plague breaks out"),
     .text = {SAY(
         "The source at {subject.cell} takes the next token and becomes outbreak {number}. From the next "
         "turn on, fleas spread from it.")},
     .label = N_("New outbreak"), .token = "outbreak", .mark = show_outbreak},
    {"plague.spread", "latent", .line = SAY_SPREAD_LINE, .title = SAY("A latent flea moves"),
     .text = {SAY("The supply is empty, so {player} takes the latent flea from {from.cell} and spreads it to "
                  "{to.cell}, beside the plague at {subject.cell}."),
              SAY_CHOICES},
     .label = N_("Taken from here"), .token = "flea", .mark = show_spread},
    {"plague.spread", "active", .line = SAY_SPREAD_LINE, .title = SAY("An active flea moves"),
     .text =
         {SAY("Every flea lies in one active region, so {player} lifts the one at {from.cell} and spreads it "
              "to {to.cell}."),
          SAY_CHOICES},
     .label = N_("Taken from here"), .token = "flea", .mark = show_spread},
    {"plague.spread", .line = SAY_SPREAD_LINE, .title = SAY("The plague spreads"),
     .text =
         {SAY("{player} spreads a flea from the supply to {to.cell}, beside the plague at {subject.cell}."),
          SAY_CHOICES},
     .token = "flea", .mark = show_spread},
    {"plague.infect",
     .line = SAY_N("removed", "{removed.figures} is removed", "{removed.figures} are removed"),
     .title = SAY("The plague reaches {removed.feature}"),
     .text = {SAY_N(
         "removed",
         "A flea clears its tile. {removed.figures} at {subject.cell} returns to the supply without "
         "scoring.",
         "A flea clears its tile. {removed.figures} at {subject.cell} return to the supply without "
         "scoring.")},
     .label = N_("Removed"), .token = "flea", .mark = show_infection},
    {"plague.merge", .line = SAY("Outbreak {number} is eradicated"), .title = SAY("Two outbreaks meet"),
     .text = {SAY(
         "The regions have grown together, and a region keeps only its highest outbreak. Outbreak "
         "{blame.number} at {blame.cell} stays, and outbreak {number} at {subject.cell} is eradicated.")},
     .label = N_("Lower number: eradicated"), .token = "outbreak-eradicated", .mark = show_eradication},
    {"plague.eradicate", "new-source", .line = SAY("Outbreak {number} is eradicated"),
     .title = SAY("The new outbreak takes over"),
     .text = {SAY(
         "Every flea lay in one active region when the new source was placed, so that region’s outbreak "
         "{number} at {subject.cell} is eradicated at once.")},
     .label = N_("Had every flea: eradicated"), .token = "outbreak-eradicated", .mark = show_eradication},
    {"plague.eradicate", .line = SAY("Outbreak {number} is eradicated"),
     .title = SAY("The oldest outbreak ends"),
     .text = {SAY(
         "The turn begins with no flea in the supply, none latent, and more than one active outbreak. So "
         "the lowest, outbreak {number} at {subject.cell}, is eradicated.")},
     .label = N_("Lowest number: eradicated"), .token = "outbreak-eradicated", .mark = show_eradication},
    {"plague.split", .line = SAY_N("changed", "{count} flea becomes latent", "{count} fleas become latent"),
     .title = SAY("Cut off from the plague"),
     .text = {SAY_N(
         "changed",
         "With no active outbreak left in its region, {count} flea becomes latent. Nothing spreads "
         "from it, but it still blocks its tile.",
         "With no active outbreak left in their region, {count} fleas become latent. Nothing spreads "
         "from them, but they still block their tiles.")},
     .label = N_("Now latent"), .token = "flea-latent", .mark = show_changed_fleas},
    {"plague.reactivate", .line = SAY_N("changed", "{count} flea wakes up", "{count} fleas wake up"),
     .title = SAY("The plague wakes again"),
     .text = {SAY_N(
         "changed",
         "Joined to an active outbreak again, {count} latent flea wakes up, and the plague can spread from "
         "it.",
         "Joined to an active outbreak again, {count} latent fleas wake up, and the plague can spread from "
         "them.")},
     .label = N_("Active again"), .token = "flea", .mark = show_changed_fleas},
    {"plague.flight", .line = SAY("Flees along {to.feature} to {to.cell}"),
     .title = SAY("{from.figure} takes flight"),
     .text = {SAY("{from.figure} flees along {to.feature} from {from.cell} to {to.cell}."),
              SAY_N("option", "Only {count} segment was in reach.", "There were {count} segments in reach."),
              SAY_IF("blocked", "The plague bars the way to the rest.")},
     .mark = show_flight},
    {0},
};

static const TmWording refusals[] = {
    {"plague.spread", .title = SAY("There is no plague yet"),
     .text = {SAY("No flea can spread until a source has been placed.")}, .label = N_("No outbreak yet"),
     .token = "flea"},
    {"plague.timing", .title = SAY("The tile comes first"),
     .text = {SAY("In this game the flea spreads only after the turn’s tile has been placed.")},
     .label = N_("Tile first"), .token = "flea"},
    {"plague.once", .title = SAY("One flea a turn"),
     .text = {SAY("{player} has already spread a flea in this turn.")}, .label = N_("Already spread"),
     .token = "flea"},
    {"plague.outbreak-turn", .title = SAY("No flea in an outbreak’s turn"),
     .text = {SAY("{player} drew a plague source, and so spreads no flea in this turn.")},
     .label = N_("Not in this turn"), .token = "flea"},
    {"plague.must-spread", .title = SAY("A flea must spread first"),
     .text = {SAY("{player} cannot end the turn without spreading a flea."),
              SAY_N("option", "It can go to {option.cell}.", "There are {count} tiles that it can go to.")},
     .label = N_("Spread first"), .mark = show_refused_spread},
    {"plague.not-adjacent", .title = SAY("Too far from the plague"),
     .text = {SAY(
         "A flea cannot go to {to.cell}: it must share an edge with an active flea or an active outbreak.")},
     .label = N_("Not beside the plague"), .mark = show_refused_spread, .token = "flea"},
    {"plague.has-flea", .title = SAY("One flea to a tile"),
     .text = {SAY("The tile at {to.cell} already has a flea.")}, .label = N_("Has a flea")},
    {"plague.source-tile", .title = SAY("No flea on a source"),
     .text = {SAY(
         "The tile at {to.cell} is a plague source, which never takes a flea, even when it is eradicated.")},
     .label = N_("A source"), .token = "flea"},
    {"plague.flea-source", "supply", .title = SAY("The supply comes first"),
     .text = {SAY("No flea may be taken from the board while there is one in the supply.")},
     .label = N_("Use the supply"), .token = "flea"},
    {"plague.flea-source", "latent", .title = SAY("A latent flea must move"),
     .text = {SAY("The supply is empty, so the flea must be one of the latent ones on the board.")},
     .label = N_("Needs a latent flea"), .token = "flea"},
    {"plague.flea-source", "active", .title = SAY("An active flea must move"),
     .text = {SAY(
         "The supply is empty and no flea is latent, so the flea must be lifted from the active region.")},
     .label = N_("Needs an active flea"), .token = "flea"},
    {"plague.flea-source", .title = SAY("There is no flea to spread"),
     .text = {SAY("The supply is empty, no flea is latent, and the fleas do not all lie in one region, so "
                  "none spreads.")},
     .label = N_("No flea to spread"), .token = "flea"},
    {"plague.infested", "outbreak", .title = SAY("Nobody stands on an outbreak"),
     .text = {SAY("{to.figure} cannot stand at {to.cell}, because the tile has an active outbreak.")},
     .label = N_("Active outbreak")},
    {"plague.infested", .title = SAY("Nobody stands beside a flea"),
     .text = {SAY("{to.figure} cannot stand at {to.cell}, because the tile has a flea.")},
     .label = N_("Infested"), .ours = TRUE},
    {"plague.flight", "no-outbreak", .title = SAY("Nothing to flee from"),
     .text = {SAY("No follower may flee until a plague source has been placed.")},
     .label = N_("No outbreak yet")},
    {"plague.flight", "not-own", .title = SAY("Only your own may flee"),
     .text = {SAY("It is {player}’s turn, so {from.figure} cannot flee.")}, .label = N_("Another player’s")},
    {"plague.flight", "not-follower", .title = SAY("Only followers flee"),
     .text = {SAY("{from.figure} is not a follower, and cannot flee.")}, .label = N_("Not a follower")},
    {"plague.flight", "same-segment", .title = SAY("A flight must go somewhere"),
     .text = {SAY("{from.figure} already stands there, and must flee to another segment.")},
     .label = N_("Already here")},
    {"plague.flight", "not-infested", .title = SAY("The plague is not near"),
     .text = {SAY(
         "In this game a follower flees only from an infested feature, and no tile of {from.feature} has "
         "a flea or an active outbreak.")},
     .label = N_("Not infested")},
    {"plague.flight", .title = SAY("A flight keeps to its feature"),
     .text = {SAY("{from.figure} can flee only along {from.feature} that it stands on, and that segment at "
                  "{to.cell} is no part of it.")},
     .label = N_("Another feature")},
    {"plague.flight-once", .title = SAY("One flight a turn"),
     .text = {SAY("One of {player}’s followers has already fled in this turn.")},
     .label = N_("Already fled")},
    {"plague.flight-blocked", .title = SAY("The plague bars the way"),
     .text = {SAY("{from.figure} cannot reach {to.cell}: every way there leads through the plague."),
              SAY("The tile at {blame.cell} cannot be passed.")},
     .label = N_("Blocked"), .mark = show_blocked_flight},
    {"plague.monk", .title = SAY("No flight from a monastery"),
     .text = {SAY(
         "{from.figure} at {from.cell} cannot flee: a monastery is one tile, with nowhere to run along.")},
     .label = N_("Cannot leave a monastery")},
    {"plague.delay", .title = SAY("The plague comes early"),
     .text = {SAY_N("number", "In a real game no plague source is drawn first.",
                    "In a real game no plague source is among the first {count} tiles drawn."),
              SAY("Set the option “plague-delay” to 0 to allow it.")}},
    {"plague.merge", .title = SAY("Two outbreaks in one region"),
     .text = {SAY(
         "The outbreak at {to.cell} shares its region with another active one, so one of them would have "
         "been eradicated.")},
     .label = N_("Shares a region")},
    {"position.token", "not-source", .title = SAY("An outbreak needs a source"),
     .text = {SAY("An outbreak cannot lie at {to.cell}, because that tile is not a plague source.")},
     .label = N_("Not a source")},
    {"position.token", "number", .title = SAY("An outbreak needs its own number"),
     .text = {SAY("The outbreak at {to.cell} needs a number that no other outbreak has.")},
     .label = N_("Wrong number")},
    {0},
};

static const TmNoun counters[] = {
    {"fleas-active", .words = SAY("Active fleas"), .picture = "flea"},
    {"fleas-latent", .words = SAY("Latent fleas"), .picture = "flea-latent"},
    {"fleas-supply", .words = SAY("Fleas in supply")},
    {"outbreaks-active", .words = SAY("Active outbreaks"), .picture = "outbreak"},
    {"flea", .words = SAY("Flea"), .back = "flea-latent"},
    {"outbreak", .words = SAY("Outbreak"), .printed_for = "plague-source", .back = "outbreak-eradicated"},
    {"outbreak-eradicated", .words = SAY("Eradicated outbreak")},
    {0},
};

static const char *const scenarios[] = {"plague-outbreak",
                                        "plague-timing",
                                        "plague-flight",
                                        "plague-split",
                                        "plague-merge",
                                        "plague-eradication",
                                        NULL};

static const TmVerbWords verbs[] = {
    {"spread", .mode = N_("Spread"), .source = N_("{player} picks a flea to move"),
     .target = N_("{player} spreads the plague"), .token = "flea"},
    {"flee", .mode = N_("Flee"), .source = N_("{player} may pick a follower to flee"),
     .target = N_("{player} picks where it flees to")},
    {0},
};

static const TmQuestionWords questions[] = {
    {"spread", N_("Spread the plague for %s."), N_("Where may %s put the flea?"),
     N_("On how many tiles may %s put the flea?"), N_("Look beside the active fleas and outbreaks.")},
    {"flee", N_("Take flight for %s."), N_("Where may %s flee to?"), N_("To how many places may %s flee?"),
     N_("Follow the feature from tile to tile, and stop at any flea.")},
    {0},
};

const TmGlossary tm_glossary_plague = {
    .reference = {"plague", N_("The Plague"),
                  N_("Fleas spread from tile to tile, and followers flee or fall."), tm_plague_rules,
                  tm_plague_options, scenarios},
    .events = events,
    .refusals = refusals,
    .counters = counters,
    .verbs = verbs,
    .questions = questions,
    .symbols = (const TmSymbolWords[]){{"plague-source", N_("Plague source"), N_("Plague sources")}, {0}},
};
