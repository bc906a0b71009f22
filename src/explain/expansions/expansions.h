/* The glossary of each expansion. */
#pragma once

#include "explain/glossary.h"

extern const TmGlossary tm_glossary_base;
extern const TmGlossary tm_glossary_abbey_mayor;
extern const TmGlossary tm_glossary_plague;
extern const TmGlossary tm_glossary_porxada;
extern const TmGlossary tm_glossary_europe;
