/* One fuzz target for each of our parsers. Both libFuzzer and the ordinary tests run them. */
#pragma once

#include "mutate.h"

#include "base/random.h"

typedef struct {
    const char *name;
    /* It writes only in `scratch`, an empty folder, and leaves that empty. */
    void (*read)(GBytes *input, const char *scratch, TmRandom *random);
    TmSyntax syntax;
} TmFuzzTarget;

/* Ends at one with no name. */
extern const TmFuzzTarget tm_fuzz_targets[];

/* Ends the process if anything is amiss. The same input takes the same course. */
void tm_fuzz_run(const TmFuzzTarget *target, GBytes *input, const char *scratch);
