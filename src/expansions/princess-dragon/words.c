#include "engine/chits.h"
#include "words/wording.h"

static const TmWording events[] = {
    {"dragon.volcano", .line = SAY("The dragon flies to {to.cell}"),
     .title = SAY("The dragon flies to the volcano"),
     .text = {SAY("The volcano at {to.cell} calls the dragon, so no figure can be deployed there.")},
     .token = "dragon", .mark = tm_show_flight},
    {"dragon.walk", .line = SAY("{player} moves the dragon to {to.cell}"), .title = SAY("The dragon walks"),
     .text = {SAY("{player} moves the dragon to {to.cell}: step {number} of 6."),
              SAY_N("option", "It had no other way to go.", "It had {count} ways to go."),
              SAY("The dragon on the tile at {shown.cell} has set it walking."),
              SAY("It stops early, as {blame.cell} is a dead end.")},
     .token = "dragon", .mark = tm_show_flight},
    {"dragon.eat", .line = SAY("The dragon eats {removed.figures}"), .title = SAY("The dragon eats"),
     .text = {SAY_N("removed", "{removed.figures} is on the dragon’s tile, and returns without scoring.",
                    "{removed.figures} are on the dragon’s tile, and return without scoring.")},
     .label = N_("Eaten"), .token = "dragon", .mark = tm_show_removal},
    {"fairy.move", .line = SAY("Moves the fairy to {to.cell}"), .title = SAY("The fairy moves"),
     .text = {SAY(
         "Instead of deploying a figure, {player} puts the fairy beside the follower at {to.cell}.")},
     .token = "fairy", .mark = tm_show_flight},
    {"fairy.turn", .line = SAY("Scores {points} for the fairy"), .title = SAY("The fairy’s point"),
     .text = {SAY("{player} starts the turn with the fairy at {subject.cell}, and scores {points}.")},
     .token = "fairy", .mark = tm_show_bonus},
    {"fairy.scoring", .line = SAY("{player} scores {points} for the fairy"),
     .title = SAY("The fairy’s bonus"),
     .text = {SAY("The fairy’s follower at {subject.cell} is about to be scored, so {player} gets {points}, "
                  "majority or not.")},
     .token = "fairy", .mark = tm_show_bonus},
    {"princess.remove", .line = SAY("Sends {removed.figure} home"),
     .title = SAY("The princess sends a knight away"),
     .text = {SAY("{removed.figure} leaves the princess’s city without scoring, and {player} deploys nothing "
                  "in this turn.")},
     .label = N_("Sent home"), .mark = tm_show_removal},
    {"portal.deploy", .line = SAY("Sends {to.kind} to {to.cell}"), .title = SAY("Through the magic portal"),
     .text = {SAY("The portal takes {to.figure} to {subject.feature} at {to.cell}, which is unfinished and "
                  "unclaimed.")},
     .mark = tm_show_deployment},
    {0},
};

static const TmWording refusals[] = {
    {"turn.order", "dragon", .title = SAY("The dragon is walking"),
     .text = {SAY("That cannot be done yet: the dragon must finish its walk first.")}},
    {"turn.order", "princess", .title = SAY("The princess is waiting"),
     .text = {SAY("That cannot be done yet: a follower must first leave the princess’s city.")}},
    {"dragon.walk", "fairy", .title = SAY("The fairy keeps the dragon out"),
     .text = {SAY("The dragon cannot enter {to.cell}, where the fairy is.")}, .label = N_("Fairy"),
     .token = "dragon"},
    {"dragon.walk", "visited", .title = SAY("The dragon has been there"),
     .text = {SAY("The dragon has already been at {to.cell} in this walk.")}, .label = N_("Visited"),
     .token = "dragon"},
    {"dragon.walk", .title = SAY("The dragon takes one step"),
     .text = {SAY("The dragon cannot go to {to.cell}: each step is to a tile right beside it.")},
     .label = N_("Too far"), .token = "dragon"},
    {"dragon.tile", .title = SAY("The dragon is there"),
     .text = {SAY("{to.figure} cannot stand at {to.cell}, where the dragon is.")}, .label = N_("Dragon"),
     .mark = tm_show_blame},
    {"fairy.move", .title = SAY("The fairy needs an own follower"),
     .text = {SAY("{player} can put the fairy only beside one of their own followers.")},
     .label = N_("Not an own follower")},
    {"princess.remove", .title = SAY("Not in the princess’s city"),
     .text = {SAY("{from.figure} cannot be sent home: only a follower in the city that the princess has just "
                  "joined can.")},
     .label = N_("Out of her reach")},
    {"portal.deploy", "no-portal", .title = SAY("There is no portal"),
     .text = {SAY("Only a tile with a magic portal lets a follower go elsewhere.")}},
    {"portal.deploy", "used", .title = SAY("The portal has been used"),
     .text = {SAY("A magic portal carries only one follower.")}},
    {"portal.deploy", "own-tile", .title = SAY("No portal is needed"),
     .text = {SAY("A figure goes on the tile just placed by an ordinary deployment.")}},
    {"portal.deploy", "not-follower", .title = SAY("Only followers pass the portal"),
     .text = {SAY("{to.figure} is no follower, and cannot use the portal.")}},
    {"portal.deploy", .title = SAY("The portal cannot lead there"),
     .text = {SAY("{to.figure} cannot go to {to.cell}: the portal leads only to an unfinished road, city, "
                  "monastery or field.")},
     .label = N_("Closed"), .mark = tm_show_refused_feature},
    {0},
};

static const TmNoun counters[] = {
    {"dragon", .words = SAY("Dragon")},
    {"fairy", .words = SAY("Fairy")},
    {"fairy-alone", .words = SAY("Fairy, with no follower"), .picture = "fairy"},
    {0},
};

static const TmRuleEntry rules[] = {
    {"dragon.volcano", N_("The volcano"),
     .text = N_("The dragon flies to each volcano as it is placed, so no figure but a barn is deployed "
                "there. A shuffle holds the dragon tiles back until the first volcano.")},
    {"dragon.walk", N_("The dragon’s walk"),
     .text = N_("After the figure step of a dragon tile, the dragon takes six steps, one by each player in "
                "turn, starting with the active one. Each step is to a tile beside it that it has not "
                "visited in this walk, and that has no fairy. It stops early at a dead end."),
     .options = {"dragon-move"}},
    {"dragon.eat", N_("The dragon eats"),
     .text = N_("Followers, pigs and builders on the dragon’s tile return without scoring, also one that "
                "moves there, such as a wagon. Barns and followers in castles are safe.")},
    {"dragon.tile", N_("The dragon’s tile"),
     .text = N_("No figure but a barn is deployed on the tile where the dragon is."),
     .options = {"dragon-guard"}},
    {"fairy.move", N_("Moving the fairy"),
     .text = N_("In place of a figure, a player may put the fairy beside one of their own followers. The "
                "dragon cannot enter her tile. She is no guard against fleas, towers or the princess."),
     .options = {"fairy"}},
    {"fairy.turn", N_("The fairy’s point"),
     .text = N_("A player whose follower has the fairy scores 1 at the start of their turn.")},
    {"fairy.scoring", N_("The fairy’s bonus"),
     .text = N_("When her follower’s feature is scored, its owner gets 3 more, majority or not. She then "
                "stays where she is.")},
    {"princess.remove", N_("The princess"),
     .text = N_("A player who adds a princess to a city may send home one follower from it, and then deploys "
                "nothing in this turn."),
     .options = {"princess"}},
    {"portal.deploy", N_("The magic portal"),
     .text = N_("With a portal tile, a follower may be deployed on any segment of an unfinished, unoccupied "
                "feature, anywhere on the board.")},
    {0},
};

static const TmOptionEntry options[] = {
    {"dragon-move",
     N_("When the dragon walks"),
     N_("Whether the dragon can eat followers before they score."),
     {{"before-scoring", N_("Before scoring"), N_("It walks straight after the figure step.")},
      {"after-scoring", N_("After scoring"), N_("It walks once the turn has been scored.")},
      {"after-wagons", N_("After the wagons"),
       N_("It walks later still, once wagons and the big top have moved, as in JCloisterZone.")}}},
    {"dragon-guard",
     N_("A tower under the dragon"),
     N_("Whether a follower may climb a tower on the dragon’s tile."),
     {{"no", N_("Closed"), N_("The printed rule: no follower goes where the dragon is.")},
      {"yes", N_("Open"), N_("As in JCloisterZone: it may, and is safe until the dragon comes again.")}}},
    {"fairy",
     N_("Where the fairy stands"),
     N_("Whom the fairy favours."),
     {{"follower", N_("Beside a follower"), N_("She favours that one follower, while it stays there.")},
      {"tile", N_("On a tile"), N_("She favours every follower on her tile.")}}},
    {"princess",
     N_("The princess’s wish"),
     N_("Whether a follower has to leave her city."),
     {{"may", N_("May remove"), N_("The player chooses whether one does.")},
      {"must", N_("Must remove"), N_("If there is a follower in the city, one must leave.")}}},
    {0},
};

static const char *const scenarios[] = {"expansions/dragon", "expansions/wagon-and-dragon",
                                        "expansions/europe-and-volcano", NULL};

/* The track has the start of the walk, and each step so far. */
static int next_step(const TmGame *game)
{
    const TmComponent *track = tm_ruleset_find_component(tm_game_rules(game), "dragon-track");
    guint length = track ? tm_chits_count(game, track) : 0;
    return (int)MAX(length, 1);
}

static const TmVerbWords verbs[] = {
    {"pass", "princess", .button = N_("Nobody Leaves")},
    {"dragon", .mode = N_("Move the Dragon"), .target = N_("{player} moves the dragon: step {value} of 6"),
     .token = "dragon", .value = next_step},
    {"fairy", .mode = N_("Fairy"), .target = N_("{player} picks a follower for the fairy"), .token = "fairy"},
    {"princess", .mode = N_("Princess"), .source = N_("{player} picks a follower to leave the city")},
    {"portal", .mode = N_("{figure} by Portal"), .caption = N_("Portal"),
     .target = N_("{player} picks where the portal leads")},
    {0},
};

static const TmQuestionWords questions[] = {
    {"dragon", N_("Move the dragon for %s."), N_("Where may %s move the dragon?"),
     N_("To how many tiles may %s move the dragon?"),
     N_("Look at the tiles beside the dragon. Where has it been, and where is the fairy?")},
    {0},
};

static const TmSymbolWords symbols[] = {
    {"dragon", N_("Dragon"), N_("Dragons")},
    {"volcano", N_("Volcano"), N_("Volcanoes")},
    {"princess", N_("Princess"), N_("Princesses")},
    {"portal", N_("Magic portal"), N_("Magic portals")},
    {"fairy-troupe", N_("Fairy’s troupe"), N_("Fairy’s troupes")},
    {0},
};

const TmGlossary tm_glossary_princess_dragon = {
    .reference = {"princess-dragon", N_("The Princess & the Dragon"),
                  N_("A dragon that eats figures, a fairy who guards them, a princess and magic portals."),
                  rules, options, scenarios},
    .modules = (const TmModuleWords[]){{"dragon", N_("Dragon")},
                                       {"fairy", N_("Fairy")},
                                       {"princess", N_("Princess")},
                                       {"portal", N_("Magic portal")},
                                       {0}},
    .events = events,
    .refusals = refusals,
    .counters = counters,
    .verbs = verbs,
    .questions = questions,
    .symbols = symbols,
};
