/* How the base game's moves, and those made by hand, are asked for. */
#include "words/base/base.h"

const TmVerbWords tm_base_verbs[] = {
    {"draw", .button = N_("Draw a Tile")},
    {"take", .button = N_("Play {value}")},
    {"roll", .button = N_("{value}"), .mode = N_("Roll the Die")},
    {"deal", .button = N_("{value}"), .mode = N_("Draw a Card")},
    {"deal-tile", .button = N_("{value}"), .mode = N_("Deal a Tile")},
    {"place", .mode = N_("Place the Tile"), .target = N_("{player} places the tile")},
    {"discard", .button = N_("Discard the Tile")},
    {"deploy", .mode = N_("{figure}"), .target = N_("{player} may put a figure on the new tile")},
    {"pass", "deploy", .button = N_("No Figure")},
    {"pass", .button = N_("Pass")},
    {"score", .button = N_("Score")},
    {"end-turn", .button = N_("End the Turn")},
    {"end", .button = N_("End the Game")},
    {"pick", .mode = N_("Send Home"), .source = N_("{player} picks a follower to go home")},
    {"manual-add", .target = N_("By hand: pick where the figure goes")},
    {"manual-move", .source = N_("By hand: pick a figure"),
     .target = N_("By hand: pick where the figure goes")},
    {"manual-token", .source = N_("By hand: pick a token"),
     .target = N_("By hand: pick where the token goes")},
    {"arrow", .source = N_("Pick where the arrow starts"), .target = N_("Pick where the arrow ends")},
    {"ring", .target = N_("Pick what to ring")},
    {"label", .target = N_("Pick what to label")},
    {0},
};

const TmStepWords tm_base_steps[] = {
    {"begin", N_("{player} is next")},
    {"draw", N_("{player} draws again")},
    {"place", N_("{player} cannot place the tile")},
    {"deploy", N_("{player} has nowhere to put a figure")},
    {"take", N_("{player} chooses a tile")},
    {"roll", N_("The die is rolled")},
    {"deal", N_("A card is drawn")},
    {"deal-tile", N_("A tile is dealt")},
    {"score", N_("The scoring comes next")},
    {"end", N_("{player}’s turn is at its end")},
    {"over", N_("The game is over")},
    {0},
};

const TmQuestionWords tm_base_questions[] = {
    {"place", N_("Place the tile for %s."), N_("Where may %s place the tile?"),
     N_("In how many places may %s put the tile?"),
     N_("Every edge that touches another tile must match it.")},
    {"deploy", N_("Deploy a figure for %s."), N_("Where may %s deploy the figure?"),
     N_("In how many places may %s deploy the figure?"),
     N_("Follow each part of the new tile across the board, and see who is there already.")},
    {"*", N_("Make the move for %s."), N_("Which places may %s choose?"),
     N_("How many places may %s choose from?"), N_("Step back, and read what has just happened.")},
    {0},
};
