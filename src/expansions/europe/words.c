#include "words/wording.h"

static gboolean goes_below_zero(const TmTelling *telling)
{
    const GArray *awards = telling->event->awards;
    for (guint i = 0; i < awards->len; i++)
        if (tm_game_score(telling->game, g_array_index(awards, TmAward, i).player) < 0)
            return TRUE;
    return FALSE;
}

static void mark_roads(TmScene *scene, const TmTelling *telling, const char *label)
{
    scene->veiled = TRUE;
    tm_mark_each(scene, TM_MARK_QUARANTINED, telling, TM_ROLE_SUBJECT, label);
}

static void show_leavers(TmScene *scene, const TmTelling *telling, const char *label)
{
    mark_roads(scene, telling, _("Quarantined"));
    tm_mark_each(scene, TM_MARK_REMOVED_FIGURE, telling, TM_ROLE_REMOVED, label);
}

static void show_isolation(TmScene *scene, const TmTelling *telling, const char *label)
{
    mark_roads(scene, telling, NULL);
    tm_mark_targets(scene, telling);
    tm_show_move(scene, telling, label);
}

static void show_penalty(TmScene *scene, const TmTelling *telling, const char *label)
{
    const TmFact *road = tm_event_find(telling->event, TM_ROLE_SUBJECT);
    const TmAward *award = tm_telling_best_award(telling);
    g_autofree char *sum = award ? tm_sum_describe(&award->sum) : NULL;
    mark_roads(scene, telling, NULL);
    if (road && sum)
        tm_mark_spot(scene, TM_MARK_SUM, road->at.spot, sum);
}

#define SAY_PENALTY_LINE SAY_N("awarded", "{awarded} loses {points}", "{awarded} lose {points}")
#define SAY_PENALTY                                                                                         \
    SAY_N("awarded",                                                                                        \
          "{player} completed a quarantined road, so {awarded} loses {points}: one for each of its tiles.", \
          "{player} completed a quarantined road, so {awarded} each lose {points}: one for each of its "    \
          "tiles.")

static const TmWording events[] = {
    {"europe.isolate", "leave",
     .line = SAY_N("removed", "{removed.figures} must leave", "{removed.figures} must all leave"),
     .title = SAY("The roads are quarantined"),
     .text = {SAY_N(
         "removed",
         "Every road through this tile is now quarantined, and {removed.figures} leaves without scoring.",
         "Every road through this tile is now quarantined, and {removed.figures} leave without scoring.")},
     .label = N_("Must leave"), .mark = show_leavers},
    {"europe.isolate", "move", .line = SAY("Isolates {from.figure} at {to.cell}"),
     .title = SAY("Into isolation"),
     .text = {SAY("{player} isolates {from.figure} in the city at {to.cell}."),
              SAY_N("option", "No other city was both incomplete and unoccupied.",
                    "There were {count} incomplete, unoccupied cities to choose from.")},
     .label = N_("Isolated"), .mark = show_isolation},
    {"europe.isolate", .line = SAY_N("removed", "{removed.figures} returns", "{removed.figures} return"),
     .title = SAY("No city is left"),
     .text = {SAY("There is no incomplete, unoccupied city left to isolate anyone in."), TM_SAY_RETURNS},
     .label = N_("Returns"), .mark = show_leavers},
    {"europe.quarantine", .title = SAY("The roads are quarantined"),
     .text = {SAY("Every road through this tile is now quarantined. It can be claimed only on the tile that "
                  "completes it.")},
     .label = N_("Quarantined"), .mark = mark_roads},
    {"europe.closed-at-once", .title = SAY("A road is closed at once"),
     .text = {SAY("The tile itself completes this road, so nobody scores it, nobody loses points, and it "
                  "earns no "
                  "bonus turn."),
              TM_SAY_RETURNS},
     .label = N_("Returns unscored"), .ours = TRUE, .mark = show_leavers},
    {"europe.bonus-turn", .line = SAY("Earns a bonus turn"), .title = SAY("{player} earns a bonus turn"),
     .text = {SAY("The quarantine removed a follower, so {player} plays another turn after this one.")}},
    {"europe.penalty", .when = goes_below_zero, .line = SAY_PENALTY_LINE,
     .title = SAY("The quarantine’s price"), .text = {SAY_PENALTY, SAY("A score may go below zero.")},
     .ours = TRUE, .mark = show_penalty},
    {"europe.penalty", .line = SAY_PENALTY_LINE, .title = SAY("The quarantine’s price"),
     .text = {SAY_PENALTY}, .mark = show_penalty},
    {0},
};

static const TmWording refusals[] = {
    {"turn.order", "isolate", .title = SAY("A follower waits to be isolated"),
     .text = {SAY("That cannot be done yet: the followers who left the quarantined roads must first be put "
                  "into cities.")}},
    {"europe.isolate", .title = SAY("Nobody to isolate"),
     .text = {SAY("Only a follower who has just left a quarantined road can be isolated.")},
     .label = N_("Not waiting")},
    {"europe.city", "not-city", .title = SAY("Isolation needs a city"),
     .text = {SAY("{from.figure} cannot be isolated on {to.feature} at {to.cell}: only a city will do.")},
     .label = N_("Not a city")},
    {"europe.city", "completed", .title = SAY("The city is already complete"),
     .text = {SAY("{from.figure} cannot be isolated at {to.cell}: the city must be incomplete.")},
     .label = N_("Completed"), .mark = tm_show_refused_feature},
    {"europe.city", .title = SAY("The city is occupied"),
     .text = {SAY("{from.figure} cannot be isolated at {to.cell}: each follower needs a city to itself."),
              SAY("{blame.figure} is already there.")},
     .label = N_("Occupied"), .mark = tm_show_refused_feature},
    {"europe.quarantine", "tile", .title = SAY("Nobody stands on these roads"),
     .text = {SAY(
         "{to.figure} cannot stand at {to.cell}: the roads of this tile stay empty for the whole game.")},
     .mark = tm_show_refused_feature},
    {"europe.quarantine", "move", .title = SAY("The road is quarantined"),
     .text = {SAY("{to.figure} cannot move to the road at {to.cell}, because it is quarantined.")},
     .mark = tm_show_refused_feature},
    {"europe.quarantine", .title = SAY("The road is quarantined"),
     .text = {SAY(
         "{to.figure} cannot go on the road at {to.cell}: a quarantined road can be claimed only on the "
         "tile that completes it.")},
     .label = N_("Quarantined"), .mark = tm_show_refused_feature},
    {"europe.closed-at-once", .title = SAY("The road was closed at once"),
     .text = {SAY("The Roads of Europe tile completed this road by itself, so nobody may claim it.")},
     .label = N_("Closed at once"), .mark = tm_show_refused_feature},
    {0},
};

static const TmRuleEntry rules[] = {
    {"europe.quarantine", N_("Quarantine"),
     .text = N_("A road through the Roads of Europe tile is quarantined. It can be claimed only on the tile "
                "that completes "
                "it, if it is unoccupied. No wagon moves onto it, and nobody ever stands on this tile’s own "
                "roads. Its "
                "fields are claimed as usual. The tile’s layout, two curves, is our guess from the rules’ "
                "description."),
     .ruling = N_(
         "A follower whose road is joined to it later stays and scores as usual, and may be swapped, or flee "
         "along the road and across this tile.")},
    {"europe.isolate", N_("Isolation"),
     .text = N_(
         "When the tile is placed, all followers on the roads that it extends leave without scoring. The "
         "active "
         "player puts each into a different city, for as long as there is one to be had. The rest return.")},
    {"europe.city", N_("Where to isolate"),
     .text = N_("An isolated follower goes on any segment of a city that is incomplete and unoccupied.")},
    {"europe.bonus-turn", N_("The bonus turn"),
     .text = N_("If the tile removed a follower, the player who placed it has another turn straight after "
                "this one."),
     .ruling =
         N_("It is a full turn, with its own eradication check, spread and flight, and may use the abbey.")},
    {"europe.penalty", N_("The penalty"),
     .text = N_(
         "With three or more players, when a quarantined road is completed, claimed or not, everyone but the "
         "player who completed it loses 1 point for each of its tiles."),
     .ruling = N_("A score may go below zero.")},
    {"europe.closed-at-once", N_("Closed at once"),
     .text = N_("If the tile itself completes a road, its followers return unscored, nobody claims it and "
                "nobody loses points."),
     .ruling = N_("That road gives no bonus turn.")},
    {"europe.cancel", N_("Symbols on a quarantined road"),
     .text = N_("Other expansions’ symbols lose their effect on a quarantined road: an inn neither doubles "
                "nor voids it, "
                "and a princess, dragon, volcano or portal does nothing on a tile that extends it."),
     .ruling = N_("Pennants and plague sources keep their effect."),
     .in_sums = N_("Symbols have no effect on a quarantined road.")},
    {0},
};

static const TmOptionEntry options[] = {{0}};

static const char *const scenarios[] = {"europe-isolation", "europe-penalty", "europe-closed", "europe-inn",
                                        NULL};

static const TmVerbWords verbs[] = {
    {"isolate", .mode = N_("Isolate"), .source = N_("{player} picks a follower to isolate"),
     .target = N_("{player} puts the follower in a city")},
    {0},
};

const TmGlossary tm_glossary_europe = {
    .reference = {"europe", N_("The Roads of Europe"),
                  N_("One tile that quarantines its roads. Its layout here is our guess from the rules."),
                  rules, options, scenarios},
    .events = events,
    .refusals = refusals,
    .verbs = verbs,
};
