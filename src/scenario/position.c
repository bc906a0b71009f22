/* A written position to the engine's, and back. */
#include "scenario/position-private.h"

#include <glib/gi18n-lib.h>

typedef struct {
    const TmScenario *scenario;
    const TmRuleset *rules;
    TmProblems *problems;
    TmOrigins *origins;
    TmPosition *position;
} Builder;

/* Tiles and tokens are filed as figures of kinds that no figure has. */
enum {
    KIND_TILE = TM_MAX_FIGURE_TYPES,
    KIND_TOKEN,
};

static guint64 origin_key(TmFigure figure)
{
    guint32 rest = (guint32)figure.spot.segment << 24 | (guint32)figure.spot.corner << 16 |
                   (guint32)figure.player << 8 | figure.kind;
    /* An odd factor keeps keys distinct, and spreads them for hashing. */
    return ((guint64)rest << 32 | tm_cell_key(figure.spot.cell)) * G_GUINT64_CONSTANT(0x9E3779B97F4A7C15);
}

static TmFigure thing_at(TmCell cell, TmFigureKind kind)
{
    return (TmFigure){tm_spot_of_cell(cell), TM_NO_PLAYER, kind};
}

TmOrigins *tm_origins_new(void)
{
    return g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
}

static void note_origin(const Builder *builder, TmFigure thing, int line)
{
    guint64 key = origin_key(thing);
    if (builder->origins)
        g_hash_table_insert(builder->origins, g_memdup2(&key, sizeof key), GINT_TO_POINTER(line));
}

static int find_origin(TmOrigins *origins, TmFigure thing)
{
    guint64 key = origin_key(thing);
    return GPOINTER_TO_INT(g_hash_table_lookup(origins, &key));
}

int tm_origins_line(TmOrigins *origins, const TmEvent *breach)
{
    const TmFact *fact = tm_event_find(breach, TM_ROLE_TO);
    if (!fact)
        return 0;
    int line = 0;
    if (fact->extent == TM_EXTENT_FIGURE)
        line = find_origin(origins, fact->at);
    else if (!breach->tile.tile)
        line = find_origin(origins, thing_at(fact->at.spot.cell, KIND_TOKEN));
    return line ? line : find_origin(origins, thing_at(fact->at.spot.cell, KIND_TILE));
}

#define report(builder, line, ...) \
    tm_problems_add((builder)->problems, TM_SEVERITY_ERROR, (builder)->scenario->file, line, __VA_ARGS__)

/* In a flawed scenario, unknown names are the reader's to report. */
static TmTileKind find_tile(const Builder *builder, const char *type, int line)
{
    TmTileKind kind = tm_ruleset_find_tile(builder->rules, type);
    if (kind == TM_NO_TILE && !builder->scenario->flawed)
        report(builder, line, _("The tile sets in use have no tile “%s”."), type);
    return kind;
}

static TmFigureKind find_kind(const Builder *builder, const char *type, int line)
{
    TmFigureKind kind = tm_ruleset_find_figure(builder->rules, type);
    if (kind == TM_NO_FIGURE && !builder->scenario->flawed)
        report(builder, line, _("The rules in use have no figure called “%s”."), type);
    return kind;
}

static TmPlayer find_player(const Builder *builder, TmColor color, int line)
{
    TmPlayer player = tm_scenario_player(builder->scenario, color);
    if (player == TM_NO_PLAYER && !builder->scenario->flawed)
        report(builder, line, _("No player has the colour “%s”."), tm_color_names[color]);
    return player;
}

static void add_tiles(const Builder *builder)
{
    const GArray *tiles = builder->scenario->position.tiles;
    for (guint i = 0; i < tiles->len; i++) {
        const TmWrittenTile *written = &g_array_index(tiles, TmWrittenTile, i);
        TmTileKind kind = find_tile(builder, written->type, written->line);
        note_origin(builder, thing_at(written->cell, KIND_TILE), written->line);
        if (kind == TM_NO_TILE)
            continue;
        TmLaidTile laid = {tm_ruleset_tile(builder->rules, kind), written->cell, written->rotation};
        g_array_append_val(builder->position->tiles, laid);
    }
}

/* From a cell's key to the first tile there. */
static GHashTable *index_tiles(const TmPosition *position)
{
    GHashTable *index = g_hash_table_new(NULL, NULL);
    for (guint i = position->tiles->len; i-- > 0;) {
        TmLaidTile *laid = &g_array_index(position->tiles, TmLaidTile, i);
        g_hash_table_insert(index, GUINT_TO_POINTER(tm_cell_key(laid->cell)), laid);
    }
    return index;
}

static const TmLaidTile *tile_at(GHashTable *index, TmCell cell)
{
    return g_hash_table_lookup(index, GUINT_TO_POINTER(tm_cell_key(cell)));
}

TmLaidTile tm_scenario_bridged_tile(const TmScenario *scenario, TmLaidTile laid, TmTile *room)
{
    const GArray *tokens = scenario->position.tokens;
    for (guint i = 0; laid.tile && i < tokens->len; i++) {
        const TmToken *token = &g_array_index(tokens, TmWrittenToken, i).token;
        TmSideSet sides = tm_side_set_rotate(token->type->bridges, tm_rotation_inverse(laid.rotation));
        if (sides && tm_cell_equal(token->cell, laid.cell) && tm_tile_add_bridge(laid.tile, sides, room))
            return (TmLaidTile){room, laid.cell, laid.rotation};
    }
    return laid;
}

/* Reports a spot that the tile lacks, with or without its bridge. */
static gboolean resolve_spot(const Builder *builder, const TmSpotName *name, const TmLaidTile *laid, int line,
                             TmSpot *spot)
{
    TmTile room;
    if (laid && (tm_spot_resolve(name, laid->tile, laid->rotation, spot) ||
                 tm_spot_resolve(name, tm_scenario_bridged_tile(builder->scenario, *laid, &room).tile,
                                 laid->rotation, spot)))
        return TRUE;
    g_autofree char *message = tm_describe_missing_spot(name, laid);
    if (laid || !builder->scenario->flawed)
        report(builder, line, "%s", message);
    return FALSE;
}

static void add_token(const Builder *builder, const TmWrittenToken *written, const TmLaidTile *laid)
{
    const TmComponent *type = written->token.type;
    TmSpot spot = tm_spot_of_cell(written->token.cell);
    if (tm_component_is_on_spot(type) &&
        !resolve_spot(builder, &(TmSpotName){spot.cell, written->part}, laid, written->line, &spot))
        return;
    TmToken token = tm_token_at(type, spot);
    TmColor color = TM_NO_COLOR;
    token.number = written->token.number;
    token.spent = written->token.spent;
    if (written->color && tm_color_parse(written->color, &color))
        token.player = find_player(builder, color, written->line);
    if (written->figure)
        token.figure = find_kind(builder, written->figure, written->line);
    g_array_append_val(builder->position->tokens, token);
    note_origin(builder, thing_at(token.cell, KIND_TOKEN), written->line);
}

static void add_figure(const Builder *builder, const TmWrittenFigure *written, const TmLaidTile *laid)
{
    TmFigure figure = {
        .player = find_player(builder, written->color, written->line),
        .kind = find_kind(builder, written->type, written->line),
    };
    if (resolve_spot(builder, &written->spot, laid, written->line, &figure.spot) &&
        figure.player != TM_NO_PLAYER && figure.kind != TM_NO_FIGURE) {
        g_array_append_val(builder->position->figures, figure);
        note_origin(builder, figure, written->line);
    }
}

static void add_figures_and_tokens(const Builder *builder)
{
    const TmWrittenPosition *written = &builder->scenario->position;
    g_autoptr(GHashTable) index = index_tiles(builder->position);
    for (guint i = 0; i < written->figures->len; i++) {
        const TmWrittenFigure *figure = &g_array_index(written->figures, TmWrittenFigure, i);
        add_figure(builder, figure, tile_at(index, figure->spot.cell));
    }
    for (guint i = 0; i < written->tokens->len; i++) {
        const TmWrittenToken *token = &g_array_index(written->tokens, TmWrittenToken, i);
        add_token(builder, token, tile_at(index, token->token.cell));
    }
}

static void add_settings(TmPosition *position, const GArray *settings, TmPlayer player)
{
    for (guint i = 0; i < settings->len; i++) {
        const TmOptionValue *setting = &g_array_index(settings, TmOptionValue, i);
        tm_position_add_setting(position, setting->option, player, setting->values[0]);
    }
}

static gboolean resolve_held(const Builder *builder, const char *word, int line, TmToken *token)
{
    TmFigureName name;
    if (token->type->kind != TM_COMPONENT_PLACE) {
        token->number = token->type->faces ? tm_component_find_face(token->type, word)
                                           : (int)find_tile(builder, word, line);
        return token->number >= 0;
    }
    if (!tm_owned_figure_parse(word, &name))
        return FALSE;
    token->player = find_player(builder, name.color, line);
    token->figure = find_kind(builder, name.type, line);
    return token->player != TM_NO_PLAYER && token->figure != TM_NO_FIGURE;
}

static void add_lists(const Builder *builder, const GArray *lists, TmPlayer holder, int line)
{
    for (guint i = 0; i < lists->len; i++) {
        const TmWrittenValue *list = &g_array_index(lists, TmWrittenValue, i);
        g_auto(GStrv) words = tm_split_words(list->text);
        for (GStrv word = words; *word; word++) {
            TmToken token = tm_token_at(list->component, TM_NOWHERE);
            token.holder = holder;
            if (resolve_held(builder, *word, line, &token))
                g_array_append_val(builder->position->held, token);
        }
    }
}

static void add_seat(const Builder *builder, TmPlayer player)
{
    const TmSeat *seat = tm_scenario_seat(builder->scenario, player);
    TmPosition *position = builder->position;
    position->scores[player] = seat->score;
    add_settings(position, seat->settings, player);
    add_lists(builder, seat->lists, player, seat->line);
    for (char **type = seat->lost; type && *type; type++) {
        TmFigureKind kind = find_kind(builder, *type, seat->line);
        if (kind != TM_NO_FIGURE && position->lost[player][kind] < G_MAXUINT8)
            position->lost[player][kind]++;
    }
}

static void add_pile(const Builder *builder)
{
    const TmWrittenPile *pile = &builder->scenario->pile;
    builder->position->pile_kind = pile->kind;
    builder->position->may_choose = pile->may_choose;
    for (guint i = 0; i < pile->tiles->len; i++) {
        TmTileKind kind = find_tile(builder, pile->tiles->pdata[i], pile->line);
        if (kind != TM_NO_TILE)
            g_array_append_val(builder->position->pile, kind);
    }
}

TmPosition *tm_scenario_trace_position(const TmScenario *scenario, const TmRuleset *rules,
                                       TmProblems *problems, TmOrigins *origins)
{
    const TmWrittenPosition *written = &scenario->position;
    TmPosition *position = written->given ? tm_position_new() : tm_position_new_start(rules);
    Builder builder = {scenario, rules, problems, origins, position};
    add_tiles(&builder);
    add_figures_and_tokens(&builder);
    add_settings(position, written->settings, TM_NO_PLAYER);
    add_lists(&builder, written->lists, TM_NO_PLAYER, written->line);
    for (guint player = 0; player < scenario->seats->len; player++)
        add_seat(&builder, (TmPlayer)player);
    TmPlayer turn = written->turn == TM_NO_COLOR ? 0 : find_player(&builder, written->turn, written->line);
    position->turn = turn == TM_NO_PLAYER ? 0 : turn;
    add_pile(&builder);
    return position;
}

TmPosition *tm_scenario_position(const TmScenario *scenario, const TmRuleset *rules, TmProblems *problems)
{
    return tm_scenario_trace_position(scenario, rules, problems, NULL);
}

static void write_tiles(TmWrittenPosition *written, const TmPosition *position)
{
    g_array_set_size(written->tiles, position->tiles->len);
    for (guint i = 0; i < position->tiles->len; i++) {
        const TmLaidTile *laid = &g_array_index(position->tiles, TmLaidTile, i);
        g_array_index(written->tiles, TmWrittenTile, i) =
            (TmWrittenTile){laid->cell, g_intern_string(laid->tile->name), .rotation = laid->rotation};
    }
}

static void write_figures(TmScenario *scenario, const TmRuleset *rules, const TmPosition *position)
{
    g_autoptr(GHashTable) index = index_tiles(position);
    g_array_set_size(scenario->position.figures, 0);
    for (guint i = 0; i < position->figures->len; i++) {
        const TmFigure *figure = &g_array_index(position->figures, TmFigure, i);
        const TmLaidTile *laid = tile_at(index, figure->spot.cell);
        g_autofree char *spot = laid ? tm_spot_format(figure->spot, laid->tile, laid->rotation) : NULL;
        TmWrittenFigure written = {
            .type = g_intern_string(tm_ruleset_figure_name(rules, figure->kind)),
            .color = tm_scenario_color(scenario, figure->player),
        };
        if (spot && tm_spot_name_parse(spot, &written.spot, NULL))
            g_array_append_val(scenario->position.figures, written);
    }
}

/* A token on a figure need not name it, if it is the first follower listed there. */
static gboolean is_on_first_follower(const TmToken *token, const TmRuleset *rules, const TmPosition *position)
{
    for (guint i = 0; token->type->on == TM_ON_FIGURE && i < position->figures->len; i++) {
        const TmFigure *figure = &g_array_index(position->figures, TmFigure, i);
        if (tm_spot_equal(figure->spot, tm_spot_of_segment(token->cell, token->segment)) &&
            tm_ruleset_figure_is_follower(rules, figure->kind))
            return figure->player == token->player && figure->kind == token->figure;
    }
    return FALSE;
}

static void write_tokens(TmScenario *scenario, const TmRuleset *rules, const TmPosition *position)
{
    g_array_set_size(scenario->position.tokens, position->tokens->len);
    g_autoptr(GHashTable) index = index_tiles(position);
    for (guint i = 0; i < position->tokens->len; i++) {
        const TmToken *token = &g_array_index(position->tokens, TmToken, i);
        TmWrittenToken written = {.token = *token};
        const TmLaidTile *laid = tile_at(index, token->cell);
        if (laid)
            tm_written_token_name_part(&written, *laid);
        if (token->player != TM_NO_PLAYER && !is_on_first_follower(token, rules, position)) {
            written.color = tm_color_names[tm_scenario_color(scenario, token->player)];
            written.figure = token->type->on == TM_ON_FIGURE
                                 ? g_intern_string(tm_ruleset_figure_name(rules, token->figure))
                                 : NULL;
        }
        g_array_index(scenario->position.tokens, TmWrittenToken, i) = written;
    }
}

void tm_written_token_name_part(TmWrittenToken *written, TmLaidTile laid)
{
    const TmToken *token = &written->token;
    if (!tm_component_is_on_spot(token->type))
        return;
    TmSpot spot = {laid.cell, token->segment, token->type->on == TM_ON_CORNER ? token->corner : TM_NO_PART};
    g_autofree char *text = tm_spot_format(spot, laid.tile, laid.rotation);
    TmSpotName name;
    if (tm_spot_name_parse(text, &name, NULL))
        written->part = name.part;
}

static void write_settings(GArray *settings, const TmPosition *position, TmPlayer player)
{
    g_array_set_size(settings, 0);
    for (guint i = 0; i < position->settings->len; i++) {
        const TmSetting *setting = &g_array_index(position->settings, TmSetting, i);
        TmOptionValue value = {setting->option, {setting->value}};
        if (setting->player == player)
            g_array_append_val(settings, value);
    }
}

static void write_seat(TmSeat *seat, TmPlayer player, const TmRuleset *rules, const TmPosition *position)
{
    g_autoptr(GStrvBuilder) lost = g_strv_builder_new();
    for (guint kind = 0; kind < tm_ruleset_n_figures(rules); kind++)
        for (guint i = 0; i < position->lost[player][kind]; i++)
            g_strv_builder_add(lost, tm_ruleset_figure_name(rules, (TmFigureKind)kind));
    g_strfreev(seat->lost);
    seat->lost = g_strv_builder_end(lost);
    seat->score = position->scores[player];
    write_settings(seat->settings, position, player);
}

static void write_lists(GArray *lists, TmPlayer holder, const TmScenario *scenario, const TmRuleset *rules,
                        const TmPosition *position)
{
    g_array_set_size(lists, 0);
    for (const TmComponent *const *list = tm_ruleset_components(rules); *list; list++)
        if (tm_component_is_list(*list))
            tm_written_values_set(lists, *list,
                                  tm_held_format(position->held, *list, holder, scenario, rules));
}

static void write_pile(TmWrittenPile *pile, const TmRuleset *rules, const TmPosition *position)
{
    pile->kind = position->pile_kind;
    g_ptr_array_set_size(pile->tiles, 0);
    for (guint i = 0; pile->kind != TM_PILE_UNUSED && i < position->pile->len; i++) {
        const TmTile *tile = tm_ruleset_tile(rules, g_array_index(position->pile, TmTileKind, i));
        g_ptr_array_add(pile->tiles, (gpointer)g_intern_string(tile->name));
    }
}

void tm_scenario_set_position(TmScenario *scenario, const TmRuleset *rules, const TmPosition *position)
{
    TmWrittenPosition *written = &scenario->position;
    written->given = TRUE;
    written->turn = tm_scenario_color(scenario, position->turn);
    write_tiles(written, position);
    write_figures(scenario, rules, position);
    write_tokens(scenario, rules, position);
    write_lists(written->lists, TM_NO_PLAYER, scenario, rules, position);
    write_settings(written->settings, position, TM_NO_PLAYER);
    for (guint player = 0; player < scenario->seats->len; player++) {
        TmSeat *seat = tm_scenario_seat(scenario, (TmPlayer)player);
        write_seat(seat, (TmPlayer)player, rules, position);
        write_lists(seat->lists, (TmPlayer)player, scenario, rules, position);
    }
    write_pile(&scenario->pile, rules, position);
}
