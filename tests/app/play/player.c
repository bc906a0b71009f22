#include "app/play/player.h"

#include "app/stage/move-picker.h"
#include "scenario/decision.h"
#include "words/prompts.h"

/* A little inside the tile, since a corner belongs to four. */
#define CORNER_INSET 0.2

TmGame *tm_test_lab_game(const TmTestLab *lab)
{
    TmTimeline *timeline = tm_test_lab_timeline(lab);
    return tm_timeline_resume(timeline, tm_timeline_main_line(timeline)->end);
}

static graphene_point_t point_of(const TmTestLab *lab, TmSpot spot)
{
    TmBoardView *board = tm_test_lab_board(lab);
    graphene_point_t point = tm_board_view_locate(board, spot);
    graphene_point_t middle = tm_board_view_locate(board, tm_spot_of_cell(spot.cell));
    if (spot.corner != TM_NO_PART)
        graphene_point_interpolate(&point, &middle, CORNER_INSET, &point);
    return point;
}

void tm_test_click_spot(const TmTestLab *lab, TmSpot spot)
{
    graphene_point_t point = point_of(lab, spot);
    tm_test_click_at(GTK_WIDGET(tm_test_lab_board(lab)), point.x, point.y, GDK_BUTTON_PRIMARY);
}

void tm_test_choose_tile(const TmTestLab *lab, const char *name)
{
    tm_test_click(tm_test_find(lab->window, "tile_button"));
    TM_TEST_WAIT_UNTIL(tm_test_lookup(lab->window, name));
    gtk_widget_grab_focus(tm_test_find(lab->window, name));
    tm_test_key("Return");
    TM_TEST_WAIT_UNTIL(!tm_test_lookup(lab->window, name));
    tm_test_settle();
}

void tm_test_pick_from_menu(gpointer root, const char *button, const char *text)
{
    GtkWidget *menu = tm_test_find(root, button);
    tm_test_click(menu);
    tm_test_wait_for_text(menu, text);
    tm_test_click(tm_test_lookup_text(menu, text));
}

static gboolean is_aimed(const TmTestLab *lab, const TmAction *action, gboolean at_source)
{
    TmAction aim;
    if (!tm_move_picker_get_aim(TM_MOVE_PICKER(tm_test_find(lab->window, "picker")), &aim))
        return FALSE;
    TmFigure seen = at_source ? aim.source : aim.target;
    TmFigure wanted = at_source ? action->source : action->target;
    return tm_spot_equal(seen.spot, wanted.spot) && seen.kind == wanted.kind &&
           seen.player == wanted.player && (at_source || aim.value == action->value);
}

/* Turns the tile, or goes through the figures that share a spot, until the aim is right. */
static gboolean turn_to(const TmTestLab *lab, const TmAction *action, gboolean at_source)
{
    for (int i = 0; i < TM_N_ROTATIONS && !is_aimed(lab, action, at_source); i++)
        tm_test_key("t");
    return is_aimed(lab, action, at_source);
}

static gboolean is_in_cell(const TmTestLab *lab, TmCell cell, gboolean at_source)
{
    TmAction aim;
    return tm_move_picker_get_aim(TM_MOVE_PICKER(tm_test_find(lab->window, "picker")), &aim) &&
           tm_cell_equal((at_source ? aim.source : aim.target).spot.cell, cell);
}

/* A spot that is out of sight, or too small to point at, is reached with the keys. */
static void pick(const TmTestLab *lab, const TmAction *action, gboolean at_source)
{
    GtkWidget *board = GTK_WIDGET(tm_test_lab_board(lab));
    TmSpot spot = at_source ? action->source.spot : action->target.spot;
    graphene_point_t point = point_of(lab, spot);
    if (gtk_widget_pick(gtk_widget_get_parent(board), point.x, point.y, GTK_PICK_DEFAULT) == board) {
        tm_test_point_at(board, point.x, point.y);
        if (is_in_cell(lab, spot.cell, at_source) && turn_to(lab, action, at_source)) {
            tm_test_click_at(board, point.x, point.y, GDK_BUTTON_PRIMARY);
            return;
        }
    }
    int presses = 0;
    do {
        g_assert_cmpint(presses++, <, 200);
        tm_test_key("period");
    } while (!is_in_cell(lab, spot.cell, at_source) || !turn_to(lab, action, at_source));
    tm_test_key("Return");
}

static const TmDecisionChoice *find_choice(const GPtrArray *choices, const TmAction *action, guint *number)
{
    for (guint i = 0; i < choices->len; i++) {
        const TmDecisionChoice *choice = choices->pdata[i];
        *number += !choice->aside;
        for (guint j = 0; j < choice->actions->len; j++)
            if (tm_action_equal(&g_array_index(choice->actions, TmAction, j), action))
                return choice;
    }
    g_error("No button leads to this “%s”", action->verb->name);
}

static void click_button(const TmTestLab *lab, guint number)
{
    GtkWidget *button = gtk_widget_get_first_child(tm_test_find(lab->window, "buttons"));
    while (--number > 0)
        button = gtk_widget_get_next_sibling(button);
    if (!GTK_IS_TOGGLE_BUTTON(button) || !gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(button)))
        tm_test_click(button);
}

void tm_test_make(const TmTestLab *lab, const TmAction *action)
{
    g_autoptr(TmGame) game = tm_test_lab_game(lab);
    if (action->verb == &tm_verb_draw) {
        tm_test_choose_tile(lab, tm_ruleset_tile(tm_game_rules(game), action->value)->name);
        return;
    }
    g_autoptr(GPtrArray) choices = tm_choices_new(game);
    guint number = 0;
    const TmDecisionChoice *choice = find_choice(choices, action, &number);
    if (choice->aside)
        tm_test_pick_from_menu(lab->window, "aside_button", "End the Game");
    else
        click_button(lab, number);
    g_autofree char *asking =
        tm_prompt_for_action(game, &(TmCast){.names = {"\n"}}, action, 0, TM_PROMPT_SOURCE);
    if (choice->source && g_str_has_suffix(tm_test_text(lab->window, "prompt"), asking + 1))
        pick(lab, action, TRUE);
    if (choice->target)
        pick(lab, action, FALSE);
}

/* Whether the Lab has gone past the action by itself, or would imply it. */
static gboolean goes_without_saying(const TmTestLab *lab, const TmAction *action, const TmGame *original)
{
    const TmVerb *verb = action->verb;
    g_autoptr(TmGame) game = tm_test_lab_game(lab);
    if (verb != &tm_verb_begin_turn && verb != &tm_verb_pass && verb != &tm_verb_score &&
        verb != &tm_verb_end_turn)
        return FALSE;
    return tm_game_awaits_tile(game) || !g_str_equal(tm_game_step(game), tm_game_step(original));
}

void tm_test_play_line(const TmTestLab *lab, TmTimeline *original)
{
    g_autoptr(GSList) moves = NULL;
    for (const TmMove *move = tm_timeline_main_line(original)->end; move->previous; move = move->previous)
        moves = g_slist_prepend(moves, (gpointer)move);
    for (const GSList *link = moves; link; link = link->next) {
        const TmMove *move = link->data;
        g_autoptr(TmGame) before = tm_timeline_resume(original, move->previous);
        if (!goes_without_saying(lab, &move->action, before))
            tm_test_make(lab, &move->action);
    }
}
