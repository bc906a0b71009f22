/* The words of formulas. */
#include "tiles/formula.h"

#include <glib/gi18n-lib.h>

#define TAKES(kind, sample) .names = TM_NAME_##kind, .example = (sample)

const TmQuantityRow tm_quantities[TM_N_QUANTITIES] = {
    {"tiles", N_("The feature’s tiles"), .needs = TM_NEEDS_PLACE, N_("the number of its tiles"), N_("tile")},
    {"completed", N_("1 if the feature is completed, else 0"), .needs = TM_NEEDS_FEATURE,
     .holds = N_("it is completed"), N_("it is incomplete")},
    {"open", N_("The feature’s open edges"), .needs = TM_NEEDS_FEATURE, N_("the number of its open edges"),
     N_("open edge"), N_("it has an open edge"), N_("it has no open edge")},
    {"enclosed", N_("1 if no tile can extend the feature any more, be it a field"), .needs = TM_NEEDS_FEATURE,
     .holds = N_("it is enclosed"), N_("it is not enclosed")},
    {"neighbors", N_("The tiles around it, diagonals included"), .needs = TM_NEEDS_PLACE,
     N_("the number of tiles around it"), N_("tile around it")},
    {"cities", N_("The completed cities that a field borders"), .needs = TM_NEEDS_FEATURE,
     N_("the number of completed cities that it borders"), N_("completed city that it borders"),
     N_("it borders a completed city"), N_("it borders no completed city")},
    {"followers", N_("Everyone’s followers on it"), .needs = TM_NEEDS_PLACE,
     N_("the number of followers on it"), N_("follower on it"), N_("a follower stands on it"),
     N_("no follower stands on it")},
    {"own", N_("The player’s own followers on it"), .needs = TM_NEEDS_PLACE,
     N_("the number of the player’s followers on it"), N_("follower of the player’s on it"),
     N_("the player has a follower on it"), N_("the player has no follower on it")},
    {"majority", N_("1 if the player has the majority on the feature, or shares it"),
     .needs = TM_NEEDS_FEATURE, .holds = N_("the player has the majority on it"),
     N_("the player lacks the majority on it")},
    {"value", N_("What the feature is worth so far"), .needs = TM_NEEDS_FEATURE, N_("its value so far")},
    {"new", N_("1 if it is on the tile just placed"), .needs = TM_NEEDS_PLACE,
     .holds = N_("it is on the new tile"), N_("it is not on the new tile")},
    {"bend", N_("How the next part of a road goes on: 1 left, 2 straight, 3 right, else 0"),
     .needs = TM_NEEDS_FEATURE, N_("its bend (1 left, 2 straight, 3 right)")},
    {"final", N_("1 if the feature is being scored because the game is over"), .needs = TM_NEEDS_FEATURE,
     .holds = N_("the game is over"), N_("the game is not over")},
    {"sheltered", N_("1 if a rule keeps the figure from being taken, as in a castle"),
     .needs = TM_NEEDS_FEATURE, .holds = N_("it is sheltered"), N_("it is not sheltered")},
    {"score", N_("The player’s score"), .needs = TM_NEEDS_NOTHING, N_("the player’s score")},
    {"gained", N_("The points that the player has scored since the turn’s tile was placed"),
     .needs = TM_NEEDS_NOTHING, N_("what the player has scored since the tile was placed"),
     .holds = N_("the player has scored since the tile was placed"),
     N_("the player has not scored since the tile was placed")},
    {"won", N_("Those of them that the turn’s scoring has paid for a majority"), .needs = TM_NEEDS_NOTHING,
     N_("what features have just paid the player"), .holds = N_("a feature has just paid the player"),
     N_("no feature has just paid the player")},
    {"active", N_("1 if it is the player’s turn"), .needs = TM_NEEDS_NOTHING,
     .holds = N_("it is the player’s turn"), N_("it is another player’s turn")},
    {"players", N_("How many players there are"), .needs = TM_NEEDS_NOTHING, N_("the number of players"),
     N_("player")},
    {"pile", N_("How many tiles are left to draw"), .needs = TM_NEEDS_NOTHING,
     N_("the number of tiles left")},
    {"count", N_("How many of a symbol it has"), .needs = TM_NEEDS_PLACE, N_("the number of its {nouns}"),
     N_("{noun}"), N_("it has at least one {noun}"), N_("it has no {noun}"), TAKES(SYMBOL, "pennant")},
    {"around", N_("How many of a symbol the tiles around it have"), .needs = TM_NEEDS_PLACE,
     N_("the number of {nouns} around it"), N_("{noun} around it"),
     N_("there is at least one {noun} around it"), N_("there is no {noun} around it"),
     TAKES(SYMBOL, "pennant")},
    {"terrain", N_("1 if the feature is of a terrain, or the tile has it"), .needs = TM_NEEDS_PLACE,
     .holds = N_("it shows {noun}"), N_("it does not show {noun}"), TAKES(TERRAIN, "road")},
    {"figures", N_("How many figures of one type are on it"), .needs = TM_NEEDS_PLACE,
     N_("the number of {nouns} on it"), N_("{noun} on it"), N_("at least one {noun} stands on it"),
     N_("no {noun} stands on it"), TAKES(FIGURE, "follower")},
    {"supply", N_("How many figures of one type the player has in supply"), .needs = TM_NEEDS_NOTHING,
     N_("the number of {nouns} in the player’s supply"), N_("{noun} in the player’s supply"),
     TAKES(FIGURE, "follower")},
    {"tokens", N_("How many of a token the player has"), .needs = TM_NEEDS_NOTHING,
     N_("the player’s count of {nouns}"), N_("{noun} that the player has"), N_("the player has some {nouns}"),
     N_("the player has no {nouns}"), TAKES(TOKEN, "wine")},
    {"most", N_("The most of a token that any player has"), .needs = TM_NEEDS_NOTHING,
     N_("the most {nouns} that anyone has"), TAKES(TOKEN, "wine")},
    {"lying", N_("How many of a token lie on it"), .needs = TM_NEEDS_PLACE, N_("the number of {nouns} on it"),
     N_("{noun} on it"), N_("it has at least one {noun}"), N_("it has no {noun}"), TAKES(TOKEN, "ingot")},
    {"counter", N_("The number that a counter has reached"), .needs = TM_NEEDS_NOTHING,
     N_("the counter “{noun}”"), TAKES(COUNTER, "round")},
    {"holds", N_("1 if the player holds a title"), .needs = TM_NEEDS_NOTHING,
     .holds = N_("the player holds the {noun}"), N_("the player does not hold the {noun}"),
     TAKES(TITLE, "king")},
    {"cards", N_("How many of a card the player holds"), .needs = TM_NEEDS_NOTHING,
     N_("the player’s count of {nouns}"), N_("{noun} that the player has"), N_("the player holds the {noun}"),
     N_("the player does not hold the {noun}"), TAKES(CARD, "synod")},
    {"result", N_("What a die last showed, or the value of the card last drawn from a deck"),
     .needs = TM_NEEDS_NOTHING, N_("the result of the {noun}"), TAKES(CHANCE, "die")},
    {"option", N_("The value of an option"), .needs = TM_NEEDS_NOTHING, TAKES(OPTION, "prize")},
    {"size", N_("How many things a selection holds, or how many tiles lie in a place"),
     .needs = TM_NEEDS_NOTHING, N_("the number of {nouns}"), N_("{noun}"), N_("there is at least one {noun}"),
     N_("there is no {noun}"), TAKES(PLACE, "beside")},
    {"sum", N_("A formula added up over a selection or a place"), .needs = TM_NEEDS_NOTHING,
     N_("the total, over every {noun}, of {1}"), TAKES(PLACE, "row, followers")},
    {"highest", N_("Its greatest value there, or 0"), .needs = TM_NEEDS_NOTHING,
     N_("the highest, over every {noun}, of {1}"), TAKES(PLACE, "row, followers")},
    {"lowest", N_("Its least value there, or 0"), .needs = TM_NEEDS_NOTHING,
     N_("the lowest, over every {noun}, of {1}"), TAKES(PLACE, "row, followers")},
    {"kinds", N_("How many different values it has there, 0 aside"), .needs = TM_NEEDS_NOTHING,
     N_("the number of different values, over every {noun}, of {1}"), TAKES(PLACE, "row, followers")},
};

const char *const *tm_quantity_words(void)
{
    static const char *names[TM_N_QUANTITIES + 1];
    static gsize ready;
    if (g_once_init_enter(&ready)) {
        for (TmQuantity quantity = 0; quantity < TM_N_QUANTITIES; quantity++)
            names[quantity] = tm_quantities[quantity].name;
        g_once_init_leave(&ready, 1);
    }
    return names;
}
