/* A page of fields that edit the scenario. It is described afresh after every change, and fields whose key is
 * as before keep their widgets, and so the focus. */
#pragma once

#include <adwaita.h>

#include "app/position/workbench.h"

typedef struct TmField TmField;

struct TmField {
    const char *title;
    const char *text; /* Explains it; may be NULL */
    /* Puts the answer into a draft of the scenario. */
    void (*apply)(TmScenario *draft, const TmField *field);
    gconstpointer subject; /* These two are for `apply`. The subject must outlive the form */
    guint index;

    /* The present answer, and for `apply` the new one. A switch is 0 or 1, and a choice is its index. */
    int numbers[TM_MAX_OPTION_NUMBERS];
    const char *words;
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

typedef void (*TmFormFiller)(TmForm *form, TmWorkbench *bench);

/* The workbench must outlive it. */
void tm_form_attach(TmForm *self, TmWorkbench *bench, TmFormFiller fill);

/* For the filler. A key is unique within its group, and names the field's widget. */
void tm_form_group(TmForm *self, const char *key, const char *title, TmColor color);
void tm_form_entry(TmForm *self, const char *key, TmField field);
void tm_form_switch(TmForm *self, const char *key, TmField field);
void tm_form_check(TmForm *self, const char *key, TmField field);
void tm_form_numbers(TmForm *self, const char *key, TmField field, guint count, int min, int max);
void tm_form_choice(TmForm *self, const char *key, TmField field, const char *const *choices);
/* In the heading of the group. */
void tm_form_button(TmForm *self, TmFormButton button);
