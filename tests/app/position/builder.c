#include "app/position/builder.h"

#include "app/position/position-view.h"
#include "app/shell/window.h"
#include "base/spelling.h"
#include "support/paths.h"
#include "support/scenarios.h"
#include "words/names.h"

TmTestBuilder tm_test_builder_new_idle(int width, int height)
{
    GtkWindow *window = tm_test_window_new(width, height);
    tm_test_key("<Alt>2");
    TmView *view = tm_window_get_view(TM_WINDOW(window), "position");
    return (TmTestBuilder){window, tm_position_view_get_workbench(TM_POSITION_VIEW(view))};
}

TmTestBuilder tm_test_builder_new(int width, int height)
{
    TmTestBuilder builder = tm_test_builder_new_idle(width, height);
    tm_test_click(tm_test_find(builder.window, "position.new"));
    return builder;
}

void tm_test_builder_free(const TmTestBuilder *builder)
{
    tm_document_discard_draft(tm_workbench_document(builder->bench));
    tm_test_window_free(builder->window);
}

void tm_test_builder_open(const TmTestBuilder *builder, const char *name, const char *text)
{
    g_autofree char *path = tm_test_scratch_file(name, text);
    tm_test_window_open(builder->window, path);
    tm_test_key("<Alt>2");
}

TmBoardView *tm_test_builder_board(const TmTestBuilder *builder)
{
    return TM_BOARD_VIEW(tm_test_find(builder->window, "position_board"));
}

const char *tm_test_builder_text(const TmTestBuilder *builder)
{
    return tm_document_get_text(tm_workbench_document(builder->bench));
}

static char *describe_token(const TmToken *token)
{
    g_autofree char *number = token->type->numbered ? g_strdup_printf(" %d", token->number) : g_strdup("");
    return g_strdup_printf("%d,%d %s%s%s", token->cell.x, token->cell.y, token->type->name, number,
                           token->spent ? " spent" : "");
}

char *tm_test_describe_board(const TmScenario *scenario)
{
    g_autoptr(TmRuleset) rules = tm_scenario_rules(scenario);
    g_autoptr(TmPosition) position = tm_scenario_position(scenario, rules, NULL);
    g_autoptr(TmGame) game = tm_game_new(rules, position, 0, NULL);
    g_autoptr(GPtrArray) lines = g_ptr_array_new_null_terminated(1, g_free, TRUE);
    for (guint i = 0; i < position->tiles->len; i++) {
        TmLaidTile laid = g_array_index(position->tiles, TmLaidTile, i);
        g_ptr_array_add(lines, g_strdup_printf("%d,%d %s %d", laid.cell.x, laid.cell.y, laid.tile->name,
                                               laid.rotation * 90));
    }
    for (guint i = 0; i < position->figures->len; i++) {
        TmFigure figure = g_array_index(position->figures, TmFigure, i);
        g_autofree char *spot = tm_game_spot_name(game, figure.spot);
        g_ptr_array_add(lines,
                        g_strjoin(" ", spot, tm_color_names[tm_scenario_color(scenario, figure.player)],
                                  tm_ruleset_figure_name(rules, figure.kind), NULL));
    }
    for (guint i = 0; i < position->tokens->len; i++)
        g_ptr_array_add(lines, describe_token(&g_array_index(position->tokens, TmToken, i)));
    g_ptr_array_sort(lines, tm_compare_strings);
    return g_strjoinv("; ", (char **)lines->pdata);
}

/* The side panel */

GtkWidget *tm_test_reveal(GtkWidget *widget)
{
    GtkWidget *scroller = gtk_widget_get_ancestor(widget, GTK_TYPE_SCROLLED_WINDOW);
    graphene_rect_t bounds;
    g_assert_true(gtk_widget_compute_bounds(widget, scroller, &bounds));
    GtkAdjustment *scroll = gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(scroller));
    double top = gtk_adjustment_get_value(scroll) + bounds.origin.y;
    gtk_adjustment_clamp_page(scroll, top, top + bounds.size.height);
    tm_test_settle();
    return widget;
}

void tm_test_builder_show_page(const TmTestBuilder *builder, const char *title)
{
    tm_test_click(tm_test_lookup_text(tm_test_find(builder->window, "GtkStackSwitcher"), title));
}

GtkWidget *tm_test_builder_field(const TmTestBuilder *builder, const char *group, const char *key)
{
    return tm_test_reveal(
        tm_test_find(tm_test_find(tm_test_find(builder->window, "side_pages"), group), key));
}

void tm_test_builder_fill(const TmTestBuilder *builder, const char *group, const char *key, const char *text)
{
    tm_test_click_at(tm_test_builder_field(builder, group, key), 12, 12, GDK_BUTTON_PRIMARY);
    tm_test_key("<Control>a");
    tm_test_type(text);
    tm_test_key("Return");
}

void tm_test_choose(GtkWidget *drop_down, const char *choice)
{
    tm_test_click(drop_down);
    TM_TEST_WAIT_UNTIL(tm_test_lookup(drop_down, "GtkListView"));
    tm_test_settle();
    tm_test_click(tm_test_lookup_text(tm_test_find(drop_down, "GtkListView"), choice));
    TM_TEST_WAIT_UNTIL(!tm_test_lookup(drop_down, "GtkListView"));
    /* Only a move tells the window that it has the pointer again. */
    tm_test_point_at(drop_down, 1, 1);
}

/* The board */

static graphene_point_t locate(const TmTestBuilder *builder, const char *spot)
{
    TmBoardView *board = tm_test_builder_board(builder);
    TmSpotName name;
    TmSpot found;
    if (!tm_cell_parse(spot, &name.cell)) {
        g_assert_true(tm_spot_name_parse(spot, &name, NULL));
        g_assert_true(tm_game_find_spot(builder->bench->game, &name, &found));
    } else {
        found = tm_spot_of_cell(name.cell);
    }
    graphene_point_t point = tm_board_view_locate(board, found);
    graphene_rect_t cell = tm_board_view_get_cell_bounds(board, found.cell);
    graphene_rect_inset(&cell, 4, 4);
    return GRAPHENE_POINT_INIT(CLAMP(point.x, cell.origin.x, cell.origin.x + cell.size.width),
                               CLAMP(point.y, cell.origin.y, cell.origin.y + cell.size.height));
}

void tm_test_builder_point(const TmTestBuilder *builder, const char *spot)
{
    graphene_point_t point = locate(builder, spot);
    tm_test_point_at(GTK_WIDGET(tm_test_builder_board(builder)), point.x, point.y);
}

void tm_test_builder_click(const TmTestBuilder *builder, const char *spot, guint button)
{
    graphene_point_t point = locate(builder, spot);
    tm_test_click_at(GTK_WIDGET(tm_test_builder_board(builder)), point.x, point.y, button);
}

void tm_test_builder_drag(const TmTestBuilder *builder, const char *from, const char *to)
{
    graphene_point_t start = locate(builder, from);
    graphene_point_t end = locate(builder, to);
    tm_test_drag(GTK_WIDGET(tm_test_builder_board(builder)), start.x, start.y, end.x, end.y);
}

void tm_test_builder_take_tile(const TmTestBuilder *builder, const char *name)
{
    tm_test_key("<Control>f");
    tm_test_type(name);
    tm_test_click(tm_test_find(tm_test_find(builder->window, "palette"), name));
}

void tm_test_builder_put_tile(const TmTestBuilder *builder, const char *name, const char *cell,
                              TmRotation rotation)
{
    tm_test_builder_take_tile(builder, name);
    tm_test_builder_point(builder, cell);
    for (guint turns = 0; builder->bench->hand.rotation != rotation; turns++) {
        g_assert_cmpuint(turns, <, TM_N_ROTATIONS);
        tm_test_builder_click(builder, cell, GDK_BUTTON_SECONDARY);
    }
    tm_test_builder_click(builder, cell, GDK_BUTTON_PRIMARY);
}

void tm_test_builder_put_piece(const TmTestBuilder *builder, const char *piece, const char *spot)
{
    tm_test_click(tm_test_reveal(tm_test_find(tm_test_find(builder->window, "tray"), piece)));
    tm_test_builder_click(builder, spot, GDK_BUTTON_PRIMARY);
}

/* Rebuilding */

TmScenario *tm_test_example(const char *name)
{
    g_autofree char *relative = g_strconcat("tests/app/position/examples/", name, ".xml", NULL);
    g_autofree char *path = tm_test_source_path(relative);
    TmScenario *scenario = tm_test_read_scenario(path, NULL);
    g_assert_nonnull(scenario);
    return scenario;
}

void tm_test_builder_use_set(const TmTestBuilder *builder, const char *id)
{
    tm_test_click(tm_test_builder_field(builder, "sets", "choose-sets"));
    GtkWindow *dialog = tm_test_wait_for_dialog(builder->window);
    tm_test_type(id);
    tm_test_click(tm_test_find(dialog, id));
    tm_test_click(tm_test_find(dialog, "done"));
    tm_test_take_keyboard(builder->window);
}

static void rebuild_setup(const TmTestBuilder *builder, const TmScenario *wanted)
{
    tm_test_builder_fill(builder, "scenario", "scenario-title", wanted->title);
    for (guint i = 1; i < wanted->uses->len; i++)
        tm_test_builder_use_set(builder, g_array_index(wanted->uses, TmUse, i).id);
}

static void rebuild_players(const TmTestBuilder *builder, const TmScenario *wanted)
{
    tm_test_builder_show_page(builder, "Players");
    for (guint player = 0; player < wanted->seats->len; player++) {
        g_autofree char *group = g_strdup_printf("player-%u", player + 1);
        TmColor color = tm_scenario_color(wanted, (TmPlayer)player);
        if (player == builder->bench->scenario->seats->len)
            tm_test_click(tm_test_builder_field(builder, "table", "add-player"));
        if (color != tm_scenario_color(builder->bench->scenario, (TmPlayer)player))
            tm_test_choose(tm_test_builder_field(builder, group, "color"), tm_color_title(color));
    }
    if (wanted->position.turn != tm_scenario_color(wanted, 0) && wanted->position.turn != TM_NO_COLOR)
        tm_test_choose(tm_test_builder_field(builder, "table", "turn"),
                       tm_color_title(wanted->position.turn));
}

static void rebuild_board(const TmTestBuilder *builder, const TmWrittenPosition *position)
{
    tm_test_click(tm_test_find(builder->window, "stage.zoom-out"));
    tm_test_click(tm_test_find(builder->window, "stage.zoom-out"));
    for (guint i = 0; i < position->tiles->len; i++) {
        const TmWrittenTile *tile = &g_array_index(position->tiles, TmWrittenTile, i);
        g_autofree char *cell = tm_cell_format(tile->cell);
        tm_test_builder_put_tile(builder, tile->type, cell, tile->rotation);
    }
    for (guint i = 0; i < position->figures->len; i++) {
        const TmWrittenFigure *figure = &g_array_index(position->figures, TmWrittenFigure, i);
        g_autofree char *piece = g_strconcat(tm_color_names[figure->color], ":", figure->type, NULL);
        g_autofree char *spot = tm_spot_name_format(&figure->spot);
        tm_test_builder_put_piece(builder, piece, spot);
    }
}

void tm_test_builder_rebuild(const TmTestBuilder *builder, const TmScenario *wanted)
{
    rebuild_setup(builder, wanted);
    rebuild_players(builder, wanted);
    rebuild_board(builder, &wanted->position);
}
