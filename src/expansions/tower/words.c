#include "words/wording.h"

static const TmWording events[] = {
    {"tower.floor", .line = SAY("Builds a floor at {subject.cell}"), .title = SAY("A tower grows"),
     .text = {SAY_N("number", "{player} builds the first floor of the tower at {subject.cell}.",
                    "{player} raises the tower at {subject.cell} to {count} floors.")},
     .token = "tower", .mark = tm_show_subject},
    {"tower.capture", "own", .line = SAY("Takes back {removed.figure}"),
     .title = SAY("A follower is fetched home"),
     .text = {SAY("The tower at {subject.cell} reaches {removed.figure}, who returns to the supply.")},
     .label = N_("Returns"), .mark = tm_show_removal},
    {"tower.capture", .line = SAY("Captures {removed.figure}"), .title = SAY("A follower is captured"),
     .text = {SAY("The tower at {subject.cell} reaches {removed.figure}, who is now {player}’s prisoner.")},
     .label = N_("Captured"), .mark = tm_show_removal},
    {"tower.guard", .line = SAY("Puts {to.kind} on a tower"), .title = SAY("A follower closes the tower"),
     .text = {SAY("{to.figure} climbs the tower at {to.cell}, which takes no more floors meanwhile.")},
     .mark = tm_show_deployment},
    {"tower.exchange", .line = SAY("Exchanges prisoners with {to.owner}"),
     .title = SAY("Prisoners are exchanged"),
     .text = {SAY("{player} and {to.owner} hold each other’s followers, so {from.figure} and {to.figure} "
                  "both go home.")}},
    {"tower.ransom", .line = SAY("Pays a ransom"), .title = SAY("A ransom is paid"),
     .text = {SAY("{player} pays the captor 3 points, and gets {from.kind} back.")}},
    {0},
};

static const TmWording refusals[] = {
    {"turn.order", "exchange", .title = SAY("Prisoners wait to be exchanged"),
     .text = {SAY("That cannot be done yet: the player must first choose which follower comes back.")}},
    {"tower.floor", "no-foundation", .title = SAY("There is no foundation"),
     .text = {SAY("The tile at {to.cell} has nowhere to build a tower.")}, .label = N_("No foundation"),
     .token = "tower"},
    {"tower.floor", "supply", .title = SAY("No floor is left"),
     .text = {SAY("{player} has no floor left to build.")}, .token = "tower"},
    {"tower.floor", .title = SAY("The tower is closed"),
     .text = {SAY("A follower stands on the tower at {to.cell}, so it takes no more floors.")},
     .label = N_("Closed"), .token = "tower"},
    {"tower.guard", "no-floor", .title = SAY("The tower has no floor"),
     .text = {SAY("{to.figure} cannot stand on a bare foundation: the tower needs a floor first.")},
     .label = N_("No floor")},
    {"tower.guard", .title = SAY("That is no tower"),
     .text = {SAY("Only a follower can be put on top, and only of a tower.")}, .label = N_("No tower")},
    {"tower.capture", .title = SAY("Out of the tower’s reach"),
     .text = {SAY("{from.figure} cannot be captured. A tower reaches followers along its row and column, as "
                  "far as it has floors, but not into castles.")},
     .label = N_("Out of reach")},
    {"tower.exchange", .title = SAY("No such prisoner"),
     .text = {SAY("The other player holds no such follower of {player}’s.")}},
    {"tower.ransom", "once", .title = SAY("One ransom a turn"),
     .text = {SAY("{player} has already paid a ransom in this turn.")}},
    {"tower.ransom", "points", .title = SAY("Too few points"),
     .text = {SAY("A ransom costs 3 points, and {player} has fewer.")}},
    {"tower.ransom", .title = SAY("No such prisoner"),
     .text = {SAY("That player holds no such follower of {player}’s.")}},
    {0},
};

static const TmTerrainWords terrains[] = {
    {&tm_terrain_tower, N_("Tower"), N_("the tower"), N_("a tower"), N_("Tower"), N_("Tower")},
    {0},
};

static const TmNoun counters[] = {
    {"floors", .words = SAY("Tower floors")},
    {"prisoners", .words = SAY("Prisoners")},
    {"tower", .words = SAY("Tower")},
    {"floors-built", .words = SAY("Tower floors built")},
    {0},
};

static const TmRuleEntry rules[] = {
    {"tower.floor", N_("Building a floor"),
     .text =
         N_("In place of a figure, a player may add a floor to any foundation or tower that has nobody on "
            "top. With one or two players each has 10 floors; with three 9, four 7, five 6 and six 5.")},
    {"tower.capture", N_("Capturing"),
     .text = N_("The builder of a floor may capture one follower on the tower’s tile, or in its row or "
                "column as far as the tower has floors, across gaps too. Their own follower just returns. "
                "Followers in castles are safe.")},
    {"tower.guard", N_("A follower on top"),
     .text = N_("In place of a figure, an ordinary or big follower may go on top of any tower. It scores "
                "nothing, and stays until something removes it; meanwhile the tower takes no more floors.")},
    {"tower.exchange", N_("Exchanging prisoners"),
     .text = N_("When two players hold each other’s followers, one of each goes home at once. A player with "
                "several kinds held chooses which.")},
    {"tower.ransom", N_("Ransom"),
     .text = N_("Once, at any time in their turn, a player may pay a captor 3 points to get one "
                "follower back, and may deploy it at once."),
     .ruling = N_("A player with fewer than 3 points cannot pay it.")},
    {0},
};

static const TmOptionEntry options[] = {{0}};

static const char *const scenarios[] = {"expansions/tower", NULL};

static const TmVerbWords verbs[] = {
    {"pass", "capture", .button = N_("Capture Nobody")},
    {"floor", .mode = N_("Tower Floor"), .target = N_("{player} picks a tower to raise"), .token = "tower"},
    {"guard", .mode = N_("{figure} on a Tower"), .caption = N_("On a Tower"),
     .target = N_("{player} picks a tower to close")},
    {"capture", .mode = N_("Capture"), .source = N_("{player} may capture a follower")},
    {"exchange", .button = N_("Take Back: {figure}"), .caption = N_("{figure}")},
    {"ransom", .button = N_("Pay {other} a Ransom: {figure}"), .caption = N_("Ransom from {other}")},
    {0},
};

static const TmStepWords steps[] = {
    {"exchange", N_("{player} chooses which prisoner comes back")},
    {0},
};

const TmGlossary tm_glossary_tower = {
    .reference = {"tower", N_("The Tower"),
                  N_("Towers that rise floor by floor, and capture followers along their row and column."),
                  rules, options, scenarios},
    .modules = (const TmModuleWords[]){{"tower", N_("Tower")}, {"tower-prisoners", N_("Prisoners")}, {0}},
    .events = events,
    .refusals = refusals,
    .terrains = terrains,
    .counters = counters,
    .verbs = verbs,
    .steps = steps,
};
