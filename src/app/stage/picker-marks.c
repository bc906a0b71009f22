/* What the move picker shows of its state: marks on the board, the prompt, and the line beneath it. */
#include <glib/gi18n-lib.h>

#include "app/stage/move-picker-private.h"
#include "app/widgets/helpers.h"
#include "app/widgets/icon.h"
#include "words/highlight.h"
#include "words/marks.h"
#include "words/preview.h"
#include "words/prompts.h"

/* A figure that waits to be put down is not in the scene. */
static void mark_figure(TmMovePicker *self, TmScene *scene, TmFigure figure)
{
    const TmScene *shown = tm_board_view_get_scene(self->board);
    TmTelling telling = {self->game, &self->cast, NULL};
    if (figure.kind != TM_NO_FIGURE && shown &&
        tm_scene_find_figure(shown, tm_scene_figure_of(self->game, &self->cast, figure)) < 0)
        tm_mark_figure(scene, TM_MARK_GHOST_FIGURE, &telling, figure, NULL);
    tm_mark_spot(scene, TM_MARK_RING, figure.spot, NULL);
}

/* A dot there would be hidden. */
static gboolean is_covered(TmMovePicker *self, TmSpot spot)
{
    const TmScene *shown = tm_board_view_get_scene(self->board);
    for (guint i = 0; shown && i < shown->figures->len; i++)
        if (tm_spot_equal(g_array_index(shown->figures, TmSceneFigure, i).spot, spot))
            return TRUE;
    for (guint i = 0; shown && i < shown->tokens->len; i++) {
        const TmSceneToken *token = &g_array_index(shown->tokens, TmSceneToken, i);
        if (token->part && tm_spot_equal(tm_spot_of_segment(token->cell, token->part - 1), spot))
            return TRUE;
    }
    return FALSE;
}

static void mark_places(TmMovePicker *self, TmScene *scene)
{
    g_autoptr(GArray) places = tm_aim_legal_places(&self->aim);
    if (self->aim.choice->target && self->aim.choice->target->type == TM_PARAM_PART &&
        tm_game_placed_tile(self->game).tile)
        tm_mark_spot(scene, TM_MARK_FOCUS, tm_spot_of_cell(tm_game_placed_tile(self->game).cell), NULL);
    for (guint i = 0; i < places->len; i++) {
        TmFigure place = g_array_index(places, TmFigure, i);
        gboolean in_sight = tm_figure_equal(place, self->aim.place);
        gboolean is_cell = place.spot.segment == TM_NO_PART && place.spot.corner == TM_NO_PART;
        if (place.kind != TM_NO_FIGURE || tm_aim_wants_source(&self->aim))
            mark_figure(self, scene, place);
        else if (!is_cell && is_covered(self, place.spot))
            tm_mark_spot(scene, TM_MARK_RING, place.spot, NULL);
        else if (!is_cell || !in_sight)
            tm_mark_spot(scene, is_cell ? TM_MARK_OPTION : TM_MARK_SPOT, place.spot, NULL);
        if (in_sight && !is_cell && place.kind == TM_NO_FIGURE && place.spot.corner == TM_NO_PART)
            tm_mark_feature(scene, TM_MARK_OUTLINE, self->game, place.spot, NULL);
    }
    if (!tm_spot_is_nowhere(self->aim.source.spot))
        mark_figure(self, scene, self->aim.source);
}

/* An author's mark is previewed as it will be drawn, at the very pieces that are pointed at. */
static void aim_marks(const TmAim *aim, TmScene *scene)
{
    for (guint i = 0; i < scene->marks->len; i++) {
        TmMark *mark = &g_array_index(scene->marks, TmMark, i);
        gboolean is_at_source =
            mark->spots->len > 0 && tm_spot_equal(g_array_index(mark->spots, TmSpot, 0), aim->source.spot);
        mark->drawn = mark->kind == TM_MARK_RING || mark->kind == TM_MARK_ARROW;
        mark->color = TM_N_COLORS;
        mark->aimed_at[0] = is_at_source ? aim->source_token : aim->token;
        mark->aimed_at[1] = aim->token;
    }
}

/* These mark what is in sight, and return the line about it. */

static char *preview_aim(TmMovePicker *self, TmScene *scene)
{
    TmAction action = tm_aim_action(&self->aim);
    if (tm_aim_wants_source(&self->aim))
        tm_mark_spot(scene, TM_MARK_FOCUS, tm_spot_of_cell(self->aim.place.spot.cell), NULL);
    tm_preview_mark_attempt(scene, self->game, &self->cast, &action);
    if (!tm_aim_is_last(&self->aim) || !action.verb->apply)
        return NULL;
    if (!tm_game_check(self->game, &action, NULL))
        return g_strdup(_("Not allowed. Try it to see why."));
    return tm_preview_outcome(scene, self->game, &self->cast, &action);
}

static char *preview_button(TmMovePicker *self, TmScene *scene)
{
    const TmDecisionChoice *choice = self->pointed;
    gboolean plain =
        !tm_choice_has_places(choice) && choice->actions->len > 0 && !tm_game_awaits_tile(self->game);
    return plain ? tm_preview_outcome(scene, self->game, &self->cast, &choice->pattern) : NULL;
}

static gboolean is_placing(TmMovePicker *self)
{
    return self->aim.choice && tm_verb_find_param(self->aim.choice->pattern.verb, TM_PARAM_ROTATION);
}

static gboolean offers_tile(TmMovePicker *self)
{
    for (guint i = 0; i < self->choices->len; i++) {
        const TmDecisionChoice *choice = self->choices->pdata[i];
        if (!choice->aside && choice->player != TM_NO_PLAYER)
            return TRUE;
    }
    return FALSE;
}

static char *describe_keys(TmMovePicker *self)
{
    guint left = tm_game_pile_size(self->game);
    if (self->asking)
        return g_strdup(_("Click the board, or use Ctrl with the arrow keys, and Enter."));
    if (is_placing(self))
        return g_strdup(_("Click a marked cell. Right click or T turns the tile."));
    if (self->aim.choice && self->aim.choice->source && self->aim.choice->target)
        return g_strdup(
            _("Drag the piece or click. Or press full stop for the next place, and Enter to take it."));
    if (self->aim.choice)
        return g_strdup(_("Click the board. Or press full stop for the next place, and Enter to take it."));
    if (!tm_game_awaits_tile(self->game))
        return g_strdup("");
    if (left == 0)
        return g_strdup(offers_tile(self)
                            ? _("The pile is empty: this is the last chance to play a tile that is held.")
                            : _("The pile is empty."));
    return g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%u tile is left.", "%u tiles are left.", left),
                           left);
}

static void show_prompt(TmMovePicker *self)
{
    const TmDecisionChoice *mode = self->aim.choice;
    TmPlayer mover = tm_move_picker_get_mover(self, mode);
    g_autofree char *prompt =
        mode ? tm_prompt_for_action(self->game, &self->cast, &mode->pattern, mover,
                                    tm_aim_wants_source(&self->aim) ? TM_PROMPT_SOURCE : TM_PROMPT_TARGET)
             : tm_prompt_for_step(self->game, &self->cast);
    tm_label_show(self->prompt, prompt);
    tm_image_set_figure(self->decider, "follower", self->cast.colors[mover], TM_FIGURE_SOLID);
    gtk_widget_set_visible(GTK_WIDGET(self->decider), !self->asking && !tm_game_is_over(self->game));
    gtk_widget_set_visible(self->rotate_button, is_placing(self));
    if (is_placing(self))
        tm_image_set_tile(self->hand, tm_game_tile_in_hand(self->game),
                          (TmRotation)tm_aim_action(&self->aim).value);
}

static void tell_board(TmMovePicker *self, const char *detail, const TmEvent *breach)
{
    if (!self->game)
        return;
    g_autoptr(TmExplanation) refusal = breach ? tm_explain_breach(self->trial, &self->cast, breach) : NULL;
    const char *remark = detail && *detail ? detail : gtk_label_get_text(self->prompt);
    const TmCell *cursor = self->by_key ? &self->cursor : NULL;
    tm_board_view_tell_remark(self->board, refusal ? tm_text_plain(refusal->text) : remark,
                              tm_aim_has_place(&self->aim) ? &self->aim.place.spot.cell : cursor);
}

/* One thing at a time: a refusal, or else the choices with the one in sight. */
static char *mark_board(TmMovePicker *self, TmScene *scene, const TmEvent *breach)
{
    if (self->pointed ||
        (tm_aim_has_place(&self->aim) && !tm_figure_equal(self->aim.place, self->refused_place)))
        self->marks_refusal = FALSE;
    if (breach && self->marks_refusal) {
        tm_scene_mark_attempt(scene, self->trial, &self->cast, breach);
        tm_scene_mark_breach(scene, self->trial, &self->cast, breach);
        return NULL;
    }
    if (self->pointed && !tm_choice_has_places(self->pointed))
        return preview_button(self, scene);
    if (self->aim.choice)
        mark_places(self, scene);
    return !self->pointed && tm_aim_has_place(&self->aim) ? preview_aim(self, scene) : NULL;
}

void tm_move_picker_show(TmMovePicker *self)
{
    TmScene *scene = tm_scene_new();
    const TmEvent *breach = tm_verdict_find(&self->verdict, NULL);
    g_autofree char *detail = self->interlude ? g_strdup(self->interlude) : mark_board(self, scene, breach);
    g_autofree char *keys = detail && *detail ? NULL : describe_keys(self);
    gboolean draws = self->asking && !self->aim.choice->pattern.verb->apply;
    if (draws)
        aim_marks(&self->aim, scene);
    tm_label_show(self->detail, keys ? keys : detail);
    tm_widget_set_style(self->detail, "interlude", self->interlude != NULL);
    tm_board_view_set_quiet(self->board,
                            !self->interlude && !draws && (self->aim.choice || scene->marks->len > 0));
    tm_board_view_set_overlay(self->board, scene);
    tm_board_view_set_lit_cell(
        self->board, self->by_key && !breach && !tm_aim_has_place(&self->aim) ? &self->cursor : NULL);
    show_prompt(self);
    tell_board(self, detail, breach);
}
