/* Pictures as files, drawn by the renderer that draws the screen. */
#pragma once

#include "base/files.h"
#include "base/progress.h"
#include "export/part.h"
#include "puzzles/listing.h"
#include "puzzles/puzzle.h"

typedef enum {
  GW_PICTURE_PNG,
  GW_PICTURE_SVG,
  GW_PICTURE_PDF,
  GW_PICTURE_GIF,
  GW_PICTURE_ARTICLE, /* Markdown, with a PNG for each step */
} GwPictureFormat;

typedef enum {
  GW_EMBED_AUTO, /* unless the answer or a part is left out, or the document is very large */
  GW_EMBED_ALWAYS,
  GW_EMBED_NEVER,
} GwEmbed;

typedef enum {
  GW_PAGE_USUAL, /* 16:9 for a PDF of several steps, and for a picture with code; else cropped */
  GW_PAGE_CROPPED,
  GW_PAGE_16_9,
  GW_PAGE_4_3,
  GW_PAGE_A4, /* on its side */
} GwPageShape;

/* In milliseconds. Browsers play a faster animation slowly. */
#define GW_MIN_DELAY 20
#define GW_MAX_DELAY 60000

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

  GwPageShape page;
  const char *title; /* NULL for the usual one, which a cropped picture lacks; "" for none */
  const GwListingLanguage *code; /* NULL for none, but in an article for the first language */
  gboolean no_code;              /* not even in an article */
  int delay;                     /* of an animation's frames; 0 for one that suits their number */
  gboolean beside;               /* BFS beside DFS, for a document that asks either */
  GwPart part;
  const char *part_name; /* for gw_part_read (), in place of @part; may be NULL */

  /* If this is set, it is drawn on its own document, and nothing is solved. In place of the answer
   * stands the step of its fault, or else its last. Borrowed. */
  const GwTrace *trace;
} GwExportOptions;

const char *gw_picture_format_get_extension (GwPictureFormat format);

/* The format that the extension of @name stands for. */
gboolean gw_picture_format_for_name (const char *name, GwPictureFormat *format, GError **error);

/* Places, solves and draws @document, as a file called @name and as many more as that needs: the
 * stills of several steps are NAME-01.png and so on, and an article's problem is NAME-problem.png.
 * Returns GwOutput. Safe on any thread. */
GPtrArray *gw_export (const GwDocument *document, const GwExportOptions *options, const char *name,
                      GwProgress *progress, GError **error);
