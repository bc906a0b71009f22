/* <position>, <pile> and <puzzle>. */
#include "formats/scenario/read-private.h"

#define MAX_TOKEN_NUMBER 999

static gboolean read_tile(TmScenarioReader *reader, const TmXmlElement *element)
{
    tm_check_scenario_element(element);
    TmWrittenTile tile = {.line = element->line, .offset = element->range.start};
    gboolean placed = tm_read_cell(element, "at", &tile.cell);
    const char *type = tm_xml_require(element, "type");
    gboolean known = type && tm_read_tile_name(reader, element, "type", type, &tile.type);
    placed &= tm_read_rotation(element, "rotate", &tile.rotation);
    if (placed && type)
        g_array_append_val(reader->scenario->position.tiles, tile);
    return placed && known;
}

static gboolean read_figure(TmScenarioReader *reader, const TmXmlElement *element)
{
    tm_check_scenario_element(element);
    const char *type = tm_xml_get(element, "type");
    g_autofree char *lower = g_ascii_strdown(type ? type : "follower", -1);
    TmWrittenFigure figure = {.type = g_intern_string(lower),
                              .color = TM_NO_COLOR,
                              .line = element->line,
                              .offset = element->range.start};
    gboolean placed = tm_read_spot(element, "at", &figure.spot);
    gboolean known = !type || tm_check_figure_type(reader, element, "type", type);
    known &= tm_xml_require(element, "player") && tm_read_color(reader, element, "player", &figure.color);
    if (placed && figure.color != TM_NO_COLOR)
        g_array_append_val(reader->scenario->position.figures, figure);
    return placed && known;
}

static gboolean read_token(TmScenarioReader *reader, const TmXmlElement *element, const TmComponent *type)
{
    const char *names[6] = {"at"};
    guint count = 1;
    if (type->numbered)
        names[count++] = "number";
    if (type->owned || type->on == TM_ON_FIGURE)
        names[count++] = "player";
    if (type->on == TM_ON_FIGURE)
        names[count++] = "figure";
    names[count] = type->spent;
    tm_check_empty_element(element, names);
    TmWrittenToken written = {.token.type = type, .line = element->line, .offset = element->range.start};
    TmToken *token = &written.token;
    TmSpotName spot = {0};
    gboolean right = tm_component_is_on_spot(type) ? tm_read_spot(element, "at", &spot)
                                                   : tm_read_cell(element, "at", &spot.cell);
    token->cell = spot.cell;
    written.part = spot.part;
    if (type->numbered)
        right &= tm_xml_require(element, "number") &&
                 tm_read_int(element, "number", 0, MAX_TOKEN_NUMBER, &token->number);
    TmColor color = TM_NO_COLOR;
    const char *figure = tm_xml_get(element, "figure");
    g_autofree char *lower = figure ? g_ascii_strdown(figure, -1) : NULL;
    right &= (!type->owned || tm_xml_require(element, "player")) &&
             tm_read_color(reader, element, "player", &color);
    right &= !figure || tm_check_figure_type(reader, element, "figure", figure);
    written.color = tm_color_names[color];
    written.figure = g_intern_string(lower);
    if (type->spent && tm_xml_get(element, type->spent))
        right &= tm_xml_get_yes_no(element, type->spent, &token->spent);
    if (right)
        g_array_append_val(reader->scenario->position.tokens, written);
    return right;
}

static gboolean read_item(TmScenarioReader *reader, const TmXmlElement *element)
{
    if (tm_xml_is(element, "tile"))
        return read_tile(reader, element);
    if (tm_xml_is(element, "figure"))
        return read_figure(reader, element);
    const TmComponent *type = tm_scenario_find_word(reader->scenario, TM_WORDS_TOKENS, element->name);
    if (type)
        return read_token(reader, element, type);
    g_autofree const char **tokens = tm_scenario_words(reader->scenario, TM_WORDS_TOKENS);
    g_autofree const char **known = tm_names_join(TM_NAMES("tile", "figure"), tokens);
    tm_xml_unknown_element(element, known);
    return FALSE;
}

gboolean tm_read_position(TmScenarioReader *reader, const TmXmlElement *element)
{
    TmWrittenPosition *position = &reader->scenario->position;
    position->given = TRUE;
    position->line = element->line;
    position->offset = element->range.start;
    tm_xml_check_no_text(element);
    gboolean right = tm_read_settings(reader, element, TM_WORDS_POSITION_SETTINGS, TM_NAMES("turn"),
                                      position->settings, position->lists);
    right &= tm_read_color(reader, element, "turn", &position->turn);
    TM_XML_FOREACH_CHILD (child, element)
        right &= read_item(reader, child);
    return right;
}

static gboolean read_pile_tiles(TmScenarioReader *reader, const TmXmlElement *element, GPtrArray *tiles)
{
    gboolean right = TRUE;
    TmSpan rest = tm_span_of(element->text);
    for (TmSpan word = tm_span_take_word(&rest); word.start < word.end; word = tm_span_take_word(&rest)) {
        if (tiles->len == TM_MAX_PILE_TILES) {
            tm_xml_error(element, NULL, _("A pile can hold at most %d tiles."), TM_MAX_PILE_TILES);
            return FALSE;
        }
        g_autofree char *text = tm_span_copy(word);
        const char *name = NULL;
        right &= tm_read_tile_name(reader, element, NULL, text, &name);
        g_ptr_array_add(tiles, (gpointer)name);
    }
    return right;
}

gboolean tm_read_pile(TmScenarioReader *reader, const TmXmlElement *element)
{
    tm_check_scenario_element(element);
    int fixed = FALSE;
    gboolean right = !tm_xml_get(element, "order") ||
                     tm_xml_get_keyword(element, "order", TM_NAMES("random", "fixed"), &fixed);
    TmWrittenPile *pile = &reader->scenario->pile;
    pile->kind = fixed ? TM_PILE_FIXED : TM_PILE_RANDOM;
    right &= !tm_xml_get(element, "choose") ||
             tm_xml_get_keyword(element, "choose", TM_NAMES("no", "yes"), &pile->may_choose);
    pile->line = element->line;
    pile->offset = element->range.start;
    return read_pile_tiles(reader, element, pile->tiles) && right;
}

static gboolean read_puzzle_checks(const TmScenarioReader *reader, const TmXmlElement *element,
                                   TmPuzzle *puzzle)
{
    gboolean right = TRUE;
    TM_XML_FOREACH_CHILD (child, element)
        right &= tm_xml_is(child, "expect") && !tm_read_expect(reader, child, puzzle->checks)->flawed;
    gboolean reach = puzzle->goal == TM_GOAL_REACH;
    if (reach == (puzzle->checks->first_child != NULL))
        return right;
    if (reach)
        tm_xml_error(element, "goal",
                     _("A puzzle with the goal “reach” needs an <expect> that says what to reach."));
    else
        tm_xml_error(element, "goal", _("Only a puzzle with the goal “reach” can hold checks."));
    return FALSE;
}

static gboolean read_keyword(const TmXmlElement *element, const char *name, const char *const *keywords,
                             int *index)
{
    return !tm_xml_get(element, name) || tm_xml_get_keyword(element, name, keywords, index);
}

gboolean tm_read_puzzle(TmScenarioReader *reader, const TmXmlElement *element)
{
    tm_check_scenario_element(element);
    int goal = TM_GOAL_LEAD;
    int difficulty = TM_DIFFICULTY_NONE;
    gboolean knows_goal = read_keyword(element, "goal", tm_goal_names, &goal);
    gboolean right = read_keyword(element, "difficulty", tm_difficulty_names, &difficulty);
    TmPuzzle *puzzle = &reader->scenario->puzzle;
    puzzle->given = TRUE;
    puzzle->line = element->line;
    puzzle->offset = element->range.start;
    puzzle->goal = (TmGoal)goal;
    puzzle->difficulty = (TmDifficulty)difficulty;
    puzzle->prompt = g_strdup(tm_xml_get(element, "prompt"));
    puzzle->has_value = tm_xml_get_number(element, "value", &puzzle->value);
    right &= puzzle->has_value || !tm_xml_get(element, "value");
    return knows_goal && read_puzzle_checks(reader, element, puzzle) && right;
}
