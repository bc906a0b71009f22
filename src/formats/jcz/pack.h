/* JCloisterZone's pile, which draws the tiles that it would have drawn. */
#pragma once

#include "formats/jcz/source.h"
#include "formats/jcz/vocabulary.h"
#include "tiles/tileset.h"

typedef struct {
    const char *id; /* JCloisterZone's */
    const TmTile *tile;
    guint count;
    guint group; /* Groups are drawn from in order */
} TmJczStack;

typedef struct TmJczPack TmJczPack;

TmJczPack *tm_jcz_pack_new(void);
TmJczPack *tm_jcz_pack_copy(const TmJczPack *pack);
void tm_jcz_pack_free(TmJczPack *pack);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TmJczPack, tm_jcz_pack_free)

/* Adds `copies` of a built-in set. With none, its tiles are still known by their ids. */
void tm_jcz_pack_add_set(TmJczPack *pack, const TmTileSet *set, const TmJczSet *edition, guint copies);
/* Its tiles are refused when they are placed, but not while they are only listed. */
void tm_jcz_pack_note_unknown_set(TmJczPack *pack);
/* These take a list, or NULL. A restored id means the tile itself again, and not another set's twin of it. */
void tm_jcz_pack_remove(TmJczPack *pack, const char *ids);
void tm_jcz_pack_restore(TmJczPack *pack, const char *ids);
/* Once the start tile is out: with the river drops spare springs and puts its tiles first, and with the
 * dragon holds its tiles back for a volcano. */
void tm_jcz_pack_close_groups(TmJczPack *pack, gboolean river, gboolean dragon);
/* Reads the seed, the listed draws and the early end. */
void tm_jcz_pack_read_order(TmJczPack *pack, TmJczSource *source);
/* Reports a tile's id that is not of a set in use, and gives NULL. */
TmJczStack *tm_jcz_pack_read_tile(TmJczPack *pack, TmJczSource *source, JsonNode *id);
/* NULL for an unknown id. */
TmJczStack *tm_jcz_pack_find(const TmJczPack *pack, const char *id);

/* The interned names of the tiles left, such as "base/D". */
GPtrArray *tm_jcz_pack_names(const TmJczPack *pack);
guint tm_jcz_pack_size(const TmJczPack *pack);

void tm_jcz_pack_reseed(TmJczPack *pack, double random);
/* A number below `bound`, for a die or a token. */
guint tm_jcz_pack_roll(TmJczPack *pack, guint bound);
/* The pile counts as one shorter, but any of its tiles may still be drawn. */
void tm_jcz_pack_hide(TmJczPack *pack);
/* The next tile, or NULL if there is none or the game was set to end here. */
TmJczStack *tm_jcz_pack_peek(const TmJczPack *pack);
/* Counts one draw, and takes a tile off the stack if it has one. */
void tm_jcz_pack_draw(TmJczPack *pack, TmJczStack *stack);
/* A volcano lets the dragon's tiles in only once it is placed: a discarded one does not. */
void tm_jcz_pack_note_placed(TmJczPack *pack, const TmJczStack *stack);
