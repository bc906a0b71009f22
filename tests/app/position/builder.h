/* Works the Position view with real pointer and key events. Cells and spots are in a file's notation. */
#pragma once

#include "app/board/board-view.h"
#include "app/harness.h"
#include "app/position/workbench.h"

typedef struct {
    GtkWindow *window;
    TmWorkbench *bench; /* Its `model` is the Lab's */
} TmTestBuilder;

/* A window that shows the Position view: with nothing open, or with a new scenario. */
TmTestBuilder tm_test_builder_new_idle(int width, int height);
TmTestBuilder tm_test_builder_new(int width, int height);
/* Drops the document's draft, and frees the window. */
void tm_test_builder_free(const TmTestBuilder *builder);
/* Opens the text from a scratch file of that name, and goes to the Position view. */
void tm_test_builder_open(const TmTestBuilder *builder, const char *name, const char *text);

TmBoardView *tm_test_builder_board(const TmTestBuilder *builder);
const char *tm_test_builder_text(const TmTestBuilder *builder);
/* The tiles, figures and tokens in sorted order: "0,0 base/D 90; 0,0 city:E red follower; 1,0 flea". */
char *tm_test_describe_board(const TmScenario *scenario);

/* Scrolls a widget into view, and gives it back. */
GtkWidget *tm_test_reveal(GtkWidget *widget);
void tm_test_builder_show_page(const TmTestBuilder *builder, const char *title);
/* A field of the page that is shown, scrolled into view. */
GtkWidget *tm_test_builder_field(const TmTestBuilder *builder, const char *group, const char *key);
/* Types over an entry or a number, and presses Enter. */
void tm_test_builder_fill(const TmTestBuilder *builder, const char *group, const char *key, const char *text);
void tm_test_choose(GtkWidget *drop_down, const char *choice);

void tm_test_builder_point(const TmTestBuilder *builder, const char *spot);
void tm_test_builder_click(const TmTestBuilder *builder, const char *spot, guint button);
void tm_test_builder_drag(const TmTestBuilder *builder, const char *from, const char *to);
/* Searches the palette for a tile, and clicks it. */
void tm_test_builder_take_tile(const TmTestBuilder *builder, const char *name);
void tm_test_builder_put_tile(const TmTestBuilder *builder, const char *name, const char *cell,
                              TmRotation rotation);
/* `piece` is "red:follower", "flea" or "outbreak-eradicated". */
void tm_test_builder_put_piece(const TmTestBuilder *builder, const char *piece, const char *spot);

/* Finds and ticks a built-in set, from the Set-up page. */
void tm_test_builder_use_set(const TmTestBuilder *builder, const char *id);

/* One of the scenarios in tests/app/position/examples, such as "plague". */
TmScenario *tm_test_example(const char *name);
/* Gives a new scenario the title, built-in sets, players, tiles, figures and turn of another. */
void tm_test_builder_rebuild(const TmTestBuilder *builder, const TmScenario *wanted);
