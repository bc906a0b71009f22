#include "expansions/plague/words.h"

const TmRuleEntry tm_plague_rules[] = {
    {"plague.outbreak", N_("Outbreak"),
     .text = N_("A plague source, once placed, takes the next numbered token and is an active outbreak. "
                "Tiles with fleas "
                "or active outbreaks that share edges form a region. The token divides no field.")},
    {"plague.delay", N_("The plague comes late"),
     .text = N_(
         "The sources are shuffled so that none is among the first 17 tiles drawn. A scenario may draw one "
         "earlier, with a warning."),
     .shown_with = "plague.outbreak", .options = {"plague-delay"}},
    {"plague.outbreak-turn", N_("The turn of an outbreak"),
     .text = N_("A player who draws a source spreads no flea in that turn, before or after placing it, but "
                "may still flee.")},
    {"plague.spread", N_("Spreading the plague"),
     .text = N_("From the turn after the first outbreak, the active player puts one flea on a tile beside an "
                "active flea "
                "or an active outbreak. The tile just placed will do. Fleas do not change what any feature "
                "is worth."),
     .options = {"fleas", "plague-timing"}},
    {"plague.timing", N_("When to spread"),
     .text = N_("You may spread between any two steps of your turn, once you have drawn. By the author’s "
                "later ruling, "
                "you must place your tile first."),
     .options = {"plague-timing"}},
    {"plague.once", N_("One flea a turn"), .text = N_("Only one flea spreads in a turn.")},
    {"plague.must-spread", N_("The plague must spread"),
     .text = N_("Your turn cannot end while you have not spread a flea and could, even if only your own "
                "follower would suffer.")},
    {"plague.flea-source", N_("Where the flea comes from"),
     .text = N_("The flea comes from the supply. When that is empty it is any latent flea. When there is "
                "none, and all "
                "the fleas lie in one active region, it is any of those. Otherwise nothing spreads."),
     .options = {"fleas"}},
    {"plague.not-adjacent", N_("Fleas spread by edges"),
     .text = N_("The flea goes to a tile that shares an edge with an active flea or an active outbreak. A "
                "corner is not "
                "enough, nor is a latent flea, nor the place that this flea was just lifted from.")},
    {"plague.has-flea", N_("One flea to a tile"),
     .text = N_("A tile that has a flea, active or latent, takes no other.")},
    {"plague.source-tile", N_("No flea on a source"),
     .text = N_("A source never takes a flea. Once eradicated, it is safe ground for the rest of the game.")},
    {"plague.infect", N_("Infection"),
     .text = N_("When a flea arrives, every follower on its tile returns to the supply without scoring. "
                "Barns are not affected."),
     .options = {"plague-helpers"}},
    {"plague.infested", N_("Infested tiles"),
     .text = N_(
         "No follower is deployed on an active outbreak, or ends a flight there. A barn may still be built."),
     .ruling = N_("No follower arrives on a tile with a flea or an active outbreak, by any means.")},
    {"plague.split", N_("Latent fleas"),
     .text = N_(
         "A flea whose region has no active outbreak is latent. Nothing spreads from it, but it still keeps "
         "followers off its tile and blocks their flight.")},
    {"plague.reactivate", N_("Reactivation"),
     .text = N_("Latent fleas become active as soon as their region is joined to an active outbreak.")},
    {"plague.merge", N_("Outbreaks meet"),
     .text = N_("When a region has several active outbreaks, the highest number stays and the others are "
                "eradicated. An "
                "eradicated source belongs to no region, so this may cut fleas off.")},
    {"plague.eradicate", N_("Eradication"),
     .text = N_("If a turn begins with an empty supply, no latent flea and several active outbreaks, the "
                "lowest number is "
                "eradicated. If a source is placed while all the fleas lie in one active region, that "
                "region’s outbreak "
                "is eradicated at once. An eradicated outbreak never revives."),
     .options = {"fleas"}},
    {"plague.flight", N_("Flight"),
     .text = N_("Once an outbreak has been placed, you may move one of your followers in your turn to "
                "another segment of "
                "the same road, city or field, however far, and occupied or not. It crosses no junction."),
     .options = {"plague-flight", "plague-crossing", "plague-helpers"}},
    {"plague.flight-once", N_("One flight a turn"), .text = N_("Only one follower flees in a turn.")},
    {"plague.flight-blocked", N_("Fleas block a flight"),
     .text = N_("A fleeing follower passes no tile with a flea, active or latent. It may pass over an active "
                "outbreak, "
                "but not stop there."),
     .options = {"plague-crossing"}},
    {"plague.monk", N_("No flight from a monastery"),
     .text = N_("A follower in a monastery or an abbey cannot flee.")},
    {0},
};

const TmOptionEntry tm_plague_options[] = {
    {"plague-timing",
     N_("When the flea spreads"),
     N_("How early in a turn a flea may spread. Flight is unaffected."),
     {{"any", N_("At any moment"), N_("The printed rule: before or after placing the tile.")},
      {"after-tile", N_("After the tile"),
       N_("The author’s ruling of 2021: not until the tile is placed.")}}},
    {"plague-flight",
     N_("Who may flee"),
     N_("Whether a follower needs the plague nearby to flee."),
     {{"any", N_("Any follower"), N_("Any follower may flee, wherever the plague is.")},
      {"infested", N_("Only the threatened"),
       N_("Only one whose feature has a tile with a flea or an active outbreak.")}}},
    {"plague-crossing",
     N_("Fleeing past an outbreak"),
     N_("Whether a flight may pass over an active outbreak."),
     {{"yes", N_("Allowed"), N_("As in the English rules: only fleas block the way.")},
      {"no", N_("Forbidden"), N_("As in the German rules: an active outbreak blocks it too.")}}},
    {"plague-helpers",
     N_("Pigs and builders"),
     N_("What the plague does to pigs and builders, in a game that has them."),
     {{"removed", N_("Like followers"), N_("A later ruling: fleas remove them, and they may flee.")},
      {"spared", N_("Untouched"), N_("Fleas leave them alone, and they do not flee.")}}},
    {"fleas", N_("Fleas"), .text = N_("How many fleas the game has.")},
    {"plague-delay", N_("Draws before the plague"),
     .text = N_("How many tiles are drawn before a source can turn up.")},
    {0},
};
