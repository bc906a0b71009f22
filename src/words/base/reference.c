#include "words/base/base.h"

const TmRuleEntry tm_base_rules[] = {
    {"turn.begin", N_("Taking turns"),
     .text = N_("Players take turns clockwise. In a turn you draw a tile, place it, may deploy one figure on "
                "it, and "
                "then score whatever the tile has completed.")},
    {"turn.order", N_("The order of a turn"),
     .text = N_(
         "The steps of a turn come in a fixed order: draw, place, settle what the tile itself does, deploy, "
         "score. A step that has passed does not come back.")},
    {"turn.pass", N_("Passing"),
     .text = N_("You cannot pass an ordinary turn. You may pass only the last chance to play your abbey.")},
    {"rule.off", N_("Rules in play"),
     .text = N_("An expansion’s moves and figures exist only in a game that uses its rules.")},
    {"tile.draw", N_("Drawing a tile"),
     .text = N_("A turn begins with one tile from the pile, shown to everyone.")},
    {"tile.place", N_("Placing a tile"),
     .text = N_("The tile goes on an empty cell beside at least one other tile, turned so that every edge "
                "that touches "
                "another is alike: road to road, city to city, field to field.")},
    {"tile.occupied", N_("One tile to a cell"),
     .text = N_("A tile goes on an empty cell, and never moves again.")},
    {"tile.detached", N_("Tiles stay together"),
     .text = N_("A new tile shares at least one whole edge with a tile on the board. Touching at a corner is "
                "not enough.")},
    {"tile.edge-mismatch", N_("Edges must match"),
     .text =
         N_("Wherever two tiles touch, their edges are alike: road to road, city to city, field to field.")},
    {"tile.discard", N_("Discarding a tile"),
     .text = N_("A tile that fits nowhere is put out of the game, and the same player draws another. A tile "
                "that fits "
                "anywhere must be placed.")},
    {"tile.limit", N_("The size of the board"),
     .text = N_(
         "The game sets no limit to the board, but this program does: on the number of tiles, and on how far "
         "they may lie from the centre.")},
    {"spot.missing", N_("Naming a place"),
     .text = N_("A move names a tile on the board and, where it matters, a road, city, monastery, field or "
                "corner of it.")},
    {"figure.missing", N_("Naming a figure"),
     .text = N_("A move that takes or moves a figure names one that stands where it says.")},
    {"deploy.figure", N_("Deploying a figure"),
     .text = N_(
         "After placing a tile you may put one figure from your supply on it. A follower is a thief on a "
         "road, a "
         "knight in a city, a monk in a monastery and a farmer in a field. It may claim a feature that this "
         "very tile completes."),
     .options = {"followers"}},
    {"deploy.supply", N_("Figures come from the supply"),
     .text = N_("You can deploy only a figure that is in your supply. Those on the board return when their "
                "feature is scored."),
     .options = {"followers"}},
    {"deploy.occupied", N_("Claim only what is free"),
     .text = N_("A follower may not be deployed on a feature that holds a follower anywhere, even your own. "
                "Followers "
                "come to share a feature when a later tile joins two that were apart.")},
    {"deploy.tile", N_("Deploy on the new tile"),
     .text = N_("A figure is deployed only on the tile just placed."), .shown_with = "deploy.figure"},
    {"deploy.terrain", N_("Where followers stand"),
     .text = N_("A follower stands on a road, in a city, in a monastery or in a field. A river cannot be "
                "claimed, and "
                "only a barn stands on a corner.")},
    {"deploy.no-farmers", N_("Playing without farmers"),
     .text = N_("Beginners often leave the fields out. Then no field can be claimed."),
     .options = {"farmers"}},
    {"score.road", N_("Scoring a road"),
     .text = N_(
         "A road is complete when it has no open end. It pays 1 point a tile, completed or at the end of the "
         "game, to the player with the greatest strength on it. Tied players each score in full, and then "
         "all "
         "its followers return.")},
    {"score.city", N_("Scoring a city"),
     .text = N_(
         "A city is complete when its walls have no gap. It then pays 2 points a tile and 2 a pennant to the "
         "player with the greatest strength in it, and tied players each score in full. At the end of the "
         "game "
         "an incomplete city pays 1 a tile and 1 a pennant. A tile counts once, however many parts of the "
         "city "
         "it holds."),
     .options = {"small-city"}},
    {"score.small-city", N_("Two-tile cities"),
     .text =
         N_("In the oldest rules, a completed city of only two tiles pays 1 point a tile and 1 a pennant."),
     .options = {"small-city"}},
    {"score.monastery", N_("Scoring a monastery"),
     .text = N_("A monastery is complete when all eight tiles around it are there, and pays 9 points. At the "
                "end of the "
                "game an incomplete one pays 1 point, and 1 for each neighbour.")},
    {"score.field", N_("Scoring a field"),
     .text = N_(
         "Farmers stay until the end of the game. Then the player with the most farmers on a field scores 3 "
         "points for each completed city that it borders. A city counts once for a field, and may count for "
         "several fields."),
     .options = {"farmers"}},
    {"game.end", N_("The end of the game"),
     .text = N_("When the tiles run out, every claimed road, city and monastery is scored as incomplete, and "
                "then the "
                "fields. The highest score wins.")},
    {"pile.absent", N_("Tiles run out"),
     .text = N_("Each tile can be drawn only as often as its set has copies. A scenario may draw more, with "
                "a warning.")},
    {"pile.order", N_("A fixed pile"),
     .text = N_("A fixed pile is drawn from the top. A scenario may draw out of order, with a warning.")},
    {"manual.step", N_("Manual steps"),
     .text = N_("An author may change points, figures and tokens by hand, to show a rule that Tilemoot does "
                "not know. Such a step is not checked against any rule.")},
    {"position.copies", N_("Copies of a tile"),
     .text = N_("A real board has no more copies of a tile than its set. A position may have more, with a "
                "warning.")},
    {"position.completed", N_("Completed features are empty"),
     .text = N_("A feature is scored in the turn that completes it, so between turns no follower stands on a "
                "completed one.")},
    {"position.supply", N_("Figures are limited"),
     .text = N_("A player’s figures on the board, together with any that were lost, cannot be more than the "
                "player owns."),
     .options = {"followers"}},
    {"position.token", N_("Tokens on the board"),
     .text = N_(
         "A token lies on a tile that can hold it, one to a tile, and there are no more than the game has.")},
    {0},
};

const TmOptionEntry tm_base_options[] = {
    {"small-city",
     N_("Two-tile cities"),
     N_("What a completed city of only two tiles pays."),
     {{"4", N_("4 points"), N_("It pays like any other city: 2 a tile and 2 a pennant.")},
      {"2", N_("2 points"), N_("It pays 1 a tile and 1 a pennant, as in the oldest rules.")}}},
    {"farmers",
     N_("Farmers"),
     N_("Whether fields can be claimed."),
     {{"yes", N_("With farmers"), N_("Fields are claimed and scored.")},
      {"no", N_("Without farmers"), N_("Nobody may claim a field.")}}},
    {"followers", N_("Followers"), .text = N_("How many ordinary followers each player has.")},
    {0},
};
