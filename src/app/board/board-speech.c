/* What the board widget tells a screen reader. A reader speaks the focused widget's name and description
 * whenever they change, which is all that GTK 4.8 offers. */
#include "app/board/board-view-private.h"

#include <glib/gi18n-lib.h>

#include "words/cell-words.h"

TmCell tm_board_view_get_focused_cell(TmBoardView *self)
{
    TmCell cell = {0, 0};
    if (self->is_lit)
        return self->lit_cell;
    if (self->speech.has_aim)
        return self->speech.aim;
    if (self->scene && !tm_scene_find_subject(self->scene, &cell) && self->scene->tiles->len > 0)
        cell = g_array_index(self->scene->tiles, TmLaidTile, self->scene->tiles->len - 1).cell;
    return cell;
}

static void append_sentence(GString *words, const char *sentence)
{
    if (!sentence || !*sentence)
        return;
    if (words->len > 0)
        g_string_append(words, strchr(".?!", words->str[words->len - 1]) ? " " : ". ");
    g_string_append(words, sentence);
}

/* What has just changed comes first. */
static void speak(gpointer data)
{
    TmBoardView *self = data;
    TmBoardSpeech *speech = &self->speech;
    g_autofree char *cell = self->scene
                                ? tm_scene_describe_cell(self->scene, speech->has_cast ? &speech->cast : NULL,
                                                         tm_board_view_get_focused_cell(self))
                                : NULL;
    gboolean exploring = self->is_lit || speech->remark;
    g_autoptr(GString) name = g_string_new(_("Board"));
    append_sentence(name, speech->remark);
    append_sentence(name, exploring ? cell : speech->step);
    append_sentence(name, exploring ? speech->step : cell);
    speech->source = 0;
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, name->str,
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   speech->details ? speech->details : "", -1);
}

/* One step changes the scene, the marks and the words, and is spoken once. */
void tm_board_view_queue_speech(TmBoardView *self)
{
    if (!self->speech.source)
        self->speech.source = g_idle_add_once(speak, self);
}

static void replace(TmBoardView *self, char **kept, const char *text)
{
    g_free(*kept);
    *kept = g_strdup(text);
    tm_board_view_queue_speech(self);
}

void tm_board_view_tell_step(TmBoardView *self, const char *step, const char *details)
{
    replace(self, &self->speech.step, step);
    replace(self, &self->speech.details, details);
}

void tm_board_view_tell_remark(TmBoardView *self, const char *remark, const TmCell *aim)
{
    self->speech.has_aim = aim != NULL;
    if (aim)
        self->speech.aim = *aim;
    replace(self, &self->speech.remark, remark);
}

void tm_board_view_set_cast(TmBoardView *self, const TmCast *cast)
{
    self->speech.cast = *cast;
    self->speech.has_cast = TRUE;
    for (TmPlayer player = 0; player < TM_MAX_PLAYERS; player++)
        self->speech.cast.names[player] = g_intern_string(cast->names[player]);
}

void tm_board_view_clear_speech(TmBoardView *self)
{
    g_clear_handle_id(&self->speech.source, g_source_remove);
    g_clear_pointer(&self->speech.step, g_free);
    g_clear_pointer(&self->speech.details, g_free);
    g_clear_pointer(&self->speech.remark, g_free);
}
