#include "formats/bga/read.h"

#include "formats/bga/game.h"
#include "formats/tileset/builtin.h"
#include "scenario/recorder.h"

#include <glib/gi18n-lib.h>

#define MAX_POS 8

typedef struct {
    const char *tile;
    int last_id;
    TmRotation rotation;        /* Of ours, at their `ori` 1 */
    const char *parts[MAX_POS]; /* By `pos`, as the tile then lies */
} Type;

static const Type types[TM_BGA_TYPES] = {
    {"base/T", 1, 0, {"road:S", "city:N", "field:SSW", "field:SSE"}},
    {"base/S", 3, 0, {"road:S", "city:N", "field:SSW", "field:SSE"}},
    {"base/N", 6, 0, {"city:N", "field:ENE"}},
    {"base/M", 8, 0, {"city:N", "field:ENE"}},
    {"base/P", 11, 0, {"road:E", "city:N", "field:ENE", "field:ESE"}},
    {"base/O", 13, 0, {"road:E", "city:N", "field:ENE", "field:ESE"}},
    {"base/G", 14, 0, {"city:E", "field:NNW", "field:SSE"}},
    {"base/F", 16, 0, {"city:E", "field:NNW", "field:SSE"}},
    {"base/I", 18, 0, {"city:N", "city:W", "field:ENE"}},
    {"base/H", 21, 0, {"city:N", "city:S", "field:ENE"}},
    {"base/E", 26, 0, {"city:N", "field:ENE"}},
    {"base/K", 29, 0, {"road:S", "city:N", "field:ENE", "field:SSW"}},
    {"base/J", 32, 0, {"road:E", "city:N", "field:ENE", "field:ESE"}},
    {"base/L", 35, 0, {"road:W", "road:E", "road:S", "city:N", "field:ENE", "field:SSW", "field:ESE"}},
    {"base/D", 39, 0, {"road:E", "city:N", "field:ENE", "field:ESE"}},
    {"base/U", 47, 1, {"road:N", NULL, "field:NNW", "field:NNE"}},
    {"base/V", 56, 0, {"road:S", "field:NNW", "field:SSW"}},
    {"base/W", 60, 0, {"road:W", "road:E", "road:S", "field:NNW", "field:SSW", "field:ESE"}},
    {"base/X",
     61,
     0,
     {"road:W", "road:E", "road:S", "road:N", "field:NNW", "field:NNE", "field:ESE", "field:SSW"}},
    {"base/B", 65, 0, {"monastery", "field:NNW"}},
    {"base/A", 67, 0, {"monastery", "road:S", "field:NNW"}},
    {"base/C", 68, 0, {"city:N"}},
    {"base/R", 71, 0, {"city:N", "field:SSE"}},
    {"base/Q", 72, 0, {"city:N", "field:SSE"}},
};

int tm_bga_type_of_tile(int id)
{
    for (int type = 1; type <= TM_BGA_TYPES && id > 0; type++)
        if (id <= types[type - 1].last_id)
            return type;
    return 0;
}

typedef struct {
    const TmBgaGame *logged;
    TmScenario *scenario;
    TmGame *game;
    TmProblems *problems;
    gboolean differs;
} Replay;

static void add_seats(TmScenario *scenario, const TmBgaGame *logged)
{
    int colors[TM_MAX_PLAYERS];
    guint taken = 0;
    for (guint seat = 0; seat < logged->n_players; seat++) {
        colors[seat] = logged->colors[seat] ? tm_keyword_index(logged->colors[seat], tm_color_names) : -1;
        if (colors[seat] < 0 || (taken & TM_BIT(colors[seat])))
            colors[seat] = -1;
        else
            taken |= TM_BIT(colors[seat]);
    }
    for (guint seat = 0; seat < logged->n_players; seat++) {
        int color = colors[seat] < 0 ? __builtin_ctz(~taken) : colors[seat];
        g_autofree char *name = g_strdup(logged->names[seat] ? logged->names[seat] : "");
        for (char *at = name; *at; at++)
            *at = g_ascii_iscntrl(*at) ? (char)' ' : *at;
        taken |= TM_BIT(color);
        tm_scenario_add_seat(scenario, (TmColor)color, *g_strstrip(name) ? name : NULL);
    }
}

static gboolean play(const Replay *replay, TmAction action)
{
    g_auto(TmVerdict) verdict = {0};
    if (!tm_game_check(replay->game, &action, &verdict) || verdict.breaches)
        return FALSE;
    tm_record_action(replay->scenario, replay->scenario->play, replay->game, &action);
    tm_game_apply(replay->game, &action);
    return TRUE;
}

static gboolean deploy(const Replay *replay, const Type *type, const TmBgaMove *move)
{
    const char *part = move->pos <= MAX_POS ? type->parts[move->pos - 1] : NULL;
    TmPartName name;
    if (!part || !tm_part_name_parse(part, &name))
        return FALSE;
    TmLaidTile laid = tm_game_placed_tile(replay->game);
    TmAction action = tm_action_new(&tm_verb_deploy);
    action.target.spot = tm_spot_of_segment(laid.cell, tm_tile_find_part(laid.tile, type->rotation, &name));
    action.target.kind = TM_FOLLOWER;
    return play(replay, action);
}

static gboolean play_move(const Replay *replay, const Type *type, const TmBgaMove *move)
{
    TmAction action = tm_action_new(&tm_verb_place);
    action.target.spot.cell = (TmCell){(gint16)move->x, (gint16)move->y};
    action.value = (type->rotation + (guint)move->ori - 1) % TM_N_ROTATIONS;
    if ((move->player != TM_NO_PLAYER && move->player != tm_game_active_player(replay->game)) ||
        !play(replay, action) || (move->pos > 0 && !deploy(replay, type, move)))
        return FALSE;
    while (tm_game_default_action(replay->game, &action))
        play(replay, action);
    return play(replay, tm_action_new(&tm_verb_end_turn));
}

/* Once they differ, they go on differing, so only the first time and the end are told. */
static void compare_scores(Replay *replay, const int *scores, guint moves, int line)
{
    gboolean over = tm_game_is_over(replay->game);
    gboolean tells = replay->logged->has_scores && (over || !replay->differs);
    for (TmPlayer player = 0; player < replay->logged->n_players && tells; player++) {
        const TmSeat *seat = tm_scenario_seat(replay->scenario, player);
        const char *name = seat->name ? seat->name : tm_color_names[seat->color];
        int ours = tm_game_score(replay->game, player);
        if (scores[player] == ours)
            continue;
        TmNode *note = tm_node_new(replay->scenario->play, TM_NODE_NOTE);
        note->text =
            over
                ? g_strdup_printf(_("In the end the log gives %1$s a score of %2$d, and Tilemoot %3$d. The "
                                    "table may have used other rules."),
                                  name, scores[player], ours)
                : g_strdup_printf(_("After move %1$u the log gives %2$s a score of %3$d, and Tilemoot %4$d."),
                                  moves, name, scores[player], ours);
        tm_problems_add(replay->problems, TM_SEVERITY_WARNING, replay->scenario->file, line, "%s",
                        note->text);
        replay->differs = TRUE;
    }
}

static gboolean play_all(Replay *replay)
{
    const TmBgaGame *logged = replay->logged;
    guint moves = 0;
    for (guint i = 0; i < logged->n_types; i++) {
        const Type *type = &types[logged->types[i] - 1];
        const TmBgaMove *move = moves < logged->n_moves ? &logged->moves[moves] : NULL;
        if (move)
            compare_scores(replay, move->scores, moves, move->line);
        if (tm_game_is_between_turns(replay->game))
            play(replay, tm_action_new(&tm_verb_begin_turn));
        gboolean drawn =
            play(replay, tm_game_take_tile(replay->game,
                                           tm_ruleset_find_tile(tm_game_rules(replay->game), type->tile)));
        if (drawn && play(replay, tm_action_new(&tm_verb_discard)))
            continue;
        if (!move)
            break;
        if (!drawn || !play_move(replay, type, move)) {
            tm_problems_add(replay->problems, TM_SEVERITY_ERROR, replay->scenario->file, move->line,
                            _("Move %1$u, with %2$s at %3$d,%4$d, is not legal in the base game. The game "
                              "may use an expansion or other rules, or be incomplete."),
                            moves + 1, type->tile, move->x, move->y);
            return FALSE;
        }
        moves++;
    }
    if (tm_game_pile_size(replay->game) == 0 && !logged->conceded &&
        play(replay, tm_action_new(&tm_verb_end_game)))
        compare_scores(replay, logged->scores, moves, logged->last_line);
    return TRUE;
}

static TmScenario *replay_game(const TmBgaGame *logged, const char *file, TmProblems *problems)
{
    g_autoptr(TmScenario) scenario = tm_scenario_new();
    scenario->file = g_strdup(file);
    tm_scenario_add_use(scenario, tm_builtin_tile_set("base"), NULL);
    add_seats(scenario, logged);
    g_autoptr(TmRuleset) rules = tm_scenario_rules(scenario);
    g_autoptr(TmGame) game = tm_game_new_start(rules);
    return play_all(&(Replay){logged, scenario, game, problems, FALSE}) ? g_steal_pointer(&scenario) : NULL;
}

TmScenario *tm_bga_read_text(const char *text, const char *file, TmProblems *problems)
{
    TmBgaGame logged = {0};
    gboolean read =
        (tm_bga_is_link(text) ? tm_bga_read_link : tm_bga_read_log)(text, file, &logged, problems);
    TmScenario *scenario = read ? replay_game(&logged, file, problems) : NULL;
    for (guint seat = 0; seat < TM_MAX_PLAYERS; seat++) {
        g_free(logged.names[seat]);
        g_free(logged.colors[seat]);
    }
    return scenario;
}
