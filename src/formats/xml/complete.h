/* What can be typed at a place in XML text, which need not be well-formed. */
#pragma once

#include <glib.h>

typedef enum {
    TM_COMPLETE_ELEMENT,     /* After “<” */
    TM_COMPLETE_CLOSING_TAG, /* After “</” */
    TM_COMPLETE_ATTRIBUTE,
    TM_COMPLETE_VALUE, /* One word of a value */
} TmCompletionKind;

typedef struct {
    TmCompletionKind kind;
    gsize start;     /* Where the word being typed starts */
    char *element;   /* The tag that the place is in, in lower case; NULL while its name is being typed */
    char *attribute; /* For a value; else NULL */
    GStrv words;     /* Those that start with what has been typed; never empty */
} TmCompletion;

/* The words of a format. Each function may give NULL. */
typedef struct {
    GStrv (*children)(const char *parent, gconstpointer data); /* `parent` is NULL at the top */
    GStrv (*attributes)(const char *element, gconstpointer data);
    /* `before` is the text up to the place. */
    GStrv (*values)(const char *element, const char *attribute, const char *before, gconstpointer data);
} TmXmlGrammar;

/* Gives NULL if there is nothing to offer. */
TmCompletion *tm_xml_complete(const char *text, gsize offset, const TmXmlGrammar *grammar,
                              gconstpointer data);
void tm_completion_free(TmCompletion *completion);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TmCompletion, tm_completion_free)
