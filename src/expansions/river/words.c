#include "words/wording.h"

static const TmWording refusals[] = {
    {"river.order", .title = SAY("The river comes first"),
     .text = {SAY("In a real game {tile} is not drawn yet: the fork, the rest of the river and the lake come "
                  "first, in that order.")}},
    {"river.continue", .title = SAY("The river must go on"),
     .text = {SAY("The tile cannot go at {to.cell}: a river tile must continue the river.")},
     .label = N_("Not on the river")},
    {"river.u-turn", "at-once", .title = SAY("The river cannot turn back"),
     .text = {SAY(
         "The tile cannot lie so at {to.cell}: the river has just bent the same way at {blame.cells}.")},
     .label = N_("Same bend"), .mark = tm_show_blame},
    {"river.u-turn", .title = SAY("The river cannot turn back"),
     .text = {SAY(
         "The tile cannot lie so at {to.cell}: the river would have no room to go on past {blame.cells}.")},
     .label = N_("In the way"), .mark = tm_show_blame},
    {0},
};

static const TmRuleEntry rules[] = {
    {"river.order", N_("The river comes first"),
     .text = N_("The spring is the start tile. The fork is drawn first, then the other river tiles, then the "
                "lake, and only then the rest. A river tile that fits nowhere is discarded like any other."),
     .ruling = N_("River tiles do not count among the draws that keep plague sources back.")},
    {"river.continue", N_("The river goes on"),
     .text =
         N_("Each river tile must continue the river. A river edge meets only a river edge, or an abbey.")},
    {"river.u-turn", N_("No turning back"),
     .text = N_("The river may not bend the same way on two tiles in a row."), .options = {"river-bends"}},
    {"pig.herd", N_("The pig herd"),
     .text = N_("On the field with the pig herd, each city pays farmers 1 more. It pays a barn nothing more, "
                "and a second herd adds nothing."),
     .in_sums = N_("The pig herd makes each city pay 1 more.")},
    {0},
};

static const TmOptionEntry options[] = {
    {"river-bends",
     N_("The river’s bends"),
     N_("How much room the river must keep."),
     {{"no-u-turn", N_("No U-turn"), N_("The printed rule: only an immediate U-turn is barred.")},
      {"keep-room", N_("Keep room"),
       N_("As in JCloisterZone 5: no tile may lie beside the cell that it flows into next, or in the row "
          "beyond.")},
      {"keep-apart", N_("Keep branches apart"),
       N_("As in FanCloisterZone: it must keep room, and no bend may lead up to the other branch.")}}},
    {0},
};

static const char *const scenarios[] = {"expansions/river", NULL};

const TmGlossary tm_glossary_river = {
    .reference = {"river", N_("The River I and II"),
                  N_("The game starts at a spring, and the river is laid first."), rules, options, scenarios},
    .modules = (const TmModuleWords[]){{"river", N_("River")}, {"pig-herd", N_("Pig herd")}, {0}},
    .refusals = refusals,
    .symbols = (const TmSymbolWords[]){{"pig-herd", N_("Pig herd"), N_("Pig herds")}, {0}},
};
