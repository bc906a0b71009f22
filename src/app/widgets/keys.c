#include "app/widgets/keys.h"

#include <glib/gi18n-lib.h>

/* clang-format off */
#define PAGE(name, words, icon) {(words), .page = (name), .icon_name = (icon)}
#define HEADING(words) {(words), .keys = NULL}
#define KEY(words, triggers, where, ...) {(words), (triggers), .scope = TM_KEYS_##where, __VA_ARGS__}
#define LAB(words, triggers, actions) KEY(words, triggers, LAB, actions, TM_KEY_BEFORE_FOCUS)
#define PICKER(words, triggers, action) KEY(words, triggers, PICKER, action, TM_KEY_BEFORE_FOCUS)
#define CONTROL_ARROWS "<Control>Up <Control>Right <Control>Down <Control>Left"
#define SHIFT_ARROWS "<Shift>Left <Shift>Right <Shift>Up <Shift>Down"

const TmKeyRow tm_keys[] = {
    PAGE("window", N_("Window"), "input-keyboard-symbolic"),
    HEADING(N_("Files")),
    KEY(N_("Start Page"), "<Alt>Home", WINDOW, "win.home"),
    KEY(N_("New tile set"), "<Control>n", WINDOW, "tiles.new"),
    KEY(N_("New scenario"), "<Control><Alt>n", WINDOW, "position.new"),
    KEY(N_("Open"), "<Control>o", WINDOW, "win.open"),
    KEY(N_("Open a copied position or scenario"), "<Control>v", OWN),
    KEY(N_("Save"), "<Control>s", WINDOW, "win.save"),
    KEY(N_("Save as"), "<Control><Shift>s", WINDOW, "win.save-as"),
    KEY(N_("Undo"), "<Control>z", WINDOW, "win.undo"),
    KEY(N_("Redo"), "<Control><Shift>z <Control>y", WINDOW, "win.redo"),
    HEADING(N_("Window")),
    KEY(N_("Tiles view"), "<Alt>1", WINDOW, "win.view::tiles"),
    KEY(N_("Position view"), "<Alt>2", WINDOW, "win.view::position"),
    KEY(N_("Lab view"), "<Alt>3", WINDOW, "win.view::lab"),
    KEY(N_("Report view"), "<Alt>4", WINDOW, "win.view::report"),
    KEY(N_("Main Menu"), "F10", OWN),
    KEY(N_("Move a divider with the arrow keys"), "F8", OWN),
    KEY(N_("Open the rule reference"), "F1", WINDOW, "lab.reference"),
    KEY(N_("Open the manual"), "<Shift>F1", WINDOW, "app.manual"),
    KEY(N_("Keyboard shortcuts"), "<Control>question", WINDOW, "win.show-help-overlay"),
    KEY(N_("New window"), "<Control><Shift>n", WINDOW, "app.new-window"),
    KEY(N_("Close the window"), "<Control>w", WINDOW, "window.close"),
    KEY(N_("Quit"), "<Control>q", WINDOW, "app.quit"),

    PAGE("tiles", N_("Tiles"), "tm-tiles-symbolic"),
    HEADING(N_("Tiles")),
    KEY(N_("New tile"), "<Control>t", TILES, "tiles.add"),
    KEY(N_("Duplicate the tile"), "<Control>d", TILES, "tiles.duplicate"),
    KEY(N_("Rotate the tile"), "<Control>r", TILES, "tiles.rotate"),
    KEY(N_("Mirror the tile"), "<Control>m", TILES, "tiles.mirror"),
    KEY(N_("Move the tile earlier or later"), "<Alt>Up <Alt>Down", TILES, "tiles.earlier tiles.later"),
    KEY(N_("Cut, copy or paste the tile"), "<Control>x <Control>c <Control>v", TILES, "tiles.cut tiles.copy tiles.paste"),
    KEY(N_("Select all tiles"), "<Control>a", OWN),
    KEY(N_("Next or previous part of the tile"), "Right Left", OWN),
    KEY(N_("Choose a symbol, building, bend or spot"), "space", OWN),
    KEY(N_("Move it"), "<Shift>Left <Shift>Right <Shift>Up <Shift>Down", OWN),
    KEY(N_("Resize it, or put it back"), "plus minus BackSpace", OWN),
    KEY(N_("Delete the tile or part"), "Delete", TILE_GRID, "tiles.delete"),
    KEY(N_("Menu of an edge"), "n e s w", TILES, "tiles.edge(0) tiles.edge(1) tiles.edge(2) tiles.edge(3)"),
    KEY(N_("Filter the tiles"), "<Control>f", TILES, "tiles.find"),
    KEY(N_("Print the tiles"), "<Control>p", TILES, "tiles.print"),
    KEY(N_("Set details"), "<Control>i", TILES, "tiles.details"),
    KEY(N_("Rules"), "<Control>l", TILES, "tiles.rules"),
    KEY(N_("Back to the list of rules"), "Escape", OWN),
    KEY(N_("Show or hide the XML"), "F9", TILES, "tiles.xml"),
    KEY(N_("Complete the XML"), "<Control>space", OWN),
    KEY(N_("Try the set in a game"), "F5", TILES, "tiles.try"),

    PAGE("position", N_("Position"), "tm-position-symbolic"),
    HEADING(N_("Position")),
    KEY(N_("Find a tile"), "<Control>f", POSITION, "position.find"),
    KEY(N_("Go to the figures and tokens"), "<Control>g", POSITION, "position.pieces"),
    KEY(N_("Go to the board"), "<Control>b", POSITION, "position.board"),
    KEY(N_("Go to any cell"), "Left Right Up Down", OWN),
    KEY(N_("Pick up or put down"), "Return", OWN),
    KEY(N_("Put down, and keep holding"), "<Shift>Return", OWN),
    KEY(N_("Turn, or choose a figure’s place"), "r <Shift>r", POSITION_BOARD, "position.rotate position.rotate-back"),
    KEY(N_("Select the next figure or token"), "p", POSITION_BOARD, "position.next-piece"),
    KEY(N_("Select a region"), SHIFT_ARROWS, OWN),
    KEY(N_("Select all tiles"), "<Control>a", POSITION_BOARD, "position.select-all"),
    KEY(N_("Copy, cut or paste tiles"), "<Control>c <Control>x <Control>v", POSITION_BOARD, "position.copy position.cut position.paste"),
    KEY(N_("Delete"), "Delete BackSpace", POSITION_BOARD, "position.delete"),
    KEY(N_("Cancel"), "Escape", POSITION_BOARD, "position.cancel"),
    KEY(N_("Show or hide the side panel"), "F9", POSITION, "position.panel"),
    HEADING(N_("Pile")),
    KEY(N_("Move the tile earlier or later"), "<Alt>Left <Alt>Right", OWN),
    KEY(N_("Draw the tile first"), "<Alt>Up", OWN),

    PAGE("lab", N_("Lab"), "tm-lab-symbolic"),
    HEADING(N_("Steps")),
    LAB(N_("Next step"), "Right|KP_Right", "lab.next"),
    LAB(N_("Previous step"), "Left|KP_Left", "lab.previous"),
    LAB(N_("Next turn"), "Page_Down|KP_Page_Down", "lab.next-turn"),
    LAB(N_("Previous turn"), "Page_Up|KP_Page_Up", "lab.previous-turn"),
    LAB(N_("First step"), "Home|KP_Home", "lab.first"),
    LAB(N_("Last step"), "End|KP_End", "lab.last"),
    KEY(N_("Down or up the list, through variations"), "Down|KP_Down Up|KP_Up", LAB, "lab.below lab.above", TM_KEY_UNLESS_LIST),
    KEY(N_("Play or pause"), "p space", LAB, "lab.play", TM_KEY_UNLESS_BUTTON),
    LAB(N_("Enter the next variation"), "v", "lab.enter-variation"),
    KEY(N_("Leave the variation"), "Escape", LAB, "lab.leave-variation"),
    KEY(NULL, "Escape", GALLERY, "lab.return"),
    LAB(N_("Show the rule"), "r", "lab.rule"),
    HEADING(N_("Board")),
    KEY(N_("Go to any cell"), CONTROL_ARROWS, STAGE, "look", TM_KEY_BEFORE_FOCUS),
    KEY(N_("Ask about the next part of the tile"), "i", STAGE, "inspect", TM_KEY_BEFORE_FOCUS),
    LAB(N_("Zoom in"), "plus|equal|KP_Add|<Control>plus|<Control>equal", "lab.zoom-in"),
    LAB(N_("Zoom out"), "minus|KP_Subtract|<Control>minus", "lab.zoom-out"),
    LAB(N_("Fit the board"), "0|KP_0|<Control>0", "lab.zoom-fit"),
    KEY(N_("Pan"), SHIFT_ARROWS, OWN),
    LAB(N_("Show or hide the players"), "F9", "lab.players"),
    LAB(N_("Show or hide the steps"), "<Shift>F9", "lab.steps"),
    HEADING(N_("Teaching")),
    LAB(N_("Add or change a question"), "q", "lab.edit-quiz"),
    KEY(N_("Next or previous answer"), "period comma", OWN),
    KEY(N_("Pick the answer"), "space", OWN),
    KEY(N_("Check the answer, or go on"), "Return", OWN),
    KEY(N_("Next difference between two rulings"), "d", OWN),
    LAB(N_("Present"), "F5|<Shift>F5", "lab.present"),
    KEY(N_("Blank the presentation"), "b", OWN),

    PAGE("playing", N_("Playing"), "tm-arrow-symbolic"),
    HEADING(N_("Playing")),
    LAB(N_("Start or stop making moves"), "m", "lab.move"),
    PICKER(N_("Next or previous choice"), "period comma", "cycle"),
    PICKER(N_("Go to any cell"), CONTROL_ARROWS, "move-cursor"),
    PICKER(N_("Play, draw or pass"), "Return|KP_Enter", "enter"),
    KEY(N_("Press a button"), "1–9", OWN),
    PICKER(NULL, "1 2 3 4 5 6 7 8 9", "press-button"),
    PICKER(NULL, "Escape", "escape"),
    PICKER(N_("Choose the tile"), "c", "open-tiles"),
    PICKER(N_("Turn the tile"), "t", "turn"),
    PICKER(N_("Turn it even where it does not fit"), "<Shift>t", "turn-freely"),
    LAB(N_("Back to the last decision"), "BackSpace", "lab.back"),
    LAB(N_("Keep the refusal"), "<Shift>k", "lab.keep-refused"),
    HEADING(N_("Notes and Variations")),
    LAB(N_("Write a note"), "n", "lab.note"),
    LAB(N_("Arrow, ring or label"), "a o l", "lab.arrow lab.ring lab.label"),
    LAB(N_("Keep this result"), "k", "lab.keep-result"),
    LAB(N_("Manual step"), "h", "lab.manual"),
    LAB(N_("Turn analysis on or off"), "e", "lab.analysis"),
    LAB(N_("Show a hint"), "<Shift>h", "lab.hint"),
    LAB(N_("Take back your move"), "<Shift>BackSpace", "lab.take-back"),
    LAB(N_("Score now"), "s", "lab.score-now"),
    LAB(N_("Name the variation"), "F2", "lab.name-variation"),
    LAB(N_("Delete from this step"), "Delete", "lab.delete-from-here"),
    LAB(N_("Copy the position as a line of text"), "<Control><Alt>c", "lab.copy-position"),
    LAB(N_("Copy the board as a picture"), "<Control><Shift>c", "lab.copy-picture"),
    {.title = NULL},
};
/* clang-format on */

char *tm_key_row_get_keys(const TmKeyRow *row)
{
    GString *keys = g_string_new(row->keys);
    g_string_replace(keys, "<Control>", TM_PRIMARY_KEY, 0);
    return g_string_free(keys, FALSE);
}

static GStrv split_keys(const TmKeyRow *row)
{
    g_autofree char *keys = tm_key_row_get_keys(row);
    return g_strsplit(keys, " ", -1);
}

typedef struct {
    const TmKeyRow *row;
    const char *action; /* Interned */
    int index;
    gboolean is_space;
    TmKeyHandler handler;
} Binding;

static gboolean scrolls(GtkWidget *focus)
{
    if (GTK_IS_SCROLLED_WINDOW(focus)) {
        GtkAdjustment *range = gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(focus));
        return gtk_adjustment_get_upper(range) > gtk_adjustment_get_page_size(range);
    }
    GtkWidget *list = gtk_widget_get_ancestor(focus, GTK_TYPE_LIST_VIEW);
    return list && !gtk_widget_has_css_class(list, "steps");
}

static gboolean focus_needs(GtkWidget *focus, const Binding *key)
{
    return GTK_IS_EDITABLE(focus) || GTK_IS_TEXT_VIEW(focus) ||
           gtk_widget_get_ancestor(focus, GTK_TYPE_POPOVER) ||
           (key->is_space && key->row->precedence == TM_KEY_UNLESS_BUTTON && GTK_IS_BUTTON(focus)) ||
           (key->row->precedence == TM_KEY_UNLESS_LIST && scrolls(focus));
}

/* A key is used up even when its action is disabled, so that Right at the end does not move the focus. */
static gboolean press(GtkWidget *widget, GVariant *arguments, gpointer data)
{
    const Binding *key = data;
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(widget));
    if (focus && focus_needs(focus, key))
        return GDK_EVENT_PROPAGATE;
    if (key->handler)
        return key->handler(widget, key->action, key->index);
    gtk_widget_activate_action(widget, key->action, NULL);
    return GDK_EVENT_STOP;
}

static void add_binding(GtkShortcutController *controller, const char *trigger, Binding key)
{
    g_autofree char *name = NULL;
    g_autoptr(GVariant) target = NULL;
    g_action_parse_detailed_name(key.action, &name, &target, NULL);
    GtkShortcutAction *action = key.row->precedence == TM_KEY_AFTER_FOCUS && key.row->scope != TM_KEYS_LAB
                                    ? gtk_named_action_new(name)
                                    : gtk_callback_action_new(press, g_memdup2(&key, sizeof key), g_free);
    GtkShortcut *shortcut = gtk_shortcut_new(gtk_shortcut_trigger_parse_string(trigger), action);
    gtk_shortcut_set_arguments(shortcut, target);
    gtk_shortcut_controller_add_shortcut(controller, shortcut);
}

static void add_row(GtkShortcutController *controller, const TmKeyRow *row, TmKeyHandler handler)
{
    g_auto(GStrv) keys = split_keys(row);
    g_auto(GStrv) actions = g_strsplit(row->actions, " ", -1);
    for (int i = 0; keys[i]; i++) {
        Binding key = {row, g_intern_string(actions[actions[1] ? i : 0]), i, g_str_equal(keys[i], "space"),
                       handler};
        g_auto(GStrv) triggers = g_strsplit(keys[i], "|", -1);
        for (GStrv trigger = triggers; *trigger; trigger++)
            add_binding(controller, *trigger, key);
    }
}

void tm_keys_install(gpointer widget, TmKeyScope scope, TmKeyHandler handler)
{
    GtkShortcutController *controllers[2]; /* After the focus, and before it */
    for (int before = FALSE; before <= TRUE; before++)
        controllers[before] = g_object_new(
            GTK_TYPE_SHORTCUT_CONTROLLER, "propagation-phase", before ? GTK_PHASE_CAPTURE : GTK_PHASE_BUBBLE,
            "scope", scope < TM_KEYS_TILE_GRID ? GTK_SHORTCUT_SCOPE_MANAGED : GTK_SHORTCUT_SCOPE_LOCAL, NULL);
    for (const TmKeyRow *row = tm_keys; row->title || row->keys; row++)
        if (row->scope == scope)
            add_row(controllers[row->precedence != TM_KEY_AFTER_FOCUS], row, handler);
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(controllers[TRUE]));
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(controllers[FALSE]));
}

void tm_keys_append_to_menu(GMenu *menu, const char *label, const char *action)
{
    g_autoptr(GMenuItem) item = g_menu_item_new(label, action);
    for (const TmKeyRow *row = tm_keys; row->title || row->keys; row++) {
        g_autofree char *keys = g_strcmp0(row->actions, action) == 0 ? tm_key_row_get_keys(row) : NULL;
        if (!keys)
            continue;
        keys[strcspn(keys, " |")] = '\0';
        g_menu_item_set_attribute(item, "accel", "s", keys);
    }
    g_menu_append_item(menu, item);
}

void tm_keys_install_accelerators(GtkApplication *application)
{
    for (const TmKeyRow *row = tm_keys; row->title || row->keys; row++) {
        g_auto(GStrv) keys = row->scope == TM_KEYS_WINDOW ? split_keys(row) : NULL;
        if (keys)
            gtk_application_set_accels_for_action(application, row->actions, (const char *const *)keys);
    }
}
