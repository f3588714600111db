/* A repaired flood keeps its moves in pages. Each is a part of the whole flood that the repairs
 * began with, or else a copy, which counts its references. */
#include "solver/grid/flood-private.h"

static guint32
count_pages (const GwFlood *self)
{
  return (self->n_cells + GW_FLOOD_PAGE - 1) / GW_FLOOD_PAGE;
}

static guint32
count_cells_on (const GwFlood *self, guint32 page)
{
  return MIN (self->n_cells - page * GW_FLOOD_PAGE, GW_FLOOD_PAGE);
}

static gint32 *
get_page (const GwFlood *self, guint32 page)
{
  return self->pages != NULL ? self->pages[page] : self->moves + (gsize) page * GW_FLOOD_PAGE;
}

static gboolean
is_copy (const GwFlood *self, guint32 page)
{
  return self->pages[page] != get_page (self->whole, page);
}

GwFlood *
gw_flood_share_pages (const GwFlood *flood)
{
  GwFlood *self = g_atomic_rc_box_dup (sizeof *flood, (GwFlood *) flood);

  self->moves = NULL;
  self->whole = g_atomic_rc_box_acquire (flood->whole != NULL ? flood->whole : (GwFlood *) flood);
  self->pages = g_new (gint32 *, count_pages (self));
  for (guint32 page = 0; page < count_pages (self); page++) {
    self->pages[page] = get_page (flood, page);
    if (is_copy (self, page))
      g_atomic_rc_box_acquire (self->pages[page]);
  }
  return self;
}

gboolean
gw_flood_own_page (GwFlood *flood, const GwFlood *source, guint32 page)
{
  gint32 *shared = flood->pages[page];

  if (shared != get_page (source, page))
    return FALSE;
  if (is_copy (flood, page))
    g_atomic_rc_box_release (shared); /* @source still holds it */
  flood->pages[page] = g_atomic_rc_box_dup (count_cells_on (flood, page) * sizeof *shared, shared);
  return TRUE;
}

void
gw_flood_drop_pages (GwFlood *flood)
{
  for (guint32 page = 0; page < count_pages (flood); page++)
    if (is_copy (flood, page))
      g_atomic_rc_box_release (flood->pages[page]);
  g_free (flood->pages);
  gw_flood_unref (flood->whole);
}

static inline gint32
find_greatest (const gint32 *moves, guint32 n)
{
  gint32 greatest = 0;

  for (guint32 i = 0; i < n; i++)
    greatest = MAX (greatest, moves[i]);
  return greatest;
}

guint32
gw_flood_find_farthest (const GwFlood *flood)
{
  guint32 last = count_pages (flood) - 1;
  gint32 farthest = find_greatest (get_page (flood, last), count_cells_on (flood, last));

  /* A constant count lets the compiler use vectors. */
  for (guint32 page = 0; page < last; page++) {
    gint32 greatest = find_greatest (get_page (flood, page), GW_FLOOD_PAGE);

    farthest = MAX (farthest, greatest);
  }
  return farthest;
}
