#include "expansions/abbey-mayor/words.h"

const TmRuleEntry tm_abbey_mayor_rules[] = {
    {"abbey.take", N_("The abbey"),
     .text =
         N_("Instead of drawing a tile you may play your abbey. It fits any edge and closes every road and "
            "city that "
            "it touches, without counting as a tile of them. It has no field, and is claimed and scored as a "
            "monastery. ")},
    {"abbey.last-chance", N_("The last chance"),
     .text = N_("When the pile is empty, each player who can still play an abbey gets one chance to, "
                "clockwise from the left of the player who placed the last tile."),
     .options = {"last-abbeys"}},
    {"abbey.hole", N_("The abbey fills a hole"),
     .text = N_("The abbey goes only into an empty cell that has tiles on all four sides. The corners do not "
                "matter.")},
    {"abbey.supply", N_("One abbey each"), .text = N_("Each player has one abbey for the whole game.")},
    {"mayor.city-only", N_("The mayor lives in a city"),
     .text = N_("The mayor is a follower who may be deployed only in a city."), .options = {"mayors"}},
    {"mayor.strength", N_("The mayor’s strength"),
     .text = N_("The mayor counts as many followers as his city has pennants. With none he still occupies "
                "the city, but "
                "scores nothing, even alone. He does not change what the city is worth.")},
    {"barn.corner", N_("Where a barn stands"),
     .text = N_("A barn stands on a corner of the tile just placed where four tiles meet, each with one "
                "unbroken field "
                "across that corner. It is not a follower, and nothing ever removes it."),
     .options = {"barns"}},
    {"barn.occupied", N_("One barn to a field"),
     .text = N_("A barn may be built on a field with farmers, but not on one with a barn. Later tiles may "
                "still join "
                "two barns’ fields."),
     .options = {"barn-sharing"}},
    {"barn.no-farmer", N_("No farmers beside a barn"),
     .text = N_("No farmer may be deployed on a field that has a barn.")},
    {"barn.placed", N_("Building a barn"),
     .text = N_(
         "In the turn that a barn is built, the player with the most farmers on its field scores 3 points "
         "for "
         "each completed city that the field borders, including those completed in that turn. Then all its "
         "farmers return."),
     .options = {"barn-rates"}},
    {"barn.joined", N_("Joining a barn’s field"),
     .text = N_("When a tile joins farmers to a field with a barn, the player with the most of them scores 1 "
                "point for "
                "each completed city of the whole field. Then they all return."),
     .options = {"barn-rates"}},
    {"barn.final", N_("Scoring a barn"),
     .text = N_("At the end of the game each barn scores 4 points for each completed city that its field "
                "borders, in "
                "full even if other barns share the field."),
     .options = {"barn-rates"}},
    {"wagon.move", N_("The wagon moves on"),
     .text = N_(
         "The wagon is a follower of strength 1. After the turn’s scoring, each wagon on a scored feature "
         "returns, or moves to an incomplete, unoccupied road, city or monastery within reach. Wagons decide "
         "clockwise from the active player."),
     .ruling = N_("From an abbey, the roads and cities that end at its walls are in reach."),
     .options = {"wagon", "wagons"}},
    {"wagon.no-field", N_("No wagon in a field"),
     .text = N_("The wagon stands on a road, in a city or in a monastery, and never in a field.")},
    {"wagon.completed", N_("A wagon needs an open feature"),
     .text = N_("A wagon cannot move to a feature that is complete, even one completed in this turn.")},
    {"wagon.occupied", N_("A wagon needs a free feature"),
     .text = N_(
         "A wagon cannot move to a feature that holds a follower, even a wagon that has only just arrived.")},
    {"wagon.out-of-reach", N_("A wagon’s reach"),
     .text = N_("In the first edition a wagon reaches whatever meets the scored feature at a junction, a "
                "city gate or a "
                "monastery door, and an abbey that closes it. Two roads that end at the same city or "
                "monastery do not "
                "meet. In the 2016 edition it reaches any segment on its own tile and the eight around it."),
     .options = {"wagon"}},
    {0},
};

const TmOptionEntry tm_abbey_mayor_options[] = {
    {"wagon",
     N_("The wagon’s reach"),
     N_("Where a wagon may go after its feature is scored."),
     {{"connected", N_("First edition"),
       N_("To a feature that meets the scored one at a junction, gate or door, or between a city and a "
          "monastery inside it.")},
      {"adjacent", N_("2016 edition"), N_("To any segment on its own tile or the eight around it.")}}},
    {"last-abbeys",
     N_("The last abbeys"),
     N_("How long abbeys can be played once the pile is empty."),
     {{"one-round", N_("One round"), N_("The printed rule: each player gets one chance.")},
      {"until-all-pass", N_("Until all pass"),
       N_("As in JCloisterZone: after each abbey, everyone gets another chance.")}}},
    {"barn-sharing",
     N_("Barns on one field"),
     N_("Whether a barn may be built on a field that has one."),
     {{"no", N_("One barn"), N_("The printed rule: the field must have no barn yet.")},
      {"yes", N_("Several barns"), N_("A house rule: a barn may be built beside others.")}}},
    {"barn-rates", N_("Barn rates"),
     .text =
         N_("The points for each city when a barn is built, when farmers are joined to it, and at the end.")},
    {"mayors", N_("Mayors"), .text = N_("How many mayors each player has.")},
    {"wagons", N_("Wagons"), .text = N_("How many wagons each player has.")},
    {"barns", N_("Barns"), .text = N_("How many barns each player has.")},
    {0},
};
