#include "publish/lesson/cards.h"
#include "publish/lesson/export.h"
#include "support/paths.h"

#define MEGABYTE 1000000

static TmHandout *make_handout(const char *name, GCancellable *cancellable, GError **error)
{
    g_autoptr(TmProblems) problems = tm_problems_new();
    g_autoptr(TmOpened) opened = tm_open(name, problems);
    g_autoptr(TmHandout) handout = tm_handout_new(TM_HANDOUT_PDF);
    g_assert_nonnull(opened);
    return tm_handout_add_opened(handout, opened, cancellable, error) ? g_steal_pointer(&handout) : NULL;
}

/* The text of each page. */
static GStrv read_pdf(const TmHandout *handout, TmHandoutOptions options)
{
    const char *folder = tm_test_folder();
    g_autofree char *path = g_build_filename(folder, "handout.pdf", NULL);
    g_autofree char *text = NULL;
    const char *command[] = {"pdftotext", "-raw", "-enc", "UTF-8", path, "-", NULL};
    g_assert_true(tm_handout_save(handout, path, &options, NULL, NULL));
    g_assert_true(
        g_spawn_sync(NULL, (char **)command, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &text, NULL, NULL, NULL));
    return g_strsplit(g_strdelimit(text, "\n", ' '), "\f", -1);
}

static guint find_page(GStrv pages, const char *words)
{
    for (guint i = 0; pages[i]; i++)
        if (strstr(pages[i], words))
            return i;
    g_error("No page has “%s”", words);
}

static guint count_words(GStrv pages, const char *words)
{
    g_autofree char *all = g_strjoinv(" ", pages);
    g_auto(GStrv) parts = g_strsplit(all, words, -1);
    return g_strv_length(parts) - 1;
}

static void test_answers_at_the_back(void)
{
    g_autofree char *path = tm_test_source_path("tests/handouts/hostile.xml");
    g_autoptr(TmHandout) handout = make_handout(path, NULL, NULL);
    g_auto(GStrv) pages = read_pdf(handout, (TmHandoutOptions){0});
    guint back = find_page(pages, "Answers");
    g_assert_cmpuint(find_page(pages, "</script></title>"), ==, 0);
    g_assert_cmpuint(find_page(pages, "Question 3"), <, back);
    g_assert_cmpuint(find_page(pages, "0,-1"), >=, back);
    g_assert_cmpuint(find_page(pages, "The answer is"), >=, back);
    g_assert_cmpuint(find_page(pages, "Elsewhere"), >=, back);
}

static void test_variation_waits_for_the_answer(void)
{
    g_autofree char *path = tm_test_source_path("tests/handouts/steal.xml");
    g_autoptr(TmHandout) handout = make_handout(path, NULL, NULL);
    g_auto(GStrv) pages = read_pdf(handout, (TmHandoutOptions){0});
    g_assert_cmpuint(find_page(pages, "Question 1 · Turn 2 · Ana"), ==, 0);
    g_assert_cmpuint(find_page(pages, "Hint: Cathedral"), ==, 0);
    g_assert_cmpuint(find_page(pages, "Name:"), ==, 0);
    g_assert_cmpuint(find_page(pages, "Answers"), ==, 1);
    g_assert_cmpuint(find_page(pages, "21"), ==, 1);
    g_assert_true(g_pattern_match_simple("*Answer 1*Two beats one*Variation: A small follower*", pages[1]));
    g_assert_cmpuint(count_words(pages, "Back from the variation"), ==, 0);
    /* Once in the answer, and once in the variation. */
    g_assert_cmpuint(count_words(pages, "The city at"), ==, 2);
}

static void test_question_lists_figures(void)
{
    g_autofree char *path = tm_test_source_path("tests/handouts/pig.xml");
    g_autoptr(TmHandout) handout = make_handout(path, NULL, NULL);
    g_auto(GStrv) pages = read_pdf(handout, (TmHandoutOptions){0});
    g_assert_true(g_pattern_match_simple("*Question 1*Red’s supply*builder*pig*Blue’s supply*", pages[0]));
}

static void test_puzzle_sheet(void)
{
    g_autoptr(TmHandout) handout = make_handout("puzzles/either-way", NULL, NULL);
    g_auto(GStrv) pages = read_pdf(handout, (TmHandoutOptions){.paper = TM_PAPER_LETTER});
    guint back = find_page(pages, "Answers");
    g_assert_cmpuint(find_page(pages, "Tiles to come"), ==, 0);
    g_assert_cmpuint(find_page(pages, "■"), ==, 0);
    g_assert_cmpuint(back, ==, 1);
    g_assert_cmpuint(find_page(pages, "Difficulty: "), ==, 0);
    g_assert_cmpuint(find_page(pages, "for each tile that may be drawn"), ==, 0);
    g_assert_cmpuint(count_words(pages, "Question") + count_words(pages, "Name:"), ==, 0);
    g_assert_cmpuint(count_words(pages, "If this tile is drawn"), ==, 2);
    g_assert_cmpuint(count_words(pages, "The best move"), ==, 2);
    g_assert_cmpuint(find_page(pages, "It is proved"), >=, back);
    g_assert_cmpuint(find_page(pages, "Final scoring"), >=, back);
}

static void test_puzzle_hint(void)
{
    g_autoptr(TmHandout) handout = make_handout("puzzles/two-stops", NULL, NULL);
    const TmChapter *chapter = handout->chapters->pdata[0];
    const TmCard *position = chapter->cards->pdata[0];
    g_assert_null(position->notes);
    g_assert_true(g_regex_match_simple("Blue’s supply — \\d\u00A0followers", position->details, 0, 0));
    g_assert_nonnull(strstr(position->details, "2016 edition"));
    g_assert_true(g_str_has_prefix(position->question->hint, "A wagon can score"));
    g_assert_nonnull(strstr(position->question->solution->text, "wagon claims the city at -1,-3 (south)"));
}

static void test_puzzle_gives_nothing_away(void)
{
    g_autoptr(TmProblems) problems = tm_problems_new();
    g_autoptr(TmScenario) scenario =
        tm_scenario_read_text("<scenario><use tileset='base'/><player color='red'/><player color='blue'/>"
                              "<pile order='fixed'>base/E</pile><puzzle goal='lead'/></scenario>",
                              NULL, NULL, problems);
    g_autoptr(TmHandout) handout = tm_handout_new(TM_HANDOUT_PDF);
    g_assert_true(tm_handout_add_scenario(handout, scenario, NULL, NULL));
    const TmCard *card = ((const TmChapter *)handout->chapters->pdata[0])->cards->pdata[0];
    g_assert_null(strpbrk(card->question->hint, "0123456789"));
    g_assert_true(card->question->asks_cell);
    g_assert_cmpuint(card->scene->marks->len, ==, 0);
    /* The board is the one tile at 0,0, so only the rulers of an empty ring can print these. */
    g_auto(GStrv) pages = read_pdf(handout, (TmHandoutOptions){0});
    g_assert_true(g_pattern_match_simple("*−1 0 1*", pages[0]));
}

static void test_counters_and_no_stock_hint(void)
{
    g_autoptr(TmScenario) scenario = tm_scenario_read_text(
        "<scenario><use tileset='base'/><use tileset='tower'/><player color='red' prisoners='blue:follower'/>"
        "<player color='blue'/><play><quiz ask='multiple-choice' prompt='Well?'><answer is='Yes' "
        "right='yes'/>"
        "<answer is='No'/></quiz></play></scenario>",
        NULL, NULL, NULL);
    g_autoptr(TmHandout) handout = tm_handout_new(TM_HANDOUT_PDF);
    g_assert_true(tm_handout_add_scenario(handout, scenario, NULL, NULL));
    g_auto(GStrv) pages = read_pdf(handout, (TmHandoutOptions){.questions_only = TRUE});
    g_assert_nonnull(strstr(pages[0], "Prisoners: 1"));
    g_assert_null(strstr(pages[0], "Hint"));
}

static void test_picture_ends_with_the_words(void)
{
    g_autoptr(TmScenario) scenario =
        tm_scenario_read_text("<scenario><use tileset='base'/><use tileset='princess-dragon'/><player "
                              "color='red'/><player color='blue'/>"
                              "<position><tile at='0,0' type='base/U'/><tile at='1,0' type='base/U'/><tile "
                              "at='0,1' type='princess-dragon/S'/>"
                              "<dragon at='0,1'/></position><play><quiz ask='gain' prompt='Anything?'/><turn "
                              "tile='princess-dragon/W'>"
                              "<place at='2,0'/><note>Look.</note><dragon to='0,0'/><dragon "
                              "to='1,0'/><dragon to='2,0'/></turn></play></scenario>",
                              NULL, NULL, NULL);
    g_autoptr(TmHandout) handout = tm_handout_new(TM_HANDOUT_PDF);
    g_assert_true(tm_handout_add_scenario(handout, scenario, NULL, NULL));
    const TmChapter *chapter = handout->chapters->pdata[0];
    const TmCard *last = chapter->cards->pdata[chapter->cards->len - 1], *noted = last;
    while (!noted->notes)
        noted = noted->previous;
    g_autoptr(TmScene) scene = tm_chapter_draw_run(chapter, noted, last, noted, noted->scene);
    guint n_arrows = 0;
    for (guint i = 0; i < scene->marks->len; i++)
        n_arrows += g_array_index(scene->marks, TmMark, i).kind == TM_MARK_ARROW;
    g_assert_cmpuint(n_arrows, ==, 3);
    g_assert_cmpint(g_array_index(scene->tokens, TmSceneToken, 0).cell.x, ==, 2);
    g_auto(GStrv) pages = read_pdf(handout, (TmHandoutOptions){0});
    g_assert_cmpuint(find_page(pages, "Answer 1 Anything?"), ==, find_page(pages, "Answers"));
}

static GStrv print_text(const char *text)
{
    g_autoptr(TmScenario) scenario = tm_scenario_read_text(text, NULL, NULL, NULL);
    g_autoptr(TmHandout) handout = tm_handout_new(TM_HANDOUT_PDF);
    g_assert_true(tm_handout_add_scenario(handout, scenario, NULL, NULL));
    return read_pdf(handout, (TmHandoutOptions){0});
}

static void test_refutations(void)
{
    g_auto(GStrv) pages = print_text(
        "<scenario><use tileset='base'/><use tileset='abbey-mayor'/><player color='red'/><player "
        "color='blue'/>"
        "<pile order='fixed'>base/E</pile><puzzle goal='lead'/><play><turn tile='base/E'>"
        "<place at='0,-1' rotate='180'/><deploy on='city:S'/></turn><variation name='South'>"
        "<turn tile='base/E'><place at='0,1' rotate='180'/></turn><note>Too slow.</note><end/></variation>"
        "</play></scenario>");
    g_autofree char *back = g_strjoinv(" ", pages + 1);
    g_assert_true(g_pattern_match_simple(
        "*The best move*Variation: South*Red places the tile at 0,1*The final scores*Too slow.*", back));
    g_assert_nonnull(strstr(pages[0], "wagon. Abbeys: 1"));
}

#define TWO_TILES "<pile order='fixed'>base/E base/B</pile>"
#define CLOSE "<turn tile='base/E'><place at='0,-1' rotate='180'/><deploy on='city:S'/></turn>"
#define ROAD(at) "<turn tile='base/U'><place at='" at "'/><deploy on='field:N'/></turn>"
#define MONK(at) "<turn tile='base/B'><place at='" at "'/><deploy on='monastery'/></turn>"

/* The answer and the best line, without the variations. */
static char *tell_solution(const char *pile, const char *play)
{
    g_autofree char *text =
        g_strconcat("<scenario><use tileset='base'/><player color='red'/><player color='blue'/>", pile,
                    "<puzzle goal='lead'/><play>", play, "</play></scenario>", NULL);
    g_autoptr(TmScenario) scenario = tm_scenario_read_text(text, NULL, NULL, NULL);
    g_autoptr(TmHandout) handout = tm_handout_new(TM_HANDOUT_PDF);
    g_assert_true(tm_handout_add_scenario(handout, scenario, NULL, NULL));
    const GPtrArray *cards = ((const TmChapter *)handout->chapters->pdata[0])->cards;
    GString *told = g_string_new(NULL);
    for (guint i = 0; i < cards->len; i++) {
        const TmCard *card = cards->pdata[i];
        if (card->question)
            g_string_append_printf(told, "[%s]", card->question->solution->text);
        else if (g_str_equal(card->title, "The best line") && card->weight > TM_CARD_ROUTINE)
            g_string_append_printf(told, "[%s]", card->text);
    }
    return g_string_free(told, FALSE);
}

static void test_authors_line(void)
{
    static const char *const cases[][3] = {
        /* Either side of the city is as good for Blue. */
        {TWO_TILES, CLOSE MONK("1,-1"), "[*0,-1*][*at 1,-1*"},
        {TWO_TILES, CLOSE MONK("-1,-1"), "[*0,-1*][*at -1,-1*"},
        /* A poor defence is not shown, but a variation's sound one is. */
        {TWO_TILES, CLOSE MONK("0,1"), "[*0,-1*][*at 0,-2*"},
        {TWO_TILES, CLOSE MONK("0,1") "<variation>" MONK("1,-1") "</variation>", "[*0,-1*][*at 1,-1*"},
        {TWO_TILES, CLOSE MONK("0,1") "<variation>" MONK("-1,-1") "</variation>", "[*0,-1*][*at -1,-1*"},
        /* Nor is a poor first move. */
        {TWO_TILES, "<turn tile='base/E'><place at='0,1' rotate='180'/></turn>", "[*0,-1*][*at 0,-2*"},
        /* A straight road is as good at either end. It answers only for its own tile. */
        {"<pile order='random'>base/U base/E</pile>", ROAD("1,0"),
         "[*at 0,-1*][*at 1,0*It is proved*][*The final scores*"},
        {"<pile order='random'>base/U base/E</pile>", ROAD("-1,0"),
         "[*at 0,-1*][*at -1,0*It is proved*][*The final scores*"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *told = tell_solution(cases[i][0], cases[i][1]);
        if (!g_pattern_match_simple(cases[i][2], told))
            g_test_fail_printf("Case %u: %s", i, told);
    }
}

static void test_answer_gives_reasons(void)
{
    g_autofree char *told = tell_solution("<pile order='fixed'>base/U base/B</pile>", "");
    g_assert_true(g_pattern_match_simple(
        "[Red places the tile at *Red’s thief goes on to earn 2.*]*[*The road at * was never completed*",
        told));

    g_autofree char *path = tm_test_source_path("tests/solver/wall.xml");
    g_autofree char *text = NULL;
    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    g_auto(GStrv) pages = print_text(text);
    g_assert_true(g_pattern_match_simple("*Red to move*Abbeys: 1*Blue’s supply*Abbeys: 0*", pages[0]));
    g_autofree char *back = g_strjoinv(" ", pages + 1);
    g_assert_true(g_pattern_match_simple("*The best move*wins 14 points*Final scoring*Why it fails*", back));
    g_assert_null(strstr(back, "Places a tile"));
    g_assert_true(g_pattern_match_simple("*1 · Red*2 · Blue*", pages[0]));
}

static void test_question_gives_nothing_away(void)
{
    g_auto(GStrv) pages = print_text(
        "<scenario><use tileset='base'/><player color='red'/><play><turn tile='base/E'>"
        "<quiz ask='choices' action='place'/><quiz ask='move' action='place'/><place at='0,-1' rotate='180'/>"
        "<quiz ask='places' action='deploy'/></turn></play></scenario>");
    g_assert_cmpuint(find_page(pages, "Question 2"), ==, 0);
    g_assert_cmpuint(find_page(pages, "Question 3"), ==, 1);
    g_assert_cmpuint(find_page(pages, "Answers"), ==, 2);
}

#define YES_OR_NO                                                                              \
    "<quiz ask='multiple-choice' prompt='Will it fit?'><answer is='Yes' right='yes'/><answer " \
    "is='No'/></quiz>"

static void test_play_turns_the_page(void)
{
    static const char *const plays[] = {
        "<turn tile='base/E'>" YES_OR_NO "<place at='0,-1' rotate='180'/>" YES_OR_NO "</turn>",
        /* Scores that have not changed tell that the answer is 0. */
        "<quiz ask='gain'/><turn tile='base/E'><place at='0,1' rotate='180'/></turn>" YES_OR_NO,
        "<turn tile='base/E'><quiz ask='move' action='place'/><place at='0,1' rotate='180'/></turn>"
        "<variation><turn tile='base/E'><place at='0,-1' rotate='180'/>" YES_OR_NO "</turn></variation>",
    };
    for (guint i = 0; i < G_N_ELEMENTS(plays); i++) {
        g_autofree char *text = g_strconcat("<scenario><use tileset='base'/><player color='red'/><play>",
                                            plays[i], "</play></scenario>", NULL);
        g_auto(GStrv) pages = print_text(text);
        g_assert_cmpuint(find_page(pages, "Question 1"), ==, 0);
        g_assert_cmpuint(find_page(pages, "Question 2"), ==, 1);
    }
}

static void test_choices(void)
{
    g_autoptr(TmHandout) handout = make_handout("plague-outbreak", NULL, NULL);
    g_auto(GStrv) turns = read_pdf(handout, (TmHandoutOptions){0});
    g_auto(GStrv) all = read_pdf(handout, (TmHandoutOptions){.steps = TM_STEPS_ALL});
    g_assert_cmpuint(count_words(turns, "Turn 1 ·"), ==, 1);
    g_assert_cmpuint(count_words(all, "Turn 1 ·"), >, 1);
    g_assert_cmpuint(count_words(turns, "Hint:"), ==, 2);

    g_auto(GStrv) test = read_pdf(handout, (TmHandoutOptions){.questions_only = TRUE, .no_hints = TRUE});
    g_assert_cmpuint(count_words(test, "Turn "), ==, 0);
    g_assert_cmpuint(count_words(test, "Hint"), ==, 0);
    g_assert_cmpuint(count_words(test, "Question "), ==, 2);
    g_assert_cmpuint(count_words(test, "Answer "), ==, 2);

    for (guint per_page = 1; per_page <= 4; per_page *= 2) {
        g_autoptr(TmPages) pages =
            tm_handout_lay_out(handout, &(TmHandoutOptions){.listed = "0, 2-4", .per_page = per_page}, NULL);
        g_assert_cmpuint(pages->count, ==, 4 / per_page);
    }
    g_assert_null(tm_handout_lay_out(handout, &(TmHandoutOptions){.listed = "900"}, NULL));
    g_assert_false(tm_step_list_is_valid("1,,2"));
}

static void test_options_are_listed(void)
{
    g_autofree char *path = tm_test_source_path("tests/handouts/questions.xml");
    g_autoptr(TmHandout) handout = make_handout(path, NULL, NULL);
    g_auto(GStrv) pages = read_pdf(handout, (TmHandoutOptions){0});
    g_assert_true(g_pattern_match_simple("*Ana*Ben*It has an open edge*Its wall is closed*", pages[0]));
    g_assert_cmpuint(count_words(pages, "Follow the wall"), ==, 0);
}

/* Each line of the tree ends, and each wrong move is played to the end of the game. */
static guint check_tree(const TmMoment *moment, TmJudgement last, guint *n_right)
{
    last = moment->judgement ? moment->judgement : last;
    *n_right += moment->judgement == TM_JUDGED_RIGHT;
    guint n_ends = moment->next ? check_tree(moment->next, last, n_right) : 0;
    for (guint i = 0; i < moment->picks->len; i++)
        n_ends += check_tree(((const TmHandoutPick *)moment->picks->pdata[i])->then, TM_JUDGED_NOT, n_right);
    if (n_ends > 0)
        return n_ends;
    g_assert_cmpint(moment->standing.to_move, ==, TM_NO_PLAYER);
    g_assert_cmpint(moment->standing.scores[1] > moment->standing.scores[0], ==, last == TM_JUDGED_RIGHT);
    return 1;
}

static void test_tree(void)
{
    g_autoptr(TmOpened) opened = tm_open("puzzles/sow-now", NULL);
    g_autoptr(TmHandout) handout = tm_handout_new(TM_HANDOUT_HTML);
    g_assert_true(tm_handout_add_opened(handout, opened, NULL, NULL));
    const TmCard *card = ((const TmChapter *)handout->chapters->pdata[0])->cards->pdata[0];
    guint n_right = 0;
    g_assert_cmpuint(check_tree(card->question->tree, TM_JUDGED_NOT, &n_right), >, 45);
    g_assert_cmpuint(n_right, >=, 2);
}

static void test_page_size(gconstpointer id)
{
    g_autoptr(TmHandout) handout = make_handout(id, NULL, NULL);
    g_autofree char *html = tm_handout_write_html(handout, &(TmHandoutOptions){0}, NULL);
    g_assert_cmpuint(((const TmChapter *)handout->chapters->pdata[0])->cards->len, >=, 20);
    g_assert_cmpuint(strlen(html), <, MEGABYTE);
}

static void test_stale_value(void)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(TmScenario) scenario =
        tm_scenario_read_text("<scenario><use tileset='base'/><player color='red'/><player color='blue'/>"
                              "<pile order='fixed'>base/E</pile><puzzle goal='lead' value='90'/></scenario>",
                              NULL, NULL, NULL);
    g_autoptr(TmHandout) handout = tm_handout_new(TM_HANDOUT_PDF);
    g_assert_false(tm_handout_add_scenario(handout, scenario, NULL, &error));
    g_assert_true(g_pattern_match_simple("*value 90*Take the Proved Value*", error->message));
}

static void test_refusals(void)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_assert_null(make_handout("base", NULL, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA);
    g_clear_error(&error);
    g_cancellable_cancel(cancellable);
    g_assert_null(make_handout("puzzles/either-way", cancellable, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/handouts/answers-at-the-back", test_answers_at_the_back);
    g_test_add_func("/handouts/variation-waits", test_variation_waits_for_the_answer);
    g_test_add_func("/handouts/stale-value", test_stale_value);
    g_test_add_func("/handouts/puzzle-sheet", test_puzzle_sheet);
    g_test_add_func("/handouts/puzzle-hint", test_puzzle_hint);
    g_test_add_func("/handouts/puzzle-gives-nothing-away", test_puzzle_gives_nothing_away);
    g_test_add_func("/handouts/counters-and-no-stock-hint", test_counters_and_no_stock_hint);
    g_test_add_func("/handouts/picture-ends-with-the-words", test_picture_ends_with_the_words);
    g_test_add_func("/handouts/refutations", test_refutations);
    g_test_add_func("/handouts/question-gives-nothing-away", test_question_gives_nothing_away);
    g_test_add_func("/handouts/play-turns-the-page", test_play_turns_the_page);
    g_test_add_func("/handouts/authors-line", test_authors_line);
    g_test_add_func("/handouts/choices", test_choices);
    g_test_add_func("/handouts/options-are-listed", test_options_are_listed);
    g_test_add_func("/handouts/question-lists-figures", test_question_lists_figures);
    g_test_add_func("/handouts/tree", test_tree);
    g_test_add_data_func("/handouts/page-size", "plague-outbreak", test_page_size);
    g_test_add_func("/handouts/refusals", test_refusals);
    g_test_add_func("/handouts/answer-gives-reasons", test_answer_gives_reasons);
    return g_test_run();
}
