/* Writes small saved games from a shorthand, in which ` stands for a double quote. */
#pragma once

#include <glib.h>

/* What is left out is that of a base game between Ana and Ben. */
typedef struct {
    const char *sets;     /* "`basic:1`: 1" */
    const char *elements; /* Besides followers and farmers, unless `bare` */
    gboolean bare;
    const char *rules;
    const char *start;
    const char *players;
    const char *extra;      /* More members of the whole, each followed by a comma */
    const char *assertions; /* Separated by line ends */
    /* Separated by semicolons: "BA/C 90 1,0", "0.small.1 City E 1,0", "COMMIT 0.5" or a bare type. Message N
     * is on line N + 1, and the assertions follow, one a line. */
    const char *messages;
} TmScript;

char *tm_script_write(const TmScript *script);
