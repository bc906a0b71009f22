/* The part of builder.h that is about players. */
#include "scenario/builder.h"

static void swap_color(TmColor *color, const TmColor pair[2])
{
    if (*color == pair[0] || *color == pair[1])
        *color = pair[*color == pair[0]];
}

/* In places off the board, figures of the two colours change over. Those who get TM_NO_COLOR leave. */
static void swap_in_places(GArray *values, const TmColor pair[2])
{
    for (guint i = 0; values && i < values->len; i++) {
        TmWrittenValue *value = &g_array_index(values, TmWrittenValue, i);
        if (value->component->kind != TM_COMPONENT_PLACE)
            continue;
        g_auto(GStrv) words = tm_split_words(value->text);
        GString *kept = g_string_new(NULL);
        TmFigureName name;
        for (GStrv word = words; *word && tm_owned_figure_parse(*word, &name); word++) {
            swap_color(&name.color, pair);
            if (name.color != TM_NO_COLOR)
                g_string_append_printf(kept, "%s%s:%s", kept->len ? " " : "", tm_color_names[name.color],
                                       name.type);
        }
        g_free(value->text);
        value->text = g_string_free(kept, FALSE);
    }
}

/* Likewise, and their tokens on the board. */
static void swap_components(TmScenario *scenario, const TmColor pair[2])
{
    for (guint i = 0; i < scenario->seats->len; i++)
        swap_in_places(g_array_index(scenario->seats, TmSeat, i).lists, pair);
    swap_in_places(scenario->position.lists, pair);
    for (guint i = scenario->position.tokens->len; i-- > 0;) {
        TmWrittenToken *token = &g_array_index(scenario->position.tokens, TmWrittenToken, i);
        TmColor color = TM_NO_COLOR;
        if (!token->color || !tm_color_parse(token->color, &color))
            continue;
        swap_color(&color, pair);
        token->color = tm_color_names[color];
        if (color == TM_NO_COLOR)
            g_array_remove_index(scenario->position.tokens, i);
    }
}

void tm_build_remove_seat(TmScenario *scenario, TmPlayer player)
{
    if (scenario->seats->len <= 1)
        return;
    TmColor color = tm_scenario_color(scenario, player);
    TmWrittenPosition *position = &scenario->position;
    for (guint i = position->figures->len; i-- > 0;)
        if (g_array_index(position->figures, TmWrittenFigure, i).color == color)
            g_array_remove_index(position->figures, i);
    g_array_remove_index(scenario->seats, player);
    swap_components(scenario, (TmColor[]){color, TM_NO_COLOR});
    if (position->turn == color)
        position->turn = tm_scenario_color(scenario, player % scenario->seats->len);
}

void tm_build_move_seat(TmScenario *scenario, TmPlayer player, TmPlayer place)
{
    if (scenario->position.given && scenario->position.turn == TM_NO_COLOR)
        scenario->position.turn = tm_scenario_color(scenario, 0);
    TmSeat seat = *tm_scenario_seat(scenario, player);
    while (player != place) {
        TmPlayer next = player < place ? player + 1 : player - 1;
        *tm_scenario_seat(scenario, player) = *tm_scenario_seat(scenario, next);
        player = next;
    }
    *tm_scenario_seat(scenario, place) = seat;
}

/* A colour is a word of its own, or comes before the colon of "blue:wagon". */
static void swap_color_words(char **text, const TmColor pair[2])
{
    if (!*text)
        return;
    GString *swapped = g_string_new(NULL);
    for (const char *rest = *text; *rest;) {
        TmSpan word = {rest, rest + MAX(strcspn(rest, " ,:"), 1)};
        gboolean is_part_name = rest > *text && rest[-1] == ':';
        int index = is_part_name ? -1 : tm_span_keyword_index(word, tm_color_names);
        if (index == (int)pair[0] || index == (int)pair[1])
            g_string_append(swapped, tm_color_names[pair[index == (int)pair[0]]]);
        else
            g_string_append_len(swapped, word.start, (gssize)tm_span_length(word));
        rest = word.end;
    }
    g_free(*text);
    *text = g_string_free(swapped, FALSE);
}

static void swap_in_node(TmNode *node, const TmColor pair[2])
{
    if (node->kind == TM_NODE_TURN)
        swap_color(&node->turn.player, pair);
    if (node->kind == TM_NODE_QUIZ)
        swap_color(&node->quiz.player, pair);
    for (guint i = 0; node->kind == TM_NODE_EXPECT && i < TM_N_EXPECT_FIELDS; i++)
        swap_color_words(&node->expect[i], pair);
    for (guint i = 0; (node->kind == TM_NODE_ACTION || node->kind == TM_NODE_REFUSED) && i < TM_MAX_PARAMS;
         i++)
        swap_color_words(&node->action.values[i], pair);
    swap_in_places(node->values, pair);
    for (TmNode *child = node->first_child; child; child = child->next)
        swap_in_node(child, pair);
}

void tm_build_swap_colors(TmScenario *scenario, TmColor a, TmColor b)
{
    const TmColor pair[2] = {a, b};
    for (guint i = 0; i < scenario->seats->len; i++)
        swap_color(&g_array_index(scenario->seats, TmSeat, i).color, pair);
    swap_color(&scenario->position.turn, pair);
    swap_components(scenario, pair);
    for (guint i = 0; i < scenario->position.figures->len; i++)
        swap_color(&g_array_index(scenario->position.figures, TmWrittenFigure, i).color, pair);
    swap_in_node(scenario->puzzle.checks, pair);
    swap_in_node(scenario->play, pair);
}

void tm_build_set_turn(TmScenario *scenario, TmColor color)
{
    tm_build_ensure_position(scenario);
    scenario->position.turn = color;
}

void tm_build_set_setting(TmScenario *scenario, TmPlayer player, const TmOption *option, int value)
{
    if (player == TM_NO_PLAYER)
        tm_build_ensure_position(scenario);
    GArray *settings =
        player == TM_NO_PLAYER ? scenario->position.settings : tm_scenario_seat(scenario, player)->settings;
    for (guint i = settings->len; i-- > 0;)
        if (g_array_index(settings, TmOptionValue, i).option == option)
            g_array_remove_index(settings, i);
    if (value != option->defaults[0])
        g_array_append_vals(settings, &(TmOptionValue){option, {value}}, 1);
}
