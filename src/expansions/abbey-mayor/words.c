#include "expansions/abbey-mayor/words.h"

#include "engine/survey.h"
#include "expansions/registry.h"

static gboolean is_at_abbey(const TmTelling *telling)
{
    const TmFact *subject = tm_event_find(telling->event, TM_ROLE_SUBJECT);
    return subject && tm_is_walled_at(telling->game, subject->at.spot);
}

static gboolean wagons_follow_roads(const TmTelling *telling)
{
    return *tm_ruleset_option(tm_game_rules(telling->game), tm_rules_find_option("wagon")) == 0;
}

static gboolean leaves_abbey(const TmTelling *telling)
{
    return is_at_abbey(telling) && wagons_follow_roads(telling);
}

static gboolean deploys(const TmTelling *telling, const char *type)
{
    const TmFact *to = tm_event_find(telling->event, TM_ROLE_TO);
    return to && to->at.kind == tm_ruleset_find_figure(tm_game_rules(telling->game), type);
}

static gboolean deploys_barn(const TmTelling *telling)
{
    return deploys(telling, "barn");
}

static gboolean deploys_mayor(const TmTelling *telling)
{
    return deploys(telling, "mayor");
}

static gboolean has_no_farmers(const TmTelling *telling)
{
    return !tm_telling_best_award(telling);
}

static void show_abbey(TmScene *scene, const TmTelling *telling, const char *label)
{
    tm_show_placement(scene, telling, NULL);
    scene->veiled = tm_event_find(telling->event, TM_ROLE_CLOSED) != NULL;
    TM_FOREACH_FACT (fact, telling->event) {
        g_autoptr(TmSurvey) survey =
            fact->role == TM_ROLE_CLOSED ? tm_game_survey(telling->game, fact->at.spot) : NULL;
        if (!survey)
            continue;
        tm_mark_feature(scene, TM_MARK_OUTLINE, telling->game, fact->at.spot,
                        survey->completed ? _("Now complete") : _("Still open"));
        tm_mark_fact(scene, TM_MARK_CLOSED_EDGE, telling, fact, NULL);
    }
}

static void show_wagon(TmScene *scene, const TmTelling *telling, const char *label)
{
    tm_mark_each(scene, TM_MARK_SCORED, telling, TM_ROLE_SUBJECT, NULL);
    tm_mark_targets(scene, telling);
    TM_FOREACH_FACT (fact, telling->event)
        if (fact->role == TM_ROLE_REFUSED)
            tm_mark_fact(scene, TM_MARK_REFUSED, telling, fact, tm_glossary_reason(fact->reason));
    tm_show_move(scene, telling, label);
}

#define SAY_CITIES                                                \
    SAY_N("counted", "The field borders {count} completed city.", \
          "The field borders {count} completed cities.")
#define SAY_FARMERS_LEAVE SAY_N("removed", "{removed.figures} goes home.", "{removed.figures} go home.")

static const TmWording events[] = {
    {"abbey.take", .line = SAY("Takes the abbey"), .title = SAY("{player} takes the abbey"),
     .text = {SAY("Instead of drawing, {player} takes the abbey, which can be played once in a game."),
              SAY_N("option", "The only hole with tiles on all four sides is at {option.cell}.",
                    "There are {count} holes with tiles on all four sides.")},
     .mark = tm_show_options},
    {"tile.place", .when = is_at_abbey, .line = SAY("Places the abbey at {subject.cell}"),
     .title = SAY("The abbey fills the hole"),
     .text = {SAY("{player} places the abbey at {subject.cell}, where it fits whatever the edges are."),
              SAY_N("closed",
                    "Its walls close {count} road or city edge, without adding a tile to that feature.",
                    "Its walls close {count} road and city edges, without adding a tile to those features.")},
     .mark = show_abbey},
    {"deploy.figure", .when = deploys_barn, .line = SAY("Builds a barn"),
     .title = SAY("{player} builds a barn"),
     .text = {SAY(
         "{to.figure} goes on a corner of {to.cell} where four fields meet, and stays until the end of "
         "the game.")},
     .mark = tm_show_deployment},
    {"deploy.figure", .when = deploys_mayor, .line = SAY("Deploys {to.kind}"),
     .title = SAY("{player} claims {subject.feature}"),
     .text = {SAY(
         "{to.figure} moves into the city at {to.cell}. His strength is the number of pennants that it "
         "has when it is scored.")},
     .mark = tm_show_deployment},
    {"mayor.strength", .title = SAY("A mayor without pennants"),
     .text = {SAY("The city at {subject.cell} has no pennant, so a mayor has no strength in it and scores "
                  "nothing, "
                  "even alone."),
              TM_SAY_RETURNS},
     .mark = tm_show_scoring},
    {"barn.placed", .when = has_no_farmers, .title = SAY("The barn finds no farmers"),
     .text = {SAY(
         "No farmer works this field, so nobody is paid now. The barn scores at the end of the game.")},
     .label = N_("No farmers to pay"), .mark = tm_show_scoring},
    {"barn.placed",
     .line = SAY_N("winners", "The barn pays {winners} {points}", "The barn pays {winners} {points} each"),
     .title = SAY("The barn pays off the farmers"),
     .text = {SAY("A new barn scores its field’s farmers at once."), SAY_CITIES, TM_SAY_WINNERS,
              TM_SAY_LOSERS, SAY_FARMERS_LEAVE},
     .mark = tm_show_scoring},
    {"barn.joined", .when = has_no_farmers, .title = SAY("The barn’s field grows"),
     .text = {SAY("The field is joined to one with a barn, but has no farmer to be paid."), TM_SAY_RETURNS},
     .mark = tm_show_scoring},
    {"barn.joined",
     .line = SAY_N("winners", "Joining the barn pays {winners} {points}",
                   "Joining the barn pays {winners} {points} each"),
     .title = SAY("Farmers are joined to a barn"),
     .text = {SAY("Farmers cannot stay on a field with a barn, and are paid off at the rate for latecomers."),
              SAY_CITIES, TM_SAY_WINNERS, TM_SAY_LOSERS, SAY_FARMERS_LEAVE},
     .mark = tm_show_scoring},
    {"barn.final", .line = SAY("{winners} scores {points} for the barn"), .title = SAY("The barn is scored"),
     .text = {SAY("At the end, every barn is paid in full for the completed cities on its field."),
              SAY_CITIES,
              SAY_N("uncounted", "An incomplete city does not count.", "Incomplete cities do not count."),
              TM_SAY_WINNERS},
     .mark = tm_show_scoring},
    {"wagon.move", "move", leaves_abbey, .line = SAY("{from.figure} moves to {to.cell}"),
     .title = SAY("The wagon leaves the abbey"),
     .text = {SAY(
         "From the abbey, the roads and cities that end at its walls are in reach. {from.figure} drives "
         "on to {to.feature} at {to.cell}.")},
     .ours = TRUE, .mark = show_wagon},
    {"wagon.move", "move", wagons_follow_roads, .line = SAY("{from.figure} moves to {to.cell}"),
     .title = SAY("The wagon drives on"),
     .text = {SAY("A scored wagon may go to an open, unoccupied feature that meets the one it leaves. "
                  "{from.figure} drives on to {to.feature} at {to.cell}.")},
     .mark = show_wagon},
    {"wagon.move", "move", .line = SAY("{from.figure} moves to {to.cell}"),
     .title = SAY("The wagon drives on"),
     .text = {SAY(
         "A scored wagon may go to an open, unoccupied feature on its own tile or the eight around it. "
         "{from.figure} drives on to {to.feature} at {to.cell}.")},
     .mark = show_wagon},
    {"wagon.move", "stranded", .line = SAY("{from.figure} has nowhere to go"),
     .title = SAY("The wagon has nowhere to go"),
     .text = {SAY(
         "Nothing in reach of {subject.feature} is both open and unoccupied, so {from.figure} returns to "
         "the supply.")},
     .label = N_("Returns"), .mark = show_wagon},
    {"wagon.move", .line = SAY("{from.figure} returns"), .title = SAY("The wagon returns"),
     .text = {SAY("{from.figure} could drive on from {subject.feature}, but returns to the supply instead.")},
     .label = N_("Returns"), .mark = show_wagon},
    {0},
};

static const TmWording refusals[] = {
    {"turn.order", "abbey", .title = SAY("A tile comes first"),
     .text = {SAY("That cannot be done before a tile is drawn or the abbey is taken.")}},
    {"turn.order", "wagon", .title = SAY("A wagon is waiting"),
     .text = {SAY("That cannot be done now: a scored wagon must first move on or return.")}},
    {"abbey.hole", .title = SAY("The abbey needs a hole"),
     .text = {SAY("The abbey goes only into an empty cell with tiles on all four sides."),
              SAY("The cell {to.cell} is not such a hole.")},
     .label = N_("Not a hole")},
    {"abbey.supply", .title = SAY("No abbey is left"), .text = {SAY("{player} has no abbey left to play.")},
     .label = N_("No abbey left")},
    {"abbey.last-chance", .title = SAY("The last chance has passed"),
     .text = {SAY("The pile is empty, and {player} has already had the one last chance to play the abbey.")},
     .label = N_("Too late")},
    {"mayor.city-only", .title = SAY("A mayor needs a city"),
     .text = {SAY("{to.figure} cannot go on {to.feature} at {to.cell}: a mayor stands only in a city.")},
     .label = N_("Cities only")},
    {"barn.corner", .title = SAY("A barn needs four fields"),
     .text = {SAY("{to.figure} cannot stand on that corner of {to.cell}: four tiles must meet there, each "
                  "with unbroken field across the corner."),
              SAY("That field is missing at {blame.cells}.")},
     .label = N_("No field at this corner")},
    {"barn.occupied", .title = SAY("The field has a barn"),
     .text = {SAY("{to.figure} cannot be built on a field that already has a barn."),
              SAY("{blame.figure} stands on it, at {blame.cell}.")},
     .label = N_("Already has a barn"), .mark = tm_show_refused_feature},
    {"barn.no-farmer", .title = SAY("No farmers beside a barn"),
     .text = {SAY("{to.figure} cannot go on the field at {to.cell}, because it has a barn."),
              SAY("{blame.figure} stands on it, at {blame.cell}.")},
     .label = N_("Has a barn"), .mark = tm_show_refused_feature},
    {"wagon.no-field", .title = SAY("A wagon stays out of fields"),
     .text = {SAY(
         "{to.figure} cannot go on the field at {to.cell}: a wagon needs a road, a city or a monastery.")},
     .label = N_("Not on a field")},
    {"wagon.completed", .title = SAY("{To.feature} is already complete"),
     .text = {SAY("{to.figure} cannot move to {to.feature} at {to.cell}: it is already complete, and a wagon "
                  "needs an open feature.")},
     .label = N_("Completed"), .mark = tm_show_refused_feature},
    {"wagon.occupied", .title = SAY("{To.feature} is occupied"),
     .text = {SAY("{to.figure} cannot move to {to.feature} at {to.cell}: the whole of it must be free of "
                  "followers."),
              SAY("It is taken by {blame.figure} at {blame.cell}.")},
     .label = N_("Occupied"), .mark = tm_show_refused_feature},
    {"wagon.out-of-reach", .when = wagons_follow_roads, .title = SAY("{To.feature} is out of reach"),
     .text = {SAY(
         "{to.figure} cannot move to {to.feature} at {to.cell}: no junction, gate or door links it to "
         "the feature just scored.")},
     .mark = tm_show_refused_feature},
    {"wagon.out-of-reach", .title = SAY("{To.feature} is out of reach"),
     .text = {SAY(
         "{to.figure} cannot move to {to.cell}: it reaches only its own tile and the eight around it.")},
     .label = N_("Out of reach")},
    {"wagon.move", .title = SAY("No wagon is waiting"),
     .text = {SAY("A wagon moves only just after its feature is scored, and this player has no such wagon.")},
     .label = N_("No wagon to move")},
    {0},
};

static const TmFigureWords figures[] = {
    {"mayor", NULL, N_("Mayor"), N_("a mayor"), N_("{player}’s mayor"),
     .several = SAY_N(NULL, "{count} mayor", "{count} mayors"),
     .own_several = SAY_N(NULL, "{player}’s {count} mayor", "{player}’s {count} mayors"),
     .strength = SAY_N(NULL, "a mayor with {count} pennant", "a mayor with {count} pennants")},
    {"wagon", NULL, N_("Wagon"), N_("a wagon"), N_("{player}’s wagon"),
     .several = SAY_N(NULL, "{count} wagon", "{count} wagons"),
     .own_several = SAY_N(NULL, "{player}’s {count} wagon", "{player}’s {count} wagons")},
    {"barn", NULL, N_("Barn"), N_("a barn"), N_("{player}’s barn"),
     .several = SAY_N(NULL, "{count} barn", "{count} barns"),
     .own_several = SAY_N(NULL, "{player}’s {count} barn", "{player}’s {count} barns")},
    {0},
};

static const TmTerrainWords terrains[] = {
    {&tm_terrain_wall, N_("Abbey wall"), N_("the abbey"), N_("a wall"), N_("Open abbey"),
     N_("Completed abbey")},
    {0},
};

static const TmNoun counters[] = {{"abbeys", .words = SAY("Abbeys"), .picture = "abbey"}, {0}};

static const char *const scenarios[] = {"abbey", "abbey-last-chance", "mayor",      "barn-corner",    "barn",
                                        "wagon", "wagon-road",        "wagon-city", "wagon-adjacent", NULL};

static const TmVerbWords verbs[] = {
    {"abbey", .button = N_("{player}’s Abbey")},
    {"wagon", .button = N_("Return the Wagon at {cell}"), .mode = N_("Move the Wagon"),
     .source = N_("{player} picks a wagon"), .target = N_("{player} may move the wagon on")},
    {0},
};

static const TmQuestionWords questions[] = {
    {"wagon", N_("Move the wagon for %s."), N_("Where may %s move the wagon?"),
     N_("To how many places may %s move the wagon?"),
     N_("Look for what is in reach, unfinished and unoccupied.")},
    {0},
};

const TmGlossary tm_glossary_abbey_mayor = {
    .reference = {"abbey-mayor", N_("Abbey & Mayor"),
                  N_("Each player gets an abbey, a mayor, a barn and a wagon."), tm_abbey_mayor_rules,
                  tm_abbey_mayor_options, scenarios},
    .modules = (const TmModuleWords[]){{"abbey", N_("Abbey")},
                                       {"mayor", N_("Mayor")},
                                       {"barn", N_("Barn")},
                                       {"wagon", N_("Wagon")},
                                       {0}},
    .events = events,
    .refusals = refusals,
    .figures = figures,
    .terrains = terrains,
    .counters = counters,
    .verbs = verbs,
    .questions = questions,
};
