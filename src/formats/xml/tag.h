/* An element that is to be written, with where it came from. */
#pragma once

#include <glib.h>

typedef struct {
    const char *name; /* Static */
    char *value;
} TmTagAttribute;

typedef struct {
    const char *name;  /* Static */
    guint32 offset;    /* Of the element that it was read from, or 0 */
    gboolean is_whole; /* Its children have no offsets, so any change replaces all of it */
    char *text;        /* May be NULL */
    TmTagAttribute *attributes;
    guint n_attributes;
    GPtrArray *children; /* Of TmTag; NULL while there are none */
} TmTag;

/* It becomes the last child of `parent`, unless that is NULL. */
TmTag *tm_tag_new(TmTag *parent, const char *name, guint32 offset);
void tm_tag_free(TmTag *tag);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TmTag, tm_tag_free)

/* These add an attribute, unless the value is NULL. The second takes it over. */
void tm_tag_set(TmTag *tag, const char *name, const char *value);
void tm_tag_take(TmTag *tag, const char *name, char *value);
const char *tm_tag_get(const TmTag *tag, const char *name);

static inline guint tm_tag_n_children(const TmTag *tag)
{
    return tag->children ? tag->children->len : 0;
}

/* Whether they would be written alike. */
gboolean tm_tag_equal(const TmTag *a, const TmTag *b);

char *tm_tag_write_document(const TmTag *tag);
char *tm_tag_write_fragment(const TmTag *tag);

/* Appends text as an attribute's value between such quotes, or as character data if `quote` is 0. Characters
 * that XML cannot hold are left out. */
void tm_xml_append_escaped(GString *out, const char *text, char quote);
