/* What select.c and places.c share. Their arrays are of TmThing. */
#pragma once

#include "language/rules.h"

static inline GArray *new_things(void)
{
    return g_array_sized_new(FALSE, FALSE, sizeof(TmThing), 16);
}

static inline void add(GArray *things, TmThing thing)
{
    g_array_append_val(things, thing);
}

static inline void add_tile(const TmGame *game, TmSiteId site, GArray *things)
{
    if (tm_site_has_tile(game, site))
        add(things, tm_thing(TM_THING_TILE, site, 0));
}

#define FOREACH_THING(thing, things)                             \
    for (const TmThing *thing = (const TmThing *)(things)->data; \
         (thing) && (thing) < (const TmThing *)(things)->data + (things)->len; (thing)++)

/* Those of the kind `what` that the things are, lie on or hold. */
GArray *tm_things_convert(const TmGame *game, const GArray *things, TmThingKind what);
/* Adds what the clause's `from` gives, which need not yet be of the kind wanted. */
void tm_place_add_things(const TmSubject *subject, const TmClause *clause, TmThingKind what, GArray *things);
