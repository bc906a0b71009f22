/* <quiz>. */
#include "formats/scenario/read-private.h"
#include "scenario/quiz.h"

static char *read_words(const TmXmlElement *element, const char *name)
{
    const char *words = tm_xml_get(element, name);
    return words && *words ? g_strdup(words) : NULL;
}

static gboolean read_verb(const TmScenarioReader *reader, const TmXmlElement *element, TmWrittenQuiz *quiz)
{
    g_autofree const char **verbs = tm_scenario_words(reader->scenario, TM_WORDS_VERBS);
    int index = 0;
    if (!tm_xml_require(element, "action") || !tm_xml_get_keyword(element, "action", verbs, &index))
        return FALSE;
    quiz->verb = tm_scenario_find_verb(reader->scenario, verbs[index]);
    if (!quiz->verb || quiz->verb->manual)
        tm_xml_error(element, "action", _("A question cannot ask about “%s”."), verbs[index]);
    else if (quiz->ask != TM_ASK_MOVE && !tm_verb_has_places(quiz->verb))
        tm_xml_error(element, "action", _("“%s” goes to no place. Ask for a move instead."), verbs[index]);
    else
        return TRUE;
    return FALSE;
}

static gboolean read_move(const TmScenarioReader *reader, const TmXmlElement *element, TmWrittenQuiz *quiz)
{
    gboolean right = read_verb(reader, element, quiz);
    const char *figure = tm_xml_get(element, "figure");
    if (figure) {
        quiz->figure = g_ascii_strdown(figure, -1);
        right &= tm_check_figure_type(reader, element, "figure", figure);
    }
    quiz->from = g_strdup(tm_xml_get(element, "from"));
    if (quiz->from && !tm_cell_parse(quiz->from, &(TmCell){0}))
        right &= tm_read_spot(element, "from", &(TmSpotName){0});
    return right;
}

static gboolean read_answer(const TmXmlElement *element, TmWrittenQuiz *quiz)
{
    gboolean is_option = quiz->ask == TM_ASK_MULTIPLE_CHOICE;
    tm_check_scenario_element(element);
    if (!is_option && tm_xml_get(element, "right"))
        tm_xml_error(element, "right", _("<%s> has no attribute “%s”."), element->name, "right");
    TmWrittenAnswer answer = {(char *)tm_xml_require(element, "is"), (char *)tm_xml_get(element, "reply"),
                              .offset = element->range.start};
    if (!answer.is ||
        (is_option && tm_xml_get(element, "right") && !tm_xml_get_yes_no(element, "right", &answer.right)))
        return FALSE;
    const char *fault = tm_ask_find_answer_fault(quiz->ask, answer.is);
    if (fault)
        tm_xml_error(element, "is", "%s", fault);
    else if (tm_written_quiz_answer(quiz, TM_MAX_ANSWERS - 1))
        tm_xml_error(element, NULL, _("A question can have at most %d answers."), TM_MAX_ANSWERS);
    else {
        tm_written_quiz_add_answer(quiz, answer);
        return TRUE;
    }
    return FALSE;
}

/* A move of the quiz's own action: the one that a right answer must be like. */
static gboolean read_example(TmScenarioReader *reader, const TmXmlElement *element, TmNode *node)
{
    const TmVerb *verb = node->quiz.ask == TM_ASK_MOVE ? node->quiz.verb : NULL;
    if (!verb || verb->manual || !tm_xml_is(element, verb->name)) {
        tm_xml_unknown_element(element, TM_NAMES("expect", "answer", verb ? verb->name : NULL));
        return FALSE;
    }
    TM_FOREACH_NODE (earlier, node) {
        if (earlier->kind == TM_NODE_ACTION) {
            tm_xml_error(element, NULL, _("A question can hold only one move."));
            return FALSE;
        }
    }
    TmNode *example = tm_node_new(node, TM_NODE_ACTION);
    example->line = element->line;
    example->offset = element->range.start;
    tm_read_action(reader, element, verb, example);
    return !example->flawed;
}

static gboolean read_children(TmScenarioReader *reader, const TmXmlElement *element, TmNode *node)
{
    gboolean right = TRUE;
    TM_XML_FOREACH_CHILD (child, element) {
        if (tm_xml_is(child, "answer"))
            right &= read_answer(child, &node->quiz);
        else if (tm_xml_is(child, "expect"))
            right &= !tm_read_expect(reader, child, node)->flawed;
        else
            right &= read_example(reader, child, node);
    }
    if (!node->first_child || node->quiz.ask == TM_ASK_MOVE)
        return right;
    tm_xml_error(element, NULL, _("Only a question that asks for a move can hold checks."));
    return FALSE;
}

/* The attributes that depend on what is asked. */
static gboolean read_subject(const TmScenarioReader *reader, const TmXmlElement *element, TmWrittenQuiz *quiz)
{
    if (quiz->ask == TM_ASK_MULTIPLE_CHOICE)
        return tm_xml_require(element, "prompt") != NULL;
    if (quiz->ask == TM_ASK_HOLDER) {
        quiz->at = g_strdup(tm_xml_require(element, "at"));
        return quiz->at && tm_read_spot(element, "at", &(TmSpotName){0});
    }
    gboolean points = tm_ask_is_for_points(quiz->ask);
    gboolean right = tm_read_color(reader, element, "player", &quiz->player);
    return (points || read_move(reader, element, quiz)) && right;
}

void tm_read_quiz(TmScenarioReader *reader, const TmXmlElement *element, TmNode *node)
{
    TmWrittenQuiz *quiz = &node->quiz;
    int ask = TM_ASK_MOVE;
    quiz->prompt = read_words(element, "prompt");
    quiz->hint = read_words(element, "hint");
    node->flawed = !tm_xml_require(element, "ask") || !tm_xml_get_keyword(element, "ask", tm_ask_names, &ask);
    if (node->flawed)
        return;
    quiz->ask = (TmAsk)ask;
    tm_check_scenario_element(element);
    node->flawed = !read_subject(reader, element, quiz);
    node->flawed |= !read_children(reader, element, node);
}
