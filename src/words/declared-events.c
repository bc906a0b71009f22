/* How the events and refusals of declared rules are told and shown. */
#include "language/declared.h"
#include "words/declared-names.h"
#include "words/declared.h"

/* The tiles that a rule has counted, or that its author wants shown. */
static void mark_tiles(TmScene *scene, const TmTelling *telling)
{
    TmMark *mark = NULL;
    TM_FOREACH_FACT (fact, telling->event) {
        if (fact->role != TM_ROLE_COUNTED || fact->extent != TM_EXTENT_CELL || fact->reason)
            continue;
        mark = mark ? mark : tm_scene_add_mark(scene, TM_MARK_FOCUS);
        g_array_append_vals(mark->spots, &fact->at.spot, 1);
    }
}

void tm_declared_mark_symbols(TmScene *scene, const TmTelling *telling)
{
    if (tm_declared_rule_owner(tm_game_rules(telling->game), telling->event->rule))
        mark_tiles(scene, telling);
    TM_FOREACH_FACT (fact, telling->event) {
        if (fact->role != TM_ROLE_COUNTED || fact->extent != TM_EXTENT_CELL || !fact->reason)
            continue;
        g_autofree char *label = tm_declared_count(tm_game_rules(telling->game), fact->reason, fact->number);
        tm_mark_spot(scene, TM_MARK_LABEL, fact->at.spot, label)->aimed_at[0] = g_intern_string(fact->reason);
    }
}

static gboolean is_declared(const TmTelling *telling)
{
    return tm_declared_rule_owner(tm_game_rules(telling->game), telling->event->rule) != NULL;
}

static gboolean is_relocating(const TmTelling *telling)
{
    return tm_declared_relocation(telling->game) != NULL;
}

static gboolean is_loss(const TmTelling *telling)
{
    const TmAward *award = tm_telling_best_award(telling);
    return is_declared(telling) && (award ? award->points : telling->event->number) < 0;
}

/* What the author has highlighted. Returns whether that takes the place of the subject. Closed features carry
 * the label of their selection, and figures shown on them are leaving. */
static gboolean show_own(TmScene *scene, const TmTelling *telling, const char *label)
{
    TmPlace hatch = telling->event->speaker ? telling->event->speaker->hatch : (TmPlace){0};
    const TmFact *shown = tm_event_find(telling->event, TM_ROLE_SHOWN);
    scene->veiled |= hatch.kind || shown;
    label = hatch.kind ? label : NULL;
    if (hatch.kind)
        tm_mark_each(scene, TM_MARK_QUARANTINED, telling, TM_ROLE_SUBJECT,
                     hatch.clause ? hatch.clause->label : NULL);
    if (shown && shown->extent == TM_EXTENT_CELL)
        tm_mark_all(scene, TM_MARK_FOCUS, telling, TM_ROLE_SHOWN, label);
    else if (shown)
        tm_mark_each(scene,
                     shown->extent != TM_EXTENT_FIGURE ? TM_MARK_OUTLINE
                     : hatch.kind                      ? TM_MARK_REMOVED_FIGURE
                                                       : TM_MARK_RING,
                     telling, TM_ROLE_SHOWN, label);
    return hatch.kind != TM_PLACE_NONE;
}

static TmMarkKind highlight_for(const TmFact *fact)
{
    return fact->extent == TM_EXTENT_CELL     ? TM_MARK_FOCUS
           : fact->extent == TM_EXTENT_FIGURE ? TM_MARK_RING
                                              : TM_MARK_OUTLINE;
}

static void show_subject(TmScene *scene, const TmTelling *telling, const char *label)
{
    const TmFact *subject = tm_event_find(telling->event, TM_ROLE_SUBJECT);
    scene->veiled = subject != NULL;
    mark_tiles(scene, telling);
    if (!show_own(scene, telling, label) && subject)
        tm_mark_fact(scene, highlight_for(subject), telling, subject, label);
}

static void show_points(TmScene *scene, const TmTelling *telling, const char *label)
{
    show_subject(scene, telling, label);
    tm_mark_best_sum(scene, telling);
}

static void show_tokens(TmScene *scene, const TmTelling *telling, const char *label)
{
    const TmEvent *event = telling->event;
    g_autofree char *tokens =
        tm_declared_count(tm_game_rules(telling->game), event->name, ABS(event->number));
    g_autofree char *change = g_strconcat(event->number < 0 ? "−" : "+", tokens, NULL);
    show_subject(scene, telling, change);
}

static void show_return(TmScene *scene, const TmTelling *telling, const char *label)
{
    show_subject(scene, telling, NULL);
    if (tm_event_count(telling->event, TM_ROLE_OPTION) > 1)
        tm_mark_each(scene, TM_MARK_RING, telling, TM_ROLE_OPTION, NULL);
    tm_mark_each(scene, TM_MARK_REMOVED_FIGURE, telling, TM_ROLE_REMOVED, label);
}

static void mark_things(TmScene *scene, const TmTelling *telling, TmRole role, const char *label)
{
    TM_FOREACH_FACT (fact, telling->event)
        if (fact->role == role)
            tm_mark_fact(scene, highlight_for(fact), telling, fact, g_steal_pointer(&label));
}

/* Where tokens have gone, or come from. */
static void show_places(TmScene *scene, const TmTelling *telling, const char *label)
{
    scene->veiled = TRUE;
    show_own(scene, telling, NULL);
    mark_things(scene, telling, TM_ROLE_FROM, NULL);
    mark_things(scene, telling, TM_ROLE_TO, label);
}

static void show_deployment(TmScene *scene, const TmTelling *telling, const char *label)
{
    const TmFact *from = tm_event_find(telling->event, TM_ROLE_FROM);
    show_places(scene, telling, label);
    if (from)
        tm_mark_arrow(scene, TM_MARK_ARROW, from->at.spot, tm_event_find(telling->event, TM_ROLE_TO)->at.spot,
                      NULL);
}

static void show_tiebreak(TmScene *scene, const TmTelling *telling, const char *label)
{
    show_subject(scene, telling, NULL);
    mark_things(scene, telling, TM_ROLE_PRESENT, NULL);
}

static void show_move(TmScene *scene, const TmTelling *telling, const char *label)
{
    show_own(scene, telling, NULL);
    if (tm_telling_find(telling, TM_ROLE_OPTION, TM_EXTENT_FEATURE))
        tm_mark_targets(scene, telling);
    tm_show_move(scene, telling, label);
}

static void show_area(TmScene *scene, const TmTelling *telling, const char *label)
{
    scene->veiled = TRUE;
    tm_mark_all(scene, TM_MARK_FOCUS, telling, TM_ROLE_TO, NULL);
    tm_mark_each(scene, TM_MARK_REMOVED_FIGURE, telling, TM_ROLE_REMOVED, NULL);
    tm_mark_best_sum(scene, telling);
}

/* The tile that a figure tried is kept clear of veil and labels, as the reason may be a symbol on it. */
static void show_ban(TmScene *scene, const TmTelling *telling, const char *label)
{
    const TmFact *to = tm_telling_find(telling, TM_ROLE_TO, TM_EXTENT_FIGURE);
    if (to && !tm_spot_is_nowhere(to->at.spot))
        tm_mark_spot(scene, TM_MARK_FOCUS, tm_spot_of_cell(to->at.spot.cell), NULL);
    (telling->event->tile.tile || !tm_event_find(telling->event, TM_ROLE_SUBJECT)
         ? tm_show_blame
         : tm_show_refused_feature)(scene, telling, label);
    tm_declared_mark_symbols(scene, telling);
}

static void show_new_tile(TmScene *scene, const TmTelling *telling, const char *label)
{
    TmLaidTile placed = tm_game_placed_tile(telling->game);
    if (placed.tile)
        tm_mark_spot(scene, TM_MARK_FOCUS, tm_spot_of_cell(placed.cell), label);
}

static void show_choices(TmScene *scene, const TmTelling *telling, const char *label)
{
    tm_show_blame(scene, telling, label);
    mark_things(scene, telling, TM_ROLE_OPTION, NULL);
}

static const TmWording events[] = {
    {"*", "points", is_loss,
     .line = SAY_N("awarded", "{Rule}: {awarded} loses {points}", "{Rule}: {awarded} lose {points}"),
     .title = SAY("{Rule}"), .text = {SAY("{awarded} loses {points} under the rule “{rule}”.")},
     .mark = show_points},
    {"*", "points", is_declared, .line = SAY("{Rule}: {awarded} scores {points}"), .title = SAY("{Rule}"),
     .text = {SAY("{awarded} scores {points} under the rule “{rule}”.")}, .mark = show_points},
    {"*", "give", is_loss, .line = SAY("{player} gives up {tokens}"), .title = SAY("{Rule}"),
     .text = {SAY("{player} gives up {tokens} under the rule “{rule}”.")}, .mark = show_tokens},
    {"*", "give", is_declared, .line = SAY("{player} takes {tokens}"), .title = SAY("{Rule}"),
     .text = {SAY("{player} takes {tokens} under the rule “{rule}”.")}, .mark = show_tokens},
    {"*", "return", is_declared,
     .line = SAY_N("removed", "{removed.figures} is sent home", "{removed.figures} are sent home"),
     .title = SAY("{Rule}"),
     .text = {SAY("{player} sends {removed.figures} home, under the rule “{rule}”."),
              SAY_N("option", "No other follower could have been picked.",
                    "There were {count} followers to pick from.")},
     .label = N_("Sent home"), .mark = show_return},
    {"*", "tiebreak", is_declared, .line = SAY("{player} wins the tie"), .title = SAY("{Rule}"),
     .text = {SAY("There is a tie on {subject.feature}, and the rule “{rule}” gives it to {player}.")},
     .mark = show_tiebreak},
    {"*", "capture", is_declared,
     .line = SAY_N("removed", "{removed.figures} is captured", "{removed.figures} are captured"),
     .title = SAY("{Rule}"), .text = {SAY("{player} captures {removed.figures}.")}, .label = N_("Captured"),
     .mark = show_return},
    {"*", "skip-turn", is_declared, .line = SAY("{player} will miss a turn"), .title = SAY("{Rule}"),
     .text = {SAY("{player} will miss a turn, under the rule “{rule}”.")}, .mark = show_subject},
    {"*", "absent", is_declared, .line = SAY("The {thing} is not on the board"), .title = SAY("{Rule}"),
     .text = {SAY("The rule “{rule}” acts where the {thing} is, but that is not on the board, so nothing "
                  "happens there.")},
     .mark = show_subject},
    {"*", "extra-turn", is_declared, .line = SAY("Earns a bonus turn"), .title = SAY("{Rule}"),
     .text = {SAY("{player} plays another turn after this one, under the rule “{rule}”.")},
     .mark = show_subject},
    {"*", "choose", is_declared, .line = SAY("{player} chooses “{branch}”"), .title = SAY("{Rule}"),
     .text = {SAY("The rule “{rule}” offers a choice, and {player} chooses “{branch}”.")},
     .mark = show_subject},
    {"*", "action", is_declared, .line = SAY("{player} chooses “{rule}”"), .title = SAY("{Rule}"),
     .text = {SAY("{player} takes the action “{rule}”."), SAY("{rule-text}")}, .mark = show_subject},
    {"*", "remove", is_declared,
     .line = SAY_N("removed", "{removed.figures} leaves the game", "{removed.figures} leave the game"),
     .title = SAY("{Rule}"), .text = {SAY("{player} puts {removed.figures} out of the game.")},
     .mark = show_return},
    {"*", "score", is_declared, .line = TM_SAY_SCORE_LINE, .title = SAY("{Rule}"),
     .text = {SAY("The rule “{rule}” has {subject.feature} scored now."), TM_SAY_WINNERS, TM_SAY_RETURNS},
     .mark = tm_show_scoring},
    {"*", "score-unclaimed", is_declared, .title = SAY("{Rule}"),
     .text = {SAY("The rule “{rule}” has {subject.feature} scored now."), TM_SAY_RETURNS},
     .mark = show_subject},
    {"*", "area", is_declared, .line = SAY("{Rule}: {awarded} scores {points}"), .title = SAY("{Rule}"),
     .text = {SAY("Every tile is there in the area of {subject.figure}."),
              SAY("{awarded} scores {points} under the rule “{rule}”."), TM_SAY_RETURNS},
     .mark = show_area},
    {"*", "area-final", is_declared, .line = SAY("{Rule}: {awarded} scores {points}"), .title = SAY("{Rule}"),
     .text = {SAY("The game ends with tiles missing in the area of {subject.figure}."),
              SAY("{awarded} scores {points} under the rule “{rule}”.")},
     .mark = show_area},
    {"*", "deploy", is_declared, .line = SAY("{player} deploys {to.kind}"), .title = SAY("{Rule}"),
     .text = {SAY("{player} puts {to.kind} on {to.feature} at {to.cell}, under the rule “{rule}”.")},
     .mark = show_deployment},
    {"*", "move", is_declared, .line = SAY("{from.figure} moves to {to.cell}"), .title = SAY("{Rule}"),
     .text = {SAY(
         "{from.figure} moves from {from.cell} to {to.feature} at {to.cell}, under the rule “{rule}”.")},
     .mark = show_move},
    {"*", "put", is_declared, .line = SAY("{player} puts down {tokens}"), .title = SAY("{Rule}"),
     .text = {SAY("{player} puts down {tokens} at {to.cells}, under the rule “{rule}”.")},
     .mark = show_places},
    {"*", "take", is_declared, .line = SAY("{player} takes {tokens}"), .title = SAY("{Rule}"),
     .text = {SAY("{player} takes {tokens} from {from.cells}, under the rule “{rule}”.")},
     .mark = show_places},
    {"*", "clear", is_declared, .line = SAY("{player} removes {tokens}"), .title = SAY("{Rule}"),
     .text = {SAY("{player} removes {tokens} from {from.cells}, under the rule “{rule}”.")},
     .mark = show_places},
    {"*", "send", is_declared, .line = SAY("The {thing} moves to {to.cell}"), .title = SAY("{Rule}"),
     .text = {SAY("The {thing} moves to {to.cell}, under the rule “{rule}”.")}, .mark = show_places},
    {"*", "withdraw", is_declared, .line = SAY("The {thing} leaves the board"), .title = SAY("{Rule}"),
     .text = {SAY("The {thing} leaves the board, under the rule “{rule}”.")}, .mark = show_places},
    {"score.held", "return",
     .line = SAY_N("removed", "{removed.figures} is sent home", "{removed.figures} are sent home"),
     .title = SAY("Followers held back"),
     .text = {SAY("No rule has moved {removed.figures} after the scoring.")}, .label = N_("Sent home"),
     .mark = show_return},
    {"*", "set", is_declared, .line = SAY("“{Thing}” is now {number}"), .title = SAY("{Rule}"),
     .text = {SAY("The rule “{rule}” sets the counter “{thing}” to {number}.")}, .mark = show_subject},
    {"*", "award", is_declared, .line = SAY("{player} takes the {thing}"), .title = SAY("{Rule}"),
     .text = {SAY("{player} now holds the {thing}, under the rule “{rule}”.")}, .mark = show_subject},
    {"*", "resign", is_declared, .line = SAY("The {thing} goes back"), .title = SAY("{Rule}"),
     .text = {SAY("Nobody holds the {thing} any more, under the rule “{rule}”.")}, .mark = show_subject},
    {"*", "discard", is_declared, .line = SAY("{player} plays “{Thing}”"), .title = SAY("{Rule}"),
     .text = {SAY("{player} gives up the card “{Thing}”, under the rule “{rule}”.")}, .mark = show_subject},
    {"*", "tell", is_declared, .line = SAY("{Rule}"), .title = SAY("{Rule}"), .text = {SAY("{rule-text}")},
     .mark = show_subject},
    {"*", "stranded", is_declared, .line = SAY("The follower stays at home"), .title = SAY("{Rule}"),
     .text = {SAY("{player} finds no place for the follower, which goes back to the supply."),
              SAY("{rule-text}")},
     .mark = show_subject},
    {"*", "shuffle", is_declared, .title = SAY("{Rule}"),
     .text = {SAY("The discards are shuffled back into the {thing}.")}, .mark = show_subject},
    {0},
};

static const TmWording refusals[] = {
    {"turn.order", "choose", .title = SAY("A choice is waiting"),
     .text = {SAY("That cannot be done yet, as a rule of the tile set is waiting for an answer: {prompt}.")}},
    {"deploy.terrain", "claim", .title = SAY("This figure may not claim it"),
     .text = {SAY("{to.figure} cannot claim {to.feature} at {to.cell}: only other figures may.")},
     .label = N_("Cannot be claimed"), .mark = tm_show_refused_feature},
    {"rule.limit", .title = SAY("Too many rules"),
     .text = {SAY(
         "Together, these tile sets declare more terrains or kinds of figure than one game can hold.")}},
    {"*", "terrain", is_declared, .title = SAY("This figure may not stand there"),
     .text = {SAY("{to.figure} cannot stand on {to.feature} at {to.cell}: the rule “{rule}” keeps it to "
                  "other terrain.")},
     .label = N_("Wrong terrain"), .mark = tm_show_refused_feature},
    {"*", "no-branch", is_declared, .mark = show_new_tile, .title = SAY("There is no such choice"),
     .text = {SAY("The rule “{rule}” does not offer that now.")}},
    {"*", "nobody", is_declared, .mark = show_new_tile, .title = SAY("Nothing to do it with"),
     .text = {SAY("{player} cannot choose that: the rule “{rule}” has nothing within reach for it.")}},
    {"*", "absent", is_declared, .title = SAY("Nothing to do it with"),
     .text = {SAY("The rule “{rule}” needs a neutral figure that is not on the board."), SAY("{rule-text}")}},
    {"*", "not-eligible", is_declared, .title = SAY("That figure cannot be picked"),
     .text = {SAY("The rule “{rule}” does not reach {from.figure} at {from.cell}."), SAY("{rule-text}")},
     .label = N_("Out of reach"), .mark = show_choices},
    {"*", "not-selected", is_declared, .title = SAY("That cannot be picked"),
     .text = {SAY("The rule “{rule}” does not offer that now."), SAY("{rule-text}")},
     .label = N_("Out of reach"), .mark = show_choices},
    {"*", "not-now", is_declared, .mark = show_new_tile, .title = SAY("There is no such choice"),
     .text = {SAY("The rule “{rule}” does not offer that now."), SAY("{rule-text}")}},
    {"*", "not-follower", is_declared, .mark = show_new_tile, .title = SAY("That figure cannot be picked"),
     .text = {SAY("The rule “{rule}” takes only a follower."), SAY("{rule-text}")}},
    {"*", "sharing", is_declared, .title = SAY("{Rule}"), .text = {SAY("{rule-text}")},
     .label = N_("Occupied"), .mark = show_ban},
    {"*", "cost", is_declared, .mark = show_new_tile, .title = SAY("It costs too much"),
     .text = {SAY("{player} cannot pay for “{rule}”."), SAY("{rule-text}")}},
    {"*", "corner", is_declared, .title = SAY("This figure may not stand there"),
     .text = {SAY("{rule-text}")}, .label = N_("Wrong terrain"), .mark = tm_show_blame},
    {"*", "placing", is_declared, .title = SAY("{Rule}"), .text = {SAY("{rule-text}")},
     .label = N_("Forbidden"), .mark = show_ban},
    {"*", "deploying", is_declared, .title = SAY("{Rule}"), .text = {SAY("{rule-text}")},
     .label = N_("Forbidden"), .mark = show_ban},
    {"*", "entering", is_declared, .title = SAY("{Rule}"), .text = {SAY("{rule-text}")},
     .label = N_("Forbidden"), .mark = tm_show_blame},
    {"*", "picking", is_declared, .title = SAY("{Rule}"), .text = {SAY("{rule-text}")},
     .label = N_("Forbidden"), .mark = show_ban},
    {"turn.order", .when = is_relocating, .title = SAY("A figure waits to be moved"),
     .text = {SAY("That cannot be done yet: a rule of the tile set moves a figure first.")}},
    {"pile.stack", .title = SAY("Other tiles come first"),
     .text = {SAY("This tile cannot be drawn while tiles of an earlier stack are left.")}},
    {0},
};

static const TmRuleEntry rules[] = {
    {"rule.limit", N_("Room for declared rules"),
     .text = N_("A game has room for only so many terrains and kinds of figure. Leave out a tile set, or "
                "some of its rules.")},
    {"tile.take", N_("Tiles in the hand"),
     .text = N_("A player who holds tiles begins the turn with one of them in place of a draw, or may do so, "
                "as their set says.")},
    {"chance.tile", N_("Dealing tiles"),
     .text = N_("A rule may take tiles from the pile, for a player’s hand or to set them aside.")},
    {"chance.roll", N_("Dice"), .text = N_("When a rule rolls a die, the scenario records what it shows.")},
    {"chance.card", N_("Cards"),
     .text = N_("When a rule draws from a deck or a bag, the scenario records what comes.")},
    {"score.track", N_("A second score"),
     .text = N_("Points on a second marker join the score before the final scoring.")},
    {"score.held", N_("Followers held back"),
     .text = N_("A rule may keep followers on a scored feature, to move them. Those that it does not move go "
                "home.")},
    {"pile.stack", N_("Opening stacks"),
     .text = N_("A tile set may put some tiles in stacks. Each stack is used up, from the highest down, "
                "before the usual pile.")},
    {0},
};

static const TmNoun units[] = {
    {"follower", .words = SAY_N(NULL, "{count} follower", "{count} followers")},
    {0},
};

static const TmOptionEntry options[] = {{0}};

static const char *const scenarios[] = {NULL};

static const TmVerbWords verbs[] = {
    {"pick-player", .button = N_("{other}")},
    {0},
};

const TmGlossary tm_glossary_declared = {
    .reference = {"workshop", N_("Rules in tile sets"),
                  N_("Terrains, symbols, figures and triggers that a tile set declares for itself."), rules,
                  options, scenarios},
    .events = events,
    .refusals = refusals,
    .units = units,
    .counters = (const TmNoun[]){{"turns-to-miss", .words = SAY("Turns to miss")}, {0}},
    .verbs = verbs,
};
