/* How long the board widget takes to show a frame, from a change to the end of painting. */
#include "app/board/board-view.h"
#include "art-board/scenes.h"

#include <adwaita.h>
#include <sys/resource.h>

#define N_FRAMES 60
#define CLOSE_TILE_SIZE 100

static gint64 frame_start;
static gint64 frame_end;

static void note_time(GdkFrameClock *clock, gint64 *time)
{
    *time = g_get_monotonic_time();
}

/* In milliseconds, without the wait for the display's next refresh. */
static double draw_frame(TmBoardView *view)
{
    frame_end = 0;
    gtk_widget_queue_draw(GTK_WIDGET(view));
    while (frame_end == 0)
        g_main_context_iteration(NULL, TRUE);
    return (double)(frame_end - frame_start) / 1000;
}

static void come_to_rest(TmBoardView *view)
{
    do
        draw_frame(view);
    while (tm_board_view_is_moving(view));
}

static double time_pan(TmBoardView *view)
{
    double total = 0;
    come_to_rest(view);
    for (int i = 0; i < N_FRAMES; i++) {
        int direction = i < N_FRAMES / 2 ? 1 : -1;
        tm_board_view_pan_by(view, 17 * direction, 9 * direction);
        total += draw_frame(view);
    }
    return total / N_FRAMES;
}

/* The step scores a field on each of 40 tiles, which is as large as a field grows in a game. */
static double time_step(TmBoardView *view, int side)
{
    TmScene *scene = tm_test_scene_new_square(side);
    TmMark *mark = tm_test_add_mark(scene, TM_MARK_SCORED, "", "5 cities × 3 = 15");
    for (int i = 0; i < 40; i++) {
        const TmLaidTile *laid =
            &g_array_index(scene->tiles, TmLaidTile, (side / 2 - 2 + i / 8) * side + side / 2 - 4 + i % 8);
        TmSpot field = tm_spot_of_segment(laid->cell, laid->tile->n_segments - 1);
        g_array_append_val(mark->spots, field);
    }
    scene->veiled = TRUE;
    come_to_rest(view);
    gint64 start = g_get_monotonic_time();
    tm_board_view_set_scene(view, scene, TM_BOARD_STAY);
    double preparing = (double)(g_get_monotonic_time() - start) / 1000;
    return preparing + draw_frame(view);
}

static void report(TmBoardView *view, int side)
{
    tm_board_view_set_scene(view, tm_test_scene_new_square(side), TM_BOARD_FIT);
    for (int pass = 0; pass < 2; pass++) {
        double step = time_step(view, side);
        double pan = time_pan(view);
        g_print("%5d tiles at %3.0f px: step %5.1f ms, pan %4.1f ms a frame\n", side * side,
                tm_board_view_get_tile_size(view), step, pan);
        tm_board_view_zoom_to_fit(view);
        come_to_rest(view);
        tm_board_view_set_tile_size(view, CLOSE_TILE_SIZE);
    }
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    g_print("%5d tiles: peak memory %ld MB\n", side * side, usage.ru_maxrss / 1024);
}

int main(void)
{
    g_setenv("GSK_RENDERER", "cairo", FALSE);
    adw_init();
    GtkWidget *window = gtk_window_new();
    TmBoardView *view = TM_BOARD_VIEW(g_object_new(TM_TYPE_BOARD_VIEW, NULL));
    gtk_window_set_child(GTK_WINDOW(window), GTK_WIDGET(view));
    gtk_window_set_default_size(GTK_WINDOW(window), 1400, 880);
    gtk_window_present(GTK_WINDOW(window));
    g_signal_connect(gtk_widget_get_frame_clock(window), "before-paint", G_CALLBACK(note_time), &frame_start);
    g_signal_connect_after(gtk_widget_get_frame_clock(window), "after-paint", G_CALLBACK(note_time),
                           &frame_end);
    draw_frame(view);
    report(view, 10);
    report(view, 32);
    report(view, 142);
    gtk_window_destroy(GTK_WINDOW(window));
    return 0;
}
