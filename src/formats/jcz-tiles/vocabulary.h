/* JCloisterZone's words for the parts of a tile. */
#pragma once

#include "tiles/terrain.h"

/* NULL-terminated. Half-edges are in the order of TmHalfEdge. */
extern const char *const tm_jcz_tile_half_edges[];
extern const char *const tm_jcz_tile_inner_fields[];

/* An element that stands for a symbol on the tile as a whole. */
typedef struct {
    const char *element;
    const char *symbol;
    const char *bonus; /* The attribute of that name, or NULL */
} TmJczTileSymbol;

/* Ends at one with no element. */
extern const TmJczTileSymbol tm_jcz_tile_symbols[];

typedef enum {
    TM_JCZ_MARK_FLAG,   /* inn="true" */
    TM_JCZ_MARK_DENIAL, /* castle-base="false" */
    TM_JCZ_MARK_COUNT,  /* pennants="2" */
    TM_JCZ_MARK_NAME,   /* resource="wine" */
} TmJczMarkKind;

/* An attribute that stands for a symbol on a segment. */
typedef struct {
    const TmTerrain *terrain;
    const char *attribute;
    TmJczMarkKind kind;
    const char *symbol;
} TmJczMark;

/* Ends at one with no terrain. */
extern const TmJczMark tm_jcz_marks[];

/* Whether JCloisterZone has a set of this id, or tiles whose ids start so. */
gboolean tm_jcz_id_is_taken(const char *id);
/* The name of its rule that a symbol on these tiles switches on, in pairs; NULL-terminated. */
extern const char *const tm_jcz_symbol_elements[][2];
