/* Reading and checking the rules that a set declares. */
#pragma once

#include "formats/xml/tree.h"
#include "tiles/declarations.h"

/* Adds to `declared` each declaration under the root that can be understood. */
void tm_read_declarations(const TmXmlElement *root, TmDeclarations *declared);
/* The same, without reporting their problems again. */
TmDeclarations *tm_reread_declarations(const TmXmlElement *root);
/* What was read from an element of the same text, or NULL. It is whole unless the element has an error. */
const TmClause *tm_rule_clause(const TmDeclarations *declared, const TmXmlElement *element);

/* The element's `picture`, interned, or NULL. One that cannot be shown is a warning, and is kept. */
const char *tm_read_picture(const TmXmlElement *element);
/* The absolute path of the folder that the document's file is in, or NULL if it has no file. */
char *tm_document_folder(const TmXmlDocument *document);
/* The id of the built-in set that declares rules of that family, or NULL. */
const char *tm_builtin_family_home(const char *family);
