/* The queues and the call stack at a step. They are found from the arrivals that still wait, since
 * a copy for each step would take memory in proportion to the square of the run. */
#include "watch/walk.h"

/* The variables that are shown: the first two that a search arrives in. */
static guint
list_searches (const GwFit *fit, const GwVariable **searches)
{
  guint n = 0;

  for (guint i = 0; i < fit->variables->len && n < GW_MAX_COLLECTIONS; i++) {
    const GwVariable *variable = fit->variables->pdata[i];

    if (variable->is_placed &&
        (variable->kind == GW_VARIABLE_QUEUE || variable->kind == GW_VARIABLE_CALL))
      searches[n++] = variable;
  }
  return n;
}

/* A level is filled under one name and emptied under another. */
static const GwVariable *
get_holder (const GwSteps *steps, const GwStep *arrival, guint32 step)
{
  return arrival->first_take != 0 && arrival->first_take <= step
           ? steps->at[arrival->first_take].variable
           : arrival->variable;
}

static gboolean
is_less (const GwEvent *one, const GwEvent *other)
{
  for (guint i = 0; i < MIN (one->n_numbers, other->n_numbers); i++)
    if (one->numbers[i] != other->numbers[i])
      return one->numbers[i] < other->numbers[i];
  return FALSE;
}

/* The end of a container that is taken from next. */
typedef struct {
  const GwStep *items[GW_MAX_SHOWN_ITEMS + 1];
  guint n_shown;
  guint32 n;
  gboolean shows_last;
} Window;

static void
add_item (Window *self, const GwStep *arrival, const char *taken_at)
{
  guint at = self->n_shown;

  if (gw_event_is_at (arrival->event, "front"))
    at = 0;
  while (g_str_equal (taken_at, "heap") && at > 0 &&
         is_less (arrival->event, self->items[at - 1]->event))
    at--;
  for (guint i = self->n_shown; i > at; i--)
    self->items[i] = self->items[i - 1];
  self->items[at] = arrival;
  self->shows_last = g_str_equal (taken_at, "back");
  self->n++;
  if (self->n_shown < GW_MAX_SHOWN_ITEMS)
    self->n_shown++;
  else
    for (guint i = 0; self->shows_last && i < self->n_shown; i++)
      self->items[i] = self->items[i + 1];
}

static const char *
get_taken_end (const GwSteps *steps, const GwStep *arrival)
{
  if (gw_step_is (arrival, GW_EVENT_ENTER))
    return "back";
  return arrival->first_take != 0 ? steps->at[arrival->first_take].event->text : "front";
}

static GwCollection
to_collection (const Window *self, const char *title)
{
  guint32 n_left_out = self->n - self->n_shown;
  GwCollection collection = { title, g_ptr_array_new_with_free_func (g_free),
                              self->shows_last ? n_left_out : 0,
                              self->shows_last ? 0 : n_left_out };

  for (guint i = 0; i < self->n_shown; i++) {
    /* The function's name is the title already. */
    GwEvent item = *self->items[i]->event;

    item.kind = GW_EVENT_PUSH;
    g_ptr_array_add (collection.items, g_strdup (gw_step_spell (&(GwStep){ &item }).text));
  }
  return collection;
}

void
gw_walk_list_waiting (const GwWalk *walk, guint32 step, GwCollection *collections)
{
  const GwSteps *steps = &walk->steps;
  const GwVariable *searches[GW_MAX_COLLECTIONS];
  Window windows[GW_MAX_COLLECTIONS] = { 0 };
  guint n = list_searches (walk->fit, searches);

  for (const GwStep *arrival = steps->at + steps->at[step].oldest; arrival <= steps->at + step;
       arrival++)
    for (guint i = 0; i < n && arrival->until > step && gw_step_arrives (arrival); i++)
      if (get_holder (steps, arrival, step) == searches[i])
        add_item (windows + i, arrival, get_taken_end (steps, arrival));
  for (guint i = 0; i < n; i++)
    collections[i] = to_collection (windows + i, searches[i]->name);
}
