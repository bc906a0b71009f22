#include "formats/scenario/read.h"
#include "formats/scenario/write-private.h"

/* Writes the attribute, and frees its value. */
static void write_owned(TmXmlWriter *writer, const char *name, char *value)
{
    tm_xml_write_attribute(writer, name, value);
    g_free(value);
}

static void write_settings(TmXmlWriter *writer, const GArray *settings)
{
    for (guint i = 0; i < settings->len; i++) {
        const TmOptionValue *setting = &g_array_index(settings, TmOptionValue, i);
        write_owned(writer, setting->option->name, tm_option_format(setting));
    }
}

void tm_write_use(TmXmlWriter *writer, const TmUse *use)
{
    tm_xml_write_open(writer, "use");
    tm_xml_write_attribute(writer, "tileset", use->id);
    tm_xml_write_attribute(writer, "file", use->file);
    write_owned(writer, "rules", use->rules ? g_strjoinv(" ", use->rules) : NULL);
    tm_xml_write_close(writer);
}

void tm_write_option(TmXmlWriter *writer, const TmOptionValue *option)
{
    tm_xml_write_open(writer, "option");
    tm_xml_write_attribute(writer, "name", option->option->name);
    write_owned(writer, "value", tm_option_format(option));
    tm_xml_write_close(writer);
}

void tm_write_seat(TmXmlWriter *writer, const TmSeat *seat)
{
    tm_xml_write_open(writer, "player");
    tm_xml_write_attribute(writer, "color", tm_color_names[seat->color]);
    tm_xml_write_attribute(writer, "name", seat->name);
    if (seat->score != 0)
        tm_xml_write_int(writer, "score", seat->score);
    write_settings(writer, seat->settings);
    write_owned(writer, "lost", seat->lost && *seat->lost ? g_strjoinv(" ", seat->lost) : NULL);
    tm_xml_write_close(writer);
}

void tm_write_tile(TmXmlWriter *writer, const TmWrittenTile *tile)
{
    tm_xml_write_open(writer, "tile");
    write_owned(writer, "at", tm_cell_format(tile->cell));
    tm_xml_write_attribute(writer, "type", tile->type);
    tm_xml_write_attribute(writer, "rotate", tile->rotation ? tm_rotation_names[tile->rotation] : NULL);
    tm_xml_write_close(writer);
}

void tm_write_figure(TmXmlWriter *writer, const TmWrittenFigure *figure)
{
    tm_xml_write_open(writer, "figure");
    write_owned(writer, "at", tm_spot_name_format(&figure->spot));
    tm_xml_write_attribute(writer, "type", figure->type);
    tm_xml_write_attribute(writer, "player", tm_color_names[figure->color]);
    tm_xml_write_close(writer);
}

void tm_write_token(TmXmlWriter *writer, const TmToken *token)
{
    tm_xml_write_open(writer, token->type->name);
    write_owned(writer, "at", tm_cell_format(token->cell));
    if (token->type->numbered)
        tm_xml_write_int(writer, "number", token->number);
    if (token->type->spent && token->spent)
        tm_xml_write_attribute(writer, token->type->spent, "yes");
    tm_xml_write_close(writer);
}

void tm_write_position(TmXmlWriter *writer, const TmWrittenPosition *position)
{
    tm_xml_write_open(writer, "position");
    tm_xml_write_attribute(writer, "turn", tm_color_names[position->turn]);
    write_settings(writer, position->settings);
    for (guint i = 0; i < position->tiles->len; i++)
        tm_write_tile(writer, &g_array_index(position->tiles, TmWrittenTile, i));
    for (guint i = 0; i < position->figures->len; i++)
        tm_write_figure(writer, &g_array_index(position->figures, TmWrittenFigure, i));
    for (guint i = 0; i < position->tokens->len; i++)
        tm_write_token(writer, &g_array_index(position->tokens, TmWrittenToken, i).token);
    tm_xml_write_close(writer);
}

void tm_write_pile(TmXmlWriter *writer, const TmWrittenPile *pile)
{
    g_autoptr(GString) names = g_string_new(NULL);
    for (guint i = 0; i < pile->tiles->len; i++)
        g_string_append_printf(names, "%s%s", i ? " " : "", (const char *)pile->tiles->pdata[i]);
    tm_xml_write_open(writer, "pile");
    tm_xml_write_attribute(writer, "order", pile->kind == TM_PILE_FIXED ? "fixed" : "random");
    if (names->len > 0)
        tm_xml_write_text(writer, names->str);
    tm_xml_write_close(writer);
}

void tm_write_puzzle(TmXmlWriter *writer, const TmPuzzle *puzzle)
{
    tm_xml_write_open(writer, "puzzle");
    tm_xml_write_attribute(writer, "goal", tm_goal_names[puzzle->goal]);
    if (puzzle->has_value)
        tm_xml_write_number(writer, "value", puzzle->value);
    tm_xml_write_close(writer);
}

static void write_action(TmXmlWriter *writer, const TmWrittenAction *action)
{
    if (!action->verb)
        return;
    tm_xml_write_open(writer, tm_verb_element(action->verb));
    TM_FOREACH_PARAM (param, action->verb)
        tm_xml_write_attribute(writer, param->name, action->values[param - action->verb->params]);
    tm_xml_write_close(writer);
}

static void write_mark(TmXmlWriter *writer, const TmNode *node)
{
    const TmDrawing *drawing = &node->drawing;
    tm_xml_write_attribute(writer, "kind", tm_drawing_kind_names[drawing->kind]);
    tm_xml_write_attribute(writer, drawing->kind == TM_DRAWING_ARROW ? "from" : "at", drawing->at);
    tm_xml_write_attribute(writer, "to", drawing->to);
    tm_xml_write_attribute(writer, "text", node->text);
}

static void write_content(TmXmlWriter *writer, const TmNode *node)
{
    switch (node->kind) {
    case TM_NODE_VARIATION:
        tm_xml_write_attribute(writer, "name", node->text);
        break;
    case TM_NODE_TURN:
        tm_xml_write_attribute(writer, "player", tm_color_names[node->turn.player]);
        tm_xml_write_attribute(writer, "tile", node->turn.tile);
        tm_xml_write_attribute(writer, "unfinished", node->turn.unfinished ? "yes" : NULL);
        break;
    case TM_NODE_REFUSED:
        tm_xml_write_attribute(writer, "rule", node->text);
        write_action(writer, &node->action);
        break;
    case TM_NODE_EXPECT:
        for (guint i = 0; i < TM_N_EXPECT_FIELDS; i++)
            tm_xml_write_attribute(writer, tm_expect_field_names[i], node->expect[i]);
        break;
    case TM_NODE_NOTE:
        tm_xml_write_text(writer, node->text ? node->text : "");
        break;
    case TM_NODE_MARK:
        write_mark(writer, node);
        break;
    default:
        break;
    }
}

void tm_write_node(TmXmlWriter *writer, const TmNode *node)
{
    static const char *const elements[] = {
        [TM_NODE_PLAY] = "play",       [TM_NODE_VARIATION] = "variation", [TM_NODE_TURN] = "turn",
        [TM_NODE_REFUSED] = "refused", [TM_NODE_EXPECT] = "expect",       [TM_NODE_NOTE] = "note",
        [TM_NODE_MARK] = "mark",
    };
    if (node->kind == TM_NODE_ACTION) {
        write_action(writer, &node->action);
        return;
    }
    tm_xml_write_open(writer, elements[node->kind]);
    write_content(writer, node);
    TM_FOREACH_NODE (child, node)
        tm_write_node(writer, child);
    tm_xml_write_close(writer);
}

char *tm_node_write(const TmNode *node)
{
    TmXmlWriter *writer = tm_xml_writer_new_fragment();
    tm_write_node(writer, node);
    return tm_xml_writer_finish(writer);
}

static void write_setup(TmXmlWriter *writer, const TmScenario *scenario)
{
    for (guint i = 0; i < scenario->uses->len; i++)
        tm_write_use(writer, &g_array_index(scenario->uses, TmUse, i));
    for (guint i = 0; i < scenario->options->len; i++)
        tm_write_option(writer, &g_array_index(scenario->options, TmOptionValue, i));
    for (guint i = 0; i < scenario->seats->len; i++)
        tm_write_seat(writer, &g_array_index(scenario->seats, TmSeat, i));
}

char *tm_scenario_write(const TmScenario *scenario)
{
    TmXmlWriter *writer = tm_xml_writer_new();
    tm_xml_write_open(writer, "scenario");
    tm_xml_write_int(writer, "format", TM_SCENARIO_FORMAT);
    tm_xml_write_attribute(writer, "title", scenario->title);
    TM_FOREACH_NODE (remark, scenario->remarks)
        tm_write_node(writer, remark);
    write_setup(writer, scenario);
    if (scenario->position.given)
        tm_write_position(writer, &scenario->position);
    if (scenario->pile.kind != TM_PILE_UNUSED)
        tm_write_pile(writer, &scenario->pile);
    if (scenario->puzzle.given)
        tm_write_puzzle(writer, &scenario->puzzle);
    if (scenario->play->first_child)
        tm_write_node(writer, scenario->play);
    tm_xml_write_close(writer);
    return tm_xml_writer_finish(writer);
}
