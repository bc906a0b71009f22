/* Gives the words of the built-in expansions to the layer below, before the program starts. */
#include "expansions/list.h"
#include "words/glossary.h"

#define DECLARE(name) extern const TmGlossary tm_glossary_##name;
#define ADD(name) tm_glossary_add(&tm_glossary_##name);

TM_EXPANSIONS(DECLARE)

__attribute__((constructor)) static void add_glossaries(void)
{
    TM_EXPANSIONS(ADD)
}
