#include "replay/timeline.h"

#include "solver/grid/flood.h"

static GwQueueTimeline *
queue_timeline_new (guint32 *order, guint32 n, guint32 n_places)
{
  GwQueueTimeline *self = g_new (GwQueueTimeline, 1);

  *self = (GwQueueTimeline){ n, NULL, g_new (guint32, n_places + 1), g_new (guint32, n + 1) };
  self->order = order;
  memset (self->rank, 0xff, n_places * sizeof *self->rank);
  for (guint32 rank = 0; rank < n; rank++)
    self->rank[order[rank]] = rank;
  return self;
}

GwQueueTimeline *
gw_queue_timeline_new (const GwSearch *search, guint32 n_places)
{
  guint32 n = search->n_reached, tail = 0;
  GwQueueTimeline *self =
    queue_timeline_new (g_memdup2 (search->order, (n + 1) * sizeof (guint32)), n, n_places);

  self->groups = g_array_ref (search->groups);
  while (n > 0 && tail < gw_search_get_group_start (search, 1) &&
         search->depth[self->order[tail]] == 0)
    tail++;
  self->tails[0] = tail;
  for (guint32 head = 0; head < n; head++) {
    tail = MAX (tail, head + 1); /* the next group begins once the queue has run empty */
    while (tail < n && gw_search_get_parent (search, self->order[tail]) == self->order[head])
      tail++;
    self->tails[head + 1] = tail;
  }
  return self;
}

GwQueueTimeline *
gw_queue_timeline_new_by_flood (const GwGrid *grid, GwCells starts, GCancellable *cancellable)
{
  g_autofree guint32 *order = g_new (guint32, gw_grid_count_cells (grid));
  g_autoptr (GwFlood) flood = gw_flood_new (grid, starts, order, cancellable);

  if (flood == NULL)
    return NULL;

  GwQueueTimeline *self =
    queue_timeline_new (g_steal_pointer (&order), flood->n_reached, gw_grid_count_cells (grid));
  guint32 tail = 0, neighbours[GW_MAX_NEIGHBOURS];
  while (tail < self->n && flood->moves[self->order[tail]] == 0)
    tail++;
  self->tails[0] = tail;
  for (guint32 head = 0; head < self->n; head++) {
    for (guint i = 0, n = gw_grid_list_neighbours (grid, self->order[head], neighbours); i < n; i++)
      tail += tail < self->n && self->order[tail] == neighbours[i];
    self->tails[head + 1] = tail;
  }
  return self;
}

void
gw_queue_timeline_free (GwQueueTimeline *timeline)
{
  g_free (timeline->order);
  g_free (timeline->rank);
  g_free (timeline->tails);
  g_clear_pointer (&timeline->groups, g_array_unref);
  g_free (timeline);
}

GwStackTimeline *
gw_stack_timeline_new (const GwSearch *search, guint32 root)
{
  GwStackTimeline *self = g_new (GwStackTimeline, 1);
  guint32 n = root != GW_NONE ? search->size[root] : 0;

  *self = (GwStackTimeline){ search, n > 0 ? search->rank[root] : 0, n, g_new (guint32, 2 * n + 1),
                             g_new (guint32, n + 1) };
  for (guint32 i = 0; i < n; i++) {
    guint32 tower = search->order[self->first_rank + i];

    self->towers[gw_stack_timeline_enter (self, tower)] =
      self->towers[gw_stack_timeline_leave (self, tower)] = tower;
    self->left[i + search->size[tower] - 1 - search->depth[tower]] = tower;
  }
  return self;
}

void
gw_stack_timeline_free (GwStackTimeline *timeline)
{
  g_free (timeline->towers);
  g_free (timeline->left);
  g_free (timeline);
}
