/* Logs come wrapped in several ways, so notifications are taken wherever they lie, in the order of the file.
 */
#include "formats/bga/game.h"
#include "formats/bga/read.h"
#include "formats/jcz/source.h"

#include <glib/gi18n-lib.h>

#define PAGE_VARIABLE "g_gamelogs"
#define MAX_SCORE 100000

typedef struct {
    TmJczSource *source;
    TmBgaGame *game;
    int ids[TM_MAX_PLAYERS];
} Reader;

gboolean tm_bga_is_log(const char *text)
{
    char first = text[strspn(text, " \t\r\n")];
    if (first == '{' || first == '[')
        return strstr(text, "\"playTile\"") || strstr(text, "\"packet_id\"");
    return strstr(text, PAGE_VARIABLE) != NULL;
}

/* A number may be written as a string. */
static gboolean get_int(JsonNode *args, const char *name, int min, int max, int *value)
{
    JsonNode *member = tm_json_member(args, name);
    gint64 number;
    if (!tm_json_string(member))
        return tm_json_int(member, min, max, value);
    if (!g_ascii_string_to_signed(tm_json_string(member), 10, min, max, &number, NULL))
        return FALSE;
    *value = (int)number;
    return TRUE;
}

static gboolean need_int(const Reader *reader, JsonNode *args, const char *name, int min, int max, int *value)
{
    return get_int(args, name, min, max, value) || tm_jcz_bad_member(reader->source, args, name);
}

/* Seats are in the order of first appearance. */
static TmPlayer find_player(Reader *reader, JsonNode *args, const char *id_key, const char *name_key)
{
    TmBgaGame *game = reader->game;
    int id;
    if (!need_int(reader, args, id_key, 0, G_MAXINT, &id))
        return TM_NO_PLAYER;
    TmPlayer player = 0;
    while (player < game->n_players && reader->ids[player] != id)
        player++;
    if (player == TM_MAX_PLAYERS) {
        tm_jcz_bad_member(reader->source, args, id_key);
        return TM_NO_PLAYER;
    }
    game->n_players = MAX(game->n_players, player + 1U);
    reader->ids[player] = id;
    if (!game->names[player])
        game->names[player] = g_strdup(tm_json_string(tm_json_member(args, name_key)));
    return player;
}

static gboolean add_tile(const Reader *reader, JsonNode *args, int type)
{
    if (type < 1 || type > TM_BGA_TYPES || reader->game->n_types == TM_BGA_TILES - 1)
        return tm_jcz_error(reader->source, args, "%s",
                            _("This game has a tile that the base game lacks. Only base games of Board Game "
                              "Arena can be opened."));
    reader->game->types[reader->game->n_types++] = type;
    return TRUE;
}

static void play_tile(Reader *reader, JsonNode *args)
{
    TmBgaGame *game = reader->game;
    TmBgaMove move = {.player = find_player(reader, args, "player_id", "player_name"),
                      .line = tm_jcz_line(reader->source, args)};
    int type;
    memcpy(move.scores, game->scores, sizeof move.scores);
    if (need_int(reader, args, "x", -TM_BGA_TILES, TM_BGA_TILES, &move.x) &&
        need_int(reader, args, "y", -TM_BGA_TILES, TM_BGA_TILES, &move.y) &&
        need_int(reader, args, "ori", 1, TM_N_ROTATIONS, &move.ori) &&
        need_int(reader, args, "type", 0, G_MAXINT, &type) && add_tile(reader, args, type))
        game->moves[game->n_moves++] = move;
}

static void play_follower(Reader *reader, JsonNode *args)
{
    const char *figure = tm_json_string(tm_json_member(args, "ptype"));
    if (reader->game->n_moves == 0 || (figure && !g_str_equal(figure, "normal")))
        tm_jcz_error(reader->source, args, "%s",
                     _("This game has a figure that the base game lacks, or one before the first tile."));
    else
        need_int(reader, args, "pos", 1, G_MAXINT, &reader->game->moves[reader->game->n_moves - 1].pos);
}

static void discard_tile(Reader *reader, JsonNode *args)
{
    int id;
    if (need_int(reader, args, "tile_id", 0, G_MAXINT, &id))
        add_tile(reader, args, tm_bga_type_of_tile(id));
}

static void win_points(Reader *reader, JsonNode *args)
{
    TmPlayer player = find_player(reader, args, "player_id", "player_name");
    reader->game->has_scores = TRUE;
    reader->game->last_line = tm_jcz_line(reader->source, args);
    if (player != TM_NO_PLAYER)
        need_int(reader, args, "score", -MAX_SCORE, MAX_SCORE, &reader->game->scores[player]);
}

static void change_state(Reader *reader, JsonNode *args)
{
    static const char *const colors[][2] = {{"000000", "black"},
                                            {"0000ff", "blue"},
                                            {"008000", "green"},
                                            {"ff0000", "red"},
                                            {"ffa500", "yellow"}};
    JsonNode *result = tm_json_member(tm_json_member(args, "args"), "result");
    for (guint i = 0; i < tm_json_length(result); i++) {
        JsonNode *row = tm_json_element(result, i);
        TmPlayer player = find_player(reader, row, "player", "name");
        int conceded = 0;
        if (player == TM_NO_PLAYER)
            return;
        get_int(row, "concede", 0, 1, &conceded);
        get_int(row, "score", -MAX_SCORE, MAX_SCORE, &reader->game->scores[player]);
        reader->game->conceded |= conceded;
        for (guint k = 0; k < G_N_ELEMENTS(colors) && !reader->game->colors[player]; k++)
            if (g_strcmp0(tm_json_string(tm_json_member(row, "color")), colors[k][0]) == 0)
                reader->game->colors[player] = g_strdup(colors[k][1]);
    }
}

static void notify(Reader *reader, const char *type, JsonNode *node)
{
    static const struct {
        const char *type;
        void (*read)(Reader *reader, JsonNode *args);
    } known[] = {{"playTile", play_tile},
                 {"playPartisan", play_follower},
                 {"cantPlay", discard_tile},
                 {"winPoints", win_points},
                 {"gameStateChange", change_state}};
    JsonNode *args = tm_json_member(node, "args");
    args = tm_json_is_array(args) ? tm_json_element(args, 0) : args;
    for (guint i = 0; i < G_N_ELEMENTS(known); i++)
        if (g_str_equal(type, known[i].type))
            known[i].read(reader, args ? args : node);
}

static void walk(Reader *reader, JsonNode *node)
{
    const char *type = tm_json_string(tm_json_member(node, "type"));
    if (tm_jcz_has_errors(reader->source))
        return;
    if (type && tm_json_member(node, "args")) {
        notify(reader, type, node);
        return;
    }
    for (guint i = 0; i < tm_json_length(node); i++)
        walk(reader, tm_json_element(node, i));
    g_autoptr(GList) names = tm_json_names(node);
    for (const GList *name = names; name; name = name->next)
        walk(reader, tm_json_member(node, name->data));
}

/* One object, on the lines where it was. A page has its log on one line. */
static char *cut_out_json(const char *text)
{
    char first = text[strspn(text, " \t\r\n")];
    if (first == '{' || first == '[')
        return first == '{' ? g_strdup(text) : g_strconcat("{\"data\":", text, "}", NULL);
    const char *start = text;
    while ((start = strstr(start, PAGE_VARIABLE))) {
        start += strlen(PAGE_VARIABLE);
        start += strspn(start, " \t=");
        if (*start == '{')
            break;
    }
    GString *json = g_string_new(NULL);
    for (const char *at = text; start && at < start; at++)
        if (*at == '\n')
            g_string_append_c(json, '\n');
    const char *end = start ? g_strrstr_len(start, (gssize)strcspn(start, "\r\n"), "}") : NULL;
    return g_string_free(
        end ? g_string_append_len(json, start, end + 1 - start) : g_string_append(json, "{}"), FALSE);
}

gboolean tm_bga_read_log(const char *text, const char *file, TmBgaGame *game, TmProblems *problems)
{
    g_autofree char *json = cut_out_json(text);
    g_autoptr(TmJczSource) source = tm_jcz_source_new(json, file, problems);
    if (!source)
        return FALSE;
    walk(&(Reader){source, .game = game}, tm_jcz_root(source));
    if (game->n_moves == 0 && !tm_jcz_has_errors(source))
        tm_jcz_error(source, NULL, "%s", _("This log of Board Game Arena has no move of Carcassonne."));
    game->n_players = MAX(game->n_players, 2);
    return !tm_jcz_has_errors(source);
}
