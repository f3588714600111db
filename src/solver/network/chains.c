/* What peeling leaves is junctions, and between them chains of towers with two wires each. Either
 * all wires of a chain are bridges or none is, so the search need visit the junctions alone.
 * Many walkers follow the chains in turn, so that their waits for memory overlap.
 *
 * The bridges join islands, which are loops or single junctions, into a tree. An island's run of
 * places begins with its top, the junction that the search reached first; the rest of the run is
 * handed out in any order. Until then, a junction's place holds its own size, and that of another
 * tower 1 + a junction of its chain. */
#include "solver/arrays.h"
#include "solver/network/peel.h"

#define N_WALKERS 64
#define BATCH 256

/* One tower in so many counts as a junction anyway, so that walkers can share a long chain. */
#define SPACING 128

/* A chain, as the junction at one end sees it. */
typedef struct {
  guint32 far;  /* the junction at the other end */
  guint32 end;  /* of its first wire, at this junction */
  guint32 size; /* the towers along it, with all that was peeled into them */
} Leg;

typedef struct {
  union {
    guint32 origin;  /* finding legs: the junction that it left */
    guint32 run_end; /* on bridges: the place after those of the towers ahead */
  };
  guint32 from, to; /* the towers of the wire that it is on */
  guint32 end;      /* of that wire, at @to */
  guint32 size;     /* finding legs: the towers behind it; on bridges: those ahead */
} Walker;

typedef enum {
  FIND_LEGS,   /* gives each junction its legs */
  ADD_BRIDGES, /* along a chain that is known to be of bridges */
} Errand;

/* A junction in the tree that the search grows. These are indexed by rank. */
typedef struct {
  guint32 tower;
  guint32 parent; /* a rank */
  guint32 leg;    /* of the parent, that leads here */
  guint32 size;   /* the junction's, and in the end its subtree's */
} Visit;

/* The way up that tree. */
typedef struct {
  guint32 rank : 31; /* the parent's, or on a loop that of any junction above on loops with it */
  guint32 is_looped : 1; /* whether the leg from the parent lies on a loop */
} Link;

/* A junction's size counts half towers, since each chain is shared between its two ends. */
typedef struct {
  const GwPeel *peel;
  GwPeeledTower *towers;
  guint8 *junctions; /* a bit for each tower */
  guint32 n_junctions, n_reached;
  Leg *legs;
  Visit *visits;        /* which double as the queue */
  Link *links;          /* by rank too, but apart, so that climbing stays in the cache */
  guint32 *places;      /* NULL unless they are asked for */
  guint32 *next_places; /* by the rank of an island's top: the next that it hands out */
  Walker walkers[N_WALKERS];
  guint n_walkers;
  gsize n_rounds;
} Chains;

static gboolean
is_junction (const Chains *self, guint32 tower)
{
  return self->junctions[tower / 8] >> (tower % 8) & 1;
}

/* Makes room for their legs, which the walk counts again. */
static void
choose_junctions (Chains *self)
{
  guint32 n_legs = 0;

  for (guint32 tower = 0; tower < self->peel->graph->n_towers; tower++) {
    GwPeeledTower was = self->towers[tower];

    if (was.degree == 0 || (was.degree == 2 && tower % SPACING != 0))
      continue;
    self->towers[tower] = (GwPeeledTower){ .first_leg = n_legs, .size = 2 * was.size };
    self->junctions[tower / 8] |= 1 << (tower % 8);
    if (self->places != NULL)
      self->places[tower] = was.size;
    self->n_junctions++;
    n_legs += was.degree;
  }
  self->legs = GW_NEW_LARGE (Leg, n_legs);
  self->visits = GW_NEW_LARGE (Visit, self->n_junctions);
  self->links = GW_NEW_LARGE (Link, self->n_junctions);
  self->next_places = GW_NEW_LARGE (guint32, self->n_junctions);
}

/* Returns FALSE at the end of the chain. */
static inline gboolean
step (Chains *self, Walker *walker, Errand errand)
{
  GwPeeledTower *tower = &self->towers[walker->to];

  if (errand == ADD_BRIDGES)
    gw_bridges_add (self->peel->bridges, walker->end, walker->size);
  if (!is_junction (self, walker->to)) {
    if (self->places != NULL)
      self->places[walker->to] =
        errand == FIND_LEGS ? 1 + walker->origin : walker->run_end - walker->size;
    if (errand == ADD_BRIDGES)
      tower->degree = 0;
    *walker =
      (Walker){ { walker->origin },
                walker->to,
                tower->neighbours ^ walker->from,
                tower->ends ^ walker->end ^ 1,
                errand == FIND_LEGS ? walker->size + tower->size : walker->size - tower->size };
    __builtin_prefetch (&self->towers[walker->to]);
    return TRUE;
  }
  if (errand == FIND_LEGS) {
    self->legs[tower->first_leg + tower->degree++] =
      (Leg){ walker->origin, walker->end, walker->size };
    tower->size += walker->size;
  }
  return FALSE;
}

static gboolean
walk_until (Chains *self, guint n_left, Errand errand)
{
  while (self->n_walkers > n_left) {
    guint n = 0;

    if (gw_should_stop (self->peel->cancellable, self->n_rounds++))
      return FALSE;
    for (guint i = 0; i < self->n_walkers; i++) {
      Walker walker = self->walkers[i];

      if (step (self, &walker, errand))
        self->walkers[n++] = walker;
    }
    self->n_walkers = n;
  }
  return TRUE;
}

/* Starts a walker from the junction at @end. On bridges, @size towers lie ahead, from @place on. */
static inline gboolean
send_walker (Chains *self, guint32 end, guint32 place, guint32 size, Errand errand)
{
  GwWire wire = self->peel->graph->wires[end / 2];
  guint32 towers[] = { wire.a, wire.b }, from = towers[end % 2], to = towers[1 - end % 2];

  __builtin_prefetch (&self->towers[to]);
  self->walkers[self->n_walkers++] =
    (Walker){ { errand == FIND_LEGS ? from : place + size }, from, to, end ^ 1, size };
  return self->n_walkers < N_WALKERS || walk_until (self, N_WALKERS - 1, errand);
}

/* Lists the ends at junctions among the wires from @first up to @last that peeling left. */
static guint
list_starts (const Chains *self, guint32 first, guint32 last, guint32 *ends)
{
  const GwGraph *graph = self->peel->graph;
  guint n = 0;

  for (guint32 wire = first; wire < last; wire++) {
    guint is_left =
      (self->peel->bridges->sides[wire].n_towers == 0) & gw_graph_leads_somewhere (graph, wire);

    /* Without branches, which the processor could not predict. */
    ends[n] = 2 * wire;
    n += is_left & is_junction (self, graph->wires[wire].a);
    ends[n] = 2 * wire + 1;
    n += is_left & is_junction (self, graph->wires[wire].b);
  }
  return n;
}

/* A ring without a junction is never visited, but then it has no bridge. */
static gboolean
trace_chains (Chains *self)
{
  guint32 n_wires = self->peel->graph->n_wires, ends[2 * BATCH] = { 0 };

  for (guint32 wire = 0; wire < n_wires; wire += BATCH) {
    guint n = list_starts (self, wire, MIN (wire + BATCH, n_wires), ends);

    for (guint i = 0; i < n; i++)
      if (!send_walker (self, ends[i], 0, 0, FIND_LEGS))
        return FALSE;
  }
  return walk_until (self, 0, FIND_LEGS);
}

static void
reach (Chains *self, guint32 tower, guint32 parent, guint32 leg)
{
  guint32 rank = ++self->n_reached;

  self->towers[tower].rank = rank;
  self->links[rank] = (Link){ parent, FALSE };
  self->visits[rank] = (Visit){ tower, parent, leg, self->towers[tower].size };
}

/* Climbs past the loops that are known, and shortens the way for the next time. */
static inline guint32
skip_loops (Link *links, guint32 rank)
{
  while (links[rank].is_looped) {
    Link above = links[links[rank].rank];

    if (above.is_looped)
      links[rank] = above;
    rank = links[rank].rank;
  }
  return rank;
}

/* A leg outside the tree closes a loop with the ways from @a and @b up to where they meet. */
static void
close_loop (Link *links, guint32 a, guint32 b)
{
  while ((a = skip_loops (links, a)) != (b = skip_loops (links, b))) {
    guint32 deeper = MAX (a, b);

    b = MIN (a, b);
    a = links[deeper].rank;
    links[deeper].is_looped = TRUE;
  }
}

/* GCC drops a call that only prefetches, unless it is inlined. */
G_ALWAYS_INLINE static inline void
look_ahead (const Chains *self, const Visit *waiting)
{
  const GwPeeledTower *soon = &self->towers[waiting[GW_LOOKAHEAD / 2].tower];
  const GwPeeledTower *later = &self->towers[waiting[GW_LOOKAHEAD].tower];

  __builtin_prefetch (&self->towers[waiting[2 * GW_LOOKAHEAD].tower]);
  __builtin_prefetch (&self->legs[later->first_leg]);
  __builtin_prefetch (&self->legs[later->first_leg + later->degree - 1]);
  for (guint32 i = 0; i < soon->degree; i++)
    __builtin_prefetch (&self->towers[self->legs[soon->first_leg + i].far]);
}

/* Breadth first, since a queue tells what will be needed and a stack does not. */
static gboolean
search_component (Chains *self, guint32 root)
{
  reach (self, root, 0, GW_NONE);
  for (guint32 head = self->n_reached; head <= self->n_reached; head++) {
    GwPeeledTower junction = self->towers[self->visits[head].tower];

    if (gw_should_stop (self->peel->cancellable, self->n_rounds++))
      return FALSE;
    if (head + 2 * GW_LOOKAHEAD <= self->n_reached)
      look_ahead (self, self->visits + head);
    for (guint32 leg = junction.first_leg; leg < junction.first_leg + junction.degree; leg++) {
      guint32 far = self->legs[leg].far, rank = self->towers[far].rank;

      if (rank == 0)
        reach (self, far, head, leg);
      else if (rank > head)
        close_loop (self->links, head, rank);
    }
  }
  return TRUE;
}

/* The first of @n places from the island of the junction at @rank. */
static guint32
take_places (Chains *self, guint32 rank, guint32 n)
{
  guint32 *next = &self->next_places[skip_loops (self->links, rank)];

  *next += n;
  return *next - n;
}

static void
place_top (Chains *self, guint32 rank, guint32 place)
{
  guint32 *own = &self->places[self->visits[rank].tower];

  self->next_places[rank] = place + *own;
  *own = place;
}

/* The bridges are the legs of the tree that no loop has climbed. */
static gboolean
add_bridges (Chains *self, guint32 root_rank)
{
  Visit *visits = self->visits;

  for (guint32 rank = self->n_reached; rank > root_rank; rank--)
    visits[visits[rank].parent].size += visits[rank].size;
  self->peel->bridges->is_connected = visits[root_rank].size == 2 * self->peel->graph->n_towers;
  if (self->places != NULL)
    place_top (self, root_rank, 0);
  for (guint32 rank = root_rank + 1; rank <= self->n_reached; rank++) {
    if (self->links[rank].is_looped)
      continue;

    const Leg *leg = &self->legs[visits[rank].leg];
    guint32 size = (visits[rank].size + leg->size) / 2, place = 0;

    if (self->places != NULL) {
      place = take_places (self, visits[rank].parent, size);
      place_top (self, rank, place + leg->size);
    }
    if (!send_walker (self, leg->end, place, size, ADD_BRIDGES))
      return FALSE;
  }
  return TRUE;
}

static gboolean
search_junctions (Chains *self)
{
  for (guint32 tower = 0; self->n_reached < self->n_junctions; tower++) {
    guint32 rank = self->n_reached + 1;

    if (is_junction (self, tower) && self->towers[tower].rank == 0 &&
        !(search_component (self, tower) && add_bridges (self, rank)))
      return FALSE;
  }
  return walk_until (self, 0, ADD_BRIDGES);
}

/* The rings without a junction share an island, which has rank 0. */
static void
place_towers_on_loops (Chains *self)
{
  self->links[0] = (Link){ 0 };
  self->next_places[0] = 0;
  for (guint32 tower = 0; tower < self->peel->graph->n_towers; tower++) {
    const GwPeeledTower *here = &self->towers[tower];
    guint32 *place = &self->places[tower];

    if (here->degree == 0)
      continue;
    if (!is_junction (self, tower))
      *place = take_places (self, *place > 0 ? self->towers[*place - 1].rank : 0, here->size);
    else if (self->links[here->rank].is_looped)
      *place = take_places (self, here->rank, *place);
  }
}

gboolean
gw_chains_find_bridges (const GwPeel *peel)
{
  g_autofree guint8 *junctions = g_new0 (guint8, peel->graph->n_towers / 8 + 1);
  Chains self = {
    .peel = peel, .towers = peel->towers, .junctions = junctions, .places = peel->bridges->places
  };

  choose_junctions (&self);

  gboolean is_done = trace_chains (&self) && search_junctions (&self);
  if (is_done && self.places != NULL)
    place_towers_on_loops (&self);
  g_free (self.next_places);
  g_free (self.links);
  g_free (self.visits);
  g_free (self.legs);
  return is_done;
}
