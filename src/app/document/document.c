#include "app/document/document.h"

#include "app/class.h"
#include "app/document/registry.h"
#include "app/document/stored-text.h"
#include "app/document/watch.h"
#include "app/widgets/live-entry.h"
#include "formats/references.h"

#include <string.h>

#define DRAFT_DELAY_MS 1500 /* From the first edit that is not in the draft, however many follow */

struct _TmDocument {
    GObject parent_instance;

    TmFileKind kind;
    char *name;
    char *path;
    GtkTextBuffer *buffer;
    char *text;         /* The buffer's, or NULL until it is asked for */
    gsize known_offset; /* A place in `text`, in bytes and in characters, to count on from */
    glong known_characters;
    guint spell; /* Of the typing that made the last step to undo, or 0 */
    TmStoredText stored;
    gboolean modified, read_only, conflict;
    gboolean moving; /* Through its history: until that ends, nobody may read the text */
    TmRenaming *renaming, *saved_renaming; /* For a tile set: since it was last saved, and up to then */

    TmWorkDraft *draft;
    char *draft_error;
    TmWatch *watch;
    guint changed_source, draft_source;
};

G_DEFINE_FINAL_TYPE(TmDocument, tm_document, G_TYPE_OBJECT)

enum {
    PROP_NAME = 1,
    PROP_PATH,
    PROP_DRAFT_ERROR,
    PROP_MODIFIED,
    PROP_READ_ONLY,
    PROP_CONFLICT,
    PROP_CAN_UNDO,
    PROP_CAN_REDO,
    N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint changed_signal;

static void notify(TmDocument *self, guint property)
{
    g_object_notify_by_pspec(G_OBJECT(self), properties[property]);
}

static void set_flag(TmDocument *self, gboolean *flag, gboolean value, guint property)
{
    if (*flag == value)
        return;
    *flag = value;
    notify(self, property);
}

static void set_string(TmDocument *self, char **string, const char *value, guint property)
{
    if (g_strcmp0(*string, value) == 0)
        return;
    g_free(*string);
    *string = g_strdup(value);
    notify(self, property);
}

static gboolean write_draft(TmDocument *self)
{
    g_clear_handle_id(&self->draft_source, g_source_remove);
    /* In a conflict the text is no longer a change to the file that is there, whatever that becomes. */
    g_autofree char *checksum =
        self->conflict ? g_strdup("conflict") : tm_stored_text_checksum(&self->stored);
    TmDraftContents contents = {self->kind, self->name, self->path, checksum,
                                (char *)tm_document_get_text(self)};
    g_autoptr(GError) error = NULL;
    gboolean written = tm_draft_write(self->draft, &contents, &error);
    set_string(self, &self->draft_error, written ? NULL : error->message, PROP_DRAFT_ERROR);
    return written;
}

static void on_draft_due(gpointer data)
{
    TmDocument *self = data;
    self->draft_source = 0;
    write_draft(self);
}

static void delete_draft(TmDocument *self)
{
    g_clear_handle_id(&self->draft_source, g_source_remove);
    tm_draft_delete(self->draft);
    set_string(self, &self->draft_error, NULL, PROP_DRAFT_ERROR);
}

void tm_document_discard_draft(TmDocument *self)
{
    tm_document_flush(self);
    delete_draft(self);
    if (self->renaming)
        tm_renaming_revert(self->renaming, self->path);
}

/* The text is now the file's. Returns what was renamed on the way there. */
static TmRenaming *restart_renaming(TmDocument *self)
{
    TmRenaming *earlier = self->renaming;
    self->renaming = self->kind == TM_FILE_TILE_SET ? tm_renaming_new(tm_document_get_text(self)) : NULL;
    return earlier;
}

static void update_modified(TmDocument *self)
{
    gboolean modified = self->conflict || g_strcmp0(tm_document_get_text(self), self->stored.text) != 0;
    if (!modified)
        delete_draft(self);
    else if (!self->draft_source)
        self->draft_source = g_timeout_add_once(DRAFT_DELAY_MS, on_draft_due, self);
    set_flag(self, &self->modified, modified, PROP_MODIFIED);
}

static void emit_changed(TmDocument *self)
{
    update_modified(self);
    g_signal_emit(self, changed_signal, 0);
    if (self->renaming)
        tm_renaming_follow(self->renaming, self->path, tm_document_get_text(self));
    tm_registry_announce(self->path);
}

static gboolean on_changed_due(gpointer data)
{
    tm_document_flush(data);
    return G_SOURCE_REMOVE;
}

void tm_document_flush(TmDocument *self)
{
    if (!self->changed_source || self->moving)
        return;
    g_clear_handle_id(&self->changed_source, g_source_remove);
    emit_changed(self);
}

static void on_buffer_changed(TmDocument *self)
{
    g_clear_pointer(&self->text, g_free);
    self->spell = 0;
    self->known_offset = 0;
    self->known_characters = 0;
    if (!self->changed_source)
        self->changed_source = g_idle_add_full(G_PRIORITY_HIGH_IDLE, on_changed_due, self, NULL);
}

static void on_history_changed(TmDocument *self)
{
    notify(self, PROP_CAN_UNDO);
    notify(self, PROP_CAN_REDO);
}

static void set_path(TmDocument *self, const char *path)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *old_path = g_strdup(self->path);
    g_clear_pointer(&self->watch, tm_watch_free);
    self->watch = tm_watch_new(g_file_peek_path(file), (GSourceOnceFunc)tm_document_check_file, self);
    /* Whoever hears of one change must find both made. */
    g_object_freeze_notify(G_OBJECT(self));
    set_string(self, &self->path, g_file_peek_path(file), PROP_PATH);
    set_string(self, &self->name, name, PROP_NAME);
    g_object_thaw_notify(G_OBJECT(self));
    tm_registry_announce(old_path);
    tm_registry_announce(self->path);
}

TmDocument *tm_document_new(TmFileKind kind, const char *name, const char *text)
{
    TmDocument *self = g_object_new(TM_TYPE_DOCUMENT, NULL);
    self->kind = kind;
    self->name = g_strdup(name);
    self->stored.text = g_strdup(text);
    self->buffer = GTK_TEXT_BUFFER(tm_buffer_new(text));
    restart_renaming(self);
    GConnectFlags swapped = G_CONNECT_SWAPPED;
    g_signal_connect_object(self->buffer, "changed", G_CALLBACK(on_buffer_changed), self, swapped);
    g_signal_connect_object(self->buffer, "notify::can-undo", G_CALLBACK(on_history_changed), self, swapped);
    g_signal_connect_object(self->buffer, "notify::can-redo", G_CALLBACK(on_history_changed), self, swapped);
    return self;
}

TmDocument *tm_document_new_read_only(TmFileKind kind, const char *name, const char *text)
{
    TmDocument *self = tm_document_new(kind, name, text);
    self->read_only = TRUE;
    return self;
}

TmDocument *tm_document_open(const char *path, GError **error)
{
    TmDocument *self = tm_registry_find(path);
    if (self) {
        tm_document_check_file(self);
        return g_object_ref(self);
    }
    g_auto(TmStoredText) stored = {0};
    if (!tm_stored_text_read(&stored, path, error))
        return NULL;
    self = tm_document_new(tm_file_kind(stored.text), NULL, stored.text);
    tm_stored_text_move(&self->stored, &stored);
    set_path(self, path);
    return self;
}

TmDocument *tm_document_restore(TmWorkDraft *draft)
{
    const TmDraftContents *contents = tm_draft_get_contents(draft);
    TmDocument *self = contents->path ? tm_document_open(contents->path, NULL) : NULL;
    if (self && self->modified)
        g_clear_object(&self);
    if (self) {
        g_autofree char *checksum = tm_stored_text_checksum(&self->stored);
        gboolean differs = !g_str_equal(contents->text, tm_document_get_text(self));
        set_flag(self, &self->conflict, differs && g_strcmp0(checksum, contents->checksum) != 0,
                 PROP_CONFLICT);
        tm_document_edit(self, contents->text);
    } else {
        self = tm_document_new(contents->kind, contents->name, contents->text);
        tm_stored_text_clear(&self->stored);
    }
    self->kind = contents->kind;
    update_modified(self);
    if (!self->modified || write_draft(self))
        tm_draft_delete(draft);
    return self;
}

TmFileKind tm_document_get_kind(TmDocument *self)
{
    return self->kind;
}

void tm_document_suggest_name(TmDocument *self, const char *name)
{
    if (!self->path && !tm_document_is_read_only(self))
        set_string(self, &self->name, name, PROP_NAME);
}

const char *tm_document_get_name(TmDocument *self)
{
    return self->name;
}

const char *tm_document_get_path(TmDocument *self)
{
    return self->path;
}

gboolean tm_document_is_modified(TmDocument *self)
{
    tm_document_flush(self);
    return self->modified;
}

gboolean tm_document_is_read_only(TmDocument *self)
{
    return self->read_only;
}

gboolean tm_document_has_conflict(TmDocument *self)
{
    return self->conflict;
}

const char *tm_document_get_draft_error(TmDocument *self)
{
    return self->draft_error;
}

gboolean tm_document_owns_problem(TmDocument *self, const TmProblem *problem)
{
    return !problem->file || g_strcmp0(problem->file, self->path) == 0 ||
           g_str_equal(problem->file, self->name);
}

GtkSourceBuffer *tm_document_get_buffer(TmDocument *self)
{
    return GTK_SOURCE_BUFFER(self->buffer);
}

const char *tm_document_get_text(TmDocument *self)
{
    if (self->text)
        return self->text;
    /* Asking for hidden text too spares a look at the tags of every run. */
    GtkTextIter start;
    GtkTextIter end;
    gtk_text_buffer_get_bounds(self->buffer, &start, &end);
    self->text = gtk_text_buffer_get_text(self->buffer, &start, &end, TRUE);
    return self->text;
}

void tm_document_get_iter(TmDocument *self, GtkTextIter *iter, gsize offset)
{
    if (offset < self->known_offset) {
        self->known_offset = 0;
        self->known_characters = 0;
    }
    const char *from = tm_document_get_text(self) + self->known_offset;
    gsize length = strnlen(from, offset - self->known_offset);
    for (gsize i = 0; i < length; i++)
        self->known_characters += (from[i] & 0xC0) != 0x80; /* Later bytes of a character are 10xxxxxx */
    self->known_offset += length;
    gtk_text_buffer_get_iter_at_offset(self->buffer, iter, (int)self->known_characters);
}

gsize tm_document_get_offset(TmDocument *self, const GtkTextIter *iter)
{
    const char *text = tm_document_get_text(self);
    return (gsize)(g_utf8_offset_to_pointer(text, gtk_text_iter_get_offset(iter)) - text);
}

void tm_document_edit(TmDocument *self, const char *text)
{
    if (self->read_only || g_str_equal(text, tm_document_get_text(self)))
        return;
    if (self->spell && self->spell == tm_typing_spell())
        gtk_text_buffer_undo(self->buffer);
    if (!g_str_equal(text, tm_document_get_text(self))) {
        tm_buffer_replace(self->buffer, self->text, text);
        self->spell = tm_typing_spell();
    }
    tm_document_flush(self);
}

void tm_document_rewrite(TmDocument *self, TmTextRewriter rewrite, gpointer data)
{
    g_autofree char *text = rewrite(tm_document_get_text(self), data);
    if (self->read_only || g_str_equal(text, self->text))
        return;
    self->moving = TRUE;
    tm_buffer_rewrite_history(self->buffer, rewrite, data);
    self->moving = FALSE;
    tm_document_flush(self);
}

gboolean tm_document_rewrite_file(TmDocument *self, TmTextRewriter rewrite, gpointer data, GError **error)
{
    tm_document_check_file(self);
    g_autofree char *text = self->stored.text ? rewrite(self->stored.text, data) : NULL;
    if (text && !tm_stored_text_write(&self->stored, self->path, text, error))
        return FALSE;
    update_modified(self);
    return TRUE;
}

void tm_document_splice(TmDocument *self, const TmSplice *splice)
{
    g_autofree char *text = tm_splice_apply(splice, tm_document_get_text(self));
    tm_document_edit(self, text);
}

gboolean tm_document_can_undo(TmDocument *self)
{
    return gtk_text_buffer_get_can_undo(self->buffer);
}

gboolean tm_document_can_redo(TmDocument *self)
{
    return gtk_text_buffer_get_can_redo(self->buffer);
}

void tm_document_undo(TmDocument *self)
{
    gtk_text_buffer_undo(self->buffer);
    tm_document_flush(self);
}

void tm_document_redo(TmDocument *self)
{
    gtk_text_buffer_redo(self->buffer);
    tm_document_flush(self);
}

static void settle(TmDocument *self)
{
    set_flag(self, &self->conflict, FALSE, PROP_CONFLICT);
    update_modified(self);
}

typedef struct {
    const char *from, *to;
} Move;

/* An earlier text that cannot be moved is better kept as it is than lost. */
static char *move_earlier_text(const char *text, gpointer data)
{
    const Move *move = data;
    char *moved = tm_references_move(text, move->from, move->to, NULL);
    return moved ? moved : g_strdup(text);
}

/* Text and path change together, so that nobody looks for a tile set in the wrong folder. */
static void move_to(TmDocument *self, const char *path)
{
    if (self->renaming)
        tm_renaming_revert(self->renaming, self->path);
    g_autofree char *before = g_strdup(tm_document_get_text(self));
    self->moving = TRUE;
    g_object_freeze_notify(G_OBJECT(self));
    tm_buffer_rewrite_history(self->buffer, move_earlier_text, &(Move){self->path, path});
    if (g_str_equal(before, tm_document_get_text(self)))
        g_clear_handle_id(&self->changed_source, g_source_remove);
    set_path(self, path);
    self->moving = FALSE;
    g_object_thaw_notify(G_OBJECT(self));
    tm_document_flush(self);
}

gboolean tm_document_save(TmDocument *self, const char *path, GError **error)
{
    g_return_val_if_fail(path || self->path, FALSE);
    tm_document_flush(self);
    g_autofree char *file = g_canonicalize_filename(path ? path : self->path, NULL);
    gboolean moves = g_strcmp0(file, self->path) != 0;
    const char *text = tm_document_get_text(self);
    g_autofree char *saved = moves ? tm_references_move(text, self->path, file, error) : g_strdup(text);
    if (!saved || !tm_stored_text_write(&self->stored, file, saved, error))
        return FALSE;
    if (moves)
        move_to(self, file);
    g_clear_pointer(&self->saved_renaming, tm_renaming_free);
    self->saved_renaming = restart_renaming(self);
    set_flag(self, &self->read_only, FALSE, PROP_READ_ONLY);
    settle(self);
    return TRUE;
}

TmRenaming *tm_document_take_renaming(TmDocument *self)
{
    return g_steal_pointer(&self->saved_renaming);
}

static void adopt_stored_text(TmDocument *self)
{
    tm_document_edit(self, self->stored.text);
    g_autoptr(TmRenaming) earlier = restart_renaming(self);
}

gboolean tm_document_reload(TmDocument *self, GError **error)
{
    g_auto(TmStoredText) stored = {0};
    if (!tm_stored_text_read(&stored, self->path, error))
        return FALSE;
    tm_stored_text_move(&self->stored, &stored);
    adopt_stored_text(self);
    settle(self);
    return TRUE;
}

void tm_document_keep_changes(TmDocument *self)
{
    settle(self);
}

void tm_document_check_file(TmDocument *self)
{
    g_auto(TmStoredText) found = {0};
    if (!self->path)
        return;
    gboolean readable = tm_stored_text_read(&found, self->path, NULL);
    if (!found.bytes) {
        /* The text here may be the only copy now. It counts as unsaved until the file is back. */
        set_flag(self, &self->modified, TRUE, PROP_MODIFIED);
        write_draft(self);
        return;
    }
    if (self->stored.bytes && g_bytes_equal(found.bytes, self->stored.bytes)) {
        update_modified(self);
        return;
    }
    const char *text = tm_document_get_text(self);
    gboolean unedited = !self->conflict && g_strcmp0(text, self->stored.text) == 0;
    gboolean follows = readable && (unedited || g_str_equal(text, found.text));
    tm_stored_text_move(&self->stored, &found);
    set_flag(self, &self->conflict, !follows, PROP_CONFLICT);
    if (follows)
        adopt_stored_text(self);
    update_modified(self);
}

static void tm_document_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    TmDocument *self = TM_DOCUMENT(object);
    const char *strings[N_PROPS] = {
        [PROP_NAME] = self->name, [PROP_PATH] = self->path, [PROP_DRAFT_ERROR] = self->draft_error};
    const gboolean flags[N_PROPS] = {
        [PROP_MODIFIED] = self->modified,
        [PROP_READ_ONLY] = self->read_only,
        [PROP_CONFLICT] = self->conflict,
        [PROP_CAN_UNDO] = tm_document_can_undo(self),
        [PROP_CAN_REDO] = tm_document_can_redo(self),
    };
    if (G_VALUE_HOLDS_STRING(value))
        g_value_set_string(value, strings[id]);
    else
        g_value_set_boolean(value, flags[id]);
}

static void tm_document_dispose(GObject *object)
{
    TmDocument *self = TM_DOCUMENT(object);
    if (self->draft_source || self->changed_source)
        write_draft(self);
    g_clear_handle_id(&self->changed_source, g_source_remove);
    g_clear_pointer(&self->watch, tm_watch_free);
    tm_registry_remove(self);
    if (self->modified)
        tm_registry_announce(self->path);
    G_OBJECT_CLASS(tm_document_parent_class)->dispose(object);
}

static void tm_document_finalize(GObject *object)
{
    TmDocument *self = TM_DOCUMENT(object);
    g_object_unref(self->buffer);
    tm_stored_text_clear(&self->stored);
    tm_draft_free(self->draft);
    g_clear_pointer(&self->renaming, tm_renaming_free);
    g_clear_pointer(&self->saved_renaming, tm_renaming_free);
    g_free(self->name);
    g_free(self->path);
    g_free(self->text);
    g_free(self->draft_error);
    G_OBJECT_CLASS(tm_document_parent_class)->finalize(object);
}

static void tm_document_class_init(TmDocumentClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    object_class->get_property = tm_document_get_property;
    object_class->dispose = tm_document_dispose;
    object_class->finalize = tm_document_finalize;

    GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
    properties[PROP_NAME] = g_param_spec_string("name", NULL, NULL, NULL, flags);
    properties[PROP_PATH] = g_param_spec_string("path", NULL, NULL, NULL, flags);
    properties[PROP_DRAFT_ERROR] = g_param_spec_string("draft-error", NULL, NULL, NULL, flags);
    properties[PROP_MODIFIED] = g_param_spec_boolean("modified", NULL, NULL, FALSE, flags);
    properties[PROP_READ_ONLY] = g_param_spec_boolean("read-only", NULL, NULL, FALSE, flags);
    properties[PROP_CONFLICT] = g_param_spec_boolean("conflict", NULL, NULL, FALSE, flags);
    properties[PROP_CAN_UNDO] = g_param_spec_boolean("can-undo", NULL, NULL, FALSE, flags);
    properties[PROP_CAN_REDO] = g_param_spec_boolean("can-redo", NULL, NULL, FALSE, flags);
    g_object_class_install_properties(object_class, N_PROPS, properties);
    changed_signal = tm_signal_new(class, "changed", 0);
}

static void tm_document_init(TmDocument *self)
{
    self->draft = tm_draft_new();
    tm_registry_add(self);
}
