/* monkey SEED ACTIONS: one round of random actions on the real window. It prints each before it takes it. */
#include "app/harness.h"
#include "app/shell/window.h"
#include "base/spelling.h"
#include "formats/tileset/builtin.h"
#include "fuzz/mutate.h"
#include "fuzz/window/desktop.h"
#include "fuzz/window/gtk-faults.h"
#include "fuzz/window/survey.h"
#include "publish/print/pack.h"
#include "support/paths.h"

#include <glib/gstdio.h>
#include <unistd.h>

#define WIDTH 1024
#define HEIGHT 640
/* An action that takes longer has hung, and SIGALRM ends the round. */
#define MAX_ACTION_SECONDS 120
#define PICK(monkey, list) ((list)[below(monkey, G_N_ELEMENTS(list))])

typedef struct {
    guint seed, n_actions;
    guint number; /* Of the action under way */
    TmRandom random;
    GPtrArray *shelves; /* For each kind of file, a GPtrArray of the paths of copies in the scratch folder */
    TmMutator *mutator;
    GtkWindow *window; /* In front; a weak pointer */
    GtkWidget *reach;  /* That window, or the popover that is open in it */
} Monkey;

static guint below(Monkey *monkey, guint bound)
{
    return tm_random_below(&monkey->random, bound);
}

static TmView *front_view(Monkey *monkey)
{
    if (!TM_IS_WINDOW(monkey->window))
        return NULL;
    g_autoptr(GVariant) id = g_action_group_get_action_state(G_ACTION_GROUP(monkey->window), "view");
    return tm_window_get_view(TM_WINDOW(monkey->window), g_variant_get_string(id, NULL));
}

/* `widget` may be NULL. */
G_GNUC_PRINTF(3, 4) static void announce(Monkey *monkey, GtkWidget *widget, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *what = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *where = widget ? tm_survey_describe(widget) : g_strdup("");
    TmView *view = front_view(monkey);
    g_print("# %u [%s] %s %s\n", monkey->number,
            view ? TM_VIEW_GET_CLASS(view)->id : G_OBJECT_TYPE_NAME(monkey->window), what, where);
}

/* Files */

static void shelve(Monkey *monkey, const char *folder, const char *suffix)
{
    g_autofree char *source = tm_test_source_path(folder);
    g_auto(GStrv) paths = tm_test_list_files(source, suffix);
    GPtrArray *shelf = g_ptr_array_new_with_free_func(g_free);
    for (GStrv path = paths; *path; path++) {
        g_autofree char *name = g_path_get_basename(*path);
        g_autofree char *unique = g_strdup_printf("%u-%s", monkey->shelves->len, name);
        g_autofree char *text = tm_file_read_text(*path, NULL);
        g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
        tm_mutator_learn(monkey->mutator, bytes);
        g_ptr_array_add(shelf, tm_test_scratch_file(unique, text));
    }
    g_ptr_array_add(monkey->shelves, shelf);
}

static void stock_files(Monkey *monkey)
{
    static const char *const folders[] = {
        "tilesets",
        "tilesets",
        "scenarios",
        "scenarios/expansions",
        "scenarios/workshop",
        "scenarios/puzzles",
        "scenarios/compare",
        "scenarios/courses",
        "tests/app/position/examples",
    };
    for (guint i = 0; i < G_N_ELEMENTS(folders); i++)
        shelve(monkey, folders[i], ".xml");
    shelve(monkey, "tests/cli/files", ".jcz");

    GPtrArray *others = monkey->shelves->pdata[monkey->shelves->len - 1];
    g_autofree char *picture_path = tm_test_source_path("ui/icons/tm-tiles-symbolic.svg");
    g_autofree char *picture = tm_file_read_text(picture_path, NULL);
    char *pack = tm_test_scratch_path("wells" TM_PACK_SUFFIX);
    g_strfreev(tm_pack_save(&(TmPackSource){.text = tm_builtin_tile_set_text("wells")}, pack, NULL));
    g_ptr_array_add(others, pack);
    g_ptr_array_add(others, tm_test_scratch_file("picture.svg", picture));
    g_ptr_array_add(others,
                    tm_test_scratch_file("jcz-tiles.xml",
                                         "<defs><tiles><tile id='X/C'><city>N</city></tile></tiles></defs>"));
}

static const char *any_file(Monkey *monkey)
{
    const GPtrArray *shelf = monkey->shelves->pdata[below(monkey, monkey->shelves->len)];
    return shelf->pdata[below(monkey, shelf->len)];
}

static void answer(Monkey *monkey, const TmFileQuestion *question)
{
    g_autofree char *path = NULL;
    guint way = below(monkey, 8);
    g_autofree char *name = g_strdup_printf(way == 1 ? "missing/%u-%s" : "new-%u-%s", monkey->number,
                                            question->name ? question->name : "file");
    if (way > 0 && question->action == GTK_FILE_CHOOSER_ACTION_OPEN)
        path = g_strdup(any_file(monkey));
    else if (way > 0)
        path = tm_test_scratch_path(question->action == GTK_FILE_CHOOSER_ACTION_SAVE ? name : "");
    announce(monkey, NULL, "choose %s", path ? path : "nothing");
    tm_desktop_answer(path);
}

/* Actions. Each returns FALSE if it cannot be taken just now. */

static gboolean open_file(Monkey *monkey)
{
    if (!TM_IS_WINDOW(monkey->reach))
        return FALSE;
    const char *path = any_file(monkey);
    announce(monkey, NULL, "open %s", path);
    tm_test_window_open(monkey->window, path);
    return TRUE;
}

static TmDocument *front_document(Monkey *monkey)
{
    return TM_IS_WINDOW(monkey->reach) ? tm_view_get_document(front_view(monkey)) : NULL;
}

static char *mutated_text(Monkey *monkey, TmDocument *document)
{
    GString *text = g_string_new(tm_document_get_text(document));
    tm_mutator_mutate(monkey->mutator, text, &monkey->random);
    return g_string_free(text, FALSE);
}

/* As a paste into the XML would. */
static gboolean edit_document(Monkey *monkey)
{
    TmDocument *document = front_document(monkey);
    if (!document)
        return FALSE;
    g_autofree char *text = mutated_text(monkey, document);
    TmSplice splice = tm_splice_between(tm_document_get_text(document), text);
    g_autofree char *added = splice.text;
    g_autofree char *shown = g_strescape(added, "\"");
    announce(monkey, NULL, "replace bytes %zu to %zu with “%s”", splice.start, splice.end, shown);
    tm_document_splice(document, &splice);
    return TRUE;
}

/* As another program would. */
static gboolean change_file(Monkey *monkey)
{
    TmDocument *document = front_document(monkey);
    if (!document || !tm_document_get_path(document))
        return FALSE;
    g_autofree char *text = mutated_text(monkey, document);
    announce(monkey, NULL, "change %s on disk", tm_document_get_path(document));
    tm_file_save(tm_document_get_path(document), text, strlen(text), NULL);
    tm_document_check_file(document);
    return TRUE;
}

static gboolean click_control(Monkey *monkey)
{
    GtkWidget *widget = tm_survey_pick(monkey->reach, TM_REACH_CONTROL, &monkey->random);
    if (!widget)
        return FALSE;
    announce(monkey, widget, "click");
    tm_test_click(widget);
    return TRUE;
}

/* The pointer stays there for the keys that follow. */
static gboolean hover(Monkey *monkey)
{
    GtkWidget *widget = tm_survey_pick(monkey->reach, TM_REACH_CONTROL, &monkey->random);
    if (!widget)
        return FALSE;
    announce(monkey, widget, "rest the pointer on");
    tm_test_point_at(widget, gtk_widget_get_width(widget) / 2.0, gtk_widget_get_height(widget) / 2.0);
    return TRUE;
}

/* More often near the middle, where the tiles are. */
static double any_offset(Monkey *monkey, int size)
{
    guint first = below(monkey, (guint)MAX(size, 1));
    return (first + below(monkey, (guint)MAX(size, 1))) / 2.0;
}

static gboolean click_canvas(Monkey *monkey)
{
    /* Buttons 4 and 5 are the wheel. */
    static const guint buttons[] = {1, 1, 1, 1, 1, 1, 1, 1, 1, 3, 3, 4, 5};
    GtkWidget *widget = tm_survey_pick(monkey->reach, TM_REACH_CANVAS, &monkey->random);
    if (!widget)
        return FALSE;
    double x = any_offset(monkey, gtk_widget_get_width(widget));
    double y = any_offset(monkey, gtk_widget_get_height(widget));
    guint button = PICK(monkey, buttons);
    announce(monkey, widget, "press button %u at %g,%g of", button, x, y);
    tm_test_click_at(widget, x, y, button);
    return TRUE;
}

static gboolean scroll(Monkey *monkey)
{
    GtkWidget *widget = tm_survey_pick(monkey->reach, TM_REACH_CONTROL, &monkey->random);
    if (!widget || !gtk_widget_get_ancestor(widget, GTK_TYPE_SCROLLED_WINDOW))
        return FALSE;
    GtkAdjustment *position = gtk_scrolled_window_get_vadjustment(
        GTK_SCROLLED_WINDOW(gtk_widget_get_ancestor(widget, GTK_TYPE_SCROLLED_WINDOW)));
    guint value = below(monkey, (guint)gtk_adjustment_get_upper(position) + 1);
    announce(monkey, widget, "scroll to %u around", value);
    gtk_adjustment_set_value(position, value);
    return TRUE;
}

/* To a canvas, from it or from a control. The widgets may be gone by the end, so points are the window's. */
static gboolean drag(Monkey *monkey)
{
    GtkWidget *ends[2];
    graphene_point_t points[2];
    ends[0] =
        tm_survey_pick(monkey->reach, below(monkey, 3) ? TM_REACH_CANVAS : TM_REACH_CONTROL, &monkey->random);
    ends[1] = tm_survey_pick(monkey->reach, TM_REACH_CANVAS, &monkey->random);
    for (guint i = 0; i < G_N_ELEMENTS(ends); i++) {
        if (!ends[i] || gtk_widget_get_native(ends[i]) != GTK_NATIVE(monkey->window) ||
            gtk_widget_get_ancestor(ends[i], GTK_TYPE_WINDOW_HANDLE))
            return FALSE;
        points[i].x = (float)any_offset(monkey, gtk_widget_get_width(ends[i]));
        points[i].y = (float)any_offset(monkey, gtk_widget_get_height(ends[i]));
        if (!gtk_widget_compute_point(ends[i], monkey->reach, &points[i], &points[i]))
            return FALSE;
    }
    announce(monkey, ends[0], "drag %g,%g to %g,%g from", points[0].x, points[0].y, points[1].x, points[1].y);
    tm_test_drag(monkey->reach, points[0].x, points[0].y, points[1].x, points[1].y);
    return TRUE;
}

static gboolean press_key(Monkey *monkey)
{
    static const char *const keys[] = {
        "Right",
        "Right",
        "Right",
        "Left",
        "Up",
        "Down",
        "Home",
        "End",
        "Page_Up",
        "Page_Down",
        "<Shift>Right",
        "<Shift>Left",
        "<Control>Right",
        "<Control>Left",
        "<Alt>Up",
        "<Alt>Down",
        "Tab",
        "Tab",
        "<Shift>Tab",
        "Return",
        "Return",
        "space",
        "space",
        "Escape",
        "Delete",
        "BackSpace",
        "plus",
        "minus",
        "0",
        "1",
        "2",
        "3",
        "c",
        "f",
        "m",
        "r",
        "<Shift>r",
        "s",
        "bracketleft",
        "bracketright",
        "F1",
        "F2",
        "F5",
        "F9",
        "F10",
        "<Control>a",
        "<Control>c",
        "<Control>v",
        "<Control>x",
        "<Control>d",
        "<Control>e",
        "<Control>f",
        "<Control>s",
        "<Control>z",
        "<Control>z",
        "<Control>z",
        "<Control>y",
        "<Control>space",
        "<Control>Return",
    };
    const char *key = PICK(monkey, keys);
    announce(monkey, gtk_window_get_focus(monkey->window), "press %s in", key);
    tm_test_key(key);
    return TRUE;
}

static gboolean type_in_entry(Monkey *monkey)
{
    static const char *const texts[] = {
        "a",    "well",  "Ana",       "3",      "0",    "-1",   "99999999999", " ",
        "<b>&", "%s{x}", "tiles + 1", "count(", "base", "city", "1,0",
    };
    GtkWidget *widget = tm_survey_pick(monkey->reach, TM_REACH_ENTRY, &monkey->random);
    if (!widget || !gtk_widget_grab_focus(widget))
        return FALSE;
    const char *text = PICK(monkey, texts);
    gboolean confirm = below(monkey, 2);
    announce(monkey, gtk_widget_get_parent(widget), "type “%s”%s in", text, confirm ? " and Return" : "");
    tm_test_type(text);
    if (confirm)
        tm_test_key("Return");
    return TRUE;
}

static gboolean type_in_xml(Monkey *monkey)
{
    static const char *const texts[] = {"<", "<t", "</", ">", " ",      "\n",     "\"",
                                        "1", "-",  "x",  "&", " at=\"", "<end/>", "<!--"};
    GtkWidget *widget = tm_survey_pick(monkey->reach, TM_REACH_XML, &monkey->random);
    if (!widget || !gtk_widget_grab_focus(widget))
        return FALSE;
    GtkTextBuffer *buffer = gtk_text_view_get_buffer(GTK_TEXT_VIEW(widget));
    guint offset = below(monkey, (guint)gtk_text_buffer_get_char_count(buffer) + 1);
    const char *text = PICK(monkey, texts);
    /* Broken text shows little, so it is mostly mended again. */
    gboolean undo = below(monkey, 4) > 0;
    g_autofree char *shown = g_strescape(text, "\"");
    announce(monkey, NULL, "type “%s” at %u of the XML%s", shown, offset, undo ? ", and undo" : "");
    GtkTextIter cursor;
    gtk_text_buffer_get_iter_at_offset(buffer, &cursor, (int)offset);
    gtk_text_buffer_place_cursor(buffer, &cursor);
    tm_test_type(text);
    if (undo)
        tm_test_key("<Control>z");
    return TRUE;
}

static gboolean run_command(Monkey *monkey)
{
    GtkWidget *widget = tm_survey_pick(monkey->reach, TM_REACH_COMMAND, &monkey->random);
    if (!widget || (monkey->reach != GTK_WIDGET(monkey->window)))
        return FALSE;
    g_autofree char *name = g_strdup(gtk_actionable_get_action_name(GTK_ACTIONABLE(widget)));
    GVariant *target = gtk_actionable_get_action_target_value(GTK_ACTIONABLE(widget));
    g_autoptr(GVariant) kept = target ? g_variant_ref(target) : NULL;
    announce(monkey, widget, "activate");
    gtk_widget_activate_action_variant(widget, name, kept);
    return TRUE;
}

/* Any that is enabled, as a screen reader could, whether or not it has a button on screen. */
static gboolean run_view_action(Monkey *monkey)
{
    if (!TM_IS_WINDOW(monkey->reach))
        return FALSE;
    GActionGroup *actions = G_ACTION_GROUP(tm_view_get_actions(front_view(monkey)));
    g_auto(GStrv) names = g_action_group_list_actions(actions);
    qsort(names, g_strv_length(names), sizeof *names, tm_compare_strings);
    const char *name = names[below(monkey, g_strv_length(names))];
    if (!g_action_group_get_action_enabled(actions, name) ||
        g_action_group_get_action_parameter_type(actions, name))
        return FALSE;
    announce(monkey, NULL, "activate %s", name);
    g_action_group_activate_action(actions, name, NULL);
    return TRUE;
}

static gboolean switch_view(Monkey *monkey)
{
    static const char *const keys[] = {"<Alt>1", "<Alt>2", "<Alt>3", "<Alt>4"};
    if (!TM_IS_WINDOW(monkey->reach))
        return FALSE;
    const char *key = PICK(monkey, keys);
    announce(monkey, NULL, "press %s", key);
    tm_test_key(key);
    return TRUE;
}

static gboolean dismiss(Monkey *monkey)
{
    if (TM_IS_WINDOW(monkey->reach))
        return FALSE;
    announce(monkey, NULL, "close %s", G_OBJECT_TYPE_NAME(monkey->reach));
    if (GTK_IS_POPOVER(monkey->reach))
        gtk_popover_popdown(GTK_POPOVER(monkey->reach));
    else
        gtk_window_close(monkey->window);
    return TRUE;
}

static const struct {
    gboolean (*take)(Monkey *monkey);
    guint weight;
} actions[] = {
    {click_control, 26}, {click_canvas, 18}, {press_key, 14},    {run_view_action, 14}, {run_command, 7},
    {dismiss, 8},        {type_in_entry, 5}, {type_in_xml, 6},   {scroll, 4},           {open_file, 3},
    {hover, 5},          {drag, 3},          {edit_document, 2}, {switch_view, 2},      {change_file, 1},
};

/* The round */

static void face_front(Monkey *monkey)
{
    GtkWindow *front = tm_survey_front_window();
    if (!front)
        front = tm_test_window_new(WIDTH, HEIGHT);
    if (g_set_weak_pointer(&monkey->window, front)) {
        gtk_window_present(front);
        tm_test_take_keyboard(front);
    }
    GtkWidget *popover = tm_survey_popover(front);
    monkey->reach = popover ? popover : GTK_WIDGET(front);
}

static gboolean try_action(Monkey *monkey)
{
    guint total = 0, chosen = 0;
    for (guint i = 0; i < G_N_ELEMENTS(actions); i++)
        if (below(monkey, total += actions[i].weight) < actions[i].weight)
            chosen = i;
    return actions[chosen].take(monkey);
}

/* Dialogs first, as they come later in the list. Each main window must be finalized. */
static void close_windows(void)
{
    GListModel *windows = gtk_window_get_toplevels();
    for (guint count; (count = g_list_model_get_n_items(windows)) > 0; tm_test_settle()) {
        GtkWindow *window = g_list_model_get_item(windows, count - 1);
        g_object_unref(window);
        if (TM_IS_WINDOW(window))
            tm_test_window_free(window);
        else if (!gtk_widget_get_visible(GTK_WIDGET(window)) || !ADW_IS_MESSAGE_DIALOG(window))
            gtk_window_destroy(window);
        else
            gtk_window_close(window);
    }
}

static void run_round(gconstpointer data)
{
    Monkey monkey = *(const Monkey *)data;
    g_autoptr(GPtrArray) shelves = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    g_autoptr(TmMutator) mutator = tm_mutator_new(&(TmSyntax){.split = tm_split_xml}, NULL);
    g_autofree char *scratch = tm_test_scratch_path("");
    monkey.shelves = shelves;
    monkey.mutator = mutator;
    stock_files(&monkey);
    g_assert_no_errno(g_chdir(scratch));
    g_random_set_seed(monkey.seed);
    g_print("# Seed %u\n", monkey.seed);

    TmFileQuestion question;
    for (monkey.number = 1; monkey.number <= monkey.n_actions; monkey.number++) {
        monkey.random = tm_random_new(monkey.seed, monkey.number);
        alarm(MAX_ACTION_SECONDS);
        face_front(&monkey);
        if (!tm_desktop_asks(&question))
            tm_test_assert_answers(monkey.reach);
        if (tm_desktop_asks(&question))
            answer(&monkey, &question);
        else
            while (!try_action(&monkey))
                continue;
        tm_test_settle();
    }
    g_clear_weak_pointer(&monkey.window);
    if (tm_desktop_asks(&question))
        tm_desktop_answer(NULL);
    close_windows();
}

int main(int argc, char **argv)
{
    tm_test_app_init(&argc, &argv);
    tm_overlook_gtk_faults();
    if (argc != 3)
        g_error("Usage: monkey SEED ACTIONS");
    Monkey monkey = {.seed = (guint)g_ascii_strtoull(argv[1], NULL, 10),
                     .n_actions = (guint)g_ascii_strtoull(argv[2], NULL, 10)};
    g_test_add_data_func("/monkey/round", &monkey, run_round);
    return tm_test_app_run();
}
