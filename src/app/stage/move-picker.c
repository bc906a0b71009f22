#include "app/stage/move-picker-private.h"

#include "app/class.h"
#include "app/widgets/wrap.h"
#include "engine/manual.h"
#include "scenario/notation.h"

G_DEFINE_FINAL_TYPE(TmMovePicker, tm_move_picker, ADW_TYPE_BIN)

static guint made_signal;
static guint refused_signal;
static guint dismissed_signal;
static guint interrupted_signal;

void tm_move_picker_forbid_tile_choice(TmMovePicker *self)
{
    self->pile_only = TRUE;
}

void tm_move_picker_show_again(TmMovePicker *self)
{
    if (self->game)
        tm_move_picker_show(self);
}

void tm_move_picker_set_interlude(TmMovePicker *self, const char *words)
{
    g_free(self->interlude);
    self->interlude = g_strdup(words);
    if (words)
        tm_move_picker_show_again(self);
}

gboolean tm_move_picker_interrupt(TmMovePicker *self)
{
    gboolean waiting = self->interlude != NULL;
    if (waiting)
        g_signal_emit(self, interrupted_signal, 0);
    return waiting;
}

GtkBox *tm_move_picker_get_extras(TmMovePicker *self)
{
    return self->extras;
}

gboolean tm_move_picker_get_aim(TmMovePicker *self, TmAction *action)
{
    if (!tm_aim_has_place(&self->aim))
        return FALSE;
    *action = tm_aim_action(&self->aim);
    return TRUE;
}

TmPlayer tm_move_picker_get_mover(TmMovePicker *self, const TmDecisionChoice *choice)
{
    if (choice && choice->player != TM_NO_PLAYER)
        return choice->player;
    TmPlayer decider = tm_game_decider(self->game);
    return decider == TM_NO_PLAYER ? tm_game_active_player(self->game) : decider;
}

/* The parts of one tile are too small to pick from on a large board. */
static void choose_close_up(TmMovePicker *self)
{
    g_autoptr(GArray) places = self->aim.choice ? tm_aim_legal_places(&self->aim) : NULL;
    const TmSpot *first = places && places->len > 0 ? &g_array_index(places, TmFigure, 0).spot : NULL;
    gboolean on_one_tile = first && first->segment != TM_NO_PART;
    for (guint i = 1; on_one_tile && i < places->len; i++)
        on_one_tile = tm_cell_equal(g_array_index(places, TmFigure, i).spot.cell, first->cell);
    tm_board_view_set_close_up(self->board, on_one_tile ? &first->cell : NULL);
}

static void aim_afresh(TmMovePicker *self, const TmDecisionChoice *mode)
{
    self->aim = tm_aim_start(self->game, mode);
    choose_close_up(self);
    tm_move_picker_show_mode(self);
    tm_move_picker_show(self);
}

static gboolean drop_refusal(TmMovePicker *self)
{
    gboolean shown = self->verdict.refused;
    tm_verdict_clear(&self->verdict);
    self->verdict = (TmVerdict){0};
    return shown;
}

void tm_move_picker_dismiss_refusal(TmMovePicker *self)
{
    if (drop_refusal(self) && !self->asking)
        g_signal_emit(self, dismissed_signal, 0);
}

void tm_move_picker_try(TmMovePicker *self, TmAction action, TmPlayer player)
{
    drop_refusal(self);
    g_clear_pointer(&self->trial, tm_game_free);
    self->trial = tm_game_copy(self->game);
    TmAction implied;
    while (action.verb->apply && tm_game_implies(self->trial, &action, player, &implied))
        tm_game_apply(self->trial, &implied);
    gboolean legal = !action.verb->apply || tm_game_check(self->trial, &action, &self->verdict);
    TmPick pick = {
        action,         player, self->trial, tm_verdict_find(&self->verdict, NULL), self->aim.source_token,
        self->aim.token};
    if (!legal) {
        self->refused_place = self->aim.place;
        self->marks_refusal = TRUE;
        self->aim.place = tm_figure_at(TM_NOWHERE);
        g_autoptr(GArray) others = self->aim.choice ? tm_aim_legal_places(&self->aim) : NULL;
        if (others && others->len == 0)
            self->aim = tm_aim_start(self->game, self->aim.choice);
        tm_move_picker_show(self);
    }
    g_signal_emit(self, legal ? made_signal : refused_signal, 0, &pick);
}

void tm_move_picker_choose(TmMovePicker *self, const TmDecisionChoice *choice)
{
    tm_move_picker_interrupt(self);
    if (!tm_choice_has_places(choice)) {
        tm_move_picker_try(self, choice->pattern, choice->player);
        return;
    }
    tm_move_picker_dismiss_refusal(self);
    aim_afresh(self, choice);
}

/* A manual step takes the token that is pointed at; of several there, the kind that it names. Returns FALSE
 * if the cell has none. */
static gboolean take_token(TmMovePicker *self)
{
    TmDecisionChoice *choice = self->choices->pdata[0];
    const TmBoardHit *hit = self->by_key ? NULL : tm_board_view_get_hover(self->board);
    g_autoptr(GArray) tokens = tm_game_tokens(self->game);
    TmAction pattern = choice->pattern;
    TmSpot from = self->aim.place.spot;
    int best = 0;
    for (guint i = 0; i < tokens->len; i++) {
        const TmToken *token = &g_array_index(tokens, TmToken, i);
        TmSpot spot = tm_spot_of_segment(token->cell,
                                         tm_component_is_on_spot(token->type) ? token->segment : TM_NO_PART);
        GQuark name = g_quark_from_string(token->type->name);
        int score =
            1 + (name == choice->pattern.value) + (hit && g_strcmp0(hit->token, token->look) == 0 ? 2 : 0);
        if (score <= best || !tm_cell_equal(token->cell, from.cell))
            continue;
        best = score;
        from = spot;
        pattern.verb = tm_manual_token_verb(token->type);
        pattern.value = name;
    }
    gboolean moves = choice->target != NULL;
    g_ptr_array_unref(self->choices);
    self->choices = tm_choices_new_for_pattern(&pattern, TRUE, moves);
    self->aim = tm_aim_start(self->game, self->choices->pdata[0]);
    self->aim.place = tm_figure_at(from);
    return best > 0;
}

void tm_move_picker_confirm(TmMovePicker *self)
{
    if (!tm_aim_has_place(&self->aim))
        return;
    gboolean lacks_token = self->asking && tm_aim_wants_source(&self->aim) &&
                           g_str_equal(self->aim.choice->pattern.verb->name, tm_verb_manual_token.name) &&
                           !take_token(self);
    if (lacks_token || tm_aim_is_last(&self->aim)) {
        tm_move_picker_try(self, tm_aim_action(&self->aim), TM_NO_PLAYER);
        return;
    }
    tm_move_picker_dismiss_refusal(self);
    self->aim.source = self->aim.place;
    self->aim.source_token = self->aim.token;
    self->aim.place = tm_figure_at(TM_NOWHERE);
    tm_move_picker_show(self);
}

gboolean tm_move_picker_cancel(TmMovePicker *self)
{
    TmAim fresh = tm_aim_start(self->game, self->aim.choice);
    gboolean begun = !tm_figure_equal(fresh.source, self->aim.source);
    if (self->asking && !begun) {
        g_signal_emit(self, dismissed_signal, 0);
        return TRUE;
    }
    if (!begun && !self->verdict.refused && !(self->by_key && tm_aim_has_place(&self->aim)))
        return FALSE;
    tm_move_picker_dismiss_refusal(self);
    aim_afresh(self, self->aim.choice);
    return TRUE;
}

/* The step's own answers come before the free actions. */
static const TmDecisionChoice *first_mode(const GPtrArray *choices)
{
    for (guint i = 0; i < choices->len; i++) {
        const TmDecisionChoice *choice = choices->pdata[i];
        if (tm_choice_has_places(choice) && !choice->aside)
            return choice;
    }
    return NULL;
}

static void set_choices(TmMovePicker *self, GPtrArray *choices, gboolean asking)
{
    self->aim = tm_aim_start(NULL, NULL);
    self->pointed = NULL;
    self->by_key = FALSE;
    self->asking = asking;
    drop_refusal(self);
    g_autoptr(GPtrArray) old = self->choices;
    self->choices = choices;
    tm_move_picker_build_buttons(self);
    if (choices) {
        aim_afresh(self, first_mode(choices));
    } else if (old) {
        tm_board_view_set_close_up(self->board, NULL);
        tm_board_view_set_quiet(self->board, FALSE);
        tm_board_view_set_overlay(self->board, NULL);
        tm_board_view_set_lit_cell(self->board, NULL);
    }
}

void tm_move_picker_set_game(TmMovePicker *self, const TmGame *game, const TmCast *cast)
{
    g_autoptr(TmGame) old = self->game;
    self->game = game ? tm_game_copy(game) : NULL;
    if (game)
        self->cast = *cast;
    set_choices(self, game ? tm_choices_new(self->game) : NULL, FALSE);
}

void tm_move_picker_ask(TmMovePicker *self, const TmGame *game, const TmCast *cast, const TmAction *pattern,
                        gboolean source, gboolean target)
{
    g_return_if_fail(game && (source || target));
    g_autoptr(TmGame) old = self->game;
    self->game = tm_game_copy(game);
    self->cast = *cast;
    set_choices(self, tm_choices_new_for_pattern(pattern, source, target), TRUE);
}

static void on_rotate_clicked(TmMovePicker *self)
{
    tm_move_picker_turn(self, FALSE);
}

static void on_cancel_clicked(TmMovePicker *self)
{
    tm_move_picker_cancel(self);
}

static void tm_move_picker_dispose(GObject *object)
{
    TmMovePicker *self = TM_MOVE_PICKER(object);
    self->aim.choice = self->pointed = NULL;
    g_clear_pointer(&self->choices, g_ptr_array_unref);
    g_clear_pointer(&self->interlude, g_free);
    g_clear_pointer(&self->game, tm_game_free);
    g_clear_pointer(&self->trial, tm_game_free);
    g_clear_object(&self->board);
    drop_refusal(self);
    G_OBJECT_CLASS(tm_move_picker_parent_class)->dispose(object);
}

static void tm_move_picker_class_init(TmMovePickerClass *class)
{
    G_OBJECT_CLASS(class)->dispose = tm_move_picker_dispose;
    made_signal = tm_signal_new(class, "made", 1, G_TYPE_POINTER);
    refused_signal = tm_signal_new(class, "refused", 1, G_TYPE_POINTER);
    interrupted_signal = tm_signal_new(class, "interrupted", 0);
    dismissed_signal = tm_signal_new(class, "dismissed", 0);

    TM_TEMPLATE(class, TmMovePicker, "stage/move-picker.ui", decider, prompt, detail, extras, buttons,
                rotate_button, hand, cancel_button, tile_button, tiles, aside_button, asides);
    TM_HANDLERS(class, on_rotate_clicked, on_cancel_clicked);
}

static void tm_move_picker_init(TmMovePicker *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    tm_widget_wrap_children(GTK_WIDGET(self->buttons));
    gtk_menu_button_set_create_popup_func(self->tile_button, tm_move_picker_fill_tiles, self, NULL);
    tm_move_picker_add_keys(self);
}
