#include "app/document/draft.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gio.h>
#include <glib/gstdio.h>
#include <string.h>
#ifdef G_OS_WIN32
#include <io.h>
#include <sys/locking.h>
#else
#include <sys/file.h>
#endif

/* The file is a key file, a NUL and the text. Saving replaces it, so the lock is on a second file. */
#define GROUP "Draft"
#define SUFFIX ".draft"

struct TmWorkDraft {
    char *file;
    char *lock_file;
    int lock; /* A descriptor, or -1 */
    TmDraftContents contents;
};

static char *drafts_folder(void)
{
    return g_build_filename(g_get_user_state_dir(), "tilemoot", "drafts", NULL);
}

static TmWorkDraft *draft_named(const char *name)
{
    g_autofree char *folder = drafts_folder();
    TmWorkDraft *draft = g_new0(TmWorkDraft, 1);
    draft->file = g_build_filename(folder, name, NULL);
    draft->lock_file = g_strconcat(draft->file, ".lock", NULL);
    draft->lock = -1;
    return draft;
}

TmWorkDraft *tm_draft_new(void)
{
    g_autofree char *id = g_uuid_string_random();
    g_autofree char *name = g_strconcat(id, SUFFIX, NULL);
    return draft_named(name);
}

static void unlock(TmWorkDraft *draft)
{
    if (draft->lock >= 0)
        g_close(draft->lock, NULL);
    draft->lock = -1;
}

/* The system lets go of the lock when the process ends, however it ends. */
static gboolean lock(TmWorkDraft *draft)
{
    if (draft->lock >= 0)
        return TRUE;
#ifdef G_OS_WIN32
    draft->lock = g_open(draft->lock_file, O_RDWR | O_CREAT | O_NOINHERIT, 0600);
    gboolean taken = draft->lock >= 0 && _locking(draft->lock, _LK_NBLCK, 1) != 0;
#else
    draft->lock = g_open(draft->lock_file, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    gboolean taken = draft->lock >= 0 && flock(draft->lock, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
#endif
    if (taken)
        unlock(draft);
    return draft->lock >= 0;
}

void tm_draft_free(TmWorkDraft *draft)
{
    unlock(draft);
    g_free(draft->file);
    g_free(draft->lock_file);
    g_free(draft->contents.name);
    g_free(draft->contents.path);
    g_free(draft->contents.checksum);
    g_free(draft->contents.text);
    g_free(draft);
}

static char *format_header(const TmDraftContents *contents)
{
    g_autoptr(GKeyFile) header = g_key_file_new();
    g_autofree char *uri = contents->path ? g_filename_to_uri(contents->path, NULL, NULL) : NULL;
    g_key_file_set_integer(header, GROUP, "Kind", (int)contents->kind);
    g_key_file_set_string(header, GROUP, "Name", contents->name);
    g_key_file_set_string(header, GROUP, "Checksum", contents->checksum);
    if (uri)
        g_key_file_set_string(header, GROUP, "File", uri);
    return g_key_file_to_data(header, NULL, NULL);
}

gboolean tm_draft_write(TmWorkDraft *draft, const TmDraftContents *contents, GError **error)
{
    g_autofree char *folder = drafts_folder();
    if (g_mkdir_with_parents(folder, 0700) != 0 || !lock(draft)) {
        int cause = errno;
        g_set_error_literal(error, G_IO_ERROR, (int)g_io_error_from_errno(cause), g_strerror(cause));
        return FALSE;
    }
    g_autofree char *header = format_header(contents);
    g_autoptr(GString) data = g_string_new_len(header, (gssize)strlen(header) + 1);
    g_string_append(data, contents->text);
    return tm_file_save(draft->file, data->str, data->len, error);
}

void tm_draft_delete(TmWorkDraft *draft)
{
    if (draft->lock < 0)
        return;
    g_remove(draft->file);
    unlock(draft);
    g_remove(draft->lock_file);
}

static gboolean read_contents(TmWorkDraft *draft)
{
    g_autofree char *data = NULL;
    gsize length = 0;
    if (!g_file_get_contents(draft->file, &data, &length, NULL))
        return FALSE;
    gsize header_length = strlen(data);
    g_autoptr(GKeyFile) header = g_key_file_new();
    if (header_length == length ||
        !g_key_file_load_from_data(header, data, header_length, G_KEY_FILE_NONE, NULL))
        return FALSE;

    g_autofree char *uri = g_key_file_get_string(header, GROUP, "File", NULL);
    draft->contents = (TmDraftContents){
        .kind = (TmFileKind)g_key_file_get_integer(header, GROUP, "Kind", NULL),
        .name = g_key_file_get_string(header, GROUP, "Name", NULL),
        .path = uri ? g_filename_from_uri(uri, NULL, NULL) : NULL,
        .checksum = g_key_file_get_string(header, GROUP, "Checksum", NULL),
        .text = g_utf8_make_valid(data + header_length + 1, -1),
    };
    return draft->contents.name != NULL;
}

GPtrArray *tm_draft_claim_abandoned(void)
{
    GPtrArray *drafts = g_ptr_array_new_with_free_func((GDestroyNotify)tm_draft_free);
    g_autofree char *folder = drafts_folder();
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    for (const char *name = NULL; dir && (name = g_dir_read_name(dir));) {
        g_autoptr(TmWorkDraft) draft = draft_named(name);
        if (g_str_has_suffix(name, SUFFIX) && lock(draft) && read_contents(draft))
            g_ptr_array_add(drafts, g_steal_pointer(&draft));
    }
    return drafts;
}

const TmDraftContents *tm_draft_get_contents(const TmWorkDraft *draft)
{
    return &draft->contents;
}
