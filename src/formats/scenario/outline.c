#include "formats/scenario/outline.h"

#include "formats/scenario/read.h"

/* Leaves out a zero. */
static void set_count(TmTag *tag, const char *name, int value)
{
    tm_tag_take(tag, name, value ? g_strdup_printf("%d", value) : NULL);
}

static void add_settings(TmTag *tag, const GArray *settings)
{
    for (guint i = 0; i < settings->len; i++) {
        const TmOptionValue *setting = &g_array_index(settings, TmOptionValue, i);
        tm_tag_take(tag, setting->option->name, tm_option_format(setting));
    }
}

static void add_values(TmTag *tag, const GArray *values)
{
    for (guint i = 0; values && i < values->len; i++)
        tm_tag_set(tag, g_array_index(values, TmWrittenValue, i).name,
                   g_array_index(values, TmWrittenValue, i).text);
}

static void add_use(TmTag *root, const TmUse *use)
{
    TmTag *tag = tm_tag_new(root, "use", use->offset);
    tm_tag_set(tag, "tileset", use->id);
    tm_tag_set(tag, "file", use->file);
    tm_tag_take(tag, "rules", use->rules ? g_strjoinv(" ", use->rules) : NULL);
    tm_tag_set(tag, "first", use->first ? "yes" : NULL);
}

static void add_option(TmTag *root, const TmWrittenOption *option)
{
    TmTag *tag = tm_tag_new(root, "option", option->offset);
    tm_tag_set(tag, "name", option->value.option->name);
    tm_tag_take(tag, "value", tm_option_format(&option->value));
}

static void add_seat(TmTag *root, const TmSeat *seat)
{
    TmTag *tag = tm_tag_new(root, "player", seat->offset);
    tm_tag_set(tag, "color", tm_color_names[seat->color]);
    tm_tag_set(tag, "name", seat->name);
    tm_tag_set(tag, "computer", seat->computer ? tm_computer_names[seat->computer] : NULL);
    set_count(tag, "score", seat->score);
    add_settings(tag, seat->settings);
    tm_tag_take(tag, "lost", seat->lost && *seat->lost ? g_strjoinv(" ", seat->lost) : NULL);
    add_values(tag, seat->lists);
}

static void add_tile(TmTag *position, const TmWrittenTile *tile)
{
    TmTag *tag = tm_tag_new(position, "tile", tile->offset);
    tm_tag_take(tag, "at", tm_cell_format(tile->cell));
    tm_tag_set(tag, "type", tile->type);
    tm_tag_set(tag, "rotate", tile->rotation ? tm_rotation_names[tile->rotation] : NULL);
}

static void add_figure(TmTag *position, const TmWrittenFigure *figure)
{
    TmTag *tag = tm_tag_new(position, "figure", figure->offset);
    tm_tag_take(tag, "at", tm_spot_name_format(&figure->spot));
    tm_tag_set(tag, "type", figure->type);
    tm_tag_set(tag, "player", tm_color_names[figure->color]);
}

static void add_token(TmTag *position, const TmWrittenToken *written)
{
    const TmToken *token = &written->token;
    TmTag *tag = tm_tag_new(position, token->type->name, written->offset);
    tm_tag_take(tag, "at",
                tm_component_is_on_spot(token->type)
                    ? tm_spot_name_format(&(TmSpotName){token->cell, written->part})
                    : tm_cell_format(token->cell));
    if (token->type->numbered)
        tm_tag_take(tag, "number", g_strdup_printf("%d", token->number));
    tm_tag_set(tag, "player", written->color);
    tm_tag_set(tag, "figure", written->figure);
    if (token->type->spent && token->spent)
        tm_tag_set(tag, token->type->spent, "yes");
}

static void add_position(TmTag *root, const TmWrittenPosition *position)
{
    TmTag *tag = tm_tag_new(root, "position", position->offset);
    tm_tag_set(tag, "turn", tm_color_names[position->turn]);
    add_settings(tag, position->settings);
    add_values(tag, position->lists);
    for (guint i = 0; i < position->tiles->len; i++)
        add_tile(tag, &g_array_index(position->tiles, TmWrittenTile, i));
    for (guint i = 0; i < position->figures->len; i++)
        add_figure(tag, &g_array_index(position->figures, TmWrittenFigure, i));
    for (guint i = 0; i < position->tokens->len; i++)
        add_token(tag, &g_array_index(position->tokens, TmWrittenToken, i));
}

static void add_pile(TmTag *root, const TmWrittenPile *pile)
{
    GString *names = g_string_new(NULL);
    for (guint i = 0; i < pile->tiles->len; i++)
        g_string_append_printf(names, "%s%s", i ? " " : "", (const char *)pile->tiles->pdata[i]);
    TmTag *tag = tm_tag_new(root, "pile", pile->offset);
    tm_tag_set(tag, "order", pile->kind == TM_PILE_FIXED ? "fixed" : "random");
    if (pile->may_choose)
        tm_tag_set(tag, "choose", "yes");
    tag->text = g_string_free(names, FALSE);
}

static void add_node(TmTag *parent, const TmNode *node);

static void add_puzzle(TmTag *root, const TmPuzzle *puzzle)
{
    TmTag *tag = tm_tag_new(root, "puzzle", puzzle->offset);
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    tm_tag_set(tag, "goal", tm_goal_names[puzzle->goal]);
    if (puzzle->has_value)
        tm_tag_set(tag, "value", g_ascii_formatd(digits, sizeof digits, "%.15g", puzzle->value));
    tm_tag_set(tag, "prompt", puzzle->prompt);
    tm_tag_set(tag, "difficulty", puzzle->difficulty ? tm_difficulty_names[puzzle->difficulty] : NULL);
    TM_FOREACH_NODE (check, puzzle->checks)
        add_node(tag, check);
}

static void add_action(TmTag *parent, const TmWrittenAction *action, guint32 offset, const char *caption)
{
    if (!action->verb)
        return;
    TmTag *tag = tm_tag_new(parent, tm_verb_element(action->verb), offset);
    TM_FOREACH_PARAM (param, action->verb)
        tm_tag_set(tag, param->name, action->values[param - action->verb->params]);
    tm_tag_set(tag, "caption", caption);
}

static void fill_mark(TmTag *tag, const TmNode *node)
{
    const TmDrawing *drawing = &node->drawing;
    tm_tag_set(tag, "kind", tm_drawing_kind_names[drawing->kind]);
    tm_tag_set(tag, drawing->kind == TM_DRAWING_ARROW ? "from" : "at", drawing->at);
    tm_tag_set(tag, "token", drawing->tokens[0]);
    tm_tag_set(tag, "to", drawing->to);
    tm_tag_set(tag, "to-token", drawing->tokens[1]);
    tm_tag_set(tag, "text", node->text);
    tm_tag_set(tag, "color", tm_color_names[drawing->color]);
}

static void fill_quiz(TmTag *tag, const TmWrittenQuiz *quiz)
{
    tm_tag_set(tag, "ask", tm_ask_names[quiz->ask]);
    tm_tag_set(tag, "action", quiz->verb ? tm_verb_element(quiz->verb) : NULL);
    tm_tag_set(tag, "player", tm_color_names[quiz->player]);
    tm_tag_set(tag, "figure", quiz->figure);
    tm_tag_set(tag, "from", quiz->from);
    tm_tag_set(tag, "at", quiz->at);
    tm_tag_set(tag, "prompt", quiz->prompt);
    tm_tag_set(tag, "hint", quiz->hint);
}

static void add_answers(TmTag *parent, const TmWrittenQuiz *quiz)
{
    const TmWrittenAnswer *answer = NULL;
    for (guint i = 0; (answer = tm_written_quiz_answer(quiz, i)); i++) {
        TmTag *tag = tm_tag_new(parent, "answer", answer->offset);
        tm_tag_set(tag, "is", answer->is);
        tm_tag_set(tag, "right", answer->right ? "yes" : NULL);
        tm_tag_set(tag, "reply", answer->reply);
    }
}

static void fill_node(TmTag *tag, const TmNode *node)
{
    switch (node->kind) {
    case TM_NODE_PLAY:
    case TM_NODE_VARIATION:
        tm_tag_set(tag, "name", node->text);
        break;
    case TM_NODE_TURN:
        tm_tag_set(tag, "player", tm_color_names[node->turn.player]);
        tm_tag_set(tag, "tile", node->turn.tile);
        tm_tag_set(tag, "unfinished", node->turn.unfinished ? "yes" : NULL);
        break;
    case TM_NODE_REFUSED:
        tag->is_whole = TRUE;
        tm_tag_set(tag, "rule", node->text);
        add_action(tag, &node->action, 0, NULL);
        break;
    case TM_NODE_EXPECT:
        for (guint i = 0; i < TM_N_EXPECT_FIELDS; i++)
            tm_tag_set(tag, tm_expect_field_names[i], node->expect[i]);
        add_values(tag, node->values);
        break;
    case TM_NODE_NOTE:
        tag->text = g_strdup(node->text);
        break;
    case TM_NODE_QUIZ:
        fill_quiz(tag, &node->quiz);
        break;
    case TM_NODE_MARK:
        fill_mark(tag, node);
        break;
    default:
        break;
    }
    set_count(tag, "back", (int)node->back);
}

static void add_node(TmTag *parent, const TmNode *node)
{
    static const char *const elements[] = {
        [TM_NODE_PLAY] = "play",       [TM_NODE_VARIATION] = "variation", [TM_NODE_TURN] = "turn",
        [TM_NODE_REFUSED] = "refused", [TM_NODE_EXPECT] = "expect",       [TM_NODE_NOTE] = "note",
        [TM_NODE_MARK] = "mark",       [TM_NODE_QUIZ] = "quiz",
    };
    if (node->kind == TM_NODE_ACTION) {
        add_action(parent, &node->action, node->offset, node->text);
        return;
    }
    TmTag *tag = tm_tag_new(parent, elements[node->kind], node->offset);
    fill_node(tag, node);
    TM_FOREACH_NODE (child, node)
        add_node(tag, child);
    if (node->kind == TM_NODE_QUIZ)
        add_answers(tag, &node->quiz);
}

static void add_setup(TmTag *root, const TmScenario *scenario)
{
    for (guint i = 0; i < scenario->uses->len; i++)
        add_use(root, &g_array_index(scenario->uses, TmUse, i));
    for (guint i = 0; i < scenario->options->len; i++)
        add_option(root, &g_array_index(scenario->options, TmWrittenOption, i));
    for (guint i = 0; i < scenario->seats->len; i++)
        add_seat(root, &g_array_index(scenario->seats, TmSeat, i));
}

TmTag *tm_scenario_outline(const TmScenario *scenario)
{
    TmTag *root = tm_tag_new(NULL, "scenario", 0);
    set_count(root, "format", TM_SCENARIO_FORMAT);
    tm_tag_set(root, "title", scenario->title);
    TM_FOREACH_NODE (remark, scenario->remarks)
        add_node(root, remark);
    add_setup(root, scenario);
    if (scenario->position.given)
        add_position(root, &scenario->position);
    if (scenario->pile.kind != TM_PILE_UNUSED)
        add_pile(root, &scenario->pile);
    if (scenario->puzzle.given)
        add_puzzle(root, &scenario->puzzle);
    if (scenario->play->first_child || scenario->play->offset)
        add_node(root, scenario->play);
    return root;
}

TmTag *tm_line_outline(const TmNode *line)
{
    TmTag *tag = tm_tag_new(NULL, "play", 0);
    TM_FOREACH_NODE (node, line)
        add_node(tag, node);
    return tag;
}
