#include "words/wording.h"

static const TmWording events[] = {
    {"church.bonus", .line = SAY("{player} scores {points} for a church"),
     .title = SAY("The church pays its crowd"),
     .text = {SAY("The church at {subject.cell} is complete, and nobody has more followers on its nine tiles "
                  "than {player}, who scores {points}.")},
     .mark = tm_show_lookout},
    {0},
};

static const TmRuleEntry rules[] = {
    {"church.bonus", N_("The church bonus"),
     .text = N_("When a church is completed, claimed or not, whoever has the most followers on its nine "
                "tiles scores 3. Tied players each do.")},
    {0},
};

static const TmOptionEntry options[] = {{0}};

static const char *const scenarios[] = {"expansions/darmstadt", "expansions/token-and-cathedral", NULL};

const TmGlossary tm_glossary_darmstadt = {
    .reference =
        {"darmstadt", N_("Darmstadt"),
         N_("Two churches that reward a crowd, and the Darmstadtium, which adds 3 to a completed city."),
         rules, options, scenarios},
    .modules = (const TmModuleWords[]){{"church", N_("Church")}, {0}},
    .events = events,
};
