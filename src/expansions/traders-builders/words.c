#include "words/wording.h"

static gboolean deploys(const TmTelling *telling, const char *type)
{
    const TmFact *to = tm_telling_find(telling, TM_ROLE_TO, TM_EXTENT_FIGURE);
    return to && to->at.kind == tm_ruleset_find_figure(tm_game_rules(telling->game), type);
}

static gboolean is_builder(const TmTelling *telling)
{
    return deploys(telling, "builder");
}

static gboolean is_pig(const TmTelling *telling)
{
    return deploys(telling, "pig");
}

static const TmWording events[] = {
    {"deploy.figure", .when = is_builder, .line = SAY("Deploys {to.kind}"),
     .title = SAY("{player} sets the builder to work"),
     .text = {SAY(
         "{to.figure} joins a follower on {subject.feature} at {to.cell}. It adds no strength, but a "
         "tile that extends the feature now earns a second tile.")},
     .mark = tm_show_deployment},
    {"deploy.figure", .when = is_pig, .line = SAY("Deploys {to.kind}"),
     .title = SAY("{player} brings the pig"),
     .text = {SAY("{to.figure} joins a farmer in the field at {to.cell}. It adds no strength, but each city "
                  "pays its owner 1 more.")},
     .mark = tm_show_deployment},
    {"turn.begin", "second-tile", .title = SAY("The second tile"),
     .text = {SAY("The builder lets {player} play one more tile in this turn.")}},
    {"builder.second-tile", .line = SAY("Earns a second tile"), .title = SAY("The builder is at work"),
     .text = {SAY("The tile extends {subject.feature} where {present.figure} stands, so {player} gets a "
                  "second tile.")},
     .label = N_("Second tile"), .mark = tm_show_subject},
    {"pig.alone", .title = SAY("The pig goes home"),
     .text = {SAY("{player} has no farmer left on the field, so {removed.figure} returns.")},
     .label = N_("Returns"), .mark = tm_show_removal},
    {"builder.alone", .title = SAY("The builder goes home"),
     .text = {SAY("{player} has no follower left on {subject.feature}, so {removed.figure} returns.")},
     .label = N_("Returns"), .mark = tm_show_removal},
    {0},
};

static const TmWording refusals[] = {
    {"pig.field-only", .title = SAY("The pig needs a field"),
     .text = {SAY("{to.figure} cannot go on {to.feature}: a pig goes only on a field.")},
     .label = N_("Not a field")},
    {"pig.farmer", .title = SAY("The pig needs a farmer"),
     .text = {SAY("{player} has no farmer on the field at {to.cell} for the pig to join.")},
     .label = N_("No own farmer"), .mark = tm_show_refused_feature},
    {"builder.road-or-city", .title = SAY("The builder needs a road or city"),
     .text = {SAY("{to.figure} cannot go on {to.feature}: a builder goes only on a road or in a city.")},
     .label = N_("No road or city")},
    {"builder.follower", .title = SAY("The builder needs a follower"),
     .text = {SAY("{player} has no follower on {to.feature} at {to.cell} for the builder to join.")},
     .label = N_("No own follower"), .mark = tm_show_refused_feature},
    {0},
};

static const TmFigureWords figures[] = {
    {"pig", NULL, N_("Pig"), N_("a pig"), N_("{player}’s pig"),
     .several = SAY_N(NULL, "{count} pig", "{count} pigs"),
     .own_several = SAY_N(NULL, "{player}’s {count} pig", "{player}’s {count} pigs")},
    {"builder", NULL, N_("Builder"), N_("a builder"), N_("{player}’s builder"),
     .several = SAY_N(NULL, "{count} builder", "{count} builders"),
     .own_several = SAY_N(NULL, "{player}’s {count} builder", "{player}’s {count} builders")},
    {0},
};

static const TmRuleEntry rules[] = {
    {"pig.field-only", N_("The pig goes on a field"),
     .text = N_("The pig is no follower. It goes on a field of the tile just placed, in place of a figure."),
     .options = {"pigs"}},
    {"pig.farmer", N_("The pig needs a farmer"),
     .text = N_("The field must hold one of its owner’s farmers.")},
    {"pig.bonus", N_("The pig’s bonus"),
     .text = N_("If its owner scores the field, each city pays 1 more: 4 at the end or when a barn is "
                "placed, and 2 when the field is joined to a barn. A second pig adds nothing."),
     .in_sums = N_("The pig makes each city pay its owner 1 more.")},
    {"pig.alone", N_("The pig goes home"),
     .text = N_("The pig returns when its owner has no farmer left on its field. A flea removes it, and it "
                "may flee, like a follower."),
     .options = {"plague-helpers"}},
    {"builder.road-or-city", N_("The builder goes on a road or city"),
     .text = N_("The builder is no follower, and has no strength. It goes on a road or city of the tile just "
                "placed, in place of a figure."),
     .options = {"builders"}},
    {"builder.follower", N_("The builder needs a follower"),
     .text = N_("The road or city must hold one of its owner’s followers.")},
    {"builder.second-tile", N_("The second tile"),
     .text = N_("A player who extends the feature that holds their builder plays one more tile after the "
                "scoring, even if the builder has left by then. The second tile earns no third. Both tiles "
                "make one turn, with one fairy’s point, one eradication check, one spread and one flight."),
     .ruling = N_("The spread and the flight may come in either half, and a plague source in either half "
                  "ends the duty to spread. With a bonus turn due as well, there is one extra tile in all.")},
    {"builder.alone", N_("The builder goes home"),
     .text =
         N_("The builder returns when its feature is scored, or when its owner has no follower left there.")},
    {0},
};

static const TmOptionEntry options[] = {
    {"pigs", N_("Pigs"), N_("How many pigs each player has."), {{0}}},
    {"builders", N_("Builders"), N_("How many builders each player has."), {{0}}},
    {0},
};

static const char *const scenarios[] = {"expansions/builder", "expansions/flea-and-pig",
                                        "expansions/builder-and-plague", "expansions/pig-and-barn", NULL};

const TmGlossary tm_glossary_traders_builders = {
    .reference =
        {"traders-builders", N_("Traders & Builders"),
         N_("A pig for richer fields, a builder for a second tile, and goods for whoever completes a city."),
         rules, options, scenarios},
    .modules = (const TmModuleWords[]){{"pig", N_("Pig")}, {"builder", N_("Builder")}, {0}},
    .events = events,
    .refusals = refusals,
    .figures = figures,
};
