/* A step of a scenario as a picture for a forum, and a line of play as an animated one. */
#pragma once

#include "art/board/picture.h"
#include "scenario/timeline.h"

#define TM_ANIMATION_MAX_STEPS 2000
#define TM_ANIMATION_SECONDS 1.5

typedef enum {
    TM_CROP_NONE,
    TM_CROP_MARKS, /* The highlights, with a tile to spare all round */
    TM_CROP_CELLS,
} TmCrop;

/* All zero gives the whole board, with highlights and coordinates. */
typedef struct {
    TmPictureOptions picture; /* Its caption is the author's own */
    gboolean
        scores; /* With the player to move and the tile in hand; of a puzzle, the supplies and the pile */
    gboolean explained;
    TmCrop crop;
    TmCell corners[2]; /* Opposite ones, both shown */
} TmDiagramOptions;

typedef struct {
    TmScene *scene;
    TmPicture *picture;
} TmDiagram;

/* The timeline's scenario and rules must outlive it. */
TmDiagram *tm_diagram_new(TmTimeline *timeline, const TmStep *step, const TmDiagramOptions *options);
void tm_diagram_free(TmDiagram *diagram);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TmDiagram, tm_diagram_free)

/* What a puzzle asks, at its position; else NULL. */
char *tm_diagram_get_task(const TmTimeline *timeline, const TmStep *step);

/* An SVG of the steps that lead from one to the other, for so many seconds each. Fails if none do, or too
 * many. */
GBytes *tm_diagram_animate(TmTimeline *timeline, const TmStep *first, const TmStep *last,
                           const TmDiagramOptions *options, double seconds, GError **error);
