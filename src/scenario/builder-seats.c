/* The part of builder.h that is about players. */
#include "scenario/builder.h"

static void swap_color(TmColor *color, const TmColor pair[2])
{
    if (*color == pair[0] || *color == pair[1])
        *color = pair[*color == pair[0]];
}

/* Prisoners of the two colours change places. Those who get TM_NO_COLOR are released. */
static void swap_prisoners(TmScenario *scenario, const TmColor pair[2])
{
    for (guint i = 0; i < scenario->seats->len; i++) {
        TmSeat *seat = &g_array_index(scenario->seats, TmSeat, i);
        g_auto(GStrv) old = g_steal_pointer(&seat->prisoners);
        g_autoptr(GStrvBuilder) kept = g_strv_builder_new();
        for (GStrv word = old; word && *word; word++) {
            g_auto(GStrv) parts = g_strsplit(*word, ":", 2);
            int index = tm_keyword_index(parts[0], tm_color_names);
            TmColor color = (TmColor)index;
            swap_color(&color, pair);
            if (index < 0 || color == TM_NO_COLOR)
                continue;
            g_autofree char *renamed = g_strjoin(":", tm_color_names[color], parts[1], NULL);
            g_strv_builder_add(kept, renamed);
        }
        seat->prisoners = old ? g_strv_builder_end(kept) : NULL;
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
    swap_prisoners(scenario, (TmColor[]){color, TM_NO_COLOR});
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
    for (TmNode *child = node->first_child; child; child = child->next)
        swap_in_node(child, pair);
}

void tm_build_swap_colors(TmScenario *scenario, TmColor a, TmColor b)
{
    const TmColor pair[2] = {a, b};
    for (guint i = 0; i < scenario->seats->len; i++)
        swap_color(&g_array_index(scenario->seats, TmSeat, i).color, pair);
    swap_color(&scenario->position.turn, pair);
    swap_prisoners(scenario, pair);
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
