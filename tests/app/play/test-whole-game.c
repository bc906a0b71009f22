/* A game with the five core sets. At each decision, every choice can be clicked and the camera has held
 * still. */
#include "app/play/player.h"
#include "app/shell/window.h"
#include "app/tiles/driver.h"
#include "scenario/aim.h"

#define QUICK_TURNS 14

static void assert_in_reach(const TmTestLab *lab, TmSpot spot)
{
    GtkWidget *board = GTK_WIDGET(tm_test_lab_board(lab));
    graphene_point_t point = tm_board_view_locate(TM_BOARD_VIEW(board), spot);
    g_assert_true(gtk_widget_pick(gtk_widget_get_parent(board), point.x, point.y, GTK_PICK_DEFAULT) == board);
}

/* On a large board, deploying enlarges the tile, and much of the board is then out of sight. */
static gboolean is_close_up(const TmTestLab *lab)
{
    return tm_test_lab_step(lab)->turn > 8 && tm_board_view_get_tile_size(tm_test_lab_board(lab)) > 100;
}

/* Each kind of choice is pictured once, if pictures are wanted. */
static void look_at(const TmTestLab *lab, const TmGame *game, const TmDecisionChoice *choice, guint number,
                    GHashTable *seen)
{
    TmAim aim = tm_aim_start(game, choice);
    g_autoptr(GArray) places = tm_choice_has_places(choice) ? tm_aim_legal_places(&aim) : NULL;
    for (guint i = 0; places && i < places->len && (number == 1 || !is_close_up(lab)); i++)
        assert_in_reach(lab, g_array_index(places, TmFigure, i).spot);
    char *name = g_strdup_printf("game-%s-%d%s", choice->pattern.verb->name, choice->pattern.target.kind,
                                 choice->source ? "-from" : "");
    if (!g_hash_table_add(seen, name) || !g_getenv("TM_PICTURES"))
        return;
    g_autofree char *key = g_strdup_printf("%u period", number);
    if (places)
        tm_test_key(key);
    tm_drive_take_picture(lab->window, name);
}

static TmAction draw_tile(const TmGame *game, TmRandom *random)
{
    g_autoptr(TmGame) ahead = tm_game_copy(game);
    TmAction action = tm_action_new(&tm_verb_draw);
    for (TmAction implied; tm_game_implies(ahead, &action, TM_NO_PLAYER, &implied);)
        tm_game_apply(ahead, &implied);
    return tm_game_random_draw(ahead, random);
}

static void test_five_sets(void)
{
    TmTestLab lab = tm_test_lab_new(1366, 800);
    TmWorkspace *workspace = tm_window_get_workspace(TM_WINDOW(lab.window));
    tm_test_lab_open_text(
        &lab, "five.xml",
        "<scenario format='1'><use tileset='base'/><use tileset='abbey-mayor'/><use tileset='plague'/>"
        "<use tileset='porxada'/><use tileset='europe'/><player color='red'/><player "
        "color='blue'/></scenario>");
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    TmRandom random = tm_random_new(3, 0);
    while (g_test_thorough() || tm_test_lab_step(&lab)->turn <= QUICK_TURNS) {
        g_autoptr(TmGame) game = tm_test_lab_game(&lab);
        if (tm_game_is_over(game))
            break;
        g_autoptr(GPtrArray) choices = tm_choices_new(game);
        g_autoptr(GPtrArray) offered = g_ptr_array_new();
        for (guint i = 0; i < choices->len; i++) {
            if (((const TmDecisionChoice *)choices->pdata[i])->aside)
                continue;
            g_ptr_array_add(offered, choices->pdata[i]);
            look_at(&lab, game, choices->pdata[i], offered->len, seen);
        }
        const TmDecisionChoice *choice = offered->pdata[tm_random_below(&random, offered->len)];
        TmAction action =
            g_array_index(choice->actions, TmAction, tm_random_below(&random, choice->actions->len));
        if (action.verb == &tm_verb_draw) /* The window's own draw follows no seed */
            action = draw_tile(game, &random);
        graphene_rect_t before = tm_board_view_get_cell_bounds(tm_test_lab_board(&lab), (TmCell){0, 0});
        gboolean was_close = is_close_up(&lab);
        tm_workspace_play(workspace, action, choice->player, NULL);
        tm_test_settle();
        graphene_rect_t after = tm_board_view_get_cell_bounds(tm_test_lab_board(&lab), (TmCell){0, 0});
        g_assert_true(action.verb == &tm_verb_place || was_close || is_close_up(&lab) ||
                      graphene_rect_equal(&before, &after));
    }
    g_assert_true(tm_timeline_is_ok(tm_test_lab_timeline(&lab)));
    tm_drive_take_picture(lab.window, "game-over");
    tm_test_lab_close(&lab);
}

int main(int argc, char **argv)
{
    tm_test_app_init(&argc, &argv);
    g_test_add_func("/whole-game/five-sets", test_five_sets);
    return tm_test_app_run();
}
