#include "formats/scenario/grammar.h"

#include "scenario/scenario.h"

#include <glib/gi18n-lib.h>

/* clang-format off */
#define ROW(attribute, words, ...) {.name = (attribute), .type = TM_ATTRIBUTE_TEXT, .doc = (words), __VA_ARGS__}
#define CHOICE(attribute, list, words, ...) {.name = (attribute), .type = TM_ATTRIBUTE_CHOICE, .choices = (list), .doc = (words), __VA_ARGS__}
#define NEEDED .required = TRUE
#define YES_NO TM_NAMES("yes", "no")
#define CELL "-?\\d+, ?-?\\d+"
#define SPOT .pattern = CELL " \\S+"
#define PLACE .pattern = CELL "( \\S+)?"
#define TILE .pattern = "[^ /]+/[^ /]+"
#define OF_MOVES "ask", "move", "places", "choices"
#define BACK ROW("back", "How many steps earlier it belongs", .pattern = "\\d+")
#define LINE TM_NAMES("turn", "variation", "end", "expect", "refused", "note", "mark", "quiz"), .has_more_children = TRUE

const TmRuleElement tm_scenario_grammar[] = {
    {"scenario", .help = N_("A set-up, a position and the turns played from it"),
     TM_ATTRIBUTES(CHOICE("format", TM_NAMES("1"), "The version of the file format", .usual = "1"), ROW("title", "Its title")),
     TM_NAMES("note", "mark", "use", "option", "player", "position", "pile", "puzzle", "play")},
    {"use", .help = N_("A tile set, built in or from a file"),
     TM_ATTRIBUTES(ROW("tileset", "The id of a built-in set"), ROW("file", "Or a set’s file, from the scenario’s folder"),
                   ROW("rules", "Those of its rules that are switched on", .blank = "all"),
                   CHOICE("first", YES_NO, "Whether a shuffled pile deals its tiles first", .usual = "no")),
     TM_NO_CHILDREN},
    {"option", .help = N_("A rule option"),
     TM_ATTRIBUTES(ROW("name", "Which option", NEEDED), ROW("value", "Its keyword or numbers", NEEDED)), TM_NO_CHILDREN},
    {"player", .help = N_("A player, in the order of play"),
     TM_ATTRIBUTES(CHOICE("color", tm_color_names, "Their colour", NEEDED), ROW("name", "Their name"),
                   CHOICE("computer", tm_computer_names, "The bot that plays them in the window", .usual = "no"),
                   ROW("score", "Their score at the start", .usual = "0", .pattern = "-?\\d+"), ROW("lost", "Figures that are out of the game")),
     TM_NO_CHILDREN, .has_more_attributes = TRUE},
    {"position", .help = N_("The board between two turns"),
     TM_ATTRIBUTES(CHOICE("turn", tm_color_names, "Who plays next")), TM_NAMES("tile", "figure"),
     .has_more_attributes = TRUE, .has_more_children = TRUE},
    {"tile", .help = N_("A tile on the board"),
     TM_ATTRIBUTES(ROW("at", "Its cell", NEEDED, .pattern = CELL), ROW("type", "Its set and id, such as base/D", NEEDED, TILE),
                   CHOICE("rotate", tm_rotation_names, "Degrees clockwise", .usual = "0")),
     TM_NO_CHILDREN},
    {"figure", .help = N_("A figure on the board"),
     TM_ATTRIBUTES(ROW("at", "Its cell and segment", NEEDED, SPOT), ROW("type", "Its kind", .usual = "follower"),
                   CHOICE("player", tm_color_names, "Whose it is", NEEDED)),
     TM_NO_CHILDREN},
    {"pile", .help = N_("The tiles that are left to draw"),
     TM_ATTRIBUTES(CHOICE("order", TM_NAMES("fixed", "random"), "Whether they come as listed"),
                   CHOICE("choose", YES_NO, "Whether a tile may be taken out of that order, without a warning", .usual = "no")), TM_NO_CHILDREN, .has_text = TRUE},
    {"puzzle", .help = N_("A goal for the player to move"),
     TM_ATTRIBUTES(CHOICE("goal", tm_goal_names, "What is to be reached"), ROW("value", "What the best play is worth"),
                   ROW("prompt", "The task in your words"), ROW("difficulty", "easy, medium or hard")),
     TM_NAMES("expect")},
    {"play", .help = N_("The main line"), TM_ATTRIBUTES(ROW("name", "Its name")), LINE},
    {"variation", .help = N_("Turns in place of the one above"), TM_ATTRIBUTES(ROW("name", "Its name")), LINE},
    {"turn", .help = N_("One turn, with the tile drawn"),
     TM_ATTRIBUTES(ROW("tile", "The tile drawn", NEEDED, TILE), CHOICE("player", tm_color_names, "Whose turn it must be"),
                   CHOICE("unfinished", YES_NO, "Whether play stops within it", .usual = "no")),
     TM_NAMES("expect", "refused", "note", "mark", "quiz"), .has_more_children = TRUE},
    {"expect", .help = N_("A check of scores, figures or choices"), TM_NO_ATTRIBUTES, TM_NO_CHILDREN, .has_more_attributes = TRUE},
    {"refused", .help = N_("A move that must be illegal"),
     TM_ATTRIBUTES(ROW("rule", "The id of a rule that it must break")), TM_NAMES("turn", "end"), .has_more_children = TRUE},
    {"note", .help = N_("A remark in words"), TM_ATTRIBUTES(BACK), TM_NO_CHILDREN, .has_text = TRUE},
    {"mark", .help = N_("An arrow, a ring or a label on the board"),
     TM_ATTRIBUTES(CHOICE("kind", tm_drawing_kind_names, "What is drawn", NEEDED),
                   ROW("at", "Where", PLACE, .only = TM_NAMES("kind", "ring", "label")),
                   ROW("from", "Where it starts", PLACE, .only = TM_NAMES("kind", "arrow")),
                   ROW("token", "The type of token, neutral figure or printed symbol that is meant there"),
                   ROW("to", "Where it points", PLACE, .only = TM_NAMES("kind", "arrow")),
                   ROW("to-token", "The type of token, neutral figure or printed symbol that it points at", .only = TM_NAMES("kind", "arrow")),
                   ROW("text", "Its words"), CHOICE("color", tm_color_names, "Its colour"), BACK),
     TM_NO_CHILDREN},
    {"quiz", .help = N_("A question for the learner"),
     TM_ATTRIBUTES(CHOICE("ask", tm_ask_names, "What is asked", NEEDED), ROW("action", "The action that it is about", .only = TM_NAMES(OF_MOVES)),
                   CHOICE("player", tm_color_names, "The player that it is about",
                          .only = TM_NAMES(OF_MOVES, "gain", "score", "final-gain", "final-score")), ROW("figure", "The kind of figure", .only = TM_NAMES(OF_MOVES)),
                   ROW("from", "Where that stands", PLACE, .only = TM_NAMES(OF_MOVES)), ROW("at", "The feature that it is about", SPOT, .only = TM_NAMES("ask", "holder")),
                   ROW("prompt", "The question in your words"), ROW("hint", "A hint")),
     TM_NAMES("expect", "answer"), .has_more_children = TRUE},
    {"answer", .help = N_("An option, or an answer that gets your own reply"),
     TM_ATTRIBUTES(ROW("is", "The answer", NEEDED), CHOICE("right", YES_NO, "Whether an option is right", .usual = "no"),
                   ROW("reply", "What the learner is told")),
     TM_NO_CHILDREN},
    {"end", .help = N_("The final scoring"), TM_NO_ATTRIBUTES, TM_NO_CHILDREN},
    {.name = NULL},
};
/* clang-format on */
