#include "app/teach/quiz-card.h"

#include <glib/gi18n-lib.h>

#include "app/class.h"
#include "app/widgets/helpers.h"
#include "app/widgets/prose.h"
#include "app/widgets/text-scroller.h"
#include "explain/answer.h"
#include "explain/quiz.h"
#include "explain/step.h"
#include "words/glossary.h"

#define MAX_OFFERS 12

struct _TmQuizCard {
    AdwBin parent_instance;

    TmProse *prompt;
    GtkWidget *reply_box;
    GtkLabel *verdict;
    TmProse *reply;
    GtkLabel *hint;
    GtkFlowBox *offers;
    GtkEditable *number;
    GtkWidget *less;
    GtkWidget *more;
    GtkLabel *guide;
    GtkWidget *skip_button;
    GtkButton *help_button;
    GtkWidget *check_button;
    GtkWidget *again_button;
    GtkWidget *continue_button;

    TmBoardView *board;
    TmQuiz *quiz;
    TmAnswer answer;
    guint n_wrong;
    gboolean replied; /* Whether the board shows a reply, and not the question */
    gboolean settled;
    gboolean carrying; /* Whether the drag under way is the answer's */
};

G_DEFINE_FINAL_TYPE(TmQuizCard, tm_quiz_card, ADW_TYPE_BIN)

static guint settled_signal;

static gboolean is_picking(TmQuizCard *self)
{
    return self->quiz && !self->settled && !tm_quiz_asks_number(self->quiz);
}

/* It may have a true minus sign, as the Lab writes one. */
static gboolean read_number(TmQuizCard *self, int *number)
{
    g_autoptr(GString) text = g_string_new(gtk_editable_get_text(self->number));
    gint64 value = 0;
    g_string_replace(text, "−", "-", 1);
    gboolean valid =
        g_ascii_string_to_signed(g_strstrip(text->str), 10, -TM_SCORE_BOUND, TM_SCORE_BOUND, &value, NULL);
    *number = (int)value;
    return valid;
}

/* Showing */

static void set_prose(TmProse *prose, const char *words)
{
    g_autoptr(TmText) text = tm_text_new();
    tm_text_append_prose(text, words);
    tm_prose_set_text(prose, text);
}

static char *describe_answer(TmQuizCard *self)
{
    guint count = self->answer.picked->len;
    if (!is_picking(self))
        return g_strdup("");
    if (tm_quiz_is_listed(self->quiz))
        return g_strdup(_("Click one. Or press full stop for the next, and Space to pick it."));
    if (count == 0 && !tm_spot_is_nowhere(self->answer.source))
        return g_strdup(_("Now click where it goes."));
    if (self->quiz->written->ask == TM_ASK_MOVE && count > 0)
        return tm_quiz_choice_title(self->quiz, g_array_index(self->answer.picked, guint, 0));
    if (count > 0)
        return g_strdup_printf(g_dngettext(GETTEXT_PACKAGE,
                                           "%u place is picked. Click it again to take it back.",
                                           "%u places are picked. Click one again to take it back.", count),
                               count);
    return g_strdup(_("Click the board. Or press full stop for the next place, and Space to pick it."));
}

/* No place at all can be the right answer. */
static gboolean can_check(TmQuizCard *self)
{
    int number = 0;
    if (tm_quiz_asks_number(self->quiz))
        return read_number(self, &number);
    return self->answer.picked->len > 0 || self->quiz->written->ask == TM_ASK_PLACES;
}

static void show_controls(TmQuizCard *self)
{
    if (!self->quiz)
        return;
    gboolean counting = !self->settled && tm_quiz_asks_number(self->quiz);
    g_autofree char *guide = describe_answer(self);
    tm_label_show(self->guide, guide);
    gtk_widget_set_visible(GTK_WIDGET(self->number), counting);
    gtk_widget_set_visible(self->less, counting);
    gtk_widget_set_visible(self->more, counting);
    gtk_widget_set_visible(self->skip_button, !self->settled);
    gtk_widget_set_visible(GTK_WIDGET(self->help_button), !self->settled);
    gtk_button_set_label(self->help_button,
                         gtk_widget_get_visible(GTK_WIDGET(self->hint)) ? _("Solution") : _("Hint"));
    gtk_widget_set_visible(self->check_button, !self->settled);
    gtk_widget_set_sensitive(self->check_button, can_check(self));
    gtk_widget_set_visible(self->again_button, self->settled);
    gtk_widget_set_visible(self->continue_button, self->settled && self->quiz->step->next);
}

static void pick(TmQuizCard *self, guint choice);

static void on_offer_clicked(TmQuizCard *self, GObject *button)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->board));
    pick(self, GPOINTER_TO_UINT(g_object_get_data(button, "choice")));
}

static void add_offer(TmQuizCard *self, guint choice)
{
    g_autofree char *title = tm_quiz_choice_title(self->quiz, choice);
    gboolean chosen = tm_answer_has(&self->answer, choice);
    GtkWidget *face = g_object_new(GTK_TYPE_BOX, "spacing", 6, "halign", GTK_ALIGN_CENTER, NULL);
    gtk_box_append(GTK_BOX(face), g_object_new(GTK_TYPE_IMAGE, "icon-name", "object-select-symbolic",
                                               "opacity", chosen ? 1.0 : 0.0, "accessible-role",
                                               GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
    gtk_box_append(GTK_BOX(face), g_object_new(GTK_TYPE_LABEL, "label", title, "wrap", TRUE, "wrap-mode",
                                               PANGO_WRAP_WORD_CHAR, NULL));
    GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", face, "active", chosen, NULL);
    tm_widget_set_style(button, "suggested-action", chosen);
    tm_widget_describe(button, title);
    g_object_set_data(G_OBJECT(button), "choice", GUINT_TO_POINTER(choice));
    g_signal_connect_object(button, "clicked", G_CALLBACK(on_offer_clicked), self, G_CONNECT_SWAPPED);
    gtk_flow_box_append(self->offers,
                        g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "child", button, "focusable", FALSE, NULL));
}

static gboolean has_rivals(TmQuizCard *self)
{
    for (guint i = 0; i < self->quiz->choices->len; i++)
        if (tm_answer_is_rival(&self->answer, i))
            return TRUE;
    return FALSE;
}

/* The choices that have no place on the board; and the moves in the place that is picked, if it has several.
 */
static void show_offers(TmQuizCard *self)
{
    guint count = 0;
    for (GtkWidget *old = NULL; (old = gtk_widget_get_first_child(GTK_WIDGET(self->offers)));)
        gtk_flow_box_remove(self->offers, old);
    for (guint i = 0; is_picking(self) && i < self->quiz->choices->len && count < MAX_OFFERS; i++) {
        if (tm_quiz_choice(self->quiz, i)->spots->len == 0 || tm_answer_is_rival(&self->answer, i) ||
            (tm_answer_has(&self->answer, i) && has_rivals(self))) {
            add_offer(self, i);
            count++;
        }
    }
    gtk_widget_set_visible(GTK_WIDGET(self->offers), count > 0);
}

static void show_answer(TmQuizCard *self)
{
    if (self->replied)
        tm_board_view_set_scene(self->board, tm_scene_new_for_step(self->quiz->timeline, self->quiz->step),
                                TM_BOARD_STAY);
    self->replied = FALSE;
    tm_board_view_set_overlay(self->board, is_picking(self) ? tm_answer_overlay(&self->answer) : NULL);
    show_controls(self);
}

/* The reply was to the answer as it stood before. */
static void on_answer_changed(TmQuizCard *self)
{
    if (!self->quiz || self->settled)
        return;
    gtk_widget_hide(self->reply_box);
    show_offers(self);
    show_answer(self);
}

static void show_reply(TmQuizCard *self, TmQuizReply *reply, const char *verdict, const char *style)
{
    gtk_widget_set_css_classes(self->reply_box, (const char *[]){"reply", style, NULL});
    gtk_widget_show(self->reply_box);
    tm_label_show(self->verdict, verdict);
    set_prose(self->reply, reply->text);
    self->replied = TRUE;
    tm_board_view_set_scene(self->board, g_steal_pointer(&reply->scene), TM_BOARD_FOLLOW);
    g_autofree char *spoken = g_strjoin(" ", verdict, reply->text, NULL);
    tm_board_view_tell_remark(self->board, spoken, NULL);
}

/* Answering */

/* The author's notes may give the answer, so they wait for it, and take the hint's place. */
static void show_notes(TmQuizCard *self)
{
    g_autofree char *notes = tm_step_notes(self->quiz->step);
    tm_label_show(self->hint, notes);
}

static void settle(TmQuizCard *self, gboolean skipped)
{
    self->settled = TRUE;
    show_notes(self);
    gtk_widget_grab_focus(GTK_WIDGET(self->board));
    show_offers(self);
    show_controls(self);
    g_signal_emit(self, settled_signal, 0, skipped);
}

static void show_solution(TmQuizCard *self)
{
    g_autoptr(TmQuizReply) solution = tm_quiz_solution(self->quiz);
    show_reply(self, solution, _("Solution"), "solution");
}

static void help(TmQuizCard *self)
{
    if (gtk_widget_get_visible(GTK_WIDGET(self->hint))) {
        show_solution(self);
        settle(self, FALSE);
        return;
    }
    g_autofree char *hint = tm_quiz_hint(self->quiz);
    tm_label_printf(self->hint, _("Hint: %s"), hint);
    show_controls(self);
}

static TmQuizReply *judge(TmQuizCard *self)
{
    const GArray *picked = self->answer.picked;
    int number = 0;
    if (self->quiz->written->ask == TM_ASK_MOVE || tm_quiz_is_listed(self->quiz))
        return tm_quiz_judge_choice(self->quiz, g_array_index(picked, guint, 0));
    if (self->quiz->written->ask == TM_ASK_PLACES)
        return tm_quiz_judge_places(self->quiz, (const guint *)picked->data, picked->len);
    read_number(self, &number);
    return tm_quiz_judge_number(self->quiz, number);
}

static void check(TmQuizCard *self)
{
    if (self->settled || !can_check(self))
        return;
    g_autoptr(TmQuizReply) reply = judge(self);
    show_reply(self, reply, reply->right ? _("Right!") : _("Not yet"), reply->right ? "right" : "wrong");
    if (reply->right) {
        settle(self, FALSE);
        return;
    }
    gtk_widget_grab_focus(is_picking(self) ? GTK_WIDGET(self->board) : GTK_WIDGET(self->number));
    self->answer.in_sight = -1;
    if (self->quiz->written->ask == TM_ASK_PLACES)
        tm_board_view_set_overlay(self->board, tm_answer_overlay(&self->answer));
    self->n_wrong++;
    if (self->n_wrong > 2 || (self->n_wrong == 2 && !gtk_widget_get_visible(GTK_WIDGET(self->hint))))
        help(self);
}

static void on_skip_clicked(TmQuizCard *self)
{
    show_solution(self);
    settle(self, TRUE);
    gtk_widget_activate_action(GTK_WIDGET(self), "lab.next", NULL);
}

static void start_afresh(TmQuizCard *self)
{
    tm_answer_clear(&self->answer);
    tm_answer_init(&self->answer, self->quiz);
    self->n_wrong = 0;
    self->settled = FALSE;
    gtk_editable_set_text(self->number, "");
    tm_label_show(self->hint, NULL);
    on_answer_changed(self);
}

void tm_quiz_card_ask(TmQuizCard *self, TmQuiz *quiz, gboolean settled)
{
    GtkRoot *root = gtk_widget_get_root(GTK_WIDGET(self));
    GtkWidget *focus = root ? gtk_root_get_focus(root) : NULL;
    if (focus && gtk_widget_is_ancestor(focus, GTK_WIDGET(self)))
        gtk_widget_grab_focus(GTK_WIDGET(self->board));
    g_clear_pointer(&self->quiz, tm_quiz_free);
    self->quiz = quiz;
    self->replied = FALSE;
    gtk_widget_set_visible(GTK_WIDGET(self), quiz != NULL);
    if (!quiz)
        return;
    g_autofree char *prompt = tm_quiz_prompt(quiz);
    set_prose(self->prompt, prompt);
    start_afresh(self);
    if (settled) {
        self->settled = TRUE;
        show_solution(self);
        show_notes(self);
        show_offers(self);
        show_controls(self);
    }
}

/* The pointer */

static void pick(TmQuizCard *self, guint choice)
{
    tm_answer_pick(&self->answer, choice);
    on_answer_changed(self);
}

static void on_hovered(TmQuizCard *self)
{
    if (!is_picking(self) || self->replied)
        return;
    self->answer.in_sight = tm_answer_find(&self->answer, tm_board_view_get_hover(self->board));
    show_answer(self);
}

static void on_clicked(TmQuizCard *self, const TmBoardHit *hit, guint button)
{
    if (!is_picking(self) || tm_quiz_is_listed(self->quiz))
        return;
    int choice = tm_answer_find(&self->answer, hit);
    if (tm_answer_take_source(&self->answer, hit))
        on_answer_changed(self);
    else if (choice >= 0)
        pick(self, (guint)choice);
    else
        tm_label_show(self->guide, _("That is not a place for this move."));
}

/* Whether it is a piece such as the dragon, whose moves say only where it goes. */
static gboolean is_sole_mover(const TmQuiz *quiz, const TmBoardHit *hit)
{
    if (quiz->written->ask != TM_ASK_MOVE || !hit->token || quiz->choices->len == 0)
        return FALSE;
    const TmVerbWords *words = tm_glossary_verb(quiz->written->verb->name, NULL);
    return words && g_strcmp0(words->token, hit->token) == 0 &&
           tm_spot_is_nowhere(tm_quiz_choice(quiz, 0)->action.source.spot);
}

static gboolean on_grabbed(TmQuizCard *self, const TmBoardHit *hit, guint button)
{
    if (!is_picking(self) || button != GDK_BUTTON_PRIMARY || !hit->on_piece ||
        !(tm_answer_take_source(&self->answer, hit) || is_sole_mover(self->quiz, hit)))
        return FALSE;
    self->carrying = TRUE;
    on_answer_changed(self);
    return TRUE;
}

static void on_dropped(TmQuizCard *self, const TmBoardHit *hit, guint button)
{
    if (hit && self->carrying)
        on_clicked(self, hit, button);
    self->carrying = FALSE;
}

static void on_count_clicked(TmQuizCard *self, GtkWidget *button)
{
    int number = 0;
    read_number(self, &number);
    g_autofree char *text = g_strdup_printf("%d", number + (button == self->more ? 1 : -1));
    gtk_editable_set_text(self->number, text);
}

static void on_cell_hovered(TmQuizCard *self, const TmCell *cell)
{
    tm_board_view_set_lit_cell(self->board, cell);
}

void tm_quiz_card_set_board(TmQuizCard *self, TmBoardView *board)
{
    self->board = g_object_ref(board);
    g_signal_connect_object(board, "hovered", G_CALLBACK(on_hovered), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(board, "grabbed", G_CALLBACK(on_grabbed), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(board, "dropped", G_CALLBACK(on_dropped), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(board, "clicked", G_CALLBACK(on_clicked), self, G_CONNECT_SWAPPED);
}

/* The keyboard */

static void move_cursor(TmQuizCard *self, int direction)
{
    tm_answer_cycle(&self->answer, direction);
    if (self->answer.cursor < 0)
        return;
    const GArray *spots = tm_quiz_choice(self->quiz, (guint)self->answer.cursor)->spots;
    g_autofree char *title = tm_quiz_choice_title(self->quiz, (guint)self->answer.cursor);
    gtk_widget_grab_focus(GTK_WIDGET(self->board));
    if (spots->len > 0)
        tm_board_view_reveal_cell(self->board, g_array_index(spots, TmSpot, 0).cell);
    show_answer(self);
    tm_label_show(self->guide, title);
    tm_board_view_tell_remark(self->board, title,
                              spots->len > 0 ? &g_array_index(spots, TmSpot, 0).cell : NULL);
}

static void start_number(TmQuizCard *self, char first)
{
    gtk_editable_set_text(self->number, (char[]){first, '\0'});
    gtk_entry_grab_focus_without_selecting(GTK_ENTRY(self->number));
    gtk_editable_set_position(self->number, -1);
}

/* `pressed` is the key's character. */
static gboolean on_key(GtkWidget *widget, GVariant *arguments, gpointer pressed)
{
    TmQuizCard *self = TM_QUIZ_CARD(widget);
    char key = (char)GPOINTER_TO_INT(pressed);
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(widget));
    if (GTK_IS_EDITABLE(focus) || GTK_IS_TEXT_VIEW(focus) ||
        (focus && gtk_widget_get_ancestor(focus, GTK_TYPE_POPOVER)) ||
        (GTK_IS_BUTTON(focus) && g_ascii_isspace(key)))
        return GDK_EVENT_PROPAGATE;
    if (key == '\r' && self->settled)
        gtk_widget_activate_action(widget, "lab.next", NULL);
    else if (key == '\r')
        check(self);
    else if (is_picking(self) && (key == '.' || key == ','))
        move_cursor(self, key == '.' ? 1 : -1);
    else if (is_picking(self) && key == ' ' && self->answer.cursor >= 0)
        pick(self, (guint)self->answer.cursor);
    else if (gtk_widget_get_visible(GTK_WIDGET(self->number)) && (g_ascii_isdigit(key) || key == '-'))
        start_number(self, key);
    else
        return GDK_EVENT_PROPAGATE;
    return GDK_EVENT_STOP;
}

static void add_key(GtkEventController *controller, guint key)
{
    GtkShortcutAction *action =
        gtk_callback_action_new(on_key, GUINT_TO_POINTER(gdk_keyval_to_unicode(key)), NULL);
    gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(controller),
                                         gtk_shortcut_new(gtk_keyval_trigger_new(key, 0), action));
}

static void add_keys(TmQuizCard *self)
{
    static const guint keys[] = {GDK_KEY_period, GDK_KEY_comma,    GDK_KEY_space,
                                 GDK_KEY_Return, GDK_KEY_KP_Enter, GDK_KEY_minus};
    GtkEventController *controller =
        g_object_new(GTK_TYPE_SHORTCUT_CONTROLLER, "propagation-phase", GTK_PHASE_CAPTURE, "scope",
                     GTK_SHORTCUT_SCOPE_MANAGED, NULL);
    for (guint i = 0; i < G_N_ELEMENTS(keys); i++)
        add_key(controller, keys[i]);
    for (guint digit = 0; digit <= 9; digit++) {
        add_key(controller, GDK_KEY_0 + digit);
        add_key(controller, GDK_KEY_KP_0 + digit);
    }
    gtk_widget_add_controller(GTK_WIDGET(self), controller);
}

static void tm_quiz_card_dispose(GObject *object)
{
    TmQuizCard *self = TM_QUIZ_CARD(object);
    tm_answer_clear(&self->answer);
    g_clear_pointer(&self->quiz, tm_quiz_free);
    g_clear_object(&self->board);
    G_OBJECT_CLASS(tm_quiz_card_parent_class)->dispose(object);
}

static void tm_quiz_card_class_init(TmQuizCardClass *class)
{
    G_OBJECT_CLASS(class)->dispose = tm_quiz_card_dispose;
    settled_signal = tm_signal_new(class, "settled", 1, G_TYPE_BOOLEAN);
    TM_TEMPLATE_TYPES(TM_TYPE_PROSE, TM_TYPE_TEXT_SCROLLER);
    TM_TEMPLATE(class, TmQuizCard, "teach/quiz-card.ui", prompt, reply_box, verdict, reply, hint, offers,
                number, less, more, guide, skip_button, help_button, check_button, again_button,
                continue_button);
    TM_HANDLERS(class, on_cell_hovered, check, on_answer_changed, on_count_clicked, on_skip_clicked, help,
                start_afresh);
}

static void tm_quiz_card_init(TmQuizCard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    add_keys(self);
}
