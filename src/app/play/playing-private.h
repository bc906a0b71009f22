/* What the parts of playing.h share. */
#pragma once

#include <glib/gi18n-lib.h>

#include "app/actions.h"
#include "app/play/playing.h"
#include "explain/step.h"
#include "scenario/study.h"

struct TmPlaying {
    TmView *view;
    TmScenarioModel *model;
    TmStage *stage;
    TmMovePicker *picker;
    GActionMap *actions;

    gboolean active;     /* Whether the next move is being asked for */
    gboolean busy;       /* The model is being changed from here */
    const TmMove *point; /* The move to play on from; NULL without a timeline */
    guint64 key;         /* Its key, by which it is found after an edit */
    TmAction refused;    /* Its verb is NULL unless a refusal is shown */
    char *text;          /* The caption or label of what is being asked for */
    GtkFileChooserNative *chooser;
};

typedef struct {
    const char *name;
    void (*run)(TmPlaying *self);
} TmPlayCommand;

static inline TmTimeline *tm_playing_timeline(TmPlaying *self)
{
    return tm_scenario_model_get_timeline(self->model);
}

static inline const TmStep *tm_playing_step(TmPlaying *self)
{
    return tm_scenario_model_get_step(self->model);
}

static inline TmCast tm_playing_cast(TmPlaying *self)
{
    return tm_cast_of_scenario(tm_timeline_scenario(tm_playing_timeline(self)));
}

static inline GtkWindow *tm_playing_window(TmPlaying *self)
{
    return GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self->view)));
}

/* playing.c */
void tm_playing_add_commands(TmPlaying *self, const TmPlayCommand *commands, guint count);
/* Shows the step, and plays on from `point`, or for NULL from the step. */
void tm_playing_go_to(TmPlaying *self, const TmStep *step, const TmMove *point);
/* Asks for the places of a mark or a manual step, which will have this text. */
void tm_playing_ask(TmPlaying *self, const TmAction *pattern, gboolean source, gboolean target,
                    const char *text);

/* moves.c */
/* The move to play on from at a step; and the one before `point` where there was something to decide, or
 * NULL. */
const TmMove *tm_play_point_at(TmTimeline *timeline, const TmStep *step);
const TmMove *tm_play_point_before(TmTimeline *timeline, const TmMove *point);
/* Follows the line that has this legal action already, or else writes it down. */
void tm_playing_play(TmPlaying *self, TmAction action, TmPlayer player, const char *caption);

/* authoring.c */
void tm_playing_add_authoring(TmPlaying *self);
void tm_playing_update_authoring(TmPlaying *self);
/* Returns FALSE if the action is no mark. */
gboolean tm_playing_add_mark(TmPlaying *self, const TmAction *action);

/* manual-dialog.c, tally.c and pictures.c */
void tm_playing_ask_manual_step(TmPlaying *self);
void tm_playing_add_tally(TmPlaying *self, GtkMenuButton *button);
void tm_playing_add_pictures(TmPlaying *self);
