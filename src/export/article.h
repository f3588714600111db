/* The steps of a search as a Markdown article. */
#pragma once

#include "export/album.h"

/* @pictures are GwOutput, one for each page of @album, and lie beside the article. */
GString *gw_article_write (const GwAlbum *album, const GPtrArray *pictures);
