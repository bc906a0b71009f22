/* The window's one form builder: a page of fields that edit a document. It is described afresh after every
 * change, and fields whose key is as before keep their widgets, and so the focus. */
#pragma once

#include <adwaita.h>

#include "formats/xml/tree.h"
#include "scenario/scenario.h"

typedef struct TmField TmField;

struct TmField {
    const char *title;
    const char *text;    /* Explains it; may be NULL */
    const char *problem; /* What is wrong with it; may be NULL */
    gboolean is_warning;

    /* What an answer does, for the form's owner to call: to a draft of a scenario, or to a tile set, of which
     * it gives the new text. */
    void (*apply)(TmScenario *draft, const TmField *field);
    char *(*edit)(const TmXmlDocument *document, const TmField *field);
    gconstpointer subject; /* These two are for those. The subject must outlive the form */
    guint index;
    int command; /* For an owner that has several ways to answer */

    /* The present answer, and in an answer the new one. A switch is 0 or 1, and a choice is its index. */
    int numbers[TM_MAX_OPTION_NUMBERS];
    const char *words;

    /* An entry answers each key, unless it is `deferred`. Then, or if it `finishes`, it answers Enter and the
     * loss of the focus, with 1 as its number. */
    gboolean deferred, finishes;
    const char *placeholder;
    const char *keywords; /* More words by which a search finds an item; may be NULL */
};

/* One of a row of buttons. It has an action, or else applies its field. */
typedef struct {
    const char *name;
    const char *icon_name; /* NULL to show the title */
    const char *action;
    gboolean disabled;
    TmField field;
} TmFormButton;

#define TM_TYPE_FORM (tm_form_get_type())
G_DECLARE_FINAL_TYPE(TmForm, tm_form, TM, FORM, AdwBin)

typedef void (*TmFormFiller)(TmForm *form, gpointer data);
typedef void (*TmFormAnswer)(gpointer data, const TmField *field);

/* `data` must outlive it. */
void tm_form_attach(TmForm *self, TmFormFiller fill, TmFormAnswer answer, gpointer data);
/* One that is not can still be scrolled. */
void tm_form_set_editable(TmForm *self, gboolean editable);
/* Fills it again, now or when it is next shown. */
void tm_form_update(TmForm *self);
/* For a filler with a long list: FALSE once this frame has enough new fields. It is called again in the next.
 */
gboolean tm_form_has_time(TmForm *self);

/* For the filler. A key is unique within its group, and names the field's widget. */
void tm_form_group(TmForm *self, const char *key, const char *title, TmColor color);
/* A long group of switches, which is one stop for Tab. The arrow keys move within it. */
void tm_form_list(TmForm *self, const char *key, const char *title);
void tm_form_entry(TmForm *self, const char *key, TmField field);
void tm_form_prose(TmForm *self, const char *key, TmField field);
void tm_form_switch(TmForm *self, const char *key, TmField field);
void tm_form_check(TmForm *self, const char *key, TmField field);
void tm_form_numbers(TmForm *self, const char *key, TmField field, guint count, int min, int max);
void tm_form_choice(TmForm *self, const char *key, TmField field, const char *const *choices);
/* In the heading of the group. */
void tm_form_button(TmForm *self, TmFormButton button);
/* A control of the owner's making, which it then shows the value in, and which gives its answer in words. */
GtkWidget *tm_form_control(TmForm *self, const char *key, TmField field, GtkWidget *(*make)(void),
                           gboolean stacked);
void tm_form_control_answer(gpointer control, const char *words);

/* Sentences. A line holds the words and blanks that follow it, and shows the field's problem. */
void tm_form_line(TmForm *self, const char *key, TmField field, guint depth);
void tm_form_words(TmForm *self, const char *words);

typedef enum {
    TM_BLANK_FILLED,
    TM_BLANK_EMPTY,  /* Its words say what that means */
    TM_BLANK_BUTTON, /* It stands for no value */
} TmBlankLook;

/* A button that shows the field's words, and opens a small form that `fill` describes. Outside a line it is a
 * field of its own. */
void tm_form_blank(TmForm *self, const char *key, TmField field, TmBlankLook look, TmFormFiller fill);
/* Gives any other menu button such a small form. */
void tm_form_pop_up_from(GtkMenuButton *button, TmFormFiller fill, TmFormAnswer answer, gpointer data);
/* Opens the blank with that key, once it has been laid out. */
void tm_form_open_blank(TmForm *self, const char *line, const char *key);

/* Gives the keyboard to the line's last blank. */
void tm_form_focus_line(TmForm *self, const char *line);

/* For the small form. The blank's field has lost its strings. */
const TmField *tm_form_get_blank(TmForm *self);
/* An entry that narrows the items after it to those whose key, title, text or keywords match. Enter
 * clicks the first. It is emptied when the popover opens, and when `topic`, which may be NULL, changes. */
void tm_form_search(TmForm *self, const char *key, const char *topic);
/* Starts a group for the items that follow, if any of them is shown. NULL, or the same title again, does not.
 */
void tm_form_heading(TmForm *self, const char *title);
/* A row to click, ticked if its number is 1, which answers with its words and closes the popover. */
void tm_form_item(TmForm *self, const char *key, TmField field, gboolean keeps_open);
/* A small button in a line, which answers likewise and leaves it open. */
void tm_form_chip(TmForm *self, const char *key, TmField field, const char *label);
/* An entry that does the same with what is typed, on Enter. */
void tm_form_prompt(TmForm *self, const char *key, TmField field);
