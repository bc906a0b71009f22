/* What the two files of the form builder share. */
#pragma once

#include "app/widgets/form.h"

/* A group, a field, a line or a piece of one, or a button. */
typedef struct {
    TmForm *form;
    guint pass; /* The last that wanted it */
    GtkWidget *widget;
    GtkLabel *title, *text, *problem;
    GtkWidget *controls[TM_MAX_OPTION_NUMBERS];
    TmField field;
    char *value;       /* The words that an item answers with */
    TmFormFiller fill; /* Of a blank's popover */
    TmForm *inner;     /* That, once it has been opened */
} TmFormPart;

struct _TmForm {
    AdwBin parent_instance;

    TmFormFiller fill;
    TmFormAnswer answer;
    gpointer data;
    TmField blank; /* The one whose popover this is */
    GtkBox *page;
    GtkSizeGroup *entry_titles;
    GHashTable *parts; /* From a path to a TmFormPart */
    guint pass;
    gboolean filling;
    char *sought, *topic; /* The words in the search, and what they were typed for */

    /* While filling */
    const char *group_path;
    GtkWidget *heading, *card, *line;
    GtkWidget *last_group, *last_row, *last_button, *last_word;
    const char *line_key;
    guint n_words;
    gboolean is_searched;
    TmFormPart *first_found;
    const char *next_heading, *last_heading; /* Interned. The next waits for an item */
    gboolean is_late;                        /* This frame has no time for more parts */
    gboolean is_waiting;                     /* To be filled again in the next frame */
};

/* Even while it is hidden. */
void tm_form_fill(TmForm *self);
/* Says so if a search has found nothing. */
void tm_form_end_search(TmForm *self);
/* A new one has no widget yet. */
TmFormPart *tm_form_find_part(TmForm *self, const char *key, const char *shape);
/* Puts the widget after `last`, which it becomes. */
void tm_form_place(GtkWidget *box, GtkWidget *widget, GtkWidget **last);
/* Lays out a field whose controls have been made. `signal`, which may be NULL, is theirs for a change. */
void tm_form_build_row(TmFormPart *part, const char *key, const char *signal, gboolean stacked);
void tm_form_show_row(TmForm *self, TmFormPart *part, TmField field);
void tm_form_show_problem(TmFormPart *part, const TmField *field);
void tm_form_keep_field(TmFormPart *part, TmField field);
void tm_form_give_answer(TmForm *self, const TmField *field);
