/* A grid is taken 64 cells at a time: bit operations find the runs and where they touch, so the
 * work follows the number of runs and not of cells. Touching runs are then merged as sets. */
#include "solver/regions.h"

#include "base/sort.h"
#include "base/system.h"
#include "solver/network/components.h"

/* Smaller sizes are sorted by counting them. Few regions can be larger. */
#define N_COUNTED_SIZES 4096

/* A bit for each cell, in reading order. */
typedef struct {
  guint32 n_words;
  guint64 *open, *row_starts, *run_ends;
} Bits;

/* The 64 bits from @first on. Those before the grid are 0. */
static inline guint64
read_bits (const guint64 *words, gint64 first)
{
  if (first < 0)
    return first > -64 ? words[0] << -first : 0;
  return words[first / 64] >> first % 64 | words[first / 64 + 1] << (63 - first % 64) << 1;
}

/* Without a call, which is what the compiler's own costs where the processor is not known. */
static inline guint32
count_bits (guint64 bits)
{
  bits -= bits >> 1 & 0x5555555555555555;
  bits = (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333);
  return ((bits + (bits >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101 >> 56;
}

static inline guint32
find_run (const GwRegions *self, guint32 cell)
{
  return self->runs_before[cell / 64] +
         count_bits (self->run_starts[cell / 64] << (63 - cell % 64)) - 1;
}

/* Returns how many there are. */
static guint32
find_runs (GwRegions *self, const GwGrid *grid, const Bits *bits)
{
  guint32 n_cells = gw_grid_count_cells (grid), n_runs = 0;

  for (guint32 word = 0; word < bits->n_words; word++)
    bits->open[word] =
      ~grid->pages[word / (GW_PAGE_CELLS / 64)]->walls[word % (GW_PAGE_CELLS / 64)];
  bits->open[n_cells / 64] &= ((guint64) 1 << n_cells % 64) - 1;
  /* The row after the last counts too, so that nothing is joined through it. */
  for (guint32 cell = 0; cell <= n_cells; cell += grid->columns)
    bits->row_starts[cell / 64] |= (guint64) 1 << cell % 64;
  for (guint32 word = 0; word < bits->n_words; word++) {
    gint64 cell = (gint64) word * 64;
    guint64 open_left = read_bits (bits->open, cell - 1) & ~bits->row_starts[word],
            open_right = read_bits (bits->open, cell + 1) & ~read_bits (bits->row_starts, cell + 1);

    self->run_starts[word] = bits->open[word] & ~open_left;
    bits->run_ends[word] = bits->open[word] & ~open_right;
    self->runs_before[word] = n_runs;
    n_runs += count_bits (self->run_starts[word]);
  }
  return n_runs;
}

/* For each of @cells, the bits from @first on, joins the runs that lie @back and @back_above cells
 * before it. Until they are numbered, a run's label is an earlier run of its region, or itself. */
static inline void
join_runs (GwRegions *self, guint64 cells, guint32 first, guint32 back, guint32 back_above)
{
  for (; cells != 0; cells &= cells - 1) {
    guint32 cell = first + __builtin_ctzll (cells);

    gw_components_join (self->labels, find_run (self, cell - back),
                        find_run (self, cell - back_above));
  }
}

/* Two runs that touch are joined once: in the column where the later of them starts. */
static gboolean
join_touching_runs (GwRegions *self, const GwGrid *grid, const Bits *bits,
                    GCancellable *cancellable)
{
  for (guint32 word = 0; word < bits->n_words; word++) {
    gint64 cell = (gint64) word * 64, above = cell - grid->columns;
    guint64 open = bits->open[word], starts = self->run_starts[word],
            inside = ~bits->row_starts[word];
    guint64 open_above = read_bits (bits->open, above),
            starts_above = read_bits (self->run_starts, above);

    if (gw_should_stop (cancellable, cell))
      return FALSE;
    join_runs (self, open & open_above & (starts | starts_above), cell, 0, grid->columns);
    if (grid->moves == GW_MOVE_SET_DIAGONAL) {
      join_runs (self, starts & inside & ~open_above & read_bits (bits->open, above - 1), cell, 0,
                 grid->columns + 1);
      join_runs (self, starts_above & inside & ~open & read_bits (bits->open, cell - 1), cell, 1,
                 grid->columns);
    }
  }
  return TRUE;
}

/* Goes through the cells whose bits are set. */
typedef struct {
  const guint64 *words;
  guint32 next_word;
  guint64 rest;
} Cursor;

static inline guint32
take_cell (Cursor *cursor)
{
  while (cursor->rest == 0)
    cursor->rest = cursor->words[cursor->next_word++];

  guint32 cell = (cursor->next_word - 1) * 64 + __builtin_ctzll (cursor->rest);
  cursor->rest &= cursor->rest - 1;
  return cell;
}

static void
make_room (GwRegions *self, guint32 most_regions)
{
  self->sizes = gw_system_alloc_large ((most_regions + 1) * sizeof (guint32));
  self->firsts = gw_system_alloc_large ((most_regions + 1) * sizeof (guint32));
}

/* Turns the label of a run or a tower, which is an earlier one or itself, into its region. @self is
 * best a copy on the stack, whose counts can stay in registers. */
static inline void
add_to_region (GwRegions *self, guint32 index, guint32 first_place, guint32 n_places)
{
  guint32 earlier = self->labels[index];

  /* A new region is kept ready, which saves a branch that cannot be predicted. */
  self->labels[index] = self->n;
  self->sizes[self->n] = 0;
  self->firsts[self->n] = first_place;
  self->n += earlier == index;

  guint32 region = self->labels[earlier];
  self->labels[index] = region;
  self->sizes[region] += n_places;
  self->n_places += n_places;
  self->largest = MAX (self->largest, self->sizes[region]);
}

/* The middle of the run that holds a region's median cell. */
static void
find_middles (GwRegions *self, const Bits *bits, guint32 n_runs)
{
  g_autofree guint32 *n_seen = g_new0 (guint32, self->n + 1);
  Cursor starts = { self->run_starts }, ends = { bits->run_ends };

  self->middles = g_new (guint32, self->n + 1);
  for (guint32 run = 0; run < n_runs; run++) {
    guint32 first = take_cell (&starts), last = take_cell (&ends), region = self->labels[run];

    if (2 * n_seen[region] < self->sizes[region])
      self->middles[region] = (first + last) / 2;
    n_seen[region] += last - first + 1;
  }
}

GwRegions *
gw_regions_find_in_grid (const GwGrid *grid, gboolean with_middles, GCancellable *cancellable)
{
  guint32 n_words = (gw_grid_count_cells (grid) + 63) / 64;
  g_autoptr (GwRegions) self = g_new0 (GwRegions, 1);
  /* Each has a word to spare, for read_bits (). */
  g_autofree guint64 *open = g_new0 (guint64, n_words + 1),
                     *row_starts = g_new0 (guint64, n_words + 1),
                     *run_ends = g_new0 (guint64, n_words + 1);
  const Bits bits = { n_words, open, row_starts, run_ends };

  self->run_starts = g_new0 (guint64, n_words + 1);
  self->runs_before = g_new (guint32, n_words);

  guint32 n_runs = find_runs (self, grid, &bits);
  self->labels = gw_components_new (n_runs);
  if (!join_touching_runs (self, grid, &bits, cancellable))
    return NULL;

  Cursor starts = { self->run_starts }, ends = { run_ends };
  make_room (self, n_runs);

  GwRegions tally = *self;
  for (guint32 run = 0; run < n_runs; run++) {
    guint32 first = take_cell (&starts);

    add_to_region (&tally, run, first, take_cell (&ends) - first + 1);
  }
  *self = tally;
  if (with_middles)
    find_middles (self, &bits, n_runs);
  return g_steal_pointer (&self);
}

GwRegions *
gw_regions_find_in_graph (const GwGraph *graph, GCancellable *cancellable)
{
  g_autoptr (GwRegions) self = g_new0 (GwRegions, 1);

  self->labels = gw_components_label (graph, cancellable);
  if (self->labels == NULL)
    return NULL;
  make_room (self, graph->n_towers);

  GwRegions tally = *self;
  for (guint32 tower = 0; tower < graph->n_towers; tower++)
    add_to_region (&tally, tower, tower, 1);
  *self = tally;
  return g_steal_pointer (&self);
}

GwRegions *
gw_regions_new_from_search (const GwSearch *search, guint32 n_places)
{
  GwRegions *self = GW_NEW (GwRegions, gw_search_count_groups (search), search->n_reached);
  g_autofree guint32 *n_seen = g_new0 (guint32, self->n + 1);

  make_room (self, self->n);
  self->labels = g_new0 (guint32, n_places + 1);
  self->middles = g_new (guint32, self->n + 1);
  for (guint32 region = 0; region < self->n; region++) {
    guint32 first = gw_search_get_group_start (search, region),
            end = gw_search_get_group_start (search, region + 1);

    self->firsts[region] = search->order[first];
    self->sizes[region] = end - first;
    self->largest = MAX (self->largest, end - first);
    for (guint32 rank = first; rank < end; rank++)
      self->labels[search->order[rank]] = region;
  }
  for (guint32 place = 0; place < n_places; place++) {
    guint32 region = self->labels[place];

    if (search->rank[place] != GW_NONE && n_seen[region]++ == self->sizes[region] / 2)
      self->middles[region] = place;
  }
  return self;
}

void
gw_regions_free (GwRegions *regions)
{
  g_free (regions->sizes);
  g_free (regions->firsts);
  g_free (regions->middles);
  g_free (regions->labels);
  g_free (regions->run_starts);
  g_free (regions->runs_before);
  g_free (regions);
}

guint32
gw_regions_get (const GwRegions *regions, guint32 place)
{
  return regions->labels[regions->run_starts != NULL ? find_run (regions, place) : place];
}

guint32 *
gw_regions_sort_sizes (const GwRegions *regions)
{
  g_autofree guint32 *counts = g_new0 (guint32, N_COUNTED_SIZES);
  g_autofree guint64 *large = g_new (guint64, regions->n_places / N_COUNTED_SIZES + 1);
  guint32 *sorted = gw_system_alloc_large ((regions->n + 1) * sizeof *sorted), n = 0, n_large = 0;

  for (guint32 region = 0; region < regions->n; region++) {
    if (regions->sizes[region] < N_COUNTED_SIZES)
      counts[regions->sizes[region]]++;
    else
      large[n_large++] = regions->sizes[region];
  }
  for (guint32 size = 1; size < N_COUNTED_SIZES; size++)
    for (guint32 i = 0; i < counts[size]; i++)
      sorted[n++] = size;

  g_autofree guint32 *order = gw_sort_order (large, n_large);
  for (guint32 i = 0; i < n_large; i++)
    sorted[n++] = large[order[i]];
  return sorted;
}
