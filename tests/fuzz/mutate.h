/* Changes an input by whole pieces, so that it mostly gets past the syntax check. */
#pragma once

#include "split.h"

#include "base/random.h"
#include "formats/xml/complete.h"

typedef struct {
    TmSplitter split;
    /* The editor's completion, for elements and attributes that no seed has. May be NULL. */
    TmCompletion *(*complete)(const char *text, gsize offset);
} TmSyntax;

/* Changes the bytes in place, and gives their new size. */
typedef size_t (*TmScrambler)(guint8 *data, size_t size, size_t max_size);

typedef struct TmMutator TmMutator;

/* `scramble` may be NULL. */
TmMutator *tm_mutator_new(const TmSyntax *syntax, TmScrambler scramble);
void tm_mutator_free(TmMutator *mutator);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TmMutator, tm_mutator_free)

/* Keeps the pieces of a seed, to put into other inputs. */
void tm_mutator_learn(TmMutator *mutator, GBytes *seed);
/* Makes one change. Returns FALSE if the text has no pieces. */
gboolean tm_mutator_mutate(const TmMutator *mutator, GString *text, TmRandom *random);
