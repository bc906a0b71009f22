/* A tile set, a scenario or a course that is open in the window. The text is the document: it lives in one
 * buffer with one undo history, and a pointer edit is a replacement in it. Unsaved text is kept as a draft,
 * and the file is watched: it reloads if there is nothing to lose, and is marked as in conflict otherwise.
 *
 * Properties, all read-only: name, path, modified, read-only, conflict, draft-error, can-undo, can-redo.
 *
 * Signals:
 *   "changed" ()   the text is different: at once for the calls below, and before the next frame for typing
 */
#pragma once

#include <gtksourceview/gtksource.h>

#include "app/document/buffer.h"
#include "app/document/draft.h"
#include "app/document/renaming.h"
#include "formats/file.h"

#define TM_TYPE_DOCUMENT (tm_document_get_type())
G_DECLARE_FINAL_TYPE(TmDocument, tm_document, TM, DOCUMENT, GObject)

/* One that has no file yet. `name` is the file name to suggest. It is unmodified until it is edited. */
TmDocument *tm_document_new(TmFileKind kind, const char *name, const char *text);
/* One that cannot be edited, such as a built-in. */
TmDocument *tm_document_new_read_only(TmFileKind kind, const char *name, const char *text);
/* A new reference to the file's document, which is the same one for as long as it is open. Fails only if the
 * file cannot be read as text: broken XML opens. */
TmDocument *tm_document_open(const char *path, GError **error);
/* The document that a claimed draft was of, with the draft's text as an unsaved change. */
TmDocument *tm_document_restore(TmWorkDraft *draft);

/* Of the text as it was opened. */
TmFileKind tm_document_get_kind(TmDocument *self);
/* The file's name without its folder, or the suggested one. */
const char *tm_document_get_name(TmDocument *self);
/* Does nothing to one that has a file, or is read-only. */
void tm_document_suggest_name(TmDocument *self, const char *name);
/* Absolute, or NULL. */
const char *tm_document_get_path(TmDocument *self);
gboolean tm_document_is_modified(TmDocument *self);
gboolean tm_document_is_read_only(TmDocument *self);
/* Whether the file has changed on disk while there are unsaved changes here. */
gboolean tm_document_has_conflict(TmDocument *self);
/* Why the last draft could not be kept, or NULL. */
const char *tm_document_get_draft_error(TmDocument *self);
/* Whether the problem is in this document: its file is the path, the name or NULL. */
gboolean tm_document_owns_problem(TmDocument *self, const TmProblem *problem);

GtkSourceBuffer *tm_document_get_buffer(TmDocument *self);
/* Valid until the next change. Byte offsets, in problems and below, are into this text. */
const char *tm_document_get_text(TmDocument *self);
void tm_document_get_iter(TmDocument *self, GtkTextIter *iter, gsize offset);
gsize tm_document_get_offset(TmDocument *self, const GtkTextIter *iter);

/* Each is one step to undo, replaces only what differs, and does nothing to a read-only document. */
void tm_document_edit(TmDocument *self, const char *text);
void tm_document_splice(TmDocument *self, const TmSplice *splice);
/* For following a change in another document, which Undo here must not take back. */
void tm_document_rewrite(TmDocument *self, TmTextRewriter rewrite, gpointer data);
/* Rewrites what is on disk, and leaves the text here as it is. */
gboolean tm_document_rewrite_file(TmDocument *self, TmTextRewriter rewrite, gpointer data, GError **error);

gboolean tm_document_can_undo(TmDocument *self);
gboolean tm_document_can_redo(TmDocument *self);
void tm_document_undo(TmDocument *self);
void tm_document_redo(TmDocument *self);

/* Emits "changed" now if typing has left one due. */
void tm_document_flush(TmDocument *self);

/* Saves to `path`, which becomes its file, or to its own file for NULL. Unedited text is written as the bytes
 * that were read. From a new place, the text and all its history keep their references. A read-only
 * document becomes editable. dialogs.h has the versions that talk to the user. */
gboolean tm_document_save(TmDocument *self, const char *path, GError **error);
/* What the last save renamed in a tile set's file, once. NULL for any other kind. */
TmRenaming *tm_document_take_renaming(TmDocument *self);
/* Takes the text that is on disk, as a step that can be undone. */
gboolean tm_document_reload(TmDocument *self, GError **error);
/* Settles a conflict in favour of the text here. */
void tm_document_keep_changes(TmDocument *self);
/* Looks at the file now, without waiting to be told that it changed. */
void tm_document_check_file(TmDocument *self);
/* Deletes the draft, for changes that the user chose to drop. Otherwise it outlives a modified document. */
void tm_document_discard_draft(TmDocument *self);
