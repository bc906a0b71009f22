#include "scenario/node.h"

const char *const tm_expect_field_names[] = {"player", "score",  "followers", "at", "figures",
                                             "turn",   "action", "choices",   NULL};
const char *const tm_drawing_kind_names[] = {"arrow", "ring", "label", NULL};
const char *const tm_ask_names[] = {"move",        "places", "choices",         "gain", "score", "final-gain",
                                    "final-score", "holder", "multiple-choice", NULL};

static void clear_answer(gpointer data)
{
    TmWrittenAnswer *answer = data;
    g_free(answer->is);
    g_free(answer->reply);
}

void tm_written_quiz_add_answer(TmWrittenQuiz *quiz, TmWrittenAnswer answer)
{
    if (!quiz->answers) {
        quiz->answers = g_array_new(FALSE, FALSE, sizeof answer);
        g_array_set_clear_func(quiz->answers, clear_answer);
    }
    answer.is = g_strdup(answer.is);
    answer.reply = answer.reply && *answer.reply ? g_strdup(answer.reply) : NULL;
    g_array_append_val(quiz->answers, answer);
}

const TmWrittenAnswer *tm_written_quiz_answer(const TmWrittenQuiz *quiz, guint index)
{
    return quiz->answers && index < quiz->answers->len ? &g_array_index(quiz->answers, TmWrittenAnswer, index)
                                                       : NULL;
}

void tm_written_quiz_clear(TmWrittenQuiz *quiz)
{
    g_clear_pointer(&quiz->figure, g_free);
    g_clear_pointer(&quiz->from, g_free);
    g_clear_pointer(&quiz->prompt, g_free);
    g_clear_pointer(&quiz->hint, g_free);
    g_clear_pointer(&quiz->at, g_free);
    g_clear_pointer(&quiz->answers, g_array_unref);
}

TmNode *tm_node_new(TmNode *parent, TmNodeKind kind)
{
    TmNode *node = g_new0(TmNode, 1);
    node->kind = kind;
    if (kind == TM_NODE_TURN)
        node->turn.player = TM_NO_COLOR;
    if (kind == TM_NODE_MARK)
        node->drawing.color = TM_NO_COLOR;
    if (kind == TM_NODE_QUIZ)
        node->quiz.player = TM_NO_COLOR;
    if (parent)
        tm_node_move(node, parent, NULL);
    return node;
}

static void unlink_node(TmNode *node)
{
    if (!node->parent)
        return;
    *(node->previous ? &node->previous->next : &node->parent->first_child) = node->next;
    *(node->next ? &node->next->previous : &node->parent->last_child) = node->previous;
}

void tm_node_move(TmNode *node, TmNode *parent, TmNode *before)
{
    unlink_node(node);
    node->parent = parent;
    node->next = before;
    node->previous = before ? before->previous : parent->last_child;
    *(node->previous ? &node->previous->next : &parent->first_child) = node;
    *(before ? &before->previous : &parent->last_child) = node;
}

static void clear_content(TmNode *node)
{
    g_free(node->text);
    g_clear_pointer(&node->values, g_array_unref);
    if (node->kind == TM_NODE_ACTION || node->kind == TM_NODE_REFUSED) {
        tm_written_action_clear(&node->action);
    } else if (node->kind == TM_NODE_EXPECT) {
        for (guint i = 0; i < TM_N_EXPECT_FIELDS; i++)
            g_free(node->expect[i]);
    } else if (node->kind == TM_NODE_MARK) {
        g_free(node->drawing.at);
        g_free(node->drawing.to);
    } else if (node->kind == TM_NODE_QUIZ) {
        tm_written_quiz_clear(&node->quiz);
    }
}

static void free_tree(TmNode *node);

void tm_node_empty(TmNode *node)
{
    TmNode *next = NULL;
    for (TmNode *child = node->first_child; child; child = next) {
        next = child->next;
        free_tree(child);
    }
    node->first_child = node->last_child = NULL;
}

static void free_tree(TmNode *node)
{
    tm_node_empty(node);
    clear_content(node);
    g_free(node);
}

void tm_node_free(TmNode *node)
{
    unlink_node(node);
    free_tree(node);
}

gboolean tm_node_is_move(const TmNode *node)
{
    return node->kind == TM_NODE_TURN ||
           (node->kind == TM_NODE_ACTION && node->action.verb && node->parent->kind != TM_NODE_TURN);
}

const TmNode *tm_node_next_move(const TmNode *node)
{
    node = node->next;
    while (node && !tm_node_is_move(node))
        node = node->next;
    return node;
}

const TmNode *tm_node_next_variation(const TmNode *node)
{
    for (node = node->next; node && !tm_node_is_move(node); node = node->next)
        if (node->kind == TM_NODE_VARIATION)
            return node;
    return NULL;
}

const TmNode *tm_node_previous_move(const TmNode *node)
{
    node = node->previous;
    while (node && !tm_node_is_move(node))
        node = node->previous;
    return node;
}

static gboolean find_place(const char *text, const TmGame *game, TmSpot *spot)
{
    TmSpotName name;
    TmCell cell;
    if (text && tm_cell_parse(text, &cell))
        *spot = tm_spot_of_cell(cell);
    else if (text && tm_spot_name_parse(text, &name, NULL))
        tm_game_find_spot(game, &name, spot);
    else
        return FALSE;
    return TRUE;
}

guint tm_drawing_spots(const TmDrawing *drawing, const TmGame *game, TmSpot spots[2])
{
    if (!find_place(drawing->at, game, &spots[0]))
        return 0;
    if (drawing->kind != TM_DRAWING_ARROW)
        return 1;
    return find_place(drawing->to, game, &spots[1]) ? 2 : 0;
}

/* The name, interned, if the tile there shows such a symbol; else NULL. */
static const char *find_symbol(const TmGame *game, TmCell cell, const char *name)
{
    const TmTile *tile = tm_game_tile_at(game, cell).tile;
    return tile && name && tm_tile_has_symbol(tile, name) ? g_intern_string(name) : NULL;
}

const char *tm_drawing_look(const TmDrawing *drawing, const TmGame *game, guint end)
{
    TmSpot spot;
    if (!drawing->tokens[end] || !find_place(end == 0 ? drawing->at : drawing->to, game, &spot))
        return NULL;
    g_autoptr(GArray) tokens = tm_game_tokens(game);
    for (guint i = 0; i < tokens->len; i++) {
        const TmToken *token = &g_array_index(tokens, TmToken, i);
        if (tm_cell_equal(token->cell, spot.cell) && g_str_equal(token->type->name, drawing->tokens[end]))
            return g_intern_string(token->look);
    }
    return find_symbol(game, spot.cell, drawing->tokens[end]);
}

void tm_drawing_aim(TmDrawing *drawing, const TmGame *game, guint end, TmSpot spot, const char *look)
{
    char **place = end == 0 ? &drawing->at : &drawing->to;
    g_autoptr(GArray) tokens = tm_game_tokens(game);
    g_free(*place);
    *place = tm_game_spot_name(game, spot);
    drawing->tokens[end] = find_symbol(game, spot.cell, look);
    for (guint i = 0; look && i < tokens->len; i++) {
        const TmToken *token = &g_array_index(tokens, TmToken, i);
        if (tm_cell_equal(token->cell, spot.cell) && g_str_equal(token->look, look))
            drawing->tokens[end] = g_intern_string(token->type->name);
    }
}
