/* The files of the manual that are written from the grammars' tables. */
#pragma once

#include "tiles/grammar.h"

/* `more` is a second table whose elements stand in the first's, or NULL. */
char *write_schema(const TmRuleElement *grammar, const TmRuleElement *more);
char *write_language_reference(void);
char *write_file_reference(void);
