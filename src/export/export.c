#include "export/export.h"

#include "export/album.h"
#include "export/article.h"
#include "formats/native/embedded-document.h"

/* Past these, a document would outweigh its picture. */
#define MAX_CARRIED_CELLS 1100000
#define MAX_CARRIED_WIRES 10000

static const char *const extensions[] = { [GW_PICTURE_PNG] = "png",
                                          [GW_PICTURE_SVG] = "svg",
                                          [GW_PICTURE_PDF] = "pdf",
                                          [GW_PICTURE_GIF] = "gif",
                                          [GW_PICTURE_ARTICLE] = "md" };

const char *
gw_picture_format_get_extension (GwPictureFormat format)
{
  return extensions[format];
}

gboolean
gw_picture_format_for_name (const char *name, GwPictureFormat *format, GError **error)
{
  for (*format = 0; *format < G_N_ELEMENTS (extensions); (*format)++)
    if (gw_name_has_extension (name, extensions[*format]))
      return TRUE;
  return gw_fail (error, GW_ERROR_USAGE,
                  _ ("The name of an export must end in .png, .svg, .pdf, .gif or .md."));
}

static gboolean
is_very_large (const GwDocument *document)
{
  if (document->maze != NULL)
    return gw_grid_count_cells (&document->maze->grid) > MAX_CARRIED_CELLS;
  return MAX (document->network->graph.n_towers, document->network->graph.n_wires) >
         MAX_CARRIED_WIRES;
}

/* NULL if the pictures are to carry none. */
static GBytes *
write_carried (const GwAlbum *album)
{
  g_autoptr (GPtrArray) losses = g_ptr_array_new_with_free_func (g_free);
  GwCarry carry = album->options.carry;

  if (carry == GW_CARRY_NEVER ||
      (carry == GW_CARRY_AUTO && (album->options.no_answer || is_very_large (album->document))))
    return NULL;
  return gw_format_write (&gw_format_gridwalk, album->document, losses, NULL);
}

static GString *
draw_still (const GwAlbum *album, guint page, GBytes *carried, GError **error)
{
  gboolean is_svg = album->options.format == GW_PICTURE_SVG;
  GString *still = (is_svg ? gw_pages_to_svg : gw_pages_to_png) (&album->pages, page, error);

  if (still != NULL && carried != NULL)
    (is_svg ? gw_svg_add_document : gw_png_add_document) (still, carried);
  return still;
}

static char *
name_still (const GwAlbum *album, guint page, const char *name)
{
  g_autofree char *stem = gw_name_dup_stem (name);

  if (album->options.first_step == album->options.last_step &&
      album->options.format != GW_PICTURE_ARTICLE)
    return g_strdup (name);
  return g_strdup_printf (
    "%s-%0*u.%s", stem, (int) MAX (strlen (gw_real (album->last).text), 2),
    gw_album_get_step (album, page),
    extensions[album->options.format == GW_PICTURE_SVG ? GW_PICTURE_SVG : GW_PICTURE_PNG]);
}

static gboolean
add_stills (const GwAlbum *album, const char *name, GPtrArray *outputs, GwProgress *progress,
            GError **error)
{
  g_autoptr (GBytes) carried = write_carried (album);

  for (guint page = 0; page < album->pages.n; page++) {
    g_autofree char *numbered = name_still (album, page, name);

    if (!gw_outputs_add (outputs, numbered, draw_still (album, page, carried, error)) ||
        !gw_progress_report (progress, (page + 0.5) / album->pages.n, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean
add_files (const GwAlbum *album, const char *name, GPtrArray *outputs, GwProgress *progress,
           GError **error)
{
  g_autofree char *stem = gw_name_dup_stem (name), *title = g_filename_display_name (stem);

  switch (album->options.format) {
  case GW_PICTURE_PDF:
    return gw_outputs_add (outputs, name, gw_pages_to_pdf (&album->pages, title, progress, error));
  case GW_PICTURE_GIF:
    return gw_outputs_add (outputs, name, gw_pages_to_gif (&album->pages, progress, error));
  case GW_PICTURE_ARTICLE:
    return add_stills (album, name, outputs, progress, error) &&
           gw_outputs_add (outputs, name, gw_article_write (album, outputs));
  default:
    return add_stills (album, name, outputs, progress, error);
  }
}

GPtrArray *
gw_export (const GwDocument *document, const GwExportOptions *options, const char *name,
           GwProgress *progress, GError **error)
{
  g_autoptr (GwAlbum) album = gw_album_new (document, options, progress, error);
  g_autoptr (GPtrArray) outputs = gw_outputs_new ();

  return album != NULL && add_files (album, name, outputs, progress, error)
           ? g_steal_pointer (&outputs)
           : NULL;
}
