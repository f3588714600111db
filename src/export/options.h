/* What to export. Zeroed, but for the focus, it is a light PNG of the answer. */
#pragma once

#include "puzzles/puzzle.h"
#include "render/palette.h"

typedef enum {
  GW_PICTURE_PNG,
  GW_PICTURE_SVG,
  GW_PICTURE_PDF,
  GW_PICTURE_GIF,
  GW_PICTURE_ARTICLE, /* Markdown, with a PNG for each step */
} GwPictureFormat;

typedef enum {
  GW_EMBED_AUTO, /* unless the answer is left out, or the document is very large */
  GW_EMBED_ALWAYS,
  GW_EMBED_NEVER,
} GwEmbed;

typedef struct {
  GwPictureFormat format;
  GwTheme theme;
  int width; /* in pixels; 0 for one that suits the document */
  gboolean no_answer, no_legend, no_caption, transparent;
  const char *caption; /* in place of the usual one; may be NULL */
  GwEmbed embed;       /* whether a PNG or an SVG holds its document */
  GwFocus focus;
  /* 0 for the answer, or in an animation or an article for every step; GW_NONE is the last. */
  guint32 first_step, last_step;
} GwExportOptions;
