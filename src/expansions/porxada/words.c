#include "expansions/registry.h"
#include "words/wording.h"

static gboolean has_house_rule(const TmTelling *telling)
{
    return *tm_ruleset_option(tm_game_rules(telling->game), tm_rules_find_option("porxada-house-rule")) != 0;
}

static gboolean loses_from_supply(const TmTelling *telling)
{
    const TmFact *removed = tm_event_find(telling->event, TM_ROLE_REMOVED);
    return removed && tm_spot_is_nowhere(removed->at.spot);
}

static gboolean awards_nobody(const TmTelling *telling)
{
    return telling->event->awards->len == 0;
}

/* Gives FALSE unless the event names both. */
static gboolean find_pair(const TmTelling *telling, TmFigure *own, TmFigure *other)
{
    const TmFact *from = tm_telling_find(telling, TM_ROLE_FROM, TM_EXTENT_FIGURE);
    const TmFact *to = tm_telling_find(telling, TM_ROLE_TO, TM_EXTENT_FIGURE);
    if (!from || !to)
        return FALSE;
    *own = from->at;
    *other = to->at;
    return TRUE;
}

static void show_offer(TmScene *scene, const TmTelling *telling, const char *label)
{
    TmFigure own;
    TmFigure other;
    if (!find_pair(telling, &own, &other))
        return;
    scene->veiled = TRUE;
    tm_mark_feature(scene, TM_MARK_OUTLINE, telling->game, own.spot, NULL);
    tm_mark_feature(scene, TM_MARK_OUTLINE, telling->game, other.spot, NULL);
    tm_mark_arrow(scene, TM_MARK_ARROW, own.spot, other.spot, label);
    tm_mark_arrow(scene, TM_MARK_ARROW, other.spot, own.spot, NULL);
}

static void show_swap(TmScene *scene, const TmTelling *telling, const char *label)
{
    TmFigure own;
    TmFigure other;
    if (!find_pair(telling, &own, &other))
        return;
    show_offer(scene, telling, label);
    tm_move_figure(scene, telling, (TmFigure){other.spot, own.player, own.kind}, own.spot);
    tm_move_figure(scene, telling, (TmFigure){own.spot, other.player, other.kind}, other.spot);
}

static void show_decline(TmScene *scene, const TmTelling *telling, const char *label)
{
    scene->veiled = TRUE;
    tm_mark_each(scene, TM_MARK_RING, telling, TM_ROLE_FROM, NULL);
    tm_mark_each(scene, TM_MARK_RING, telling, TM_ROLE_TO, _("Swap declined"));
    tm_mark_each(scene, TM_MARK_REMOVED_FIGURE, telling, TM_ROLE_REMOVED, label);
}

static void show_withdrawal(TmScene *scene, const TmTelling *telling, const char *label)
{
    tm_show_subject(scene, telling, NULL);
    tm_mark_each(scene, TM_MARK_GHOST_FIGURE, telling, TM_ROLE_REMOVED, label);
}

static void show_token(TmScene *scene, const TmTelling *telling, const char *label)
{
    const TmFact *city = tm_event_find(telling->event, TM_ROLE_SUBJECT);
    tm_show_subject(scene, telling, NULL);
    if (city)
        tm_mark_token(scene, city->at.spot.cell, "porxada", label);
}

static void show_lifted_city(TmScene *scene, const TmTelling *telling, const char *label)
{
    const TmFact *city = tm_event_find(telling->event, TM_ROLE_SUBJECT);
    tm_show_scoring(scene, telling, NULL);
    if (city)
        tm_mark_spot(scene, TM_MARK_LABEL, city->at.spot, label);
}

static const TmWording events[] = {
    {"porxada.bonus", .when = has_house_rule, .line = SAY("Chooses the bonus"),
     .title = SAY("{player} chooses the bonus"),
     .text = {SAY("By the house rule, whoever still has a follower in La Porxada’s city at the end, if it is "
                  "closed, will have their incomplete cities scored as completed.")},
     .label = N_("La Porxada’s city"), .token = "porxada", .ours = TRUE, .mark = tm_show_subject},
    {"porxada.bonus", .line = SAY("Chooses the bonus"), .title = SAY("{player} chooses the bonus"),
     .text = {SAY(
         "Whoever has a follower in La Porxada’s city when it is completed will have their incomplete "
         "cities scored as completed at the end of the game.")},
     .label = N_("La Porxada’s city"), .token = "porxada", .mark = tm_show_subject},
    {"porxada.swap", "unused", .line = SAY("Leaves the swap unused"), .title = SAY("Neither swap nor bonus"),
     .text = {SAY("{player} chooses the swap and leaves it unused, so nobody can win La Porxada’s bonus.")},
     .token = "porxada"},
    {"porxada.swap", "offer", .line = SAY("Offers {to.owner} a swap"),
     .title = SAY("{from.owner} offers a swap"),
     .text = {SAY(
         "{from.figure} at {from.cell} is to change places with {to.figure} at {to.cell}. {to.owner} must "
         "accept, or lose a follower for the rest of the game.")},
     .label = N_("Swap?"), .token = "porxada", .mark = show_offer},
    {"porxada.swap", .line = SAY("{to.owner} accepts the swap"), .title = SAY("The followers change places"),
     .text = {SAY("{to.owner} accepts. {from.owner}’s follower goes to {to.feature} at {to.cell}, and "
                  "{to.owner}’s to {from.feature} at {from.cell}.")},
     .label = N_("Swapped"), .token = "porxada", .mark = show_swap},
    {"porxada.decline", .when = loses_from_supply, .line = SAY("{to.owner} declines the swap"),
     .title = SAY("{to.owner} declines the swap"),
     .text = {SAY(
         "Both followers stay where they are. As the price, {to.owner} chooses {removed.kind} from the "
         "supply, which leaves the game for good.")},
     .token = "porxada", .ours = TRUE, .mark = show_decline},
    {"porxada.decline", .line = SAY("{to.owner} declines the swap"),
     .title = SAY("{to.owner} declines the swap"),
     .text = {SAY(
         "There is no swap. As the price, {removed.figure} at {removed.cell} leaves the game for good.")},
     .label = N_("Lost for good"), .token = "porxada", .ours = TRUE, .mark = show_decline},
    {"porxada.token", .when = awards_nobody, .title = SAY("Nobody gets a token"),
     .text = {SAY("La Porxada’s city is complete, but no follower stands in it, so nobody gets a token.")},
     .token = "porxada", .mark = tm_show_subject},
    {"porxada.token", .line = SAY_N("awarded", "{awarded} gets a token", "{awarded} get a token"),
     .title = SAY("La Porxada’s city is complete"),
     .text = {SAY_N("awarded", "{awarded} had a follower in the city, and gets a token.",
                    "{awarded} had followers in the city, and each gets a token, majority or not."),
              SAY("At the end, a token makes its holder’s incomplete cities pay as if they were completed.")},
     .label = N_("Token won"), .token = "porxada", .mark = show_token},
    {"porxada.bubble", .line = SAY("The token lifts a city to {points}"),
     .title = SAY("The token lifts the city"),
     .text = {SAY("The city at {subject.cell} is incomplete, but La Porxada’s token makes it pay {points}, "
                  "as if it "
                  "were completed."),
              SAY_N("tied", "{winners} holds it.", "{winners} share the majority."), TM_SAY_LOSERS},
     .label = N_("Scored as completed"), .token = "porxada", .mark = show_lifted_city},
    {"porxada.house-rule", "held", .title = SAY("La Porxada’s city waits"),
     .text = {SAY(
         "The city is complete, but by the house rule it is not scored until the end. Each player may "
         "take followers back from it now.")},
     .label = N_("Scored at the end"), .token = "porxada", .mark = tm_show_subject},
    {"porxada.house-rule", "withdraw", .title = SAY("{removed.figure} withdraws"),
     .text = {SAY(
         "{removed.figure} leaves La Porxada’s city at {removed.cell} and returns to the supply without "
         "scoring.")},
     .label = N_("Withdrawn"), .mark = show_withdrawal},
    {"porxada.house-rule", .title = SAY("La Porxada’s city is scored"),
     .text = {SAY("By the house rule, La Porxada’s city is scored last of all the cities, as completed."),
              TM_SAY_WINNERS, TM_SAY_LOSERS},
     .token = "porxada", .mark = tm_show_scoring},
    {0},
};

static const TmWording refusals[] = {
    {"turn.order", "porxada", .title = SAY("La Porxada needs a choice"),
     .text = {SAY(
         "That cannot be done yet: whoever places La Porxada must first choose the swap or the bonus.")},
     .ours = TRUE},
    {"turn.order", "answer", .title = SAY("The swap needs an answer"),
     .text = {SAY("That cannot be done yet: the swap must first be accepted or declined.")}},
    {"turn.order", "withdraw", .title = SAY("Followers may withdraw first"),
     .text = {SAY("That cannot be done yet: the players are deciding who leaves La Porxada’s city.")}},
    {"porxada.swap", "incomplete", .title = SAY("A swap takes two"),
     .text = {SAY("A swap names two followers, one’s own and another player’s, or else none.")},
     .label = N_("Needs a partner")},
    {"porxada.swap", "not-own", .title = SAY("Offer your own follower"),
     .text = {SAY("The first follower in a swap must be {player}’s own.")}, .label = N_("Wrong player")},
    {"porxada.swap", "not-other", .title = SAY("Swap with another player"),
     .text = {SAY("The second follower in a swap must belong to a player other than {player}.")},
     .label = N_("Same player")},
    {"porxada.*", "not-follower", .title = SAY("Only followers swap"),
     .text = {SAY("Both figures in a swap must be followers, and a barn is not one.")},
     .label = N_("Not a follower")},
    {"porxada.swap", "same-segment", .title = SAY("They stand together"),
     .text = {SAY("The two followers stand on the same segment, so a swap would change nothing.")},
     .label = N_("Same segment")},
    {"porxada.swap", .title = SAY("The bonus or the swap"),
     .text = {SAY("A player who chooses the bonus names no followers to swap.")}, .label = N_("No swap")},
    {"porxada.no-follower", .title = SAY("Nobody to swap"),
     .text = {SAY("{player} has no follower on the board, and so must choose the bonus.")},
     .label = N_("Nobody to swap")},
    {"porxada.wrong-feature", .title = SAY("They cannot change places"),
     .text = {SAY(
         "{from.figure} and {to.figure} cannot swap: each must be allowed on the other’s kind of feature.")},
     .label = N_("Not allowed there")},
    {"porxada.decline", .title = SAY("That is not the price"),
     .text = {SAY("To decline the swap, {player} must give up a follower of their own, from the board or the "
                  "supply.")},
     .label = N_("Cannot be given up"), .ours = TRUE},
    {"porxada.house-rule", .title = SAY("That follower cannot withdraw"),
     .text = {SAY("Players may take back only their own followers from La Porxada’s city, just after it is "
                  "completed.")},
     .label = N_("Cannot withdraw")},
    {0},
};

static const TmRuleEntry rules[] = {
    {"porxada.bonus", N_("Choosing the bonus"),
     .text = N_(
         "Whoever places La Porxada chooses between a swap now and a bonus for those who complete its city."),
     .ruling = N_("The choice must be made, and the player may then deploy as usual.")},
    {"porxada.swap", N_("The swap"),
     .text = N_(
         "You name one of your followers and one of another player’s, on different segments. If that player "
         "accepts, the two change places before anything is scored. You may choose the swap and leave it "
         "unused.")},
    {"porxada.no-follower", N_("The swap needs a follower"),
     .text = N_("You can choose the swap only if you have a follower on the board.")},
    {"porxada.wrong-feature", N_("Both must fit"),
     .text = N_("Each follower in a swap must be allowed on the other’s kind of feature: no mayor leaves the "
                "cities, and "
                "no wagon enters a field.")},
    {"porxada.decline", N_("Declining a swap"),
     .text = N_("A player who declines the swap loses one follower for the rest of the game."),
     .ruling = N_("That player chooses which follower, from the board or the supply.")},
    {"porxada.token", N_("La Porxada’s token"),
     .text = N_("If the bonus was chosen, La Porxada’s city scores as usual when it is completed, and every "
                "player with a "
                "follower in it gets a token, majority or not. If it is never completed, nobody does."),
     .options = {"porxada-house-rule"}},
    {"porxada.bubble", N_("What the token does"),
     .text = N_(
         "At the end, the majority in each incomplete city is found as usual, and a winner with a token "
         "scores it "
         "as if it were completed. For everything else, such as fields and barns, it is still incomplete."),
     .options = {"porxada-bubble"}},
    {"porxada.house-rule", N_("The older house rule"),
     .text = N_("With the bonus chosen, La Porxada’s city is not scored on completion. Each player may take "
                "back any "
                "followers there, and others can still enter it. It counts as completed for fields, and at "
                "the end is "
                "scored after all other cities, as completed."),
     .ruling = N_("The bonus goes to those with a follower in the city at the end, if it is closed."),
     .options = {"porxada-house-rule"}},
    {0},
};

static const TmOptionEntry options[] = {
    {"porxada-bubble",
     N_("Sharing the token’s bonus"),
     N_("Who gets the completed value of a city that is shared with a token holder."),
     {{"holders", N_("Holders only"), N_("Only a winner who holds a token.")},
      {"occupiers", N_("Every winner"),
       N_("Every winner, if any follower there belongs to a token holder.")}}},
    {"porxada-house-rule",
     N_("La Porxada’s house rule"),
     N_("Whether to play Carcking’s older house rule."),
     {{"no", N_("Tokens"), N_("The city scores when it is completed, and its players get tokens.")},
      {"yes", N_("House rule"),
       N_("The city waits until the end, and followers must stay in it for the bonus.")}}},
    {0},
};

static const TmNoun counters[] = {
    {"porxada-token", .words = SAY("La Porxada’s token"), .picture = "porxada", .printed = TM_MAX_PLAYERS},
    {"porxada", .words = SAY("La Porxada’s choice")},
    {0}};

static const char *const scenarios[] = {"porxada-swap", "porxada-bonus", "porxada-token",
                                        "porxada-house-rule", NULL};

static const TmVerbWords verbs[] = {
    {"pass", "withdraw", .button = N_("Stay")},
    {"porxada", "bonus", .button = N_("Take the Bonus")},
    {"porxada", .button = N_("Leave the Swap Unused"), .mode = N_("Swap"),
     .source = N_("{player} takes the bonus, or picks a follower to swap"),
     .target = N_("{player} picks another player’s follower")},
    {"accept", .button = N_("Accept")},
    {"decline", .button = N_("Decline: Lose a Spare {figure}"), .mode = N_("Decline"),
     .source = N_("{player} accepts, or picks a follower to lose")},
    {"withdraw", .mode = N_("Withdraw"), .source = N_("{player} may take a follower back")},
    {0},
};

static const TmStepWords steps[] = {
    {"porxada", N_("{player} decides about La Porxada")},
    {"answer", N_("{player} answers the swap")},
    {0},
};

const TmGlossary tm_glossary_porxada = {
    .reference = {"porxada", N_("La Porxada"),
                  N_("One tile that swaps two followers, or rescues unfinished cities."), rules, options,
                  scenarios},
    .events = events,
    .refusals = refusals,
    .counters = counters,
    .verbs = verbs,
    .steps = steps,
    .symbols = (const TmSymbolWords[]){{"porxada", N_("Porxada"), N_("Porxadas")}, {0}},
};
