#include "scenario/builder.h"

/* Tiles, figures and tokens are lists of items that each lie in a cell. */
typedef struct {
    gsize list; /* Its offset in a TmWrittenPosition */
    gsize cell; /* These three are offsets in an item */
    gsize line;
    gsize offset;
} Layer;

static const Layer layers[] = {
    {offsetof(TmWrittenPosition, tiles), offsetof(TmWrittenTile, cell), offsetof(TmWrittenTile, line),
     offsetof(TmWrittenTile, offset)},
    {offsetof(TmWrittenPosition, figures), offsetof(TmWrittenFigure, spot.cell),
     offsetof(TmWrittenFigure, line), offsetof(TmWrittenFigure, offset)},
    {offsetof(TmWrittenPosition, tokens), offsetof(TmWrittenToken, token.cell),
     offsetof(TmWrittenToken, line), offsetof(TmWrittenToken, offset)},
};

#define TM_FOREACH_LAYER(layer) \
    for (const Layer *layer = layers; (layer) < layers + G_N_ELEMENTS(layers); (layer)++)

static GArray *layer_items(const Layer *layer, const TmWrittenPosition *position)
{
    return G_STRUCT_MEMBER(GArray *, position, layer->list);
}

static char *item_at(GArray *items, guint index)
{
    return items->data + (gsize)index * g_array_get_element_size(items);
}

static TmCell *cell_of(const Layer *layer, GArray *items, guint index)
{
    return G_STRUCT_MEMBER_P(item_at(items, index), layer->cell);
}

static void add_cell(GHashTable *cells, TmCell cell)
{
    g_hash_table_add(cells, GUINT_TO_POINTER(tm_cell_key(cell)));
}

static gboolean has_cell(GHashTable *cells, TmCell cell)
{
    return g_hash_table_contains(cells, GUINT_TO_POINTER(tm_cell_key(cell)));
}

/* Adds the other cells of each tile of several that has one among them. */
static GHashTable *complete_tiles(const TmScenario *scenario, GHashTable *cells)
{
    const GArray *tiles = scenario->position.tiles;
    g_autoptr(GHashTable) firsts = g_hash_table_new(NULL, NULL);
    for (guint pass = 0; pass < 2 && (pass == 0 || g_hash_table_size(firsts) > 0); pass++) {
        for (guint i = 0; i < tiles->len; i++) {
            const TmWrittenTile *written = &g_array_index(tiles, TmWrittenTile, i);
            const TmTile *tile = pass || has_cell(cells, written->cell)
                                     ? tm_scenario_find_tile(scenario, written->type)
                                     : NULL;
            if (!tile || tm_tile_count_parts(tile) == 1)
                continue;
            TmCell first = tm_laid_tile_first((TmLaidTile){tile, written->cell, written->rotation}).cell;
            if (pass == 0)
                add_cell(firsts, first);
            else if (has_cell(firsts, first))
                add_cell(cells, written->cell);
        }
    }
    return cells;
}

static GHashTable *cells_of(const TmScenario *scenario, TmRegion region)
{
    GHashTable *cells = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < region.count; i++)
        add_cell(cells, region.cells[i]);
    return complete_tiles(scenario, cells);
}

void tm_build_ensure_position(TmScenario *scenario)
{
    if (scenario->position.given)
        return;
    scenario->position.given = TRUE;
    g_autoptr(TmRuleset) rules = tm_scenario_rules(scenario);
    g_autoptr(GArray) start = tm_ruleset_start_tiles(rules);
    for (guint i = 0; i < start->len; i++) {
        const TmLaidTile *laid = &g_array_index(start, TmLaidTile, i);
        TmWrittenTile tile = {laid->cell, .type = g_intern_string(laid->tile->name)};
        g_array_append_val(scenario->position.tiles, tile);
    }
    /* What rules put down at the set-up. */
    g_autoptr(TmGame) game = tm_game_new_start(rules);
    g_autoptr(GArray) tokens = tm_game_tokens(game);
    for (guint i = 0; i < tokens->len; i++)
        tm_build_put_token(scenario, g_array_index(tokens, TmToken, i));
}

static TmWrittenTile *written_tile_at(const TmScenario *scenario, TmCell cell)
{
    GArray *tiles = scenario->position.tiles;
    for (guint i = 0; i < tiles->len; i++)
        if (tm_cell_equal(g_array_index(tiles, TmWrittenTile, i).cell, cell))
            return &g_array_index(tiles, TmWrittenTile, i);
    return NULL;
}

/* With its bridge, if it has one, which is kept in `room`. */
static TmLaidTile tile_at(const TmScenario *scenario, TmCell cell, TmTile *room)
{
    const TmWrittenTile *written = written_tile_at(scenario, cell);
    if (!written)
        return (TmLaidTile){.cell = cell};
    return tm_scenario_bridged_tile(
        scenario, (TmLaidTile){tm_scenario_find_tile(scenario, written->type), cell, written->rotation},
        room);
}

static gboolean find_figure_spot(const TmWrittenFigure *figure, TmLaidTile laid, TmSpot *spot)
{
    return laid.tile && tm_cell_equal(figure->spot.cell, laid.cell) &&
           tm_spot_resolve(&figure->spot, laid.tile, laid.rotation, spot);
}

static void remove_stranded_figures(TmScenario *scenario, TmCell cell)
{
    GArray *figures = scenario->position.figures;
    TmTile room;
    TmLaidTile laid = tile_at(scenario, cell, &room);
    for (guint i = figures->len; laid.tile && i-- > 0;) {
        const TmWrittenFigure *figure = &g_array_index(figures, TmWrittenFigure, i);
        if (tm_cell_equal(figure->spot.cell, cell) && !find_figure_spot(figure, laid, &(TmSpot){0}))
            g_array_remove_index(figures, i);
    }
}

static void put_part(TmScenario *scenario, TmCell cell, const char *type, TmRotation rotation)
{
    if (!written_tile_at(scenario, cell))
        g_array_append_vals(scenario->position.tiles, &(TmWrittenTile){.cell = cell}, 1);
    TmWrittenTile *tile = written_tile_at(scenario, cell);
    tile->type = g_intern_string(type);
    tile->rotation = rotation;
    remove_stranded_figures(scenario, cell);
}

void tm_build_put_tile(TmScenario *scenario, TmCell cell, const char *type, TmRotation rotation)
{
    tm_build_ensure_position(scenario);
    const TmTile *tile = tm_scenario_find_tile(scenario, type);
    TmLaidTile first = tile ? tm_laid_tile_first((TmLaidTile){tile, cell, rotation}) : (TmLaidTile){0};
    for (const TmTile *part = first.tile; part; part = part->next_part) {
        TmCell own = tm_laid_tile_part(first, part).cell;
        TmTile room;
        const TmTile *old = tile_at(scenario, own, &room).tile;
        if (old && tm_tile_count_parts(old) > 1)
            tm_build_delete(scenario, (TmRegion){&own, 1});
    }
    for (const TmTile *part = first.tile; part; part = part->next_part)
        put_part(scenario, tm_laid_tile_part(first, part).cell, part == tile ? type : part->name, rotation);
    if (!tile)
        put_part(scenario, cell, type, rotation);
}

gboolean tm_build_add_figure(TmScenario *scenario, TmSpot spot, const char *type, TmColor color)
{
    tm_build_ensure_position(scenario);
    TmTile room;
    TmLaidTile laid = tile_at(scenario, spot.cell, &room);
    if (!laid.tile || (spot.corner == TM_NO_PART && spot.segment >= laid.tile->n_segments))
        return FALSE;
    g_autofree char *name = tm_spot_format(spot, laid.tile, laid.rotation);
    TmWrittenFigure figure = {.type = g_intern_string(type), .color = color};
    if (!tm_spot_name_parse(name, &figure.spot, NULL))
        return FALSE;
    g_array_append_val(scenario->position.figures, figure);
    return TRUE;
}

gboolean tm_build_remove_figure(TmScenario *scenario, TmSpot spot, const char *type, TmColor color)
{
    GArray *figures = scenario->position.figures;
    TmTile room;
    TmLaidTile laid = tile_at(scenario, spot.cell, &room);
    for (guint i = figures->len; i-- > 0;) {
        const TmWrittenFigure *figure = &g_array_index(figures, TmWrittenFigure, i);
        TmSpot found;
        if (figure->color == color && g_str_equal(figure->type, type) &&
            find_figure_spot(figure, laid, &found) && tm_spot_equal(found, spot)) {
            g_array_remove_index(figures, i);
            return TRUE;
        }
    }
    return FALSE;
}

/* The index of the last that lies where this one does, or the number of tokens if there is none. */
static guint find_token(const TmScenario *scenario, TmToken token)
{
    const GArray *tokens = scenario->position.tokens;
    TmTile room;
    TmLaidTile laid = tile_at(scenario, token.cell, &room);
    for (guint i = tokens->len; i-- > 0;) {
        const TmWrittenToken *written = &g_array_index(tokens, TmWrittenToken, i);
        if (written->token.type == token.type && tm_cell_equal(written->token.cell, token.cell) &&
            (!tm_component_is_on_spot(token.type) || !laid.tile ||
             tm_tile_find_part(laid.tile, laid.rotation, &written->part) == token.segment) &&
            (!token.type->owned ||
             g_strcmp0(written->color, tm_color_names[tm_scenario_color(scenario, token.player)]) == 0))
            return i;
    }
    return tokens->len;
}

void tm_build_put_token(TmScenario *scenario, TmToken token)
{
    tm_build_ensure_position(scenario);
    GArray *tokens = scenario->position.tokens;
    TmTile room;
    TmLaidTile laid = tile_at(scenario, token.cell, &room);
    if (tm_component_is_on_spot(token.type) && (!laid.tile || token.segment >= laid.tile->n_segments))
        return;
    guint index = token.type->stacks ? tokens->len : find_token(scenario, token);
    g_array_set_size(tokens, MAX(tokens->len, index + 1));
    TmWrittenToken *written = &g_array_index(tokens, TmWrittenToken, index);
    written->token = token;
    written->color = token.type->owned ? tm_color_names[tm_scenario_color(scenario, token.player)] : NULL;
    written->figure = NULL;
    tm_written_token_name_part(written, laid);
}

gboolean tm_build_remove_token(TmScenario *scenario, TmToken token)
{
    tm_build_ensure_position(scenario);
    GArray *tokens = scenario->position.tokens;
    guint index = find_token(scenario, token);
    if (index == tokens->len)
        return FALSE;
    g_array_remove_index(tokens, index);
    return TRUE;
}

static void delete_cells(TmWrittenPosition *position, GHashTable *cells)
{
    TM_FOREACH_LAYER (layer) {
        GArray *items = layer_items(layer, position);
        guint kept = 0;
        for (guint i = 0; i < items->len; i++)
            if (!has_cell(cells, *cell_of(layer, items, i)))
                memmove(item_at(items, kept++), item_at(items, i), g_array_get_element_size(items));
        g_array_set_size(items, kept);
    }
}

void tm_build_delete(TmScenario *scenario, TmRegion region)
{
    tm_build_ensure_position(scenario);
    g_autoptr(GHashTable) cells = cells_of(scenario, region);
    delete_cells(&scenario->position, cells);
}

/* Appends the items that lie in `cells`, or all for NULL, as ones that were never read from text. */
static void append_copies(TmWrittenPosition *position, const TmWrittenPosition *source, GHashTable *cells)
{
    TM_FOREACH_LAYER (layer) {
        GArray *items = layer_items(layer, source);
        GArray *copies = layer_items(layer, position);
        for (guint i = 0; i < items->len; i++) {
            if (cells && !has_cell(cells, *cell_of(layer, items, i)))
                continue;
            g_array_append_vals(copies, item_at(items, i), 1);
            G_STRUCT_MEMBER(int, item_at(copies, copies->len - 1), layer->line) = 0;
            G_STRUCT_MEMBER(guint32, item_at(copies, copies->len - 1), layer->offset) = 0;
        }
    }
}

static TmScenario *copy_setup(const TmScenario *scenario)
{
    TmScenario *copy = tm_scenario_new();
    for (guint i = 0; i < scenario->uses->len; i++) {
        const TmUse *use = &g_array_index(scenario->uses, TmUse, i);
        if (use->set)
            tm_scenario_add_use(copy, use->set, use->file);
    }
    for (guint i = 0; i < scenario->seats->len; i++)
        tm_scenario_add_seat(copy, tm_scenario_color(scenario, (TmPlayer)i), NULL);
    return copy;
}

TmScenario *tm_build_copy(TmScenario *scenario, TmRegion region)
{
    TmScenario *copy = copy_setup(scenario);
    g_autoptr(TmScenario) start = scenario->position.given ? NULL : copy_setup(scenario);
    if (start)
        tm_build_ensure_position(start);
    const TmScenario *source = start ? start : scenario;
    g_autoptr(GHashTable) cells = cells_of(source, region);
    copy->position.given = TRUE;
    append_copies(&copy->position, &source->position, cells);
    return copy;
}

gboolean tm_transform_cell(TmTransform transform, TmCell *cell)
{
    int east = cell->x - transform.from.x;
    int south = cell->y - transform.from.y;
    for (guint i = 0; i < transform.rotation; i++) {
        int was_east = east;
        east = -south;
        south = was_east;
    }
    if (ABS(transform.to.x + east) > TM_MAX_COORDINATE || ABS(transform.to.y + south) > TM_MAX_COORDINATE)
        return FALSE;
    *cell = tm_cell_offset(transform.to, east, south);
    return TRUE;
}

static void rotate_part(TmPartName *part, TmRotation rotation)
{
    if (part->side != TM_NO_PART)
        part->side = (guint8)tm_side_rotate(part->side, rotation);
    if (part->corner != TM_NO_PART)
        part->corner = (guint8)((part->corner + rotation) % TM_N_CORNERS);
    if (part->half_edge != TM_NO_PART)
        part->half_edge = (guint8)tm_half_edge_rotate(part->half_edge, rotation);
}

static gboolean stays_in_range(const TmWrittenPosition *position, GHashTable *cells, TmTransform transform)
{
    TM_FOREACH_LAYER (layer) {
        GArray *items = layer_items(layer, position);
        for (guint i = 0; i < items->len; i++) {
            TmCell cell = *cell_of(layer, items, i);
            if ((!cells || has_cell(cells, cell)) && !tm_transform_cell(transform, &cell))
                return FALSE;
        }
    }
    return TRUE;
}

/* Moves the cell if it is among `cells`, or they are NULL, and says whether it was. */
static gboolean move_cell(GHashTable *cells, TmTransform transform, TmCell *cell)
{
    return (!cells || has_cell(cells, *cell)) && tm_transform_cell(transform, cell);
}

static void transform_items(TmWrittenPosition *position, GHashTable *cells, TmTransform transform)
{
    for (guint i = 0; i < position->tiles->len; i++) {
        TmWrittenTile *tile = &g_array_index(position->tiles, TmWrittenTile, i);
        if (move_cell(cells, transform, &tile->cell))
            tile->rotation = (tile->rotation + transform.rotation) % TM_N_ROTATIONS;
    }
    for (guint i = 0; i < position->figures->len; i++) {
        TmSpotName *spot = &g_array_index(position->figures, TmWrittenFigure, i).spot;
        if (move_cell(cells, transform, &spot->cell))
            rotate_part(&spot->part, transform.rotation);
    }
    for (guint i = 0; i < position->tokens->len; i++) {
        TmWrittenToken *written = &g_array_index(position->tokens, TmWrittenToken, i);
        if (!move_cell(cells, transform, &written->token.cell))
            continue;
        if (tm_component_is_on_spot(written->token.type))
            rotate_part(&written->part, transform.rotation);
        if (written->token.type->turned && transform.rotation % 2)
            written->token.type = written->token.type->turned;
    }
}

/* Where the tiles in `cells`, or all for NULL, land outside those cells. */
static GHashTable *landing_cells(const TmWrittenPosition *position, GHashTable *cells, TmTransform transform)
{
    GHashTable *landings = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < position->tiles->len; i++) {
        TmCell cell = g_array_index(position->tiles, TmWrittenTile, i).cell;
        if (move_cell(cells, transform, &cell) && !(cells && has_cell(cells, cell)))
            add_cell(landings, cell);
    }
    return landings;
}

gboolean tm_build_move(TmScenario *scenario, TmRegion region, TmTransform transform)
{
    tm_build_ensure_position(scenario);
    g_autoptr(GHashTable) cells = cells_of(scenario, region);
    if (!stays_in_range(&scenario->position, cells, transform))
        return FALSE;
    g_autoptr(GHashTable) landings = landing_cells(&scenario->position, cells, transform);
    delete_cells(&scenario->position, complete_tiles(scenario, landings));
    transform_items(&scenario->position, cells, transform);
    return TRUE;
}

gboolean tm_build_paste(TmScenario *scenario, const TmScenario *copy, TmTransform transform)
{
    if (!stays_in_range(&copy->position, NULL, transform) ||
        scenario->position.tiles->len + copy->position.tiles->len > TM_MAX_BOARD_TILES)
        return FALSE;
    tm_build_ensure_position(scenario);
    g_autoptr(GHashTable) landings = landing_cells(&copy->position, NULL, transform);
    delete_cells(&scenario->position, complete_tiles(scenario, landings));
    g_autoptr(TmScenario) moved = tm_scenario_new();
    append_copies(&moved->position, &copy->position, NULL);
    transform_items(&moved->position, NULL, transform);
    append_copies(&scenario->position, &moved->position, NULL);
    return TRUE;
}
