/* Runs the real application inside a test, on an X display of its own, with private folders. Any warning is
 * fatal. Pointer and key events come from the X server, as a user's do. */
#pragma once

#include <adwaita.h>

/* In place of g_test_init() and g_test_run(). Animations are off. */
void tm_test_app_init(int *argc, char ***argv);
int tm_test_app_run(void);

/* A path in a folder that is removed when the run ends, and a file there with this text. */
char *tm_test_scratch_path(const char *name);
char *tm_test_scratch_file(const char *name, const char *text);

/* A new main window, on screen and with the keyboard. The pointer starts outside it. */
GtkWindow *tm_test_window_new(int width, int height);
/* Opens the file as the command line would. */
void tm_test_window_open(GtkWindow *window, const char *path);
/* Destroys it without a question, and checks that it is finalized. */
void tm_test_window_free(GtkWindow *window);
/* Waits for a dialog, and gives it the keyboard. */
GtkWindow *tm_test_wait_for_dialog(GtkWindow *parent);
/* No window manager hands the keyboard back after a dialog. */
void tm_test_take_keyboard(GtkWindow *window);

/* The dialog of a modal job that is under way, shown or not; or NULL. */
GtkWindow *tm_test_lookup_job(void);
/* Runs the main loop until all input is handled, no modal job is left, and every window has drawn. */
void tm_test_settle(void);
/* Runs the main loop for a moment. Fails once the deadline, in monotonic time, has passed. */
void tm_test_spin(gint64 deadline, const char *awaited);

#define TM_TEST_WAIT_UNTIL(condition)                                                        \
    for (gint64 deadline_ = g_get_monotonic_time() + 60 * G_TIME_SPAN_SECOND; !(condition);) \
    tm_test_spin(deadline_, #condition)

/* The first widget on screen under `root` with this builder id, widget name or action name. It must exist. */
GtkWidget *tm_test_find(gpointer root, const char *name);
/* The same, or NULL. */
GtkWidget *tm_test_lookup(gpointer root, const char *name);
/* The first label on screen under `root` whose text contains `text`, or NULL. */
GtkWidget *tm_test_lookup_text(gpointer root, const char *text);
/* Waits for such a label, and settles. */
void tm_test_wait_for_text(gpointer root, const char *text);
/* The text of the label that tm_test_find() gives. */
const char *tm_test_text(gpointer root, const char *name);

/* Points are in the widget's coordinates. Each of these settles before it returns. */
void tm_test_point_at(GtkWidget *widget, double x, double y);
void tm_test_click_at(GtkWidget *widget, double x, double y, guint button);
void tm_test_click(GtkWidget *widget);
void tm_test_drag(GtkWidget *widget, double from_x, double from_y, double to_x, double to_y);
/* Accelerators parted by spaces, such as "Right <Control>s". */
void tm_test_key(const char *accelerators);
/* ASCII text. */
void tm_test_type(const char *text);
/* Moves the pointer off every window. */
void tm_test_park_pointer(void);
/* Fails unless the keyboard reaches the window or popover, as it does not behind a forgotten grab. */
void tm_test_assert_answers(GtkWidget *native);
/* Presses or releases, for gestures that the above cannot make. Buttons 4 and 5 are the wheel. */
void tm_test_set_button(guint button, gboolean down);
void tm_test_set_modifiers(GdkModifierType modifiers, gboolean down);
