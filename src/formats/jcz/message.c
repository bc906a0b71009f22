#include "formats/jcz/message.h"

#include "engine/action.h"
#include "formats/jcz/vocabulary.h"
#include "tiles/notation.h"

#include <glib/gi18n-lib.h>

typedef struct {
    TmJczSource *source;
    TmJczPack *pack;
    guint n_players;
} Reader;

static gboolean read_string(const Reader *reader, JsonNode *parent, const char *name, const char **value)
{
    *value = tm_json_string(tm_json_member(parent, name));
    return *value || tm_jcz_bad_member(reader->source, parent, name);
}

static gboolean read_position(const Reader *reader, JsonNode *parent, const char *name, TmJczMessage *message)
{
    JsonNode *position = tm_json_member(parent, name);
    int x = 0;
    int y = 0;
    if (tm_json_length(position) != 2 ||
        !tm_json_int(tm_json_element(position, 0), -TM_MAX_COORDINATE, TM_MAX_COORDINATE, &x) ||
        !tm_json_int(tm_json_element(position, 1), -TM_MAX_COORDINATE, TM_MAX_COORDINATE, &y))
        return tm_jcz_bad_member(reader->source, parent, name);
    message->cell = (TmCell){(gint16)x, (gint16)y};
    message->has_cell = TRUE;
    return TRUE;
}

static gboolean read_placement(const Reader *reader, JsonNode *payload, TmJczMessage *message)
{
    const char *rotation = tm_json_string(tm_json_member(payload, "rotation"));
    if (!rotation || rotation[0] != 'R' || !tm_rotation_parse(rotation + 1, &message->tile.rotation))
        return tm_jcz_bad_member(reader->source, payload, "rotation");
    if (!read_position(reader, payload, "position", message) ||
        !read_string(reader, payload, "tileId", &message->tile.id))
        return FALSE;
    message->tile.rotation = (message->tile.rotation + tm_jcz_turn_of(message->tile.id)) % TM_N_ROTATIONS;
    return NULL != tm_jcz_pack_read_tile(reader->pack, reader->source, tm_json_member(payload, "tileId"));
}

/* "0.small.3" */
static gboolean read_figure(const Reader *reader, JsonNode *payload, TmJczMessage *message)
{
    message->figure.id = tm_json_string(tm_json_member(payload, "meepleId"));
    g_auto(GStrv) parts = g_strsplit(message->figure.id ? message->figure.id : "", ".", 3);
    int player = 0;
    if (g_strv_length(parts) != 3 || !tm_int_parse(parts[0], 0, (int)reader->n_players - 1, &player))
        return tm_jcz_bad_member(reader->source, payload, "meepleId");
    message->figure.player = (TmPlayer)player;
    message->figure.type = tm_jcz_figure_by_id(parts[1]);
    return message->figure.type ||
           tm_jcz_error(reader->source, payload, _("This game is played with “%s”, which is not supported."),
                        parts[1]);
}

static gboolean read_spot(const Reader *reader, JsonNode *parent, const char *name, TmJczMessage *message)
{
    JsonNode *spot = tm_json_member(parent, name);
    if (!tm_json_is_object(spot))
        return tm_jcz_bad_member(reader->source, parent, name);
    return read_position(reader, spot, "position", message) &&
           read_string(reader, spot, "feature", &message->figure.feature) &&
           read_string(reader, spot, "location", &message->figure.location);
}

/* A position, a spot, or a figure on a spot. */
static gboolean read_pointer(const Reader *reader, JsonNode *payload, const char *name, TmJczMessage *message)
{
    JsonNode *pointer = tm_json_member(payload, name);
    if (tm_json_is_array(pointer))
        return read_position(reader, payload, name, message);
    if (tm_json_member(pointer, "featurePointer"))
        return read_figure(reader, pointer, message) && read_spot(reader, pointer, "featurePointer", message);
    return read_spot(reader, payload, name, message);
}

static gboolean read_deployment(const Reader *reader, JsonNode *payload, TmJczMessage *message)
{
    return read_spot(reader, payload, "pointer", message) && read_figure(reader, payload, message) &&
           (message->subject = message->figure.feature) != NULL;
}

static gboolean read_token(const Reader *reader, JsonNode *payload, TmJczMessage *message)
{
    return read_string(reader, payload, "token", &message->subject) &&
           read_pointer(reader, payload, "pointer", message);
}

/* With nowhere to go, it leaves the board. */
static gboolean read_neutral_move(const Reader *reader, JsonNode *payload, TmJczMessage *message)
{
    return read_string(reader, payload, "figureId", &message->subject) &&
           (!tm_json_member(payload, "to") || read_pointer(reader, payload, "to", message));
}

static gboolean read_capture(const Reader *reader, JsonNode *payload, TmJczMessage *message)
{
    return read_pointer(reader, payload, "pointer", message) &&
           (message->figure.id || tm_jcz_bad_member(reader->source, payload, "pointer"));
}

static gboolean read_return(const Reader *reader, JsonNode *payload, TmJczMessage *message)
{
    return read_string(reader, payload, "source", &message->subject) &&
           read_capture(reader, payload, message);
}

static gboolean read_pyramid(const Reader *reader, JsonNode *payload, TmJczMessage *message)
{
    return read_spot(reader, payload, "pointer", message);
}

static gboolean read_choice(const Reader *reader, JsonNode *payload, TmJczMessage *message)
{
    return read_string(reader, payload, "value", &message->subject);
}

static gboolean read_number(const Reader *reader, JsonNode *payload, const char *name, int max, int *value)
{
    return tm_json_int(tm_json_member(payload, name), 0, max, value) ||
           tm_jcz_bad_member(reader->source, payload, name);
}

static gboolean read_bid(const Reader *reader, JsonNode *payload, TmJczMessage *message)
{
    return read_number(reader, payload, "supplyIndex", (int)reader->n_players - 1, &message->bid.index) &&
           read_number(reader, payload, "price", TM_MAX_PARAM_NUMBER, &message->bid.price);
}

static const struct {
    const char *name;
    gboolean (*read)(const Reader *reader, JsonNode *payload, TmJczMessage *message);
} types[] = {
    [TM_JCZ_PLACE_TILE] = {"PLACE_TILE", read_placement},
    [TM_JCZ_DEPLOY_MEEPLE] = {"DEPLOY_MEEPLE", read_deployment},
    [TM_JCZ_PLACE_TOKEN] = {"PLACE_TOKEN", read_token},
    [TM_JCZ_MOVE_NEUTRAL_FIGURE] = {"MOVE_NEUTRAL_FIGURE", read_neutral_move},
    [TM_JCZ_RETURN_MEEPLE] = {"RETURN_MEEPLE", read_return},
    [TM_JCZ_CAPTURE_FOLLOWER] = {"CAPTURE_FOLLOWER", read_capture},
    [TM_JCZ_EXCHANGE_FOLLOWER] = {"EXCHANGE_FOLLOWER", read_figure},
    [TM_JCZ_PAY_RANSOM] = {"PAY_RANSOM", read_figure},
    [TM_JCZ_SCORE_ACROBATS] = {"SCORE_ACROBATS", read_pyramid},
    [TM_JCZ_FLOCK] = {"FLOCK_EXPAND_OR_SCORE", read_choice},
    [TM_JCZ_CIRCLE] = {"CIRCLE_REMOVE_OR_DEPLOY", read_choice},
    [TM_JCZ_BID] = {"BAZAAR_BID", read_bid},
    [TM_JCZ_BUY_OR_SELL] = {"BAZAAR_BUY_OR_SELL", read_choice},
    [TM_JCZ_PASS] = {"PASS", NULL},
    [TM_JCZ_COMMIT] = {"COMMIT", NULL},
    [TM_JCZ_CONFIRM_CHANCE] = {"SHEPHERD_CONFIRM", NULL},
    [TM_JCZ_UNDO] = {"UNDO", NULL},
};

static gboolean read_message(const Reader *reader, TmJczMessage *message)
{
    if (!read_string(reader, message->node, "type", &message->name))
        return FALSE;
    JsonNode *payload = tm_json_member(message->node, "payload");
    JsonNode *random = tm_json_member(payload, "random");
    if (random && !tm_json_number(random, &message->random))
        return tm_jcz_bad_member(reader->source, payload, "random");
    for (message->type = 0; message->type < G_N_ELEMENTS(types); message->type++)
        if (g_strcmp0(types[message->type].name, message->name) == 0)
            return !types[message->type].read ||
                   types[message->type].read(reader, tm_json_is_object(payload) ? payload : message->node,
                                             message);
    return tm_jcz_error(reader->source, message->node, _("Message %1$u is “%2$s”, which is not supported."),
                        message->number, message->name);
}

GArray *tm_jcz_read_messages(TmJczSource *source, TmJczPack *pack, guint n_players)
{
    const Reader reader = {source, pack, n_players};
    JsonNode *replay = tm_json_member(tm_jcz_root(source), "replay");
    if (!tm_json_is_array(replay))
        tm_jcz_bad_member(source, tm_jcz_root(source), "replay");

    g_autoptr(GArray) messages = g_array_new(FALSE, FALSE, sizeof(TmJczMessage));
    for (guint i = 0; i < tm_json_length(replay); i++) {
        TmJczMessage message = {.node = tm_json_element(replay, i), .number = i + 1, .random = -1};
        if (!read_message(&reader, &message))
            continue;
        if (message.type != TM_JCZ_UNDO)
            g_array_append_val(messages, message);
        else if (messages->len > 0)
            g_array_set_size(messages, messages->len - 1);
        else if (!tm_jcz_has_errors(source))
            tm_jcz_error(source, message.node, _("Message %u undoes a move, but there is none."),
                         message.number);
    }
    return tm_jcz_has_errors(source) ? NULL : g_steal_pointer(&messages);
}
