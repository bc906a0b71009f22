#include "formats/jcz/assertion.h"

#include "expansions/registry.h"
#include "formats/jcz/choices.h"
#include "formats/jcz/vocabulary.h"
#include "formats/scenario/read.h"

#include <glib/gi18n-lib.h>

typedef struct {
    TmScenario *scenario;
    const TmJczPack *pack;
    const TmJczEnding *ending;
    GArray *assertions;
    const char *text; /* Of the assertion in hand */
    int line;
} Tester;

/* Takes over the message. */
static void conclude(const Tester *tester, TmOutcome outcome, char *message)
{
    TmAssertion assertion = {tester->line, g_strdup(tester->text), outcome, NULL};
    assertion.message = message;
    g_array_append_val(tester->assertions, assertion);
}

static void skip(const Tester *tester, const char *reason)
{
    conclude(tester, TM_OUTCOME_SKIPPED, g_strdup(reason));
}

static void judge(const Tester *tester, gboolean holds, const char *otherwise)
{
    conclude(tester, holds ? TM_OUTCOME_PASSED : TM_OUTCOME_FAILED, holds ? NULL : g_strdup(otherwise));
}

static void refuse_form(const Tester *tester)
{
    judge(tester, FALSE, _("It is not in a form that can be tested."));
}

static gboolean find_player(const Tester *tester, const char *name, TmPlayer *player)
{
    for (*player = 0; *player < tester->scenario->seats->len; (*player)++)
        if (g_strcmp0(tm_scenario_seat(tester->scenario, *player)->name, name) == 0)
            return TRUE;
    judge(tester, FALSE, _("No player has that name."));
    return FALSE;
}

static gboolean read_points(const Tester *tester, const char *text, int *points)
{
    if (tm_int_parse(text, -TM_MAX_SCORE, TM_MAX_SCORE, points))
        return TRUE;
    refuse_form(tester);
    return FALSE;
}

static void expect_score(const Tester *tester, TmPlayer player, int score)
{
    TmNode *last = tester->scenario->play->last_child;
    gboolean in_turn = last && last->kind == TM_NODE_TURN && last->turn.unfinished;
    TmNode *check = tm_node_new(in_turn ? last : tester->scenario->play, TM_NODE_EXPECT);
    check->line = tester->line;
    check->expect[TM_EXPECT_PLAYER] = g_strdup(tm_color_names[tm_scenario_color(tester->scenario, player)]);
    check->expect[TM_EXPECT_SCORE] = g_strdup_printf("%d", score);
}

static void test_score(const Tester *tester, GStrv groups)
{
    TmPlayer player = 0;
    int score = 0;
    if (find_player(tester, groups[1], &player) && read_points(tester, groups[2], &score))
        expect_score(tester, player, score);
}

static void test_award(const Tester *tester, GStrv groups)
{
    TmPlayer player = 0;
    int points = 0;
    if (!find_player(tester, groups[1], &player) || !read_points(tester, groups[3], &points))
        return;
    gboolean found = FALSE;
    for (guint i = 0; i < tester->ending->awards->len && !found; i++) {
        const TmJczAward *award = &g_array_index(tester->ending->awards, TmJczAward, i);
        found = award->player == player && award->points == points && g_str_equal(award->kind, groups[2]);
    }
    judge(tester, found, _("No single award was that."));
}

static void test_tokens(const Tester *tester, GStrv groups)
{
    TmPlayer player = 0;
    int count = 0;
    if (find_player(tester, groups[1], &player) && read_points(tester, groups[3], &count))
        judge(tester, tm_jcz_count_tokens(tester->ending->game, player, groups[2]) == count,
              _("The player has another number of those."));
}

static void test_auction(const Tester *tester, GStrv groups)
{
    const TmOption *option = tm_rules_find_option("bazaar-bids");
    const char *bids = option->choices[*tm_ruleset_option(tm_game_rules(tester->ending->game), option)];
    judge(tester, g_str_equal(bids, "no") == g_str_equal(groups[1], "true"),
          _("That action is not available."));
}

static void test_phase(const Tester *tester, GStrv groups)
{
    skip(tester, _("It is about JCloisterZone's own phases."));
}

static void test_undo(const Tester *tester, GStrv groups)
{
    skip(tester, _("It is about JCloisterZone's own undo."));
}

static void test_pass(const Tester *tester, GStrv groups)
{
    TmJczStop stop = tester->ending->stop;
    TmAction discard = tm_action_new(&tm_verb_discard);
    gboolean can =
        stop == TM_JCZ_ASKS_ABBEY || stop == TM_JCZ_ASKS_FIGURE || stop == TM_JCZ_ASKS_WAGON ||
        (stop == TM_JCZ_ASKS_OTHER && tm_game_default_action(tester->ending->game, &(TmAction){0})) ||
        (stop == TM_JCZ_ASKS_PLACEMENT && tm_game_check(tester->ending->game, &discard, NULL));
    judge(tester, can == g_str_equal(groups[1], "can"),
          can ? _("The player can pass.") : _("The player cannot pass."));
}

/* The kinds of action that are neither placing nor deploying. */
static const struct Kind {
    const char *available, *options;
    TmJczMessageType type;
    const char *subject; /* If the assertion names none */
} kinds[] = {
    {"ReturnMeeple", "ReturnMeeple", TM_JCZ_RETURN_MEEPLE, ""},
    {"CaptureFollower", "CaptureFollower", TM_JCZ_CAPTURE_FOLLOWER, ""},
    {"TowerPiece", "Tower piece", TM_JCZ_PLACE_TOKEN, "TOWER_PIECE"},
    {"Tunnel", "Tunnel token", TM_JCZ_PLACE_TOKEN, "TUNNEL"},
    {"Ferries", "Ferries", TM_JCZ_PLACE_TOKEN, "FERRY"},
};

static const struct Kind *find_kind(const char *name)
{
    for (const struct Kind *kind = kinds; kind < kinds + G_N_ELEMENTS(kinds); kind++)
        if (g_str_equal(kind->available, name) || g_strcmp0(kind->options, name) == 0)
            return kind;
    return NULL;
}

/* The choices of one action: of those kinds, a "TilePlacement" of a tile's id, or a "Meeple" of a figure's
 * class. */
static GHashTable *open_choices(const Tester *tester, const char *action, const char *subject)
{
    const struct Kind *kind = find_kind(action);
    if (kind)
        return tm_jcz_open_actions(tester->ending, kind->type, *subject ? subject : kind->subject);
    if (g_str_equal(action, "Meeple") && tm_jcz_figure_by_class(subject))
        return tm_jcz_open_spots(tester->ending, tm_jcz_figure_by_class(subject));
    const TmJczStack *stack =
        g_str_equal(action, "TilePlacement") ? tm_jcz_pack_find(tester->pack, subject) : NULL;
    return tm_jcz_open_placements(tester->ending, stack ? stack->tile : NULL);
}

static void test_available(const Tester *tester, GStrv groups)
{
    TmJczStop stop = tester->ending->stop;
    g_autoptr(GHashTable) open = open_choices(tester, groups[1], groups[2] ? groups[2] : "");
    gboolean picking = g_str_equal(tm_game_step(tester->ending->game), "bazaar-pick");
    gboolean placing = stop == TM_JCZ_ASKS_ABBEY || stop == TM_JCZ_ASKS_PLACEMENT;
    gboolean deploying = tm_jcz_is_deploying(tester->ending) || stop == TM_JCZ_ASKS_WAGON;
    judge(tester,
          g_hash_table_size(open) > 0 || (!groups[2] && g_strcmp0(groups[1], placing     ? "TilePlacement"
                                                                             : deploying ? "Meeple"
                                                                             : picking   ? "BazaarSelectTile"
                                                                                         : NULL) == 0),
          _("That action is not available."));
}

static void compare_choices(const Tester *tester, GHashTable *listed, GHashTable *open)
{
    g_autofree char *illegal = tm_jcz_choices_beyond(listed, open);
    g_autofree char *unlisted = tm_jcz_choices_beyond(open, listed);
    g_autofree char *message = *illegal ? g_strdup_printf(_("These are not legal: %s."), illegal)
                                        : g_strdup_printf(_("These are legal too: %s."), unlisted);
    judge(tester, !*illegal && !*unlisted, message);
}

static void test_options(const Tester *tester, GStrv groups)
{
    const char *figure = tm_jcz_figure_by_class(groups[2]);
    g_autoptr(GHashTable) open = open_choices(tester, groups[1], groups[2]);
    const struct Kind *kind = find_kind(groups[1]);
    g_autoptr(GHashTable) listed =
        kind     ? tm_jcz_parse_actions(tester->ending, kind->type, *groups[2] ? groups[2] : kind->subject,
                                        groups[3])
        : figure ? tm_jcz_parse_spots(tester->ending, figure, groups[3])
                 : tm_jcz_parse_placements(groups[3]);
    if (listed)
        compare_choices(tester, listed, open);
    else
        refuse_form(tester);
}

static const struct {
    const char *pattern;
    void (*test)(const Tester *tester, GStrv groups);
} forms[] = {
    {"(.+) has (-?\\d+) points?", test_score},
    {"(.+) scored (\\S+) for (-?\\d+) points?", test_award},
    {"[Pp]hase is \\w+", test_phase},
    {"Undo is (?:not )?allowed", test_undo},
    {"Player (can|can't) pass", test_pass},
    {"(.+) has (\\w+) token with (?:count|size) (\\d+)", test_tokens},
    {"Available action (\\w+)(?: for (\\S+?))?", test_available},
    {"(\\w+(?: piece| token)?)(?: (\\S+))? options:(.*?)", test_options},
    {"Bazaar noAuction: (true|false)", test_auction},
};

static GPtrArray *compile_forms(void)
{
    GPtrArray *regexes = g_ptr_array_new_with_free_func((GDestroyNotify)g_regex_unref);
    for (guint i = 0; i < G_N_ELEMENTS(forms); i++) {
        g_autofree char *pattern = g_strconcat("^\\s*", forms[i].pattern, "\\.?\\s*$", NULL);
        g_ptr_array_add(regexes, g_regex_new(pattern, 0, 0, NULL));
    }
    return regexes;
}

static void test_assertion(const Tester *tester, const GPtrArray *regexes)
{
    if (tester->ending->stop == TM_JCZ_ILLEGAL) {
        skip(tester, _("The game stops at an illegal move."));
        return;
    }
    for (guint i = 0; i < G_N_ELEMENTS(forms); i++) {
        g_autoptr(GMatchInfo) match = NULL;
        if (g_regex_match(regexes->pdata[i], tester->text, 0, &match)) {
            g_auto(GStrv) groups = g_match_info_fetch_all(match);
            forms[i].test(tester, groups);
            return;
        }
    }
    refuse_form(tester);
}

static void test_final_scores(const Tester *tester, JsonNode *scores)
{
    if (tester->ending->stop != TM_JCZ_GAME_OVER) {
        skip(tester, _("These are final scores, and the game has not ended."));
        return;
    }
    if (tm_json_length(scores) != tester->scenario->seats->len) {
        refuse_form(tester);
        return;
    }
    for (guint player = 0; player < tm_json_length(scores); player++) {
        g_autofree char *text = tm_json_text(tm_json_element(scores, player));
        int score = 0;
        if (read_points(tester, text, &score))
            expect_score(tester, player, score);
    }
}

void tm_jcz_test_assertions(TmJczSource *source, TmScenario *scenario, const TmJczPack *pack,
                            const TmJczEnding *ending, GArray *assertions)
{
    JsonNode *list = tm_json_member(tm_json_member(tm_jcz_root(source), "test"), "assertions");
    g_autoptr(GPtrArray) regexes = compile_forms();
    for (guint i = 0; i < tm_json_length(list); i++) {
        JsonNode *node = tm_json_element(list, i);
        g_autofree char *text = tm_json_text(node);
        test_assertion(&(Tester){scenario, pack, ending, assertions, text, tm_jcz_line(source, node)},
                       regexes);
    }
    JsonNode *scores = tm_json_member(tm_jcz_root(source), "x-scores");
    if (scores)
        test_final_scores(
            &(Tester){scenario, pack, ending, assertions, "x-scores", tm_jcz_line(source, scores)}, scores);
}
