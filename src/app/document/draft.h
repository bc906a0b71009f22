/* Unsaved text, kept on disk in case the program dies. A draft is locked for as long as it is held, so that
 * a second running instance never takes it for one that a crash left. */
#pragma once

#include "formats/file.h"

typedef struct {
    TmFileKind kind;
    char *name;
    char *path;     /* The document's file, or NULL */
    char *checksum; /* Of that file, as the document last knew it */
    char *text;
} TmDraftContents;

typedef struct TmWorkDraft TmWorkDraft;

TmWorkDraft *tm_draft_new(void);
/* Lets go of the draft, which stays on disk. */
void tm_draft_free(TmWorkDraft *draft);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TmWorkDraft, tm_draft_free)

gboolean tm_draft_write(TmWorkDraft *draft, const TmDraftContents *contents, GError **error);
void tm_draft_delete(TmWorkDraft *draft);

/* Takes hold of the drafts that no running program holds: an array of TmWorkDraft. */
GPtrArray *tm_draft_claim_abandoned(void);
/* Of a claimed draft. */
const TmDraftContents *tm_draft_get_contents(const TmWorkDraft *draft);
