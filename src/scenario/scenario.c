#include "scenario/scenario.h"

#include "language/stacks.h"
#include "scenario/vocabulary.h"

const char *const tm_computer_names[] = {"no", "beginner", "casual", "sensible", "strong", NULL};
const char *const tm_goal_names[] = {"lead", "win", "points", "reach", NULL};
const char *const tm_difficulty_names[] = {"none", "easy", "medium", "hard", NULL};

static void clear_use(gpointer data)
{
    TmUse *use = data;
    g_clear_pointer(&use->set, tm_tile_set_unref);
    g_free(use->id);
    g_free(use->file);
    g_strfreev(use->rules);
}

static void clear_seat(gpointer data)
{
    TmSeat *seat = data;
    g_free(seat->name);
    g_strfreev(seat->lost);
    g_array_unref(seat->lists);
    g_array_unref(seat->settings);
}

static GArray *new_list(guint size, GDestroyNotify clear)
{
    GArray *list = g_array_new(FALSE, TRUE, size);
    g_array_set_clear_func(list, clear);
    return list;
}

TmScenario *tm_scenario_new(void)
{
    TmScenario *scenario = g_atomic_rc_box_new0(TmScenario);
    scenario->remarks = tm_node_new(NULL, TM_NODE_PLAY);
    scenario->uses = new_list(sizeof(TmUse), clear_use);
    scenario->options = new_list(sizeof(TmWrittenOption), NULL);
    scenario->seats = new_list(sizeof(TmSeat), clear_seat);
    scenario->position = (TmWrittenPosition){
        .turn = TM_NO_COLOR,
        .tiles = new_list(sizeof(TmWrittenTile), NULL),
        .figures = new_list(sizeof(TmWrittenFigure), NULL),
        .tokens = new_list(sizeof(TmWrittenToken), NULL),
        .lists = tm_written_values_new(),
        .settings = new_list(sizeof(TmOptionValue), NULL),
    };
    scenario->pile.tiles = g_ptr_array_new();
    scenario->puzzle.checks = tm_node_new(NULL, TM_NODE_PLAY);
    scenario->play = tm_node_new(NULL, TM_NODE_PLAY);
    return scenario;
}

TmScenario *tm_scenario_ref(TmScenario *scenario)
{
    return g_atomic_rc_box_acquire(scenario);
}

static void clear_scenario(gpointer data)
{
    TmScenario *scenario = data;
    g_free(scenario->file);
    g_free(scenario->title);
    tm_node_free(scenario->remarks);
    g_array_unref(scenario->uses);
    g_array_unref(scenario->options);
    g_array_unref(scenario->seats);
    g_array_unref(scenario->position.tiles);
    g_array_unref(scenario->position.figures);
    g_array_unref(scenario->position.tokens);
    g_array_unref(scenario->position.settings);
    g_array_unref(scenario->position.lists);
    g_ptr_array_unref(scenario->pile.tiles);
    g_free(scenario->puzzle.prompt);
    tm_node_free(scenario->puzzle.checks);
    tm_node_free(scenario->play);
}

void tm_scenario_unref(TmScenario *scenario)
{
    g_atomic_rc_box_release_full(scenario, clear_scenario);
}

TmUse *tm_scenario_add_use(TmScenario *scenario, TmTileSet *set, const char *file)
{
    TmUse use = {
        .set = set ? tm_tile_set_ref(set) : NULL,
        .id = set && !file ? g_strdup(set->id) : NULL,
        .file = g_strdup(file),
    };
    g_array_append_val(scenario->uses, use);
    return &g_array_index(scenario->uses, TmUse, scenario->uses->len - 1);
}

TmSeat *tm_scenario_add_seat(TmScenario *scenario, TmColor color, const char *name)
{
    TmSeat seat = {.color = color,
                   .name = g_strdup(name),
                   .lists = tm_written_values_new(),
                   .settings = new_list(sizeof(TmOptionValue), NULL)};
    g_array_append_val(scenario->seats, seat);
    return tm_scenario_seat(scenario, (TmPlayer)(scenario->seats->len - 1));
}

void tm_scenario_remove_use(TmScenario *scenario, guint index)
{
    TmTileSet *set = g_array_index(scenario->uses, TmUse, index).set;
    g_autoptr(TmTileSet) kept = set ? tm_tile_set_ref(set) : NULL;
    g_array_remove_index(scenario->uses, index);
    for (guint i = scenario->options->len; i-- > 0;) {
        const TmOption *option = g_array_index(scenario->options, TmWrittenOption, i).value.option;
        if (!tm_scenario_find_option(scenario, TM_WORDS_OPTIONS, option->name))
            g_array_remove_index(scenario->options, i);
    }
}

gboolean tm_scenario_set_option(TmScenario *scenario, const char *name, const char *value)
{
    const TmOption *option = tm_scenario_find_option(scenario, TM_WORDS_OPTIONS, name);
    TmOptionValue parsed = {0};
    if (!option || (value && !tm_option_parse(option, value, &parsed)))
        return FALSE;
    gboolean pending = value != NULL;
    for (guint i = scenario->options->len; i-- > 0;) {
        TmWrittenOption *written = &g_array_index(scenario->options, TmWrittenOption, i);
        if (written->value.option != option)
            continue;
        if (pending)
            written->value = parsed;
        else
            g_array_remove_index(scenario->options, i);
        pending = FALSE;
    }
    if (pending)
        g_array_append_vals(scenario->options, &(TmWrittenOption){.value = parsed}, 1);
    return TRUE;
}

TmColor tm_scenario_color(const TmScenario *scenario, TmPlayer player)
{
    return player < scenario->seats->len ? tm_scenario_seat(scenario, player)->color : TM_NO_COLOR;
}

TmPlayer tm_scenario_player(const TmScenario *scenario, TmColor color)
{
    for (guint player = 0; player < scenario->seats->len; player++)
        if (tm_scenario_color(scenario, (TmPlayer)player) == color)
            return (TmPlayer)player;
    return TM_NO_PLAYER;
}

gboolean tm_scenario_has_computer(const TmScenario *scenario)
{
    for (guint player = 0; player < scenario->seats->len; player++)
        if (tm_scenario_seat(scenario, (TmPlayer)player)->computer != TM_COMPUTER_NONE)
            return TRUE;
    return FALSE;
}

gboolean tm_scenario_has_own_set(const TmScenario *scenario)
{
    for (guint i = 0; i < scenario->uses->len; i++)
        if (g_array_index(scenario->uses, TmUse, i).file)
            return TRUE;
    return FALSE;
}

const char *tm_scenario_summary(const TmScenario *scenario)
{
    TM_FOREACH_NODE (node, scenario->remarks)
        if (node->kind == TM_NODE_NOTE)
            return node->text;
    return NULL;
}

const TmTile *tm_scenario_find_tile(const TmScenario *scenario, const char *name)
{
    const char *slash = strchr(name, '/');
    for (guint i = 0; slash && i < scenario->uses->len; i++) {
        const TmTileSet *set = g_array_index(scenario->uses, TmUse, i).set;
        if (set && tm_span_is(tm_span_trim((TmSpan){name, slash}), set->id))
            return tm_tile_set_find(set, tm_span_trim(tm_span_of(slash + 1)).start);
    }
    return NULL;
}

static TmNode *find_offset(TmNode *parent, guint32 offset)
{
    for (TmNode *node = parent->first_child; node; node = node->next) {
        TmNode *found = node->offset == offset ? node : find_offset(node, offset);
        if (found)
            return found;
    }
    return NULL;
}

TmNode *tm_scenario_find_node(TmScenario *scenario, const TmNode *twin)
{
    if (twin->kind == TM_NODE_PLAY)
        return scenario->play;
    if (twin->offset == 0)
        return NULL;
    TmNode *remark = find_offset(scenario->remarks, twin->offset);
    return remark ? remark : find_offset(scenario->play, twin->offset);
}

static gboolean uses_alike(const TmUse *a, const TmUse *b)
{
    return a->set == b->set && a->first == b->first &&
           (a->rules && b->rules ? g_strv_equal((const char *const *)a->rules, (const char *const *)b->rules)
                                 : a->rules == b->rules);
}

static gboolean options_alike(const TmWrittenOption *a, const TmWrittenOption *b)
{
    return a->value.option == b->value.option &&
           memcmp(a->value.values, b->value.values, sizeof a->value.values) == 0;
}

gboolean tm_scenario_sets_up_alike(const TmScenario *a, const TmScenario *b)
{
    gboolean alike = TRUE;
#define COMPARE(member, Type, test)                             \
    alike &= a->member->len == b->member->len;                  \
    for (guint i = 0; alike && i < a->member->len; i++) {       \
        const Type *one = &g_array_index(a->member, Type, i);   \
        const Type *other = &g_array_index(b->member, Type, i); \
        alike = (test);                                         \
    }
    COMPARE(uses, TmUse, uses_alike(one, other))
    COMPARE(options, TmWrittenOption, options_alike(one, other))
    COMPARE(seats, TmSeat, one->color == other->color)
    COMPARE(position.tiles, TmWrittenTile, tm_cell_equal(one->cell, other->cell))
    COMPARE(position.figures, TmWrittenFigure, tm_cell_equal(one->spot.cell, other->spot.cell))
    COMPARE(position.tokens, TmWrittenToken, tm_cell_equal(one->token.cell, other->token.cell))
#undef COMPARE
    return alike;
}

TmRuleset *tm_scenario_rules(const TmScenario *scenario)
{
    return tm_scenario_rules_with(scenario, NULL);
}

TmRuleset *tm_scenario_rules_with(const TmScenario *scenario, const GArray *options)
{
    g_autoptr(TmSetup) setup = tm_setup_new(MAX(scenario->seats->len, 1));
    for (guint i = 0; i < scenario->uses->len; i++) {
        const TmUse *use = &g_array_index(scenario->uses, TmUse, i);
        if (use->set)
            tm_rules_use(setup, use->set, (const char *const *)use->rules);
    }
    for (guint i = 0; i < scenario->uses->len; i++)
        if (g_array_index(scenario->uses, TmUse, i).first)
            tm_setup_draw_first(setup, g_array_index(scenario->uses, TmUse, i).set);
    for (guint i = 0; i < scenario->options->len; i++)
        g_array_append_val(setup->options, g_array_index(scenario->options, TmWrittenOption, i).value);
    if (options)
        g_array_append_vals(setup->options, options->data, options->len);
    return tm_ruleset_new(setup);
}
