#include "formats/jcz/source.h"

#include "engine/types.h"

#include <glib/gi18n-lib.h>

/* The parser recurses, and takes far more memory than the text that it reads. */
#define MAX_DEPTH 64
#define MAX_VALUES 4000000
#define PLACEMENT "\"PLACE_TILE\""

struct TmJczSource {
    const char *file;
    TmProblems *problems;
    gboolean failed;
    JsonParser *parser;
    GHashTable *lines; /* From a JsonObject, or the JsonNode of any other value */
    GArray *starts;    /* Of guint: the lines of the objects that are open */
};

static void note_line(TmJczSource *source, gpointer value, guint line)
{
    g_hash_table_insert(source->lines, value, GUINT_TO_POINTER(line));
}

static void on_object_start(JsonParser *parser, TmJczSource *source)
{
    guint line = json_parser_get_current_line(parser);
    g_array_append_val(source->starts, line);
}

static void on_object_end(JsonParser *parser, JsonObject *object, TmJczSource *source)
{
    guint last = source->starts->len - 1;
    note_line(source, object, g_array_index(source->starts, guint, last));
    g_array_set_size(source->starts, last);
}

static void on_member(JsonParser *parser, JsonObject *object, const char *name, TmJczSource *source)
{
    note_line(source, json_object_get_member(object, name), json_parser_get_current_line(parser));
}

static void on_element(JsonParser *parser, JsonArray *array, int index, TmJczSource *source)
{
    note_line(source, json_array_get_element(array, (guint)index), json_parser_get_current_line(parser));
}

static void on_error(JsonParser *parser, gpointer error, TmJczSource *source)
{
    source->failed = TRUE;
    tm_problems_add(source->problems, TM_SEVERITY_ERROR, source->file,
                    (int)json_parser_get_current_line(parser),
                    _("This saved game is damaged or cut short: it stops being JSON at column %u."),
                    json_parser_get_current_pos(parser));
}

/* Gives the closing quote, or the last character if there is none. */
static const char *skip_string(const char *quote)
{
    const char *at = quote;
    while (at[1] && at[1] != '"')
        at += 1 + (at[1] == '\\' && at[2]);
    return at + (at[1] != '\0');
}

static gboolean check_limits(TmJczSource *source, const char *text)
{
    int depth = 0;
    int values = 0;
    int tiles = 0;
    int line = 1;
    for (const char *at = text;
         *at && depth >= 0 && depth <= MAX_DEPTH && values <= MAX_VALUES && tiles <= TM_MAX_BOARD_TILES;
         at++) {
        tiles += *at == '"' && strncmp(at, PLACEMENT, strlen(PLACEMENT)) == 0;
        if (*at == '"')
            at = skip_string(at);
        /* The parser would take these for comments or strings, and so count the depth otherwise. */
        else if (*at == '\'' || *at == '/' || *at == '#')
            depth = -1;
        else {
            depth += (*at == '{' || *at == '[') - (*at == '}' || *at == ']');
            values += *at == ',' || *at == '{' || *at == '[';
            line += *at == '\n';
            /* It would also read on past the end of the game. */
            if (depth == 0 && *at == '}' && at[1 + strspn(at + 1, " \t\r\n")] != '\0')
                depth = -1;
        }
    }
    if (depth < 0)
        tm_problems_add(source->problems, TM_SEVERITY_ERROR, source->file, line, "%s",
                        _("This saved game is damaged: this line is not JSON."));
    else if (depth > MAX_DEPTH)
        tm_problems_add(source->problems, TM_SEVERITY_ERROR, source->file, line,
                        _("This saved game is nested more than %d deep, which is the limit."), MAX_DEPTH);
    else if (values > MAX_VALUES)
        tm_problems_add(source->problems, TM_SEVERITY_ERROR, source->file, line,
                        _("This saved game holds more than %d values, which is the limit."), MAX_VALUES);
    else if (tiles > TM_MAX_BOARD_TILES)
        tm_problems_add(source->problems, TM_SEVERITY_ERROR, source->file, line,
                        _("A board can have at most %d tiles."), TM_MAX_BOARD_TILES);
    else
        return TRUE;
    return FALSE;
}

static gboolean parse(TmJczSource *source, const char *text)
{
    g_signal_connect(source->parser, "object-start", G_CALLBACK(on_object_start), source);
    g_signal_connect(source->parser, "object-end", G_CALLBACK(on_object_end), source);
    g_signal_connect(source->parser, "object-member", G_CALLBACK(on_member), source);
    g_signal_connect(source->parser, "array-element", G_CALLBACK(on_element), source);
    g_signal_connect(source->parser, "error", G_CALLBACK(on_error), source);
    g_autoptr(GError) error = NULL;
    if (json_parser_load_from_data(source->parser, text, -1, &error) &&
        tm_json_is_object(tm_jcz_root(source)))
        return TRUE;
    if (!source->failed)
        tm_problems_add(source->problems, TM_SEVERITY_ERROR, source->file, 1, "%s",
                        _("This is not a JCloisterZone game."));
    return FALSE;
}

TmJczSource *tm_jcz_source_new(const char *text, const char *file, TmProblems *problems)
{
    g_autoptr(TmJczSource) source = g_new0(TmJczSource, 1);
    source->file = file;
    source->problems = problems;
    source->parser = json_parser_new();
    source->lines = g_hash_table_new(NULL, NULL);
    source->starts = g_array_new(FALSE, FALSE, sizeof(guint));
    return check_limits(source, text) && parse(source, text) ? g_steal_pointer(&source) : NULL;
}

void tm_jcz_source_free(TmJczSource *source)
{
    g_object_unref(source->parser);
    g_hash_table_unref(source->lines);
    g_array_unref(source->starts);
    g_free(source);
}

JsonNode *tm_jcz_root(const TmJczSource *source)
{
    return json_parser_get_root(source->parser);
}

int tm_jcz_line(const TmJczSource *source, JsonNode *node)
{
    if (!node)
        node = tm_jcz_root(source);
    gpointer value = tm_json_is_object(node) ? (gpointer)json_node_get_object(node) : node;
    return GPOINTER_TO_INT(g_hash_table_lookup(source->lines, value));
}

gboolean tm_jcz_error(TmJczSource *source, JsonNode *node, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    tm_problems_add_valist(source->problems, TM_SEVERITY_ERROR, source->file, tm_jcz_line(source, node),
                           format, arguments);
    va_end(arguments);
    source->failed = TRUE;
    return FALSE;
}

void tm_jcz_warning(TmJczSource *source, JsonNode *node, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    tm_problems_add_valist(source->problems, TM_SEVERITY_WARNING, source->file, tm_jcz_line(source, node),
                           format, arguments);
    va_end(arguments);
}

gboolean tm_jcz_bad_member(TmJczSource *source, JsonNode *parent, const char *name)
{
    JsonNode *member = tm_json_member(parent, name);
    if (!member)
        return tm_jcz_error(source, parent, _("This saved game is damaged: “%s” is missing."), name);
    g_autofree char *text = tm_json_text(member);
    g_autofree char *start = g_utf8_substring(text, 0, MIN(g_utf8_strlen(text, -1), 60));
    return tm_jcz_error(source, member, _("This saved game is damaged: “%1$s” cannot be “%2$s”."), name,
                        start);
}

gboolean tm_jcz_has_errors(const TmJczSource *source)
{
    return source->failed;
}

gboolean tm_json_is_array(JsonNode *node)
{
    return node && JSON_NODE_HOLDS_ARRAY(node);
}

gboolean tm_json_is_object(JsonNode *node)
{
    return node && JSON_NODE_HOLDS_OBJECT(node);
}

JsonNode *tm_json_member(JsonNode *node, const char *name)
{
    JsonNode *member =
        tm_json_is_object(node) ? json_object_get_member(json_node_get_object(node), name) : NULL;
    return member && !JSON_NODE_HOLDS_NULL(member) ? member : NULL;
}

guint tm_json_length(JsonNode *node)
{
    return tm_json_is_array(node) ? json_array_get_length(json_node_get_array(node)) : 0;
}

JsonNode *tm_json_element(JsonNode *node, guint index)
{
    return index < tm_json_length(node) ? json_array_get_element(json_node_get_array(node), index) : NULL;
}

static gboolean holds(JsonNode *node, GType type)
{
    return node && JSON_NODE_HOLDS_VALUE(node) && json_node_get_value_type(node) == type;
}

const char *tm_json_string(JsonNode *node)
{
    const char *string = holds(node, G_TYPE_STRING) ? json_node_get_string(node) : NULL;
    return string && g_utf8_validate(string, -1, NULL) ? string : NULL;
}

gboolean tm_json_number(JsonNode *node, double *value)
{
    if (!holds(node, G_TYPE_INT64) && !holds(node, G_TYPE_DOUBLE))
        return FALSE;
    *value = json_node_get_double(node);
    return TRUE;
}

gboolean tm_json_int(JsonNode *node, int min, int max, int *value)
{
    double number = 0;
    if (!tm_json_number(node, &number) || !(number >= min && number <= max) || number != (int)number)
        return FALSE;
    *value = (int)number;
    return TRUE;
}

GList *tm_json_names(JsonNode *node)
{
    return tm_json_is_object(node) ? json_object_get_members(json_node_get_object(node)) : NULL;
}

char *tm_json_text(JsonNode *node)
{
    if (tm_json_string(node))
        return g_strdup(tm_json_string(node));
    g_autofree char *json = node ? json_to_string(node, FALSE) : g_strdup("null");
    return g_utf8_make_valid(json, -1);
}
