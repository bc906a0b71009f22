/* The first page: the courses, the recent files, and the shipped scenarios and puzzles. */
#pragma once

#include <adwaita.h>

#define TM_TYPE_GALLERY (tm_gallery_get_type())
G_DECLARE_FINAL_TYPE(TmGallery, tm_gallery, TM, GALLERY, AdwBin)

/* Offers a way back to the scenario of this title. */
void tm_gallery_offer_return(TmGallery *self, const char *title);
