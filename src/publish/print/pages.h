/* Pages that are laid out and ready to paint, for a preview or a PDF. All lengths are in millimetres. */
#pragma once

#include "art/tile/point.h"
#include "tiles/tileset.h"

#include <cairo.h>
#include <gio/gio.h>

#define TM_MM_PER_INCH 25.4
#define TM_POINTS_PER_MM (72 / TM_MM_PER_INCH)

typedef enum {
    TM_PAPER_A4,
    TM_PAPER_LETTER,
} TmPaper;

/* NULL-terminated, in the order of the enum. */
extern const char *const tm_paper_names[];

TmPoint tm_paper_size(TmPaper paper);

/* Each kind of pages is a struct that starts with this. Use one from a single thread at a time. */
typedef struct TmPages TmPages;
struct TmPages {
    TmTileSet *set; /* A reference. Only pages that are just looked at may have none */
    TmPoint size;
    guint count;
    /* Paints one, counted from 0, with its top left corner at 0,0. The paper itself is not painted. */
    void (*paint)(TmPages *pages, cairo_t *cr, guint page);
    void (*clear)(TmPages *pages); /* May be NULL */
};

void tm_pages_free(TmPages *pages);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TmPages, tm_pages_free)

/* The set's name and the page's number, as a line between `left` and its mirror image. */
void tm_pages_paint_label(const TmPages *pages, cairo_t *cr, guint page, TmPoint left);

/* Saves a vector PDF in one step. `cancellable` may be NULL. */
gboolean tm_pages_save_pdf(TmPages *pages, const char *path, GCancellable *cancellable, GError **error);
