#include "tiles/rule-schema.h"

#include <glib/gi18n-lib.h>

const char *const tm_declaration_names[] = {TM_DECLARATION_NAMES, NULL};
const char *const tm_moment_names[] = {
    "setup",    "turn-start",    "drawn",           "placed",        "extended",
    "deployed", "after-action",  "before-scoring",  "completed",     "scored",
    "paid",     "returned",      "points",          "after-scoring", "scoring-over",
    "turn-end", "board-changed", "after-last-turn", "final-scoring", "end",
    NULL,
};

static const char *const effects[] = {
    "points",    "give",   "return", "extra-turn", "choice",   "for-each",  "score", "put",     "take",
    "send",      "deploy", "move",   "set",        "award",    "roll",      "draw",  "discard", "shuffle",
    "draw-tile", "repeat", "tell",   "hold",       "withdraw", "skip-turn", NULL,
};

static const char *const no_yes[] = {"no", "yes", NULL};
static const char *const no_yes_labels[] = {N_("No"), N_("Yes"), NULL};
static const char *const audiences[] = {"active",    "all",     "opponents", "others",
                                        "occupiers", "winners", "owner",     NULL};
static const char *const audience_labels[] = {
    N_("the active player"),
    N_("each player"),
    N_("each of their opponents"),
    N_("each player but the active one"),
    N_("each player with a follower on it"),
    N_("each player with the majority on it"),
    N_("its owner"),
    NULL,
};
static const char *const audience_help[] = {
    N_("The player whose turn it is"),
    N_("Everyone in the game"),
    N_("Everyone but the player that the rule is for, whoever’s turn it is"),
    N_("Everyone but the player whose turn it is, whoever the rule is for"),
    N_("Everyone who has a follower on the feature, majority or not"),
    N_("Those who hold the feature, alone or in a tie"),
    N_("The player whose figure it is, or whose score has changed"),
};

/* clang-format off */

/* An attribute's name, type, field of TmClause, label and help, and then whatever else it has. */
#define ROW(attribute, kind, member, short_label, long_help, ...) \
    {.name = (attribute), .type = TM_ATTRIBUTE_##kind, .field = offsetof(TmClause, member), .label = (short_label), .help = (long_help), __VA_ARGS__}
#define FLAG(attribute, member, as_usual, short_label, long_help, ...) \
    ROW(attribute, CHOICE, member, short_label, long_help, .usual = (as_usual), .choices = no_yes, \
        .choice_labels = no_yes_labels, __VA_ARGS__)
#define NAMED(attribute, kind, short_label) \
    ROW(attribute, NAME, name, short_label, N_("Which of those that the set declares"), .required = TRUE, .names = TM_NAME_##kind)
#define ANY_NUMBER .min = -TM_MAX_FORMULA_VALUE, .max = TM_MAX_FORMULA_VALUE

#define ID \
    ROW("id", ID, id, N_("Id"), N_("The short name that tiles, formulas and scenarios use"), .required = TRUE), \
    ROW("name", TEXT, title, N_("Name"), N_("What players call it"))
#define PLURAL ROW("plural", TEXT, plural, N_("Name for several"), N_("What players call more than one"))
#define LOOK \
    ROW("icon", ICON, icon, N_("Icon"), N_("An icon from the built-in collection")), \
    ROW("picture", PICTURE, picture, N_("Picture"), N_("Your own picture, in the set’s folder"))
#define RULING(after) \
    ROW("ruling", PROSE, ruling, N_("Your ruling"), N_("What you decided where the published rules are silent"), .follows = (after))
#define TEXT ROW("text", PROSE, text, N_("In your words"), N_("The rule as players should read it, in place of the generated wording")), RULING("text")
#define HEADING(after) \
    ROW("heading", PROSE, heading, N_("Heading"), N_("What stands above that sentence"), .follows = (after)), \
    ROW("label", PROSE, label, N_("Label on the board"), N_("A word or two beside what is highlighted"), .follows = (after))
#define SAY ROW("say", PROSE, say, N_("Sentence for the Lab"), N_("What the Lab says when it happens. {player} is the player, and {number} the amount"))
#define SAY_IT SAY, HEADING("say"), \
    ROW("summary", PROSE, summary, N_("Line in the list"), N_("A few words for the list of steps"), .follows = "say"), \
    ROW("hatch", NAME, hatch, N_("Shown as closed"), N_("The features that are cross-hatched meanwhile"), .names = TM_NAME_PLACE, .follows = "say"), \
    ROW("show", NAME, show, N_("Also highlighted"), N_("What is highlighted meanwhile"), .names = TM_NAME_PLACE, .follows = "say")
#define REASON ROW("reason", PROSE, say, N_("Why not"), N_("What a player who tries it is told")), HEADING("reason")
#define ASK(after) ROW("ask", PROSE, ask, N_("Prompt"), N_("How the player is asked to pick one"), .follows = (after))
#define IF ROW("if", FORMULA, condition, N_("Only if"), N_("A formula that must hold, such as count(well)"), .blank = N_("always"))
#define EFFECT IF, SAY_IT, RULING("say")
#define AMOUNT ROW("amount", FORMULA, amount, N_("How many"), N_("A number or a formula"), .usual = "1")
#define FOR(...) \
    ROW("for", CHOICE, audience, N_("For"), N_("The players that it happens to"), .choices = audiences, \
        .choice_labels = audience_labels, .choice_help = audience_help, __VA_ARGS__)
#define FOR_PLAYER FOR(.blank = N_("the player"))
#define ON(...) \
    ROW("on", NAMES, on, N_("Terrain"), N_("Only these terrains"), .names = TM_NAME_TERRAIN, .filter = TRUE, \
        .blank = N_("any feature"), .phrase = N_("on {1}"), __VA_ARGS__)
#define FIGURES(...) \
    ROW("figure", NAMES, figures, N_("Figure"), N_("Only these figures; “any” takes in those that are no followers"), \
        .names = TM_NAME_FIGURE, .filter = TRUE, .choices = TM_NAMES("any"), .blank = N_("a follower"), __VA_ARGS__)
#define SYMBOL \
    ROW("symbol", NAME, symbol, N_("Symbol"), N_("Only those with this symbol"), .names = TM_NAME_SYMBOL, .filter = TRUE, \
        .blank = N_("any symbol or none"), .phrase = N_("with {1}"))
#define LIES(...) \
    ROW("lies", CHOICE, what, N_("Lies on"), N_("What it is put on, on the board"), __VA_ARGS__, \
        .choices = TM_NAMES("tile", "feature", "part", "figure"), \
        .choice_labels = TM_NAMES(N_("a tile"), N_("a feature"), N_("a part of a tile"), N_("a figure")))
#define LASTS \
    ROW("lasts", CHOICE, lasts, N_("Lasts"), N_("If not for the game, it is a rule’s own note: not shown, and reset after each turn or tile"), \
        .usual = "game", .choices = TM_NAMES("game", "turn", "tile"), .choice_labels = TM_NAMES(N_("the game"), N_("a turn"), N_("a tile")))
#define WHAT \
    ROW("what", CHOICE, what, N_("What"), N_("The kind of thing"), .required = TRUE, .filter = TRUE, \
        .choices = TM_NAMES("tiles", "features", "parts", "figures", "players"), \
        .choice_labels = TM_NAMES(N_("tile"), N_("feature"), N_("part of a tile"), N_("figure"), N_("player")))
#define PICK(as_usual) \
    ROW("pick", CHOICE, pick, N_("How many"), N_("All of them, or those that the player picks. With “in-turn” the players pick one each until all have passed"), .usual = (as_usual), \
        .filter = TRUE, .choices = TM_NAMES("all", "one", "optional", "any", "in-turn"), \
        .choice_labels = TM_NAMES(N_("every"), N_("one"), N_("up to one"), N_("any number of"), N_("in turn, any number of")))

/* The one way to select things. */
#define SELECTION(usual_place) \
    ROW("whose", CHOICE, whose, N_("Whose"), N_("Whose figures they are, or stand there"), .usual = "any", .filter = TRUE, \
        .choices = TM_NAMES("any", "own", "others"), \
        .choice_labels = TM_NAMES(N_("of anyone"), N_("of their own"), N_("of another player"))), \
    ON(), SYMBOL, \
    ROW("from", NAME, from, N_("Where"), N_("A place, an area or another selection"), .usual = (usual_place), \
        .names = TM_NAME_PLACE, .filter = TRUE), \
    ROW("of", NAME, of, N_("Seen from"), N_("What that place is measured from"), .names = TM_NAME_PLACE, .filter = TRUE, \
        .blank = N_("here"), .phrase = N_("as seen from {1}")), \
    ROW("side", CHOICE, side, N_("Across the side"), N_("Only across this side, as the tile is drawn in its set"), \
        .filter = TRUE, .choices = TM_NAMES("N", "E", "S", "W"), .only = TM_NAMES("from", "next"), \
        .choice_labels = TM_NAMES(N_("north"), N_("east"), N_("south"), N_("west")), .phrase = N_("to the {1}")), \
    ROW("until", NAME, until, N_("Up to"), N_("A part with this symbol ends the stretch, and is a stretch of its own"), \
        .names = TM_NAME_SYMBOL, .filter = TRUE, .only = TM_NAMES("from", "stretch"), .phrase = N_("up to {1}")), \
    FLAG("turns", turns, "no", N_("Turns with the tile"), N_("Whether it turns as the tile in its middle does"), .filter = TRUE, \
         .only = TM_NAMES("from", "row", "column", "north-east", "south-east", "south-west", "north-west")), \
    ROW("where", FORMULA, where, N_("For which"), N_("A formula that must hold for each"), .filter = TRUE, \
        .blank = N_("always"), .phrase = N_("where {1}"))

#define PAY(...) \
    ROW("completed", FORMULA, completed, N_("Pays when completed"), N_("A formula, such as tiles + 2 * count(deer)"), __VA_ARGS__), \
    ROW("final", FORMULA, final, N_("Pays at the end"), N_("A formula for one that is incomplete, such as tiles"), __VA_ARGS__)
#define AREA(...) \
    ROW("area", NAME, area, N_("Its area"), N_("The cells that complete it when all hold a tile"), .names = TM_NAME_PLACE, __VA_ARGS__)
#define CHANGE(attribute, short_label, long_help, words, ...) \
    ROW(attribute, FORMULA, amount, short_label, long_help, .alternative = TRUE, .phrase = (words), __VA_ARGS__)

#define COMPONENT(at_most) TM_NO_CHILDREN, TM_GROUP_COMPONENT, .most = (at_most)
#define RULE(inside) inside, TM_GROUP_RULE, .most = TM_MAX_DECLARED_RULES
#define DOES(inside) inside, TM_GROUP_EFFECT, .most = TM_MAX_EFFECTS
#define SIMPLY DOES(TM_NO_CHILDREN)

const TmRuleElement tm_rule_grammar[TM_N_CLAUSE_KINDS + 1] = {
    {"terrain", N_("Terrain"), N_("A new kind of edge and feature, or new rules for a built-in one"),
     TM_ATTRIBUTES(ID,
         {TM_ROW("letter", LETTER, .label = N_("Edge letter"), .help = N_("Its letter in a tile’s edges"), .only = TM_NAMES("shape", "path", "area"))},
         ROW("shape", CHOICE, shape, N_("Shape"), N_("Whether it runs like a road, spreads like a city, stands like a monastery, or is a spot that is never completed"),
             .usual = "area", .choices = TM_NAMES("path", "area", "building", "landmark"),
             .choice_labels = TM_NAMES(N_("Path"), N_("Area"), N_("Building"), N_("Landmark"))),
         ROW("icon", ICON, icon, N_("Icon"), N_("An icon from the built-in collection"), .only = TM_NAMES("shape", "building", "landmark")),
         ROW("like", NAME, like, N_("Like"), N_("It takes the figures of this terrain. Beside such a building, it is a second way to hold that"),
             .names = TM_NAME_TERRAIN, .only = TM_NAMES("shape", "landmark")),
         {TM_ROW("color", COLOR, .label = N_("Colour"), .help = N_("Its colour, such as #4f8a4b"))},
         ROW("pattern", CHOICE, pattern, N_("Pattern"), N_("What is drawn on it"), .usual = "plain", .choices = tm_pattern_names,
             .choice_labels = TM_NAMES(N_("Plain"), N_("Trees"), N_("Water"), N_("Rocks"), N_("Crops"), N_("Marsh"), N_("Sand"), N_("Paving"), N_("Rails"))),
         ROW("picture", PICTURE, picture, N_("Picture"), N_("Your own picture, in the set’s folder")),
         ROW("claim", NAMES, claim, N_("Claimed by"), N_("The figures that may claim it, or “none”"), .names = TM_NAME_FIGURE,
             .choices = TM_NAMES("none", "nobody")),
         AREA(.only = TM_NAMES("shape", "building"), .blank = N_("around it")), PAY(), TEXT),
     COMPONENT(TM_MAX_DECLARED_TERRAINS), .starter = "id=\"@\" shape=\"area\" pattern=\"trees\" completed=\"tiles\" final=\"tiles\"/>"},
    {"symbol", N_("Symbol"), N_("A sign on tiles, for formulas to count"),
     TM_ATTRIBUTES(ID, PLURAL, LOOK, FLAG("badge", has_badge, "no", N_("On a badge"), N_("Whether it is drawn on a round badge")),
         ROW("points", CHOICE, bearing, N_("Points to"), N_("The top of its picture points this way, and turns with the tile"),
             .blank = N_("always upright"), .choices = TM_NAMES("N", "NE", "E", "SE", "S", "SW", "W", "NW"),
             .choice_labels = TM_NAMES(N_("north"), N_("north-east"), N_("east"), N_("south-east"), N_("south"), N_("south-west"), N_("west"), N_("north-west")))),
     COMPONENT(TM_MAX_DECLARED_RULES), .starter = "id=\"@\" icon=\"star\"/>"},
    {"token", N_("Token"), N_("Something that players collect, or that lies on the board"),
     TM_ATTRIBUTES(ID, PLURAL, LOOK, LIES(.blank = N_("nothing")),
         ROW("count", NUMBER, count, N_("Count"), N_("How many there are in all; 0 for as many as are needed"), .usual = "0", .max = 999),
         ROW("start", NUMBER, start, N_("At the start"), N_("How many each player starts with"), .usual = "0", .max = 999),
         FLAG("owned", is_owned, "no", N_("In players’ colours"), N_("Whether it comes from the player’s own, and stays theirs on the board"),
              .only = TM_NAMES("lies", "tile", "feature", "part")),
         FLAG("links", links, "no", N_("Links"), N_("Whether two of them join their parts into one feature"), .only = TM_NAMES("lies", "part")),
         ROW("mouth", NAME, symbol, N_("Open until linked"), N_("A part with this symbol stays open until it is linked"),
             .names = TM_NAME_SYMBOL, .only = TM_NAMES("links", "yes")), LASTS),
     COMPONENT(TM_MAX_DECLARED_TOKENS), .starter = "id=\"@\" icon=\"coin\"/>"},
    {"option", N_("Option"), N_("A number that a scenario or a simulation may change"),
     TM_ATTRIBUTES(ID,
         ROW("value", NUMBER, value, N_("Usual value"), N_("The number, unless a scenario changes it"), .usual = "0", ANY_NUMBER, .only = TM_NAMES("choices", "")),
         ROW("min", NUMBER, min, N_("Least"), N_("The smallest number allowed"), .usual = "0", ANY_NUMBER, .only = TM_NAMES("choices", "")),
         ROW("max", NUMBER, max, N_("Most"), N_("The largest number allowed"), .usual = "99", ANY_NUMBER, .only = TM_NAMES("choices", "")),
         ROW("choices", WORDS, choices, N_("Keywords"), N_("Words to choose from in place of a number. The first is the usual one, and counts as 0")),
         ROW("text", PROSE, text, N_("In your words"), N_("What the option changes, and what each keyword means"))),
     COMPONENT(TM_MAX_DECLARED_RULES), .starter = "id=\"@\" value=\"1\"/>"},
    {"figure", N_("Figure"), N_("A new kind of follower, or another figure that each player has"),
     TM_ATTRIBUTES(ID, PLURAL,
         ROW("count", NUMBER, count, N_("Count"), N_("How many each player has"), .usual = "1", .max = 99),
         FLAG("follower", is_follower, "yes", N_("Is a follower"), N_("Whether it claims its feature. If not, it may stand where others do")),
         ROW("strength", NUMBER, strength, N_("Strength"), N_("How many followers it counts as"), .usual = "1", .max = 99, .only = TM_NAMES("follower", "yes")),
         ROW("on", NAMES, on, N_("Stands on"), N_("The terrains that it may stand on"), .names = TM_NAME_TERRAIN, .blank = N_("any feature")),
         FLAG("corner", on_corner, "no", N_("On a corner"), N_("Whether it stands where the fields of four tiles meet"), .only = TM_NAMES("follower", "no")),
         FLAG("second", is_second, "no", N_("As a second figure"), N_("Whether it may also be deployed after the turn’s action")),
         FLAG("stays", stays, "no", N_("Stays after scoring"), N_("Whether it stays when its feature is scored, for a rule to move it")),
         FLAG("exposed", is_exposed, "no", N_("Can be taken away"), N_("Whether a dragon may take it, although it stays after scoring"),
              .only = TM_NAMES("follower", "no")),
         AREA(.only = TM_NAMES("follower", "no")), PAY(.only = TM_NAMES("follower", "no")), TEXT),
     COMPONENT(TM_MAX_DECLARED_FIGURES), .starter = "id=\"@\"/>"},
    {"neutral", N_("Neutral figure"), N_("A figure that belongs to nobody. Rules move it about the board"),
     TM_ATTRIBUTES(ID, LOOK, LIES(.usual = "tile")),
     COMPONENT(TM_MAX_DECLARED_TOKENS), .starter = "id=\"@\" icon=\"flag\"/>"},
    {"title", N_("Title"), N_("Something that one player holds, until another takes it over"),
     TM_ATTRIBUTES(ID, LOOK),
     COMPONENT(TM_MAX_DECLARED_TOKENS), .starter = "id=\"@\" icon=\"crown\"/>"},
    {"counter", N_("Counter"), N_("A number that rules remember"),
     TM_ATTRIBUTES(ID, LOOK,
         ROW("per", CHOICE, what, N_("One for"), N_("What has a number of its own"), .usual = "game",
             .choices = TM_NAMES("tile", "feature", "part", "figure", "player", "game"),
             .choice_labels = TM_NAMES(N_("each tile"), N_("each feature"), N_("each part of a tile"), N_("each figure"), N_("each player"), N_("the game"))),
         ROW("start", NUMBER, start, N_("At the start"), N_("The number that it starts at"), .usual = "0", ANY_NUMBER, .only = TM_NAMES("per", "player", "game")), LASTS),
     COMPONENT(TM_MAX_DECLARED_TOKENS), .starter = "id=\"@\"/>"},
    {"die", N_("Die"), N_("A number by chance"),
     TM_ATTRIBUTES(ID, ROW("faces", WORDS, choices, N_("Faces"), N_("The number on each face"), .usual = "1 2 3 4 5 6")),
     COMPONENT(TM_MAX_DECLARED_TOKENS), .starter = "id=\"@\"/>"},
    {"deck", N_("Deck or bag"), N_("Cards or tokens that are drawn blind"),
     TM_ATTRIBUTES(ID, LOOK,
         ROW("refills", CHOICE, refills, N_("Refills"), N_("Whether the discards come back when it runs out: shuffled, or in the order drawn"),
             .usual = "no", .choices = TM_NAMES("no", "yes", "in-order"), .choice_labels = TM_NAMES(N_("No"), N_("Shuffled"), N_("In the order drawn"))),
         FLAG("secret", is_secret, "no", N_("Secret"), N_("Whether players hide the cards that they keep"))),
     TM_NAMES("card"), TM_GROUP_COMPONENT, .most = TM_MAX_DECLARED_TOKENS, .starter = "id=\"@\">\n  <card id=\"@-a\" count=\"5\" value=\"1\"/>\n</deck>"},
    {"hand", N_("Hand of tiles"), N_("Tiles that players hold and may play in place of drawing, or that are set aside"),
     TM_ATTRIBUTES(ID, LOOK,
         FLAG("owned", is_owned, "yes", N_("One for each player"), N_("If not, its tiles are out of the game")),
         FLAG("compulsory", is_compulsory, "no", N_("Compulsory"), N_("Whether a player who holds tiles must play one"), .only = TM_NAMES("owned", "yes"))),
     COMPONENT(TM_MAX_DECLARED_TOKENS), .starter = "id=\"@\"/>"},
    {"area", N_("Area"), N_("Cells about a tile or a corner, painted on a small grid"),
     TM_ATTRIBUTES(ID,
         ROW("cells", AREA, cells, N_("Cells"), N_("A square of # and . in rows. Its middle is the tile, or the corner"), .required = TRUE),
         FLAG("turns", turns, "no", N_("Turns with the tile"), N_("Whether it turns as the tile in its middle does")),
         ROW("reach", FORMULA, amount, N_("Reach"), N_("Each cell goes on as a line, for so many steps"), .usual = "1", .is_number = TRUE),
         FLAG("gaps", crosses_gaps, "yes", N_("Crosses gaps"), N_("Whether a line goes on past an empty cell")),
         FLAG("jumps", jumps, "no", N_("Only the end"), N_("Whether just the last cell of each line belongs to it"))),
     TM_NO_CHILDREN, TM_GROUP_SELECTION, .most = TM_MAX_DECLARED_RULES, .starter = "id=\"@\" cells=\"..... ..#.. .###. ..#.. .....\"/>"},
    {"select", N_("Selection"), N_("Tiles, features, figures or players, for formulas and effects to name"),
     TM_ATTRIBUTES(ID, PLURAL, WHAT, FIGURES(), SELECTION("anywhere"), REASON, ASK("reason")),
     TM_NO_CHILDREN, TM_GROUP_SELECTION, N_("Every {selection}."), .most = TM_MAX_DECLARED_RULES, .starter = "id=\"@\" what=\"tiles\" from=\"around\"/>"},
    {"card", N_("Card"), N_("One kind of card in a deck"),
     TM_ATTRIBUTES(ID, PLURAL,
         ROW("count", NUMBER, count, N_("Count"), N_("How many copies there are"), .usual = "1", .min = 1, .max = 99),
         ROW("value", NUMBER, value, N_("Value"), N_("Its number, for the formula result()"), .usual = "0", ANY_NUMBER),
         ROW("token", NAME, name, N_("Is the token"), N_("The card is this token. When drawn it goes on what the rule is about, or to the player; it is in the bag whenever it is nowhere else"),
             .names = TM_NAME_TOKEN, .blank = N_("nothing"))),
     TM_NO_CHILDREN, .most = TM_MAX_CARDS, .starter = "id=\"@\"/>"},
    {"require", N_("Another set’s rule"), N_("Brings rules of a built-in set along, without its tiles"),
     TM_ATTRIBUTES(
         ROW("tileset", TEXT, name, N_("Tile set"), N_("The id of a built-in set"), .required = TRUE),
         ROW("rules", WORDS, choices, N_("Rules"), N_("Which of its rules"), .blank = N_("all"))),
     RULE(TM_NO_CHILDREN), .sentence = N_("It brings along these rules of {tileset}: {rules}."), .starter = "tileset=\"inns-cathedrals\" rules=\"inn\"/>"},

    {"value", N_("Value"), N_("A change to what a feature is worth"),
     TM_ATTRIBUTES(ID, ON(), IF,
         CHANGE("each", N_("More for each"), N_("So much more for each tile, pennant or city counted"), N_("each thing that it counts pays {1} more"), .is_number = TRUE),
         CHANGE("add", N_("Add"), N_("So much more, before any multiplying"), N_("add {1}")),
         CHANGE("times", N_("Multiply by"), N_("Multiplies all so far"), N_("multiply its points by {1}"), .is_number = TRUE),
         CHANGE("total", N_("Replace with"), N_("This instead of all so far"), N_("it pays {1} instead")),
         CHANGE("bonus", N_("Bonus"), N_("So much more, after everything else"), N_("add a bonus of {1}")), TEXT, SAY),
     RULE(TM_NO_CHILDREN), .sentence = N_("When {on} is scored, {change}[ if {if}]."), .starter = "id=\"@\" on=\"road\" add=\"1\"/>"},
    {"trigger", N_("Trigger"), N_("Something that happens at a moment of the game"),
     TM_ATTRIBUTES(ID,
         ROW("when", CHOICE, when, N_("When"), N_("The moment at which it happens"), .required = TRUE, .choices = tm_moment_names,
             .choice_labels = TM_NAMES(N_("At the start of the game"), N_("At the start of a turn"), N_("When a tile is drawn"),
                 N_("When a tile is placed"), N_("When a feature is extended"), N_("When a figure is deployed"),
                                       N_("After the turn’s action"), N_("Before the turn’s scoring"), N_("When a feature is completed"),
                 N_("When a feature is scored"), N_("As soon as a completed feature has paid"), N_("When a figure goes home"), N_("When a player’s score changes in play"), N_("After a completed feature has paid"), N_("After the turn’s scoring"),
                                       N_("At the end of a turn"), N_("Whenever the board has changed"), N_("After the last turn"),
                 N_("Before the final scoring"), N_("At the end of the game")),
             .choice_phrases = ((const char *const[TM_N_MOMENTS]){
                 [TM_WHEN_DRAWN] = N_("When a tile[ with {symbol}] is drawn"), [TM_WHEN_PLACED] = N_("When a tile[ with {symbol}] is placed"),
                 [TM_WHEN_EXTENDED] = N_("When {on}[ with {symbol}] is extended"), [TM_WHEN_DEPLOYED] = N_("When {figure} is deployed[ on {on}]"),
                 [TM_WHEN_COMPLETED] = N_("When {on}[ with {symbol}] is completed"), [TM_WHEN_SCORED] = N_("When {on}[ with {symbol}] is scored"),
                 [TM_WHEN_RETURNED] = N_("When {figure} goes home[ from {on}]"), [TM_WHEN_AFTER_SCORING] = N_("After {on}[ with {symbol}] has paid"),
                 [TM_WHEN_AFTER_ACTION] = N_("After the action of a turn[ that placed {symbol}]"),
                 [TM_WHEN_BEFORE_SCORING] = N_("Before the scoring of a turn[ that placed {symbol}]"),
                 [TM_WHEN_SCORING_OVER] = N_("After the scoring of a turn[ that placed {symbol}]"),
                 [TM_WHEN_PAID] = N_("As soon as {on}[ with {symbol}] has paid"),
                 [TM_WHEN_CHANGED] = N_("Whenever the board has changed, at {on}[ with {symbol}]"),
                 [TM_WHEN_TURN_END] = N_("At the end of a turn[ that placed {symbol}]")})),
         ON(.only = TM_NAMES("when", "extended", "deployed", "completed", "scored", "paid", "returned", "after-scoring", "board-changed")),
         FIGURES(.only = TM_NAMES("when", "deployed", "returned")),
         ROW("symbol", NAME, symbol, N_("Symbol"), N_("Only those with this symbol"), .names = TM_NAME_SYMBOL, .filter = TRUE,
             .blank = N_("any symbol or none"), .phrase = N_("with {1}"),
             .only = TM_NAMES("when", "drawn", "placed", "extended", "after-action", "before-scoring", "completed", "scored", "paid",
                              "after-scoring", "scoring-over", "turn-end", "board-changed")),
         FOR(.blank = N_("the moment’s usual players")), IF, TEXT, SAY_IT),
     RULE(effects), .sentence = N_("{when}[, if {if}], {for} must {children}."), .starter = "id=\"@\" when=\"completed\">\n  <points amount=\"1\"/>\n</trigger>"},
    {"action", N_("Action"), N_("Something that the active player may do, once in a turn"),
     TM_ATTRIBUTES(ID,
         ROW("when", CHOICE, when, N_("When"), N_("The moment at which it may be taken"), .usual = "instead-of-deploying",
             .choices = TM_NAMES("instead-of-deploying", "turn-start", "drawn", "placed", "deployed", "scoring-over", "turn-end"),
             .choice_labels = TM_NAMES(N_("Instead of deploying"), N_("At the start of a turn"), N_("After drawing"), N_("Before deploying"),
                 N_("After deploying"), N_("After the turn’s scoring"), N_("At the end of a turn"))),
         ROW("symbol", NAME, symbol, N_("Symbol"), N_("Only if the turn’s tile has this symbol"), .names = TM_NAME_SYMBOL,
             .blank = N_("any symbol or none"), .only = TM_NAMES("when", "instead-of-deploying", "drawn", "placed", "deployed", "scoring-over", "turn-end")),
         IF,
         ROW("cost", FORMULA, amount, N_("Cost"), N_("The points that it costs, or the tokens"), .blank = N_("nothing")),
         ROW("token", NAME, name, N_("Paid in"), N_("The token that it costs, of which the player must have enough"), .names = TM_NAME_TOKEN, .blank = N_("points")),
         FLAG("deploys", takes_follower, "no", N_("With a follower"), N_("Whether the player names a follower of their supply, which its <deploy> puts down"),
              .only = TM_NAMES("when", "instead-of-deploying")),
         TEXT, SAY_IT),
     RULE(effects), .sentence = N_("{when}[, on a tile with {symbol}][, if {if}], the active player may[ pay {cost} {token} to] {children}."),
     .starter = "id=\"@\">\n  <points amount=\"1\"/>\n</action>"},
    {"leave-out", N_("Tiles left out"), N_("Tiles that stay in the box, of this set or of another"),
     TM_ATTRIBUTES(ID, ROW("tiles", WORDS, choices, N_("Tiles"), N_("Their full names, such as base/A"), .required = TRUE), IF, TEXT),
     RULE(TM_NO_CHILDREN), .sentence = N_("These tiles stay in the box[ if {if}]: {tiles}."), .starter = "id=\"@\" tiles=\"base/X\"/>"},
    {"domain", N_("Domain"), N_("The tiles on which gold, little buildings and the like count for a feature"),
     TM_ATTRIBUTES(ID, ON(), SYMBOL,
         ROW("tiles", NAME, from, N_("Tiles"), N_("A place, an area or another selection"), .required = TRUE, .names = TM_NAME_PLACE), IF, TEXT),
     RULE(TM_NO_CHILDREN), .sentence = N_("The domain of {on}[ with {symbol}] is {selection}[, if {if}]."), .starter = "id=\"@\" on=\"monastery\" tiles=\"cross\"/>"},
    {"forbid", N_("Ban"), N_("Something that may not happen"),
     TM_ATTRIBUTES(ID,
         ROW("what", CHOICE, ban, N_("What"), N_("What is forbidden. A placement is judged with the tile in place"), .required = TRUE,
             .choices = TM_NAMES("placing", "deploying", "scoring", "symbols", "removing", "entering", "picking"),
             .choice_labels = TM_NAMES(N_("A tile may not be placed"), N_("A figure may not be deployed"), N_("A feature is not scored yet"), N_("Symbols have no effect"),
                                       N_("A figure may not be taken away"), N_("Nothing may walk onto a tile"), N_("Something may not be picked")),
             .choice_phrases = TM_NAMES(N_("A tile[ with {symbol}] may not be placed"), N_("Nobody may put {figure} on {on}[ with {symbol}][ {how}]"),
                 N_("Though closed, {on}[ with {symbol}] counts as unfinished"), N_("Symbols[ other than {spares}] have no effect on {on}[ with {symbol}]"),
                                        N_("No dragon, tower, flea or rule takes {figure} from {on}[ with {symbol}]"),
                                        N_("No dragon, flea or neutral figure enters a tile[ with {symbol}]"),
                 N_("For the rule “{rule}”, a thing[ with {symbol}] may not be picked"))),
         ON(.only = TM_NAMES("what", "deploying", "scoring", "symbols", "removing")), FIGURES(.only = TM_NAMES("what", "deploying", "removing", "picking")), SYMBOL,
         ROW("how", CHOICE, how, N_("How"), N_("The way in which the figure would come"),
             .only = TM_NAMES("what", "deploying"), .blank = N_("from the supply, or by a move"), .choices = TM_NAMES("supply", "move", "any"),
             .choice_labels = TM_NAMES(N_("by taking it from the supply"), N_("by moving it"), N_("in any way at all"))),
         ROW("spares", NAMES, spared, N_("Except"), N_("The symbols that keep their effect"), .names = TM_NAME_SYMBOL, .only = TM_NAMES("what", "symbols")),
         ROW("rule", TEXT, name, N_("Rule"), N_("The id of the rule that asks for the pick"), .only = TM_NAMES("what", "picking")),
         IF, REASON, TEXT),
     RULE(TM_NO_CHILDREN), .sentence = N_("{what}[ if {if}]."), .starter = "id=\"@\" what=\"deploying\" on=\"field\"/>"},
    {"majority", N_("Majority"), N_("A change to who scores a feature"),
     TM_ATTRIBUTES(ID, ON(), SYMBOL, IF,
         CHANGE("strength", N_("More strength"), N_("So much more for each player with a follower there"), N_("each player’s strength there grows by {1}"), .is_number = TRUE),
         CHANGE("tiebreak", N_("Break a tie by"), N_("Of the players who tie, those for whom this is highest win"), N_("a tie goes to those with the highest of this: {1}"), .is_number = TRUE),
         CHANGE("wins", N_("Also scores"), N_("A player with a follower there scores too, if this is not 0"), N_("every player there scores for whom this is not 0: {1}"), .is_number = TRUE),
         TEXT, SAY_IT),
     RULE(TM_NO_CHILDREN), .sentence = N_("When {on}[ with {symbol}] is scored, {change}[ if {if}]."),
     .starter = "id=\"@\" tiebreak=\"own\"/>"},
    {"estimate", N_("Advice for bots"), N_("Points that a player may expect, and that the final scoring would not yet show"),
     TM_ATTRIBUTES(ID, ROW("worth", FORMULA, amount, N_("Points"), N_("A number or a formula"), .required = TRUE, .is_number = TRUE), IF, TEXT),
     RULE(TM_NO_CHILDREN), .sentence = N_("Bots count on these further points[ if {if}]: {worth}."), .starter = "id=\"@\" worth=\"supply(follower)\"/>"},
    {"share", N_("Shared feature"), N_("Lets a follower be deployed on a feature that is already held"),
     TM_ATTRIBUTES(ID, ON(), FIGURES(), SYMBOL, IF, REASON, TEXT),
     RULE(TM_NO_CHILDREN), .sentence = N_("A player may put {figure} on {on}[ with {symbol}] that is already held[, if {if}]."), .starter = "id=\"@\" on=\"road\"/>"},

    {"points", N_("Give points"), N_("The player gains or loses points"),
     TM_ATTRIBUTES(ROW("amount", FORMULA, amount, N_("Points"), N_("A number or a formula"), .required = TRUE), FOR_PLAYER, EFFECT),
     SIMPLY, .sentence = N_("score {amount}"), .starter = "amount=\"1\"/>"},
    {"give", N_("Give tokens"), N_("The player gains or loses tokens"),
     TM_ATTRIBUTES(NAMED("token", TOKEN, N_("Token")), AMOUNT, FOR_PLAYER, EFFECT),
     SIMPLY, .sentence = N_("take {amount} {token}"), .starter = "token=\"$token$\"/>"},
    {"return", N_("Send figures home"), N_("Figures go back to their supply, unscored"),
     TM_ATTRIBUTES(PICK("all"), FIGURES(), SELECTION("feature"),
         FLAG("for-good", for_good, "no", N_("For good"), N_("Whether they leave the game instead")),
         FLAG("captive", is_captive, "no", N_("As prisoners"), N_("Whether the active player holds other players’ followers, as with the Tower"),
              .only = TM_NAMES("for-good", "no")), EFFECT),
     SIMPLY, .sentence = N_("send home {selection}"), .starter = "from=\"around\" pick=\"one\"/>"},
    {"extra-turn", N_("Grant a turn"), N_("The active player takes another turn"),
     TM_ATTRIBUTES(FLAG("again", again, "no", N_("Even after one"), N_("Whether an extra turn can earn another")), EFFECT),
     SIMPLY, .sentence = N_("play another turn"), .starter = "/>"},
    {"choice", N_("Offer a choice"), N_("The player chooses one of several branches"),
     TM_ATTRIBUTES(IF), DOES(TM_NAMES("branch")), .sentence = N_("choose {children}"),
     .starter = ">\n  <branch>\n    <points amount=\"1\"/>\n  </branch>\n  <branch/>\n</choice>"},
    {"for-each", N_("Go through things"), N_("The effects inside happen for each thing selected, which is then “it”"),
     TM_ATTRIBUTES(PICK("all"), WHAT, FIGURES(), SELECTION("anywhere"), IF),
     DOES(effects), .sentence = N_("look at {selection}, and there {children}"), .starter = "what=\"tiles\" from=\"around\">\n  <points amount=\"1\"/>\n</for-each>"},
    {"score", N_("Score features now"), N_("They pay as at the end of the game, unless they are completed"),
     TM_ATTRIBUTES(PICK("all"), FIGURES(), SELECTION("feature"),
         FLAG("stay", stays, "no", N_("Figures stay"), N_("Whether the figures stay where they are")),
         FLAG("alone", is_alone, "no", N_("Only those figures"), N_("Whether just the figures selected score and leave, majority or not")), EFFECT),
     SIMPLY, .sentence = N_("have {selection} scored now"), .starter = "from=\"anywhere\" whose=\"own\" pick=\"one\"/>"},
    {"put", N_("Put tokens down"), N_("Tokens go on the board"),
     TM_ATTRIBUTES(NAMED("token", TOKEN, N_("Token")), AMOUNT, PICK("all"), FIGURES(), SELECTION("tile"), EFFECT),
     SIMPLY, .sentence = N_("put {amount} {token} on {selection}"), .starter = "token=\"$token$\"/>"},
    {"take", N_("Pick tokens up"), N_("The player takes tokens from the board"),
     TM_ATTRIBUTES(NAMED("token", TOKEN, N_("Token")),
         ROW("amount", FORMULA, amount, N_("How many"), N_("A number or a formula"), .blank = N_("all")),
         PICK("all"), FIGURES(), SELECTION("feature"),
         FLAG("keep", keeps, "yes", N_("Keep"), N_("Whether the player keeps what is taken")), EFFECT),
     SIMPLY, .sentence = N_("take {amount} {token} from {selection}"), .starter = "token=\"$token$\"/>"},
    {"send", N_("Move a neutral figure"), N_("It goes to the thing selected"),
     TM_ATTRIBUTES(NAMED("neutral", NEUTRAL, N_("Neutral figure")), PICK("all"), FIGURES(), SELECTION("tile"), EFFECT),
     SIMPLY, .sentence = N_("move the {neutral} to {selection}"), .starter = "neutral=\"$neutral$\"/>"},
    {"deploy", N_("Deploy a figure"), N_("From the player’s supply to a part of a tile, held or not"),
     TM_ATTRIBUTES(ROW("figure", NAME, name, N_("Figure"), N_("The kind of figure; with “any”, the player picks a follower"), .usual = "follower", .names = TM_NAME_FIGURE,
             .choices = TM_NAMES("any")),
         PICK("one"), SELECTION("tile"), EFFECT, ASK("say")),
     SIMPLY, .sentence = N_("put {figure} on {selection}"), .starter = "from=\"around\" where=\"not followers and not completed\"/>"},
    {"move", N_("Move the figure"), N_("The figure that is “it”, or one that the player picks, goes to a part of a tile"),
     TM_ATTRIBUTES(
         ROW("who", NAME, who, N_("Who moves"), N_("A selection of figures, of which the player picks one"), .names = TM_NAME_PLACE, .blank = N_("it")),
         ROW("answer", WORDS, choices, N_("Written as"), N_("The word with which a scenario writes that move"), .follows = "who"),
         PICK("one"), SELECTION("anywhere"), ASK("who"), EFFECT),
     SIMPLY, .sentence = N_("move {who} to {selection}"), .starter = "from=\"around\" where=\"not followers and not completed\"/>"},
    {"set", N_("Change a counter"), N_("That of the game, of the player, or of what the rule is about"),
     TM_ATTRIBUTES(NAMED("counter", COUNTER, N_("Counter")),
         CHANGE("to", N_("Set to"), N_("Its new number"), N_("to {1}"), .is_number = TRUE),
         CHANGE("by", N_("Change by"), N_("So much more, or less"), N_("by {1}")), EFFECT),
     SIMPLY, .sentence = N_("change the counter “{counter}” {change}"), .starter = "counter=\"$counter$\" by=\"1\"/>"},
    {"award", N_("Hand over a title"), N_("The player takes it from whoever had it"),
     TM_ATTRIBUTES(NAMED("title", TITLE, N_("Title")),
         FLAG("keep", keeps, "yes", N_("Keep"), N_("Whether the player keeps what is taken")), EFFECT),
     SIMPLY, .sentence = N_("take the {title}"), .starter = "title=\"$title$\"/>"},
    {"roll", N_("Roll a die"), N_("The formula result() then gives its number"),
     TM_ATTRIBUTES(NAMED("die", DIE, N_("Die")), IF), SIMPLY, .sentence = N_("roll the {die}"), .starter = "die=\"$die$\"/>"},
    {"draw", N_("Draw a card"), N_("The formula result() then gives its value"),
     TM_ATTRIBUTES(NAMED("deck", DECK, N_("Deck or bag")),
         FLAG("keep", keeps, "yes", N_("Keep"), N_("Whether the player keeps what is taken")), IF),
     SIMPLY, .sentence = N_("draw from the {deck}"), .starter = "deck=\"$deck$\"/>"},
    {"discard", N_("Discard a card"), N_("From the player’s hand. A branch or an action that starts so needs the card"),
     TM_ATTRIBUTES(NAMED("card", CARD, N_("Card")), EFFECT), SIMPLY, .sentence = N_("give up the {card}"), .starter = "card=\"$card$\"/>"},
    {"shuffle", N_("Shuffle a deck"), N_("Its discards go back into it"),
     TM_ATTRIBUTES(NAMED("deck", DECK, N_("Deck or bag")), EFFECT), SIMPLY, .sentence = N_("shuffle the discards back into the {deck}"), .starter = "deck=\"$deck$\"/>"},
    {"draw-tile", N_("Draw tiles aside"), N_("From the pile to a hand, or out of the game"),
     TM_ATTRIBUTES(NAMED("hand", HAND, N_("Hand of tiles")), AMOUNT, SYMBOL, IF),
     SIMPLY, .sentence = N_("draw {amount} of the tiles[ with {symbol}] for the {hand}"), .starter = "hand=\"$hand$\"/>"},
    {"repeat", N_("Repeat"), N_("The effects inside happen again, while its condition holds"),
     TM_ATTRIBUTES(ROW("times", FORMULA, amount, N_("At most"), N_("How many rounds there can be, up to 100"), .usual = "100", .is_number = TRUE), IF),
     DOES(effects), .sentence = N_("{children}, up to {times} times"), .starter = "times=\"2\">\n  <points amount=\"1\"/>\n</repeat>"},
    {"tell", N_("Say something"), N_("A step in the Lab, which changes nothing"),
     TM_ATTRIBUTES(EFFECT), SIMPLY, .sentence = N_("be told so"), .starter = "say=\"{player}\"/>"},
    {"hold", N_("Hold followers back"), N_("The followers of the feature being scored stay there, for a rule to move before the turn ends"),
     TM_ATTRIBUTES(IF), SIMPLY, .sentence = N_("keep its followers there for now"), .starter = "/>"},
    {"withdraw", N_("Take a neutral figure off"), N_("It leaves the board"),
     TM_ATTRIBUTES(NAMED("neutral", NEUTRAL, N_("Neutral figure")), EFFECT),
     SIMPLY, .sentence = N_("take the {neutral} off the board"), .starter = "neutral=\"$neutral$\"/>"},
    {"skip-turn", N_("Miss a turn"), N_("The player is passed over when their turn next comes"),
     TM_ATTRIBUTES(EFFECT), SIMPLY, .sentence = N_("miss a turn"), .starter = "/>"},
    {"branch", N_("Branch"), N_("One of the things to choose from"),
     TM_ATTRIBUTES(ROW("name", TEXT, title, N_("Name"), N_("What the player is offered")), IF),
     effects, .sentence = N_("to {children}"), .most = TM_MAX_BRANCHES, .starter = "/>"},
};

/* clang-format on */

gboolean tm_name_kind_takes(TmNameKind names, TmClauseKind kind)
{
    if (names == TM_NAME_PLACE)
        return kind == TM_CLAUSE_AREA || kind == TM_CLAUSE_SELECT || kind == TM_CLAUSE_NEUTRAL;
    if (names == TM_NAME_CHANCE)
        return kind == TM_CLAUSE_DIE || kind == TM_CLAUSE_DECK;
    if (names == TM_NAME_PIECE)
        return kind == TM_CLAUSE_TOKEN || kind == TM_CLAUSE_NEUTRAL;
    return (int)names == (int)kind;
}
