#include "replay/heap-replay.h"

/* So many of the places to come are looked at for the top of the heap. */
#define MAX_LOOKED_AT 4096

/* A better cost for a place than it had. */
typedef struct {
  guint32 place, step;
  guint32 earlier; /* the offer that it beats, or GW_NONE */
  double cost;
} Offer;

typedef struct {
  const GwSearch *search;
  GArray *offers;  /* Offer, in the order of the steps */
  guint32 *latest; /* for each place, its best offer or GW_NONE */
  guint32 *n_made; /* by step: the offers up to it, and the places that have had one */
  guint32 *n_found;
  GwSearch *own_search; /* NULL if it is borrowed */
} Record;

static void
free_record (gpointer data)
{
  Record *self = data;

  g_array_unref (self->offers);
  g_free (self->latest);
  g_free (self->n_made);
  g_free (self->n_found);
  g_clear_pointer (&self->own_search, gw_search_free);
  g_free (self);
}

static const Offer *
get_offer (const Record *self, guint32 index)
{
  return &g_array_index (self->offers, Offer, index);
}

static void
make_offer (Record *self, guint32 step, guint32 place, double cost)
{
  Offer offer = { place, step, self->latest[place], cost };

  if (offer.earlier != GW_NONE && get_offer (self, offer.earlier)->cost <= cost)
    return;
  self->latest[place] = self->offers->len;
  g_array_append_val (self->offers, offer);
  self->n_made[step]++;
  self->n_found[step] += offer.earlier == GW_NONE;
}

static void
make_offers_from (Record *self, const GwSpace *space, guint32 step)
{
  guint32 place = self->search->order[step - 2];
  GwMove room[GW_MAX_MOVES];
  const GwMove *moves = space->first != NULL ? space->list + space->first[place] : room;
  guint32 n = space->first != NULL ? space->first[place + 1] - space->first[place]
                                   : space->list_moves (space, place, room);

  self->n_made[step] = self->n_made[step - 1];
  self->n_found[step] = self->n_found[step - 1];
  for (guint32 i = 0; i < n; i++)
    make_offer (self, step, moves[i].to,
                self->search->cost[place] + space->get_cost (space, moves[i]));
}

gpointer
gw_heap_replay_record (const GwSearch *search, const GwSpace *space, GwCells starts,
                       GCancellable *cancellable)
{
  guint32 n_steps = 1 + search->n_reached;
  Record *self = GW_NEW (Record, search, g_array_new (FALSE, FALSE, sizeof (Offer)),
                         g_new (guint32, space->n_states + 1), g_new0 (guint32, n_steps + 1),
                         g_new0 (guint32, n_steps + 1));

  memset (self->latest, 0xff, space->n_states * sizeof *self->latest);
  for (guint32 i = 0; i < starts.n; i++)
    if (search->rank[starts.cells[i]] != GW_NONE)
      make_offer (self, 1, starts.cells[i], 0);
  for (guint32 step = 2; step <= n_steps; step++) {
    if (gw_should_stop (cancellable, step)) {
      free_record (self);
      return NULL;
    }
    make_offers_from (self, space, step);
  }
  return self;
}

gpointer
gw_heap_replay_search (const GwSpace *space, GwCells starts, GCancellable *cancellable)
{
  g_autoptr (GwSearch) search =
    gw_search_new (space, GW_BY_HEAP, starts.cells, starts.n, cancellable);
  Record *self = search != NULL ? gw_heap_replay_record (search, space, starts, cancellable) : NULL;

  if (self != NULL)
    self->own_search = g_steal_pointer (&search);
  return self;
}

/* The best that is known after @step; infinite if none is. */
static double
get_cost (const Record *self, guint32 step, guint32 place)
{
  guint32 index = self->latest[place];

  while (index != GW_NONE && get_offer (self, index)->step > step)
    index = get_offer (self, index)->earlier;
  return index != GW_NONE ? get_offer (self, index)->cost : INFINITY;
}

static gboolean
is_taken (const Record *self, guint32 step, guint32 place)
{
  return self->search->rank[place] < step - 1;
}

static gboolean
is_grid (const GwTrace *trace)
{
  return trace->document->maze != NULL;
}

static char *
spell_entry (const GwTrace *trace, guint32 place, double cost)
{
  return g_strdup_printf ("%s:\u00a0%s", gw_name_place (trace->document, place).text,
                          gw_amount (cost).text);
}

static int
compare_offers (gconstpointer a, gconstpointer b)
{
  const Offer *first = a, *second = b;

  if (first->cost != second->cost)
    return first->cost < second->cost ? -1 : 1;
  return (first->place > second->place) - (first->place < second->place);
}

/* Whatever waits is taken later, so it is found among the places to come. */
static GwCollection
collect_heap (const GwTrace *trace, guint32 step)
{
  const Record *self = trace->record;
  guint32 n_waiting = self->n_found[step] - (step - 1),
          end = MIN (self->search->n_reached, step + MAX_LOOKED_AT);
  g_autoptr (GArray) waiting = g_array_new (FALSE, FALSE, sizeof (Offer));
  GwCollection heap = { _ ("Heap"), g_ptr_array_new_with_free_func (g_free) };

  for (guint32 rank = step - 1;
       rank < end && waiting->len < MIN (n_waiting, 8 * GW_MAX_SHOWN_ITEMS); rank++) {
    Offer offer = { self->search->order[rank],
                    .cost = get_cost (self, step, self->search->order[rank]) };

    if (isfinite (offer.cost))
      g_array_append_val (waiting, offer);
  }
  g_array_sort (waiting, compare_offers);
  for (guint i = 0; i < MIN (waiting->len, gw_collection_get_limit (trace->document)); i++)
    g_ptr_array_add (heap.items, spell_entry (trace, g_array_index (waiting, Offer, i).place,
                                              g_array_index (waiting, Offer, i).cost));
  heap.n_after = n_waiting - heap.items->len;
  return heap;
}

static char *
list_offers (const GwTrace *trace, guint32 step)
{
  const Record *self = trace->record;
  guint32 first = self->n_made[step - 1], n = self->n_made[step] - first;
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_free);

  for (guint32 i = first; i < first + MIN (n, GW_MAX_SHOWN_ITEMS); i++) {
    const Offer *offer = get_offer (self, i);
    GwShortText name = gw_name_place (trace->document, offer->place);
    GwShortText cost = gw_amount (offer->cost);

    if (offer->earlier == GW_NONE)
      gw_notes_add (items, is_grid (trace) ? _ ("%s at cost %s") : _ ("%s at distance %s"),
                    name.text, cost.text);
    else /* Only towers get a second offer: a cell costs the same from every side. */
      gw_notes_add (items, _ ("%s at distance %s instead of %s"), name.text, cost.text,
                    gw_amount (get_offer (self, offer->earlier)->cost).text);
  }
  return gw_collection_join (&(GwCollection){ "", items, 0, n - items->len }, ", ");
}

static char *
tell_visit (const GwTrace *trace, guint32 step, const char *offers)
{
  const GwSearch *search = ((const Record *) trace->record)->search;
  guint32 place = search->order[step - 2];
  g_autofree char *taken = g_strdup_printf (
    is_grid (trace)
      ? _ ("Take cell %s from the heap: its cost %s is final.")
      : gw_reword (trace->document, _ ("Take tower %s from the heap: its distance %s is final.")),
    gw_name_subject (trace->document, place).text, gw_amount (search->cost[place]).text);

  if (*offers == '\0')
    return g_strdup_printf (
      gw_reword (trace->document, _ ("%s It gives no neighbour a better way.")), taken);
  return g_strdup_printf (_ ("%s Add %s."), taken, offers);
}

static void
tell (const GwTrace *trace, guint32 step, GwStepText *text)
{
  const Record *self = trace->record;
  g_autofree char *offers = list_offers (trace, step);

  if (step > 1)
    *text = (GwStepText){ "visit", tell_visit (trace, step, offers) };
  else if (*offers != '\0')
    *text = (GwStepText){ "start", g_strdup_printf (_ ("Put the start in the heap: %s."), offers) };
  else
    *text =
      (GwStepText){ "start", g_strdup (_ ("There is nowhere to start, so the heap stays empty.")) };
  text->ran = step > 1 ? GW_RAN_VISIT : 0;
  if (*offers != '\0')
    text->ran |= step > 1 ? GW_RAN_ADD : GW_RAN_START;
  text->collections[0] = collect_heap (trace, step);
  if (!is_grid (trace))
    text->collections[1] =
      gw_collection_new (_ ("Order"), trace->document, self->search->order, step - 1, TRUE);
}

/* The index of the list is its first offer. */
static GwValue
get_offered_place (const GwValue *list, guint32 i)
{
  return gw_value_place (get_offer (list->source, list->index + i)->place);
}

static GwValue
get_offered_cost (const GwValue *list, guint32 i)
{
  return gw_value_number (get_offer (list->source, list->index + i)->cost);
}

static void
list_values (const GwTrace *trace, guint32 step, GwValues *values)
{
  const Record *self = trace->record;
  guint32 first = self->n_made[step - 1], n = self->n_made[step] - first;

  if (step > 1) {
    guint32 place = self->search->order[step - 2];

    gw_values_add (values, is_grid (trace) ? "cell" : "tower", gw_value_place (place));
    gw_values_add (values, "distance", gw_value_number (self->search->cost[place]));
  }
  gw_values_add (values, "added", gw_value_list (n, get_offered_place, self, first));
  gw_values_add (values, "distances", gw_value_list (n, get_offered_cost, self, first));
}

static double
get_tag (const GwMarks *marks, guint32 place)
{
  return get_cost (((const GwTrace *) marks->trace)->record, marks->step, place);
}

static GwMark
mark_tower (const GwMarks *marks, guint32 tower)
{
  const GwTrace *trace = marks->trace;

  if (is_taken (trace->record, marks->step, tower))
    return trace->answer.tower (&trace->answer, tower);
  return isfinite (get_tag (marks, tower)) ? (GwMark){ GW_ROLE_PLAIN, GW_ACCENT_WAITING, .tag = 1 }
                                           : (GwMark){ GW_ROLE_FAINT };
}

static void
mark_cells (const GwMarks *marks, guint32 first, const guint32 *columns, guint n, GwMark *out)
{
  const GwTrace *trace = marks->trace;

  for (guint i = 0; i < n; i++) {
    guint32 cell = first + columns[i];
    double cost = get_tag (marks, cell);

    out[i] = (GwMark){ GW_ROLE_PLAIN };
    if (isfinite (cost))
      out[i] =
        (GwMark){ GW_ROLE_HEAT,
                  is_taken (trace->record, marks->step, cell) ? GW_ACCENT_NONE : GW_ACCENT_WAITING,
                  (gint32) MIN (cost, G_MAXINT32) };
  }
}

static void
mark (const GwTrace *trace, guint32 step, GwMarks *marks)
{
  const guint32 *order = ((const Record *) trace->record)->search->order;

  if (is_grid (trace))
    marks->cells = mark_cells;
  else
    marks->tower = mark_tower;
  marks->get_tag = get_tag;
  marks->path.n = 0;
  marks->has_current = step > 1;
  marks->current = step > 1 ? order[step - 2] : GW_NONE;
  marks->previous = step > 2 ? order[step - 3] : marks->current;
  gw_marks_add_step_keys (marks, gw_document_get_board (trace->document), _ ("in the heap"));
}

static gboolean
ask (const GwTrace *trace, guint32 step, GwQuiz *quiz)
{
  if (step == 1)
    return FALSE;
  *quiz = (GwQuiz){ g_strdup (_ ("What is taken from the heap next? Click it.")),
                    gw_value_place (((const Record *) trace->record)->search->order[step - 2]),
                    .is_waiting = TRUE };
  return TRUE;
}

static char *
explain (const GwTrace *trace, guint32 step, guint32 answer)
{
  const Record *self = trace->record;
  guint32 right = self->search->order[step - 2];
  double cost = get_cost (self, step - 1, answer);
  const char *reason;

  if (answer == right)
    reason = _ ("%s has the least number in the heap.");
  else if (is_taken (self, step - 1, answer))
    reason = _ ("%s has been taken already, and its number is final.");
  else if (!isfinite (cost))
    reason = _ ("%s is not in the heap: nothing that was taken leads to it.");
  else if (cost == self->search->cost[right])
    reason = _ ("%s ties for the least number. Of those that tie, the first is taken.");
  else
    reason = _ ("%s is in the heap, but another there has a lower number.");
  return g_strdup_printf (reason, gw_name_subject (trace->document, answer).text);
}

const GwTraceKind gw_heap_replay = {
  .free_record = free_record,
  .tell = tell,
  .mark = mark,
  .list_values = list_values,
  .ask = ask,
  .explain = explain,
};
