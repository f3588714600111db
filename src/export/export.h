/* Pictures as files, drawn by the renderer that draws the screen. */
#pragma once

#include "base/files.h"
#include "base/progress.h"
#include "puzzles/puzzle.h"
#include "render/drawing/palette.h"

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

/* Zeroed, but for the focus, these ask for a light PNG of the answer. */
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

  /* If this is set, it is drawn on its own document, and nothing is solved. In place of the answer
   * stands the step of its fault, or else its last. Borrowed. */
  const GwTrace *trace;
} GwExportOptions;

const char *gw_picture_format_get_extension (GwPictureFormat format);

/* The format that the extension of @name stands for. */
gboolean gw_picture_format_for_name (const char *name, GwPictureFormat *format, GError **error);

/* Places, solves and draws @document, as a file called @name and as many more as that needs: the
 * stills of several steps are NAME-01.png and so on. Returns GwOutput. Safe on any thread. */
GPtrArray *gw_export (const GwDocument *document, const GwExportOptions *options, const char *name,
                      GwProgress *progress, GError **error);
