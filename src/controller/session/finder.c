#include "controller/session/finder.h"

#include "controller/tools/find.h"

struct _GwFinder {
  GObject parent_instance;

  GwSession *session;
  char *text, *status;
  GwDocument *searched; /* NULL without a text */
  GwJob *job;
  GArray *places; /* NULL if there are none */
  gint64 shown;   /* which of those; -1 for none yet */
  int wanted_steps;
};

G_DEFINE_FINAL_TYPE (GwFinder, gw_finder, G_TYPE_OBJECT)

typedef struct {
  GwDocument *document;
  char *text;
  GArray *places;
} Search;

static gboolean
search_run (Search *search, GwProgress *progress, GError **error)
{
  search->places = gw_find_places (search->document, search->text, progress->cancellable, error);
  return search->places != NULL;
}

static void
search_free (Search *search)
{
  gw_document_unref (search->document);
  g_free (search->text);
  g_clear_pointer (&search->places, g_array_unref);
  g_free (search);
}

/* Takes over @status. */
static void
set_status (GwFinder *self, char *status)
{
  g_free (self->status);
  self->status = status;
  g_signal_emit_by_name (self, "changed");
}

static void
take_steps (GwFinder *self)
{
  gint64 n = self->places->len, from = self->shown < 0 && self->wanted_steps < 0 ? 0 : self->shown;

  self->shown = ((from + self->wanted_steps) % n + n) % n;
  self->wanted_steps = 0;

  guint32 place = g_array_index (self->places, guint32, self->shown);
  gw_session_go_to (
    self->session,
    (GwThing){ self->searched->maze != NULL ? GW_THING_CELL : GW_THING_TOWER, place });
  set_status (self,
              g_strdup_printf (_ ("%s: match %s of %s"), gw_name_place (self->searched, place).text,
                               gw_count (self->shown + 1).text, gw_count (n).text));
}

static void
on_searched (GwJob *job, Search *search, const GError *error, GwFinder *self)
{
  if (job != self->job)
    return;
  self->job = NULL;
  self->places = g_steal_pointer (&search->places);
  if (error != NULL)
    set_status (self, g_strdup (error->message));
  else if (self->wanted_steps != 0)
    take_steps (self);
  else
    set_status (self,
                g_strdup_printf (ngettext ("%s match. Enter goes there.",
                                           "%s matches. Enter goes to each.", self->places->len),
                                 gw_count (self->places->len).text));
}

static void
search_anew (GwFinder *self)
{
  static const GwJobKind kind = { (GwJobWork) search_run, (GDestroyNotify) search_free };

  gw_job_cancel (g_steal_pointer (&self->job));
  g_clear_pointer (&self->places, g_array_unref);
  gw_document_set (&self->searched, NULL);
  self->shown = -1;
  self->wanted_steps = 0;
  if (*self->text == '\0') {
    set_status (self, g_strdup (""));
    return;
  }
  self->searched = gw_session_dup_shown (self->session);
  self->job =
    gw_job_start (&kind, GW_NEW (Search, gw_document_ref (self->searched), g_strdup (self->text)),
                  (GwJobDone) on_searched, self);
}

static gboolean
names_alike (const GwDocument *a, const GwDocument *b)
{
  if (a->numbering != b->numbering || (a->maze == NULL) != (b->maze == NULL))
    return FALSE;
  if (a->maze == NULL)
    return gw_network_shares_wiring (a->network, b->network);
  return a->maze->grid.rows == b->maze->grid.rows &&
         a->maze->grid.columns == b->maze->grid.columns &&
         a->maze->grid.layer_columns == b->maze->grid.layer_columns;
}

static void
follow_document (GwFinder *self)
{
  g_autoptr (GwDocument) shown =
    self->searched != NULL ? gw_session_dup_shown (self->session) : NULL;

  if (shown != NULL && !names_alike (shown, self->searched))
    search_anew (self);
}

void
gw_finder_set_text (GwFinder *self, const char *text)
{
  g_autofree char *stripped = g_strstrip (g_strdup (text));

  if (g_str_equal (stripped, self->text))
    return;
  g_free (self->text);
  self->text = g_steal_pointer (&stripped);
  search_anew (self);
}

void
gw_finder_step (GwFinder *self, int direction)
{
  follow_document (self);
  self->wanted_steps += direction;
  if (self->places != NULL)
    take_steps (self);
}

gboolean
gw_finder_is_busy (GwFinder *self)
{
  return self->job != NULL;
}

const char *
gw_finder_get_status (GwFinder *self)
{
  return self->status;
}

gboolean
gw_finder_has_failed (GwFinder *self)
{
  return self->searched != NULL && self->job == NULL && self->places == NULL;
}

GwFinder *
gw_finder_new (GwSession *session)
{
  GwFinder *self = g_object_new (GW_TYPE_FINDER, NULL);

  self->session = g_object_ref (session);
  gw_connect (session, "changed", follow_document, self);
  return self;
}

static void
gw_finder_finalize (GObject *object)
{
  GwFinder *self = GW_FINDER (object);

  g_object_unref (self->session);
  g_free (self->text);
  g_free (self->status);
  gw_document_set (&self->searched, NULL);
  g_clear_pointer (&self->places, g_array_unref);
  G_OBJECT_CLASS (gw_finder_parent_class)->finalize (object);
}

static void
gw_finder_class_init (GwFinderClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gw_finder_finalize;
  gw_add_signal (klass, "changed", 0);
}

static void
gw_finder_init (GwFinder *self)
{
  self->text = g_strdup ("");
  self->status = g_strdup ("");
}
