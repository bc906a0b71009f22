#include "app/shell/preload.h"

#include "app/model/scenario-model.h"
#include "app/widgets/job.h"
#include "art/tile/tile-art.h"
#include "base/parallel.h"
#include "formats/picture/artwork.h"
#include "formats/reach.h"
#include "formats/references.h"
#include "formats/scenario/read.h"

#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

/* Pictures of fewer bytes in all are decoded in a few hundredths of a second. */
#define QUICK_BYTES (1 << 20)
/* A longer scenario may have hundreds of types of tile, each of which takes a millisecond to lay out. */
#define QUICK_SCENARIO_BYTES 16384
#define DEEPEST 2 /* A course names lessons, and those name sets */

typedef struct {
    TmDocument *document;
    TmDocumentOpener open;
    GPtrArray *pictures; /* A folder and a path for each */
    GHashTable *seen;    /* The files that were looked through */
    goffset bytes;
    char *file;     /* The document's, or NULL */
    char *scenario; /* The text of a long one, or NULL */
    TmTimeline *played;
    GPtrArray *tiles;
    TmJob *job;
} Preload;

static void free_preload(gpointer data)
{
    g_autofree Preload *preload = data;
    g_object_unref(preload->document);
    g_ptr_array_unref(preload->pictures);
    g_hash_table_unref(preload->seen);
    g_free(preload->scenario);
    g_clear_pointer(&preload->played, tm_timeline_free);
    g_free(preload->file);
}

static void list_pictures(Preload *preload, const char *text, const char *file, guint depth)
{
    g_autofree char *folder = tm_reach_path(".", file);
    g_auto(GStrv) pictures = tm_references_list(text, TM_REFERENCE_PICTURE);
    for (GStrv path = pictures; *path; path++) {
        g_autofree char *picture = tm_follow_inside(folder, *path);
        GStatBuf status;
        if (!picture || g_stat(picture, &status) != 0 || !g_hash_table_add(preload->seen, g_strdup(picture)))
            continue;
        preload->bytes += status.st_size;
        g_ptr_array_add(preload->pictures, g_strdupv((char *[]){folder, *path, NULL}));
    }
    g_auto(GStrv) documents = depth < DEEPEST ? tm_references_list(text, TM_REFERENCE_DOCUMENT) : NULL;
    for (GStrv written = documents; written && *written; written++) {
        char *path = tm_reach_check_local(*written, NULL) ? tm_reach_path(*written, file) : NULL;
        g_autofree char *named =
            path && g_hash_table_add(preload->seen, path) ? tm_file_read_text(path, NULL) : NULL;
        if (named)
            list_pictures(preload, named, path, depth + 1);
    }
}

static gboolean decode_one(guint64 index, guint thread, gpointer data)
{
    const Preload *preload = data;
    GStrv picture = preload->pictures->pdata[index];
    tm_artwork_preload(picture[0], picture[1]);
    return tm_job_report(preload->job, (double)index / preload->pictures->len, NULL);
}

static gboolean lay_out_one(guint64 index, guint thread, gpointer data)
{
    const Preload *preload = data;
    tm_tile_art_unref(tm_tile_art_get(preload->tiles->pdata[index], 0));
    return tm_job_report(preload->job, (double)index / preload->tiles->len, NULL);
}

static void decode_all(TmJob *job, gpointer data)
{
    Preload *preload = data;
    preload->job = job;
    tm_parallel_for(preload->pictures->len, 0, decode_one, preload);
    if (!preload->scenario || !tm_job_report(job, 0, NULL))
        return;
    g_autoptr(TmScenario) scenario = tm_scenario_read_text(preload->scenario, preload->file, NULL, NULL);
    preload->played = scenario ? tm_timeline_new(scenario) : NULL;
    g_autoptr(GPtrArray) tiles = preload->tiles = g_ptr_array_new();
    for (guint i = 0; scenario && i < scenario->uses->len; i++)
        if (g_array_index(scenario->uses, TmUse, i).set)
            g_ptr_array_extend(tiles, g_array_index(scenario->uses, TmUse, i).set->tiles, NULL, NULL);
    tm_parallel_for(MIN(tiles->len, TM_TILE_ART_CACHE_SIZE), 0, lay_out_one, preload);
}

static void open_now(gpointer window, gpointer data)
{
    Preload *preload = data;
    if (preload->played)
        tm_scenario_model_prepare(preload->document, g_steal_pointer(&preload->played));
    preload->open(window, preload->document);
}

void tm_preload(TmWindow *window, TmDocument *document, TmDocumentOpener open)
{
    static const TmJobKind kind = {decode_all, open_now, free_preload, NULL};
    Preload *preload = g_new(Preload, 1);
    *preload =
        (Preload){g_object_ref(document), open, g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev),
                  .seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    const char *text = tm_document_get_text(document);
    preload->file = g_strdup(tm_document_get_path(document));
    if (preload->file)
        list_pictures(preload, text, preload->file, 0);
    if (tm_document_get_kind(document) == TM_FILE_SCENARIO && strlen(text) > QUICK_SCENARIO_BYTES)
        preload->scenario = g_strdup(text);
    if (preload->bytes > QUICK_BYTES || preload->scenario) {
        tm_job_start_modal(&kind, preload, window, _("Loading the Pictures…"));
        return;
    }
    open_now(window, preload);
    free_preload(preload);
}
