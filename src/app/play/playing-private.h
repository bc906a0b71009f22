/* What the parts of playing.h share. */
#pragma once

#include <glib/gi18n-lib.h>

#include "app/actions.h"
#include "app/play/note-editor.h"
#include "app/play/playing.h"
#include "explain/step.h"
#include "scenario/study.h"

typedef struct {
    gboolean active;
    TmMarkEnd ends[2]; /* As they were when it was grabbed; the same twice for a new arrow */
    guint held;        /* The end that follows the pointer */
    TmColor color;
} TmArrowDrag;

struct TmPlaying {
    TmView *view;
    TmWorkspace *workspace;
    TmScenarioModel *model;
    TmStage *stage;
    TmMovePicker *picker;
    GActionMap *actions;

    TmAction refused; /* Its verb is NULL unless a refusal is shown */
    char *text;       /* The caption or label of what is being asked for */
    TmBoardView *board;
    TmNoteEditor *note_editor;
    TmArrowDrag drag;
};

typedef struct {
    const char *name;
    void (*run)(TmPlaying *self);
} TmPlayCommand;

/* playing.c */
void tm_playing_add_commands(TmPlaying *self, const TmPlayCommand *commands, guint count);
/* Asks for the places of a mark or a manual step, which will have this text. */
void tm_playing_ask(TmPlaying *self, const TmAction *pattern, gboolean source, gboolean target,
                    const char *text);

/* authoring.c */
void tm_playing_add_authoring(TmPlaying *self);
void tm_playing_update_authoring(TmPlaying *self);
/* Returns FALSE if the action is no mark. */
gboolean tm_playing_add_mark(TmPlaying *self, const TmPick *pick);

/* manual-dialog.c, tally.c and pictures.c */
void tm_playing_ask_manual_step(TmPlaying *self);
void tm_playing_add_tally(TmPlaying *self, GtkMenuButton *button);
