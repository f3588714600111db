#include "app/dialogs/exercise-gallery.h"

#include "controller/jobs/thumbnail-job.h"
#include "exercises/catalogue.h"

#define PICTURE_WIDTH 190
#define PICTURE_HEIGHT 132

/* Building them all would hold up the first frame. */
#define TILES_AT_ONCE 12

struct _GwExerciseGallery {
  AdwWindow parent_instance;
  GtkWidget *search, *nothing;
  GtkStack *results;
  GtkScrolledWindow *scroller;
  GtkFlowBox *tiles;   /* in the order of the catalogue */
  GPtrArray *pictures; /* the drawing area of each */
  guint n_painted;     /* so many have the theme and the scale of the window */
  GwJob *painting;
  guint adding; /* the idle source, while tiles are missing */
};

G_DEFINE_FINAL_TYPE (GwExerciseGallery, gw_exercise_gallery, ADW_TYPE_WINDOW)

/* Pictures */

static void
draw_picture (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer image)
{
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_paint (cr);
}

static void paint_next (GwExerciseGallery *self);

static void
on_painted (GwJob *job, gpointer data, const GError *error, GwExerciseGallery *self)
{
  if (job != self->painting)
    return;
  self->painting = NULL;
  if (job->result != NULL)
    gtk_drawing_area_set_draw_func (self->pictures->pdata[self->n_painted], draw_picture,
                                    g_steal_pointer (&job->result),
                                    (GDestroyNotify) cairo_surface_destroy);
  self->n_painted++;
  paint_next (self);
}

static void
paint_next (GwExerciseGallery *self)
{
  if (self->painting != NULL || self->n_painted == self->pictures->len ||
      !gtk_widget_get_visible (GTK_WIDGET (self)))
    return;
  self->painting = gw_job_start (&gw_thumbnail_job,
                                 GW_NEW (GwThumbnailJob, gw_exercises_list ()[self->n_painted],
                                         gw_current_theme (), { PICTURE_WIDTH, PICTURE_HEIGHT },
                                         gtk_widget_get_scale_factor (GTK_WIDGET (self))),
                                 (GwJobDone) on_painted, self);
}

static void
paint_again (GwExerciseGallery *self)
{
  g_clear_pointer (&self->painting, gw_job_cancel);
  self->n_painted = 0;
  paint_next (self);
}

/* Tiles */

static void
add_tile (GwExerciseGallery *self, const GwExercise *exercise)
{
  GtkWidget *tile = gw_build_row ("exercise-tile.ui");
  GtkWidget *picture = gtk_widget_get_first_child (gtk_widget_get_first_child (tile));
  GtkWidget *title = gtk_widget_get_next_sibling (picture);
  g_autofree char *name =
    g_strdup_printf ("%s (%s)", gw_bilingual_get (exercise->title), exercise->id);

  g_object_set (picture, "content-width", PICTURE_WIDTH, "content-height", PICTURE_HEIGHT, NULL);
  g_ptr_array_add (self->pictures, picture);
  gw_label_show (GTK_LABEL (title), gw_bilingual_get (exercise->title));
  gw_label_show (GTK_LABEL (gtk_widget_get_next_sibling (title)), exercise->id);
  gtk_widget_set_tooltip_text (tile, gw_bilingual_get (exercise->task));
  gw_widget_set_name (tile, name);
  gtk_flow_box_append (self->tiles, tile);
}

/* Returns whether any are left. */
static gboolean
add_some_tiles (GwExerciseGallery *self)
{
  const GwExercise *const *next = gw_exercises_list () + self->pictures->len;

  for (guint n = 0; n < TILES_AT_ONCE && *next != NULL; n++)
    add_tile (self, *next++);
  paint_next (self);
  if (*next == NULL)
    g_clear_handle_id (&self->adding, g_source_remove);
  return *next != NULL;
}

/* Searching and choosing */

static const GwExercise *
get_exercise (GtkFlowBoxChild *tile)
{
  return gw_exercises_list ()[gtk_flow_box_child_get_index (tile)];
}

static GtkFlowBoxChild *
find_first_match (GwExerciseGallery *self)
{
  GtkWidget *tile = gtk_widget_get_first_child (GTK_WIDGET (self->tiles));

  while (tile != NULL && !gtk_widget_get_visible (tile))
    tile = gtk_widget_get_next_sibling (tile);
  return GTK_FLOW_BOX_CHILD (tile);
}

static void
on_query_changed (GwExerciseGallery *self)
{
  const char *query = gtk_editable_get_text (GTK_EDITABLE (self->search));

  while (*query != '\0' && self->adding != 0)
    add_some_tiles (self);
  for (GtkWidget *tile = gtk_widget_get_first_child (GTK_WIDGET (self->tiles)); tile != NULL;
       tile = gtk_widget_get_next_sibling (tile))
    gtk_widget_set_visible (tile,
                            gw_exercise_matches (get_exercise (GTK_FLOW_BOX_CHILD (tile)), query));
  gtk_stack_set_visible_child (
    self->results, find_first_match (self) != NULL ? GTK_WIDGET (self->scroller) : self->nothing);
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
}

static void
finish (GwExerciseGallery *self, const GwExercise *exercise)
{
  gtk_window_close (GTK_WINDOW (self));
  g_signal_emit_by_name (self, "chosen", exercise);
}

static void
choose (GwExerciseGallery *self, GtkFlowBoxChild *tile)
{
  finish (self, get_exercise (tile));
}

/* The search field takes the keys that are pressed among the tiles, and so their Enter too. */
static void
on_enter (GwExerciseGallery *self)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));
  GtkFlowBoxChild *tile = GTK_IS_FLOW_BOX_CHILD (focus) && gtk_widget_get_visible (focus)
                            ? GTK_FLOW_BOX_CHILD (focus)
                            : find_first_match (self);

  if (tile != NULL)
    choose (self, tile);
}

static void
on_open_file (GwExerciseGallery *self)
{
  finish (self, NULL);
}

static gboolean
on_search_key (GwExerciseGallery *self, guint key)
{
  GtkFlowBoxChild *first = find_first_match (self);

  /* A tile that only grabs the focus does not become the place that the arrow keys move from. */
  return key == GDK_KEY_Down && first != NULL &&
         gtk_widget_child_focus (GTK_WIDGET (first), GTK_DIR_DOWN);
}

void
gw_exercise_gallery_present (GwExerciseGallery *self)
{
  gtk_editable_set_text (GTK_EDITABLE (self->search), "");
  gtk_window_present (GTK_WINDOW (self));
  gtk_widget_grab_focus (self->search);
  paint_next (self);
}

static void
gw_exercise_gallery_dispose (GObject *object)
{
  g_signal_handlers_disconnect_by_data (adw_style_manager_get_default (), object);
  g_clear_pointer (&GW_EXERCISE_GALLERY (object)->painting, gw_job_cancel);
  g_clear_handle_id (&GW_EXERCISE_GALLERY (object)->adding, g_source_remove);
  G_OBJECT_CLASS (gw_exercise_gallery_parent_class)->dispose (object);
}

static void
gw_exercise_gallery_finalize (GObject *object)
{
  g_ptr_array_unref (GW_EXERCISE_GALLERY (object)->pictures);
  G_OBJECT_CLASS (gw_exercise_gallery_parent_class)->finalize (object);
}

static void
gw_exercise_gallery_class_init (GwExerciseGalleryClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = gw_exercise_gallery_dispose;
  G_OBJECT_CLASS (klass)->finalize = gw_exercise_gallery_finalize;
  gw_add_signal (klass, "chosen", 1, G_TYPE_POINTER);
  gtk_widget_class_add_binding_action (GTK_WIDGET_CLASS (klass), GDK_KEY_Escape, 0, "window.close",
                                       NULL);
  gw_set_template (klass, "exercise-gallery.ui", GW_CHILD (GwExerciseGallery, search),
                   GW_CHILD (GwExerciseGallery, nothing), GW_CHILD (GwExerciseGallery, results),
                   GW_CHILD (GwExerciseGallery, scroller), GW_CHILD (GwExerciseGallery, tiles),
                   GW_CALLBACK (on_query_changed), GW_CALLBACK (on_search_key),
                   GW_CALLBACK (on_open_file), GW_CALLBACK (choose), GW_CALLBACK (on_enter),
                   GW_CALLBACK (gtk_window_close), NULL);
}

static void
gw_exercise_gallery_init (GwExerciseGallery *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->pictures = g_ptr_array_new ();
  self->adding = g_idle_add ((GSourceFunc) add_some_tiles, self);
  add_some_tiles (self);
  /* Typing among the pictures goes on with the search. */
  gtk_search_entry_set_key_capture_widget (GTK_SEARCH_ENTRY (self->search),
                                           GTK_WIDGET (self->results));
  gw_connect (adw_style_manager_get_default (), "notify::dark", paint_again, self);
  gw_connect (adw_style_manager_get_default (), "notify::high-contrast", paint_again, self);
  g_signal_connect (self, "notify::scale-factor", G_CALLBACK (paint_again), NULL);
}
