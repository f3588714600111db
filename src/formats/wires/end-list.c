#include "formats/wires/end-list.h"

#include "base/swar.h"
#include "formats/wires/wire-list.h"

/* A numbered network takes time and room for each number that it skips. */
#define MAX_NUMBERS_PER_WIRE 128

/* So many ends are found at once. */
#define STEP 256

/* With so many batches beside the reader's, the helper need never wait for the next. */
#define N_SPARE 3

static GwEndBatch *
batch_new (void)
{
  GwEndBatch *batch = g_new (GwEndBatch, 1);

  batch->n = 0;
  batch->copies = g_string_chunk_new (4096);
  return batch;
}

static void
batch_free (gpointer batch)
{
  g_string_chunk_free (((GwEndBatch *) batch)->copies);
  g_free (batch);
}

void
gw_end_list_init (GwEndList *list, GwBuilder *builder, GArray *wires)
{
  *list = (GwEndList){ builder,
                       wires,
                       TRUE,
                       G_MAXUINT32,
                       .full = g_async_queue_new (),
                       .empty = g_async_queue_new_full (batch_free),
                       .waiting = batch_new () };
}

/* The list itself, in place of a batch, tells the helper that there is no more. */
static void
wait_for_helper (GwEndList *self)
{
  if (self->helper == NULL)
    return;
  g_async_queue_push (self->full, self);
  g_thread_join (g_steal_pointer (&self->helper));
}

void
gw_end_list_clear (GwEndList *list)
{
  wait_for_helper (list);
  g_async_queue_unref (list->full);
  g_async_queue_unref (list->empty);
  batch_free (list->waiting);
}

void
gw_end_list_add_copy (GwEndList *list, GwSpan name)
{
  gsize length = gw_span_length (name);
  const char *copy = g_string_chunk_insert_len (list->waiting->copies, name.begin, (gssize) length);

  gw_end_list_add (list, (GwSpan){ copy, copy + length });
}

static gboolean
parse_numbers (GwEndList *self, const GwName *names, guint n, guint32 *numbers)
{
  guint32 lowest = self->lowest, highest = self->highest, number;

  for (guint i = 0; i < n; i++) {
    if (!gw_swar_parse_number (names[i].text, names[i].length, &number))
      return FALSE;
    numbers[i] = number;
    lowest = MIN (lowest, number);
    highest = MAX (highest, number);
  }
  self->lowest = lowest;
  self->highest = highest;
  return TRUE;
}

static void
turn_numbers_into_towers (GwEndList *self)
{
  guint32 *ends = (guint32 *) self->wires->data, n_ends = 2 * self->wires->len;
  g_autoptr (GString) digits = g_string_sized_new (STEP * sizeof "12345678");
  GwName names[STEP];

  for (guint32 first = 0; first < n_ends; first += STEP) {
    guint n = MIN (n_ends - first, STEP);

    g_string_truncate (digits, 0);
    for (guint i = 0; i < n; i++) {
      names[i].text = digits->str + digits->len;
      gw_append_integer (digits, ends[first + i]);
      names[i].length = digits->str + digits->len - names[i].text;
    }
    gw_builder_add_towers (self->builder, names, n, ends + first);
  }
  self->has_numbers = FALSE;
}

static void
take_batch (GwEndList *self, GwEndBatch *batch)
{
  guint32 ends[STEP];

  for (guint first = 0; first < batch->n; first += STEP) {
    guint n = MIN (batch->n - first, STEP);

    if (self->has_numbers && !parse_numbers (self, batch->names + first, n, ends))
      turn_numbers_into_towers (self);
    if (!self->has_numbers)
      gw_builder_add_towers (self->builder, batch->names + first, n, ends);
    g_array_append_vals (self->wires, ends, n / 2);
  }
  batch->n = 0;
  g_string_chunk_clear (batch->copies);
}

static gpointer
help (gpointer list)
{
  GwEndList *self = list;

  for (gpointer batch; (batch = g_async_queue_pop (self->full)) != list;) {
    take_batch (self, batch);
    g_async_queue_push (self->empty, batch);
  }
  return NULL;
}

void
gw_end_list_pass_on (GwEndList *list)
{
  if (list->helper == NULL && g_get_num_processors () > 1) {
    while (g_async_queue_length (list->empty) < N_SPARE)
      g_async_queue_push (list->empty, batch_new ());
    list->helper = g_thread_try_new ("end-list", help, list, NULL);
  }
  if (list->helper == NULL) {
    gw_end_list_flush (list);
    return;
  }
  list->n_passed += list->waiting->n / 2;
  g_async_queue_push (list->full, list->waiting);
  list->waiting = g_async_queue_pop (list->empty);
}

void
gw_end_list_flush (GwEndList *list)
{
  wait_for_helper (list);
  list->n_passed += list->waiting->n / 2;
  take_batch (list, list->waiting);
}

void
gw_end_list_use_towers (GwEndList *list)
{
  gw_end_list_flush (list);
  if (list->has_numbers)
    turn_numbers_into_towers (list);
}

static gboolean
has_open_wire (const GArray *traits)
{
  for (guint i = 0; i < traits->len; i++)
    if (g_array_index (traits, guint8, i) & GW_WIRE_OPEN)
      return TRUE;
  return FALSE;
}

GwNetwork *
gw_end_list_finish (GwEndList *list, const GArray *traits, GError **error)
{
  GArray *wires = list->wires;
  gboolean all_conduct = !has_open_wire (traits);

  if (list->has_numbers && all_conduct && list->highest / MAX_NUMBERS_PER_WIRE < wires->len)
    return gw_builder_finish_numbered (list->builder, wires,
                                       (GwNumberRange){ list->lowest, list->highest }, error);
  gw_end_list_use_towers (list);
  if (all_conduct)
    gw_builder_share_wires (list->builder, wires);
  else
    gw_wires_add_to_builder (wires, traits, list->builder);
  return gw_builder_finish (list->builder, error);
}
