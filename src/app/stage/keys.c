#include "app/stage/keys.h"

typedef struct {
    const char *triggers;
    const char *action;
    enum {
        BEFORE_FOCUS,  /* It comes before the focused widget */
        UNLESS_BUTTON, /* Likewise, but it presses a focused button */
        UNLESS_LIST,   /* Likewise, but it scrolls focused text, or moves in a list other than the steps */
        AFTER_FOCUS,
    } precedence;
} Key;

static const Key keys[] = {
    {"Right|KP_Right", "lab.next", BEFORE_FOCUS},
    {"Left|KP_Left", "lab.previous", BEFORE_FOCUS},
    {"Down|KP_Down", "lab.below", UNLESS_LIST},
    {"Up|KP_Up", "lab.above", UNLESS_LIST},
    {"Page_Down|KP_Page_Down", "lab.next-turn", BEFORE_FOCUS},
    {"Page_Up|KP_Page_Up", "lab.previous-turn", BEFORE_FOCUS},
    {"Home|KP_Home", "lab.first", BEFORE_FOCUS},
    {"End|KP_End", "lab.last", BEFORE_FOCUS},
    {"p", "lab.play", BEFORE_FOCUS},
    {"space", "lab.play", UNLESS_BUTTON},
    {"v", "lab.enter-variation", BEFORE_FOCUS},
    {"Escape", "lab.leave-variation", AFTER_FOCUS},
    {"r", "lab.rule", BEFORE_FOCUS},
    {"plus|equal|KP_Add|<Control>plus|<Control>equal", "lab.zoom-in", BEFORE_FOCUS},
    {"minus|KP_Subtract|<Control>minus", "lab.zoom-out", BEFORE_FOCUS},
    {"0|KP_0|<Control>0", "lab.zoom-fit", BEFORE_FOCUS},
    {"m", "lab.move", BEFORE_FOCUS},
    {"BackSpace", "lab.back", BEFORE_FOCUS},
    {"n", "lab.note", BEFORE_FOCUS},
    {"a", "lab.arrow", BEFORE_FOCUS},
    {"o", "lab.ring", BEFORE_FOCUS},
    {"l", "lab.label", BEFORE_FOCUS},
    {"k", "lab.keep-result", BEFORE_FOCUS},
    {"<Shift>k", "lab.keep-refused", BEFORE_FOCUS},
    {"h", "lab.manual", BEFORE_FOCUS},
    {"s", "lab.score-now", BEFORE_FOCUS},
    {"F2", "lab.name-variation", BEFORE_FOCUS},
    {"Delete", "lab.delete-from-here", BEFORE_FOCUS},
    {"<Control><Shift>c", "lab.copy-picture", BEFORE_FOCUS},
    {"F5|<Shift>F5", "lab.present", BEFORE_FOCUS},
    {"q", "lab.edit-quiz", BEFORE_FOCUS},
    {"F9", "lab.players", BEFORE_FOCUS},
    {"<Shift>F9", "lab.steps", BEFORE_FOCUS},
};

static gboolean scrolls(GtkWidget *focus)
{
    if (GTK_IS_SCROLLED_WINDOW(focus)) {
        GtkAdjustment *range = gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(focus));
        return gtk_adjustment_get_upper(range) > gtk_adjustment_get_page_size(range);
    }
    GtkWidget *list = gtk_widget_get_ancestor(focus, GTK_TYPE_LIST_VIEW);
    return list && !gtk_widget_has_css_class(list, "steps");
}

static gboolean focus_needs(GtkWidget *focus, const Key *key)
{
    return GTK_IS_EDITABLE(focus) || GTK_IS_TEXT_VIEW(focus) ||
           gtk_widget_get_ancestor(focus, GTK_TYPE_POPOVER) ||
           (key->precedence == UNLESS_BUTTON && GTK_IS_BUTTON(focus)) ||
           (key->precedence == UNLESS_LIST && scrolls(focus));
}

/* A key is used up even when its action is disabled, so that Right at the end does not move the focus. */
static gboolean press(GtkWidget *widget, GVariant *arguments, gpointer data)
{
    const Key *key = data;
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(widget));
    if (focus && focus_needs(focus, key))
        return GDK_EVENT_PROPAGATE;
    gtk_widget_activate_action(widget, key->action, NULL);
    return GDK_EVENT_STOP;
}

static void add_key(GtkShortcutController *controller, const Key *key)
{
    g_auto(GStrv) triggers = g_strsplit(key->triggers, "|", -1);
    for (char **trigger = triggers; *trigger; trigger++) {
        GtkShortcutAction *action = gtk_callback_action_new(press, (gpointer)key, NULL);
        gtk_shortcut_controller_add_shortcut(
            controller, gtk_shortcut_new(gtk_shortcut_trigger_parse_string(*trigger), action));
    }
}

static GtkShortcutController *add_controller(GtkWidget *widget, GtkPropagationPhase phase)
{
    GtkEventController *controller = g_object_new(GTK_TYPE_SHORTCUT_CONTROLLER, "propagation-phase", phase,
                                                  "scope", GTK_SHORTCUT_SCOPE_MANAGED, NULL);
    gtk_widget_add_controller(widget, controller);
    return GTK_SHORTCUT_CONTROLLER(controller);
}

void tm_lab_keys_install_some(GtkWidget *widget, GActionGroup *actions)
{
    GtkShortcutController *before = add_controller(widget, GTK_PHASE_CAPTURE);
    GtkShortcutController *after = add_controller(widget, GTK_PHASE_BUBBLE);
    for (guint i = 0; i < G_N_ELEMENTS(keys); i++)
        if (!actions || g_action_group_has_action(actions, strchr(keys[i].action, '.') + 1))
            add_key(keys[i].precedence == AFTER_FOCUS ? after : before, &keys[i]);
}

void tm_lab_keys_install(GtkWidget *widget)
{
    tm_lab_keys_install_some(widget, NULL);
}
