/* For the editor's commands: the <tile> elements that make up one tile. */
#pragma once

#include "formats/tileset/edit.h"

typedef struct {
    const TmXmlElement *element;
    guint index; /* Among the set's tiles */
    TmCell at;
} TmPartElement;

/* All the parts of the tile that this element belongs to, in the order written. Returns how many. */
guint tm_edit_list_parts(const TmXmlElement *tile, TmPartElement parts[TM_MAX_PARTS]);
/* Takes the text, and gives it with the part across that side of `tile` made to fit that edge. */
char *tm_edit_match_part(char *text, guint tile, TmSide side, const TmTerrain *edge);
