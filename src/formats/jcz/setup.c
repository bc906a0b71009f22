#include "formats/jcz/setup.h"

#include "expansions/registry.h"
#include "formats/jcz/vocabulary.h"
#include "formats/tileset/builtin.h"
#include "language/declared.h"
#include "scenario/vocabulary.h"
#include "tiles/notation.h"

#include <glib/gi18n-lib.h>

#define MAX_COPIES 500

typedef struct {
    TmJczSource *source;
    TmJczPack *pack;
    TmScenario *scenario;
    JsonNode *node, *sets, *elements, *rules;
    gboolean usual_pile; /* One copy of each set in use, less the start tile */
} Setup;

/* Only the key counts: even `false` switches an element on. */
static gboolean has_element(const Setup *setup, const char *name)
{
    return json_object_has_member(json_node_get_object(setup->elements), name);
}

/* These do no harm unless they occur in the game, and then a tile or a message is refused. */
static void note_unknown(const Setup *setup)
{
    g_autoptr(GList) sets = tm_json_names(setup->sets);
    for (const GList *name = sets; name; name = name->next) {
        if (tm_jcz_find_set(name->data))
            continue;
        tm_jcz_warning(
            setup->source, tm_json_member(setup->sets, name->data),
            _("This game uses the tile set “%s”, which is not supported. Its tiles are left out of "
              "the pile."),
            (char *)name->data);
        tm_jcz_pack_note_unknown_set(setup->pack);
    }

    g_autoptr(GList) elements = tm_json_names(setup->elements);
    for (const GList *name = elements; name; name = name->next)
        if (!tm_jcz_find_element(name->data))
            tm_jcz_warning(setup->source, tm_json_member(setup->elements, name->data),
                           _("This game is played with “%s”, which is not supported and is left out."),
                           (char *)name->data);

    g_autoptr(GList) rules = tm_json_names(setup->rules);
    for (const GList *name = rules; name; name = name->next)
        if (!tm_jcz_find_rule(name->data))
            tm_jcz_warning(setup->source, tm_json_member(setup->rules, name->data),
                           _("This game sets the rule “%s”, which is not supported and is left out."),
                           (char *)name->data);
}

/* Adds every edition of one of our sets to the pack, and gives how many copies that makes. An edition that is
 * not just our set counts as two. */
static guint add_tiles(const Setup *setup, const TmTileSet *set)
{
    guint total = 0;
    for (const TmJczSet *row = tm_jcz_sets; row->name; row++) {
        JsonNode *value = tm_json_member(setup->sets, row->name);
        int copies = 0;
        if (!value || !g_str_equal(row->set, set->id))
            continue;
        if (!tm_json_int(value, 0, MAX_COPIES, &copies))
            tm_jcz_error(setup->source, value, _("The number of copies of “%1$s” must be from 0 to %2$d."),
                         row->name, MAX_COPIES);
        /* The pack must know no tile of a set that the game does not use. */
        if (copies > 0)
            tm_jcz_pack_add_set(setup->pack, set, row, (guint)copies);
        total += row->prefix || row->removes ? 2 * (guint)copies : (guint)copies;
    }
    return total;
}

static void add_rules(GPtrArray *rules, const char *names)
{
    g_auto(GStrv) words = tm_split_words(names);
    for (GStrv word = words; *word; word++)
        if (!g_ptr_array_find_with_equal_func(rules, *word, g_str_equal, NULL))
            g_ptr_array_add(rules, g_strdup(*word));
}

/* NULL if the game has nothing of the set. */
static GStrv rules_in_play(const Setup *setup, const char *id)
{
    GPtrArray *rules = g_ptr_array_new();
    gboolean wanted = g_str_equal(id, "base");
    for (const TmJczSet *row = tm_jcz_sets; row->name; row++) {
        if (g_str_equal(row->set, id) && tm_json_member(setup->sets, row->name)) {
            wanted = TRUE;
            add_rules(rules, row->rule && !(row->unless && has_element(setup, row->unless)) ? row->rule : "");
        }
    }
    for (const TmJczElement *row = tm_jcz_elements; row->name; row++)
        if (g_strcmp0(row->set, id) == 0 && has_element(setup, row->name))
            add_rules(rules, row->rule);
    g_ptr_array_add(rules, NULL);
    return (GStrv)g_ptr_array_free(rules, !wanted && rules->len == 1);
}

/* JCloisterZone chooses tiles and rules apart, so a set may be wanted for either. */
static void use_set(Setup *setup, const char *id)
{
    g_auto(GStrv) rules = rules_in_play(setup, id);
    if (!rules)
        return;
    TmTileSet *set = tm_builtin_tile_set(id);
    guint copies = add_tiles(setup, set);
    if (copies == 0 && !rules[0] && set != tm_builtin_tile_set("base"))
        return;
    tm_jcz_pack_add_set(setup->pack, set, &(TmJczSet){0}, 0);
    setup->usual_pile &= copies == 1;
    TmUse *use = tm_scenario_add_use(setup->scenario, set, NULL);
    g_auto(GStrv) declared = tm_declared_rule_names(set);
    if (!g_strv_contains((const char *const *)rules, TM_JCZ_ALL) &&
        g_strv_length(rules) < g_strv_length(set->rules) + g_strv_length(declared))
        use->rules = g_steal_pointer(&rules);
}

/* Leaves out what is our default anyway, or belongs to a set that is not in use. */
static gboolean set_option(const Setup *setup, const char *name, const char *text)
{
    const TmOption *option = tm_scenario_find_option(setup->scenario, TM_WORDS_OPTIONS, name);
    TmOptionValue value;
    if (!option)
        return TRUE;
    if (!tm_option_parse(option, text, &value))
        return FALSE;
    return value.values[0] == option->defaults[0] || tm_scenario_set_option(setup->scenario, name, text);
}

static void read_element(const Setup *setup, const TmJczElement *row)
{
    if (!has_element(setup, row->name)) {
        if (row->absent)
            set_option(setup, row->option, row->absent);
        return;
    }
    JsonNode *value = tm_json_member(setup->elements, row->name);
    if (!row->counted || !value || json_node_get_value_type(value) == G_TYPE_BOOLEAN)
        return;
    g_autofree char *count = tm_json_text(value);
    if (!set_option(setup, row->option, count))
        tm_jcz_error(setup->source, value,
                     _("This game has %1$s of “%2$s” for each player, which is not supported."), count,
                     row->name);
}

/* 0 if the file does not say. */
static guint64 major_version(const Setup *setup)
{
    const char *version = tm_json_string(tm_json_member(tm_jcz_root(setup->source), "appVersion"));
    return version ? g_ascii_strtoull(version, NULL, 10) : 0;
}

static void read_rule(const Setup *setup, const TmJczRule *row)
{
    if (row->element && !has_element(setup, row->element))
        return;
    JsonNode *node = tm_json_member(setup->rules, row->name);
    const char *usual = row->default_6 && major_version(setup) >= 6 ? row->default_6 : row->values[0].theirs;
    g_autofree char *value = node ? tm_json_text(node) : g_strdup(usual);
    for (guint i = 0; i < TM_JCZ_MAX_RULE_VALUES; i++) {
        if (g_strcmp0(row->values[i].theirs, value) != 0 ||
            !set_option(setup, row->option, row->values[i].ours))
            continue;
        if (tm_scenario_find_option(setup->scenario, TM_WORDS_OPTIONS, row->option)) {
            tm_jcz_pack_remove(setup->pack, row->values[i].removes);
            tm_jcz_pack_restore(setup->pack, row->values[i].restores);
        }
        return;
    }
    tm_jcz_error(setup->source, node, _("This game sets the rule “%1$s” to “%2$s”, which is not supported."),
                 row->name, value);
}

/* Its slots are red, blue, yellow, green, orange, purple, pink, white and black. Where we lack the colour,
 * the nearest of ours stands in, unless another player has that by right. */
static const struct {
    TmColor color;
    gboolean exact;
} slots[] = {
    {TM_COLOR_RED, TRUE},   {TM_COLOR_BLUE, TRUE},    {TM_COLOR_YELLOW, TRUE},
    {TM_COLOR_GREEN, TRUE}, {TM_COLOR_YELLOW, FALSE}, {TM_COLOR_PINK, FALSE},
    {TM_COLOR_PINK, TRUE},  {TM_COLOR_YELLOW, FALSE}, {TM_COLOR_BLACK, TRUE},
};

static int slot_of(JsonNode *player)
{
    int slot = 0;
    tm_json_int(tm_json_member(player, "slot"), 0, G_N_ELEMENTS(slots) - 1, &slot);
    return slot;
}

static gboolean is_color_free(const TmScenario *scenario, JsonNode *players, guint index, TmColor color)
{
    for (guint later = index + 1; later < MIN(tm_json_length(players), TM_MAX_PLAYERS); later++) {
        int slot = slot_of(tm_json_element(players, later));
        if (slots[slot].exact && slots[slot].color == color)
            return FALSE;
    }
    return tm_scenario_player(scenario, color) == TM_NO_PLAYER;
}

static TmColor choose_color(const TmScenario *scenario, JsonNode *players, guint index)
{
    guint slot = (guint)slot_of(tm_json_element(players, index));
    if (slots[slot].exact && tm_scenario_player(scenario, slots[slot].color) == TM_NO_PLAYER)
        return slots[slot].color;
    while (!is_color_free(scenario, players, index, slots[slot].color))
        slot = (slot + 1) % G_N_ELEMENTS(slots);
    return slots[slot].color;
}

static void read_players(const Setup *setup)
{
    JsonNode *root = tm_jcz_root(setup->source);
    JsonNode *players = tm_json_member(root, "players");
    guint count = tm_json_length(players);
    if (count == 0)
        tm_jcz_bad_member(setup->source, root, "players");
    if (count > TM_MAX_PLAYERS)
        tm_jcz_error(setup->source, players, _("This game has %1$u players, and at most %2$d are supported."),
                     count, TM_MAX_PLAYERS);
    for (guint i = 0; i < MIN(count, TM_MAX_PLAYERS); i++) {
        JsonNode *player = tm_json_element(players, i);
        const char *name = tm_json_string(tm_json_member(player, "name"));
        tm_scenario_add_seat(setup->scenario, choose_color(setup->scenario, players, i),
                             name && *name ? name : NULL);
    }
}

static gboolean read_start_int(const Setup *setup, JsonNode *start, const char *name, int limit, int *value)
{
    return tm_json_int(tm_json_member(start, name), -limit, limit, value) ||
           tm_jcz_bad_member(setup->source, start, name);
}

static void read_start_tile(Setup *setup, JsonNode *start)
{
    int x = 0;
    int y = 0;
    int degrees = 0;
    if (!read_start_int(setup, start, "x", TM_MAX_COORDINATE, &x) ||
        !read_start_int(setup, start, "y", TM_MAX_COORDINATE, &y) ||
        !read_start_int(setup, start, "rotation", 270, &degrees))
        return;
    if (degrees < 0 || degrees % 90 != 0) {
        tm_jcz_bad_member(setup->source, start, "rotation");
        return;
    }
    TmJczStack *stack = tm_jcz_pack_read_tile(setup->pack, setup->source, tm_json_member(start, "tile"));
    if (!stack)
        return;
    setup->usual_pile &= stack->count > 0;
    stack->count -= stack->count > 0;
    TmWrittenTile tile = {{(gint16)x, (gint16)y},
                          g_intern_string(stack->tile->name),
                          (TmRotation)(degrees / 90),
                          .line = tm_jcz_line(setup->source, start)};
    g_array_append_val(setup->scenario->position.tiles, tile);
}

static gboolean is_usual_start(const TmScenario *scenario)
{
    g_autoptr(TmRuleset) rules = tm_scenario_rules(scenario);
    g_autoptr(GArray) usual = tm_ruleset_start_tiles(rules);
    const GArray *given = scenario->position.tiles;
    guint n_alike = 0;
    for (guint i = 0; given->len == usual->len && i < given->len * usual->len; i++) {
        const TmWrittenTile *tile = &g_array_index(given, TmWrittenTile, i / usual->len);
        const TmLaidTile *laid = &g_array_index(usual, TmLaidTile, i % usual->len);
        n_alike += tm_cell_equal(tile->cell, laid->cell) && tile->rotation == laid->rotation &&
                   g_str_equal(tile->type, laid->tile->name);
    }
    return n_alike == given->len;
}

/* No rule sets up a position that is given. */
static void place_count(const Setup *setup)
{
    g_autoptr(TmRuleset) rules = tm_scenario_rules(setup->scenario);
    const TmJczStack *quarters = tm_jcz_pack_find(setup->pack, "CO/7");
    TmWrittenToken count = {.token = {tm_ruleset_find_component(rules, "count"), .corner = TM_NO_PART,
                                      .player = TM_NO_PLAYER, .figure = TM_NO_FIGURE,
                                      .holder = TM_NO_PLAYER}};
    TmWrittenPosition *position = &setup->scenario->position;
    for (guint i = 0; quarters && count.token.type && i < position->tiles->len; i++) {
        const TmWrittenTile *tile = &g_array_index(position->tiles, TmWrittenTile, i);
        count.token.cell = tile->cell;
        if (g_str_equal(tile->type, quarters->tile->name) &&
            tm_part_name_parse("castle-quarter", &count.part))
            g_array_append_val(position->tokens, count);
    }
}

static void read_start(Setup *setup)
{
    JsonNode *start = tm_json_member(setup->node, "start");
    if (tm_json_is_object(start))
        read_start_tile(setup, start);
    else if (tm_json_length(start) == 0 || tm_json_length(start) > TM_MAX_BOARD_TILES)
        tm_jcz_bad_member(setup->source, setup->node, "start");
    for (guint i = 0; i < MIN(tm_json_length(start), TM_MAX_BOARD_TILES); i++)
        read_start_tile(setup, tm_json_element(start, i));

    TmWrittenPosition *position = &setup->scenario->position;
    position->given = !is_usual_start(setup->scenario);
    if (!position->given)
        g_array_set_size(position->tiles, 0);
    else if (has_element(setup, "count"))
        place_count(setup);
}

static void read_title(const Setup *setup)
{
    JsonNode *root = tm_jcz_root(setup->source);
    const char *title = tm_json_string(tm_json_member(tm_json_member(root, "test"), "description"));
    if (!title || !*title)
        title = tm_json_string(tm_json_member(root, "name"));
    if (title && *title)
        setup->scenario->title = g_strdup(title);
}

static void set_habits(const Setup *setup)
{
    const char *done = NULL;
    for (const TmJczHabit *row = tm_jcz_habits; row->option; row++) {
        if (major_version(setup) < row->from_version || g_strcmp0(done, row->option) == 0)
            continue;
        set_option(setup, row->option, row->value);
        done = row->option;
    }
}

/* Version 4 lists `expansions` and `slots`, where later ones have `sets` and `players`. */
static gboolean is_a_game_of_today(const Setup *setup)
{
    JsonNode *root = tm_jcz_root(setup->source);
    if (tm_json_member(setup->node, "expansions"))
        return tm_jcz_error(setup->source, root, "%s",
                            _("This file was saved by JCloisterZone 4 or earlier. Only games of version 5 "
                              "and later can be opened."));
    if (setup->sets && !tm_json_member(root, "players") && !tm_json_member(root, "replay"))
        return tm_jcz_error(setup->source, root, "%s",
                            _("This JCloisterZone file holds only a game’s set-up, with no players or moves. "
                              "Start the game there, and choose Save Game."));
    return TRUE;
}

static gboolean find_parts(Setup *setup)
{
    setup->node = tm_json_member(tm_jcz_root(setup->source), "setup");
    setup->sets = tm_json_member(setup->node, "sets");
    setup->elements = tm_json_member(setup->node, "elements");
    setup->rules = tm_json_member(setup->node, "rules");
    if (!is_a_game_of_today(setup))
        return FALSE;
    if (!tm_json_is_object(setup->node))
        return tm_jcz_bad_member(setup->source, tm_jcz_root(setup->source), "setup");
    if (!tm_json_is_object(setup->sets))
        return tm_jcz_bad_member(setup->source, setup->node, "sets");
    if (!tm_json_is_object(setup->elements))
        return tm_jcz_bad_member(setup->source, setup->node, "elements");
    if (setup->rules && !tm_json_is_object(setup->rules))
        return tm_jcz_bad_member(setup->source, setup->node, "rules");
    note_unknown(setup);
    return TRUE;
}

void tm_jcz_set_pile(TmScenario *scenario, TmPileKind kind, GPtrArray *names)
{
    g_ptr_array_unref(scenario->pile.tiles);
    scenario->pile = (TmWrittenPile){.kind = kind, .tiles = names};
}

TmScenario *tm_jcz_read_setup(TmJczSource *source, TmJczPack *pack)
{
    g_autoptr(TmScenario) scenario = tm_scenario_new();
    Setup setup = {.source = source, .pack = pack, .scenario = scenario, .usual_pile = TRUE};
    if (!find_parts(&setup))
        return NULL;

    for (const char *const *id = tm_builtin_tile_set_ids(); *id; id++)
        use_set(&setup, *id);
    for (const TmJczElement *row = tm_jcz_elements; row->name; row++)
        read_element(&setup, row);
    for (const TmJczRule *row = tm_jcz_rules; row->name; row++)
        read_rule(&setup, row);
    set_habits(&setup);
    for (const TmJczSet *row = tm_jcz_sets; row->name; row++)
        if (tm_json_member(setup.sets, row->name))
            tm_jcz_pack_remove(pack, row->removes);
    read_title(&setup);
    read_players(&setup);
    read_start(&setup);
    /* Version 6 has a second lake for the second branch. */
    TmJczStack *lake = tm_jcz_pack_find(pack, "RI.2/I.v");
    if (lake && lake->count > 0 && major_version(&setup) >= 6)
        lake->count++;
    tm_jcz_pack_close_groups(pack, !has_element(&setup, "fishermen"), has_element(&setup, "dragon"));
    tm_jcz_pack_read_order(pack, source);

    if (tm_jcz_pack_size(pack) >= TM_MAX_BOARD_TILES)
        tm_jcz_error(source, setup.sets, _("A game can have at most %d tiles, and these sets have more."),
                     TM_MAX_BOARD_TILES);
    if (tm_jcz_has_errors(source))
        return NULL;
    if (!setup.usual_pile)
        tm_jcz_set_pile(scenario, TM_PILE_RANDOM, tm_jcz_pack_names(pack));
    return g_steal_pointer(&scenario);
}
