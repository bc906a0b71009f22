/* Changes to a document's text that leave the rest of it alone: comments, quotes, indentation and line ends.
 * An edit gathers changes, all in terms of the tree as it was parsed. One that falls inside something that
 * another removes or replaces is dropped. */
#pragma once

#include "formats/xml/layout.h"
#include "formats/xml/tag.h"

typedef struct TmXmlEdit TmXmlEdit;

/* The document must outlive the edit. */
TmXmlEdit *tm_xml_edit_new(const TmXmlDocument *document);
void tm_xml_edit_free(TmXmlEdit *edit);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TmXmlEdit, tm_xml_edit_free)

/* Sets an attribute, or removes it if `value` is NULL. A new one goes last. */
void tm_xml_edit_set(TmXmlEdit *edit, const TmXmlElement *element, const char *name, const char *value);
/* Renames an element, or its attribute if `attribute` is not NULL. */
void tm_xml_edit_rename(TmXmlEdit *edit, const TmXmlElement *element, const char *attribute,
                        const char *name);
/* Replaces all that is between the element's tags with character data. */
void tm_xml_edit_set_text(TmXmlEdit *edit, const TmXmlElement *element, const char *text);

/* `xml` is a fragment that starts in column 0 and indents by two spaces, as the writer makes it. It takes on
 * the document's indentation and line ends. It goes before the child `before` and the comments above that, or
 * last if `before` is NULL. */
void tm_xml_edit_insert(TmXmlEdit *edit, const TmXmlElement *parent, const TmXmlElement *before,
                        const char *xml);
void tm_xml_edit_replace(TmXmlEdit *edit, const TmXmlElement *element, const char *xml);
/* Removes the element, and its lines if it is alone on them. Comments around it stay. */
void tm_xml_edit_remove(TmXmlEdit *edit, const TmXmlElement *element);
/* Moves the element, with the comments directly above and beside it, before a sibling, or last for NULL. */
void tm_xml_edit_move(TmXmlEdit *edit, const TmXmlElement *element, const TmXmlElement *before);
/* Makes those of the changes above that turn `before`, which is what the element means, into `after`. */
void tm_xml_edit_patch(TmXmlEdit *edit, const TmXmlElement *element, const TmTag *before, const TmTag *after);

/* The text with all the changes made. */
char *tm_xml_edit_apply(TmXmlEdit *edit);
/* The same, or NULL if that is the text as it was. */
char *tm_xml_edit_apply_if_changed(TmXmlEdit *edit);
/* The changes as one splice, whose `text` the caller frees. */
TmSplice tm_xml_edit_to_splice(TmXmlEdit *edit);
