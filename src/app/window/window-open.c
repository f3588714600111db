/* The ways to a new tab: New, examples, exercises, Generate and Open; and reading an input once
 * more. */
#include "app/dialogs/exercise-gallery.h"
#include "app/dialogs/generate-dialog.h"
#include "app/window/window-private.h"
#include "controller/jobs/generate-job.h"
#include "exercises/input.h"

static const struct {
  const char *name, *title;
} examples[] = {
  { "nine-towers", N_ ("Nine Towers") },
  { "eight-towers", N_ ("Eight Towers, Breadth First") },
  { "small-maze", N_ ("Three by Three Maze") },
  { "valley-feeder", N_ ("Valley Feeder") },
  { "outage", N_ ("Outage") },
  { "ring-main", N_ ("Ring Main with Spurs") },
  { "garden", N_ ("Garden Maze") },
  { "labyrinth", N_ ("Labyrinth") },
};

static void
open_document (GwWindow *self, const GwDocument *document, GwSessionKind kind, const char *title)
{
  g_autoptr (GwSession) session = gw_session_new (document, kind, title);

  gw_window_add_session (self, session);
}

static void
new_document (GSimpleAction *action, GVariant *board, gpointer self)
{
  gboolean is_maze = g_str_equal (g_variant_get_string (board, NULL), "maze");
  g_autoptr (GwDocument) document =
    gw_document_new_empty (is_maze ? GW_BOARD_MAZE : GW_BOARD_NETWORK);

  gw_problem_hide (GW_WINDOW (self)->problem);
  open_document (self, document, GW_SESSION_BLANK, NULL);
}

static void
open_example (GSimpleAction *action, GVariant *name, gpointer self)
{
  for (guint i = 0; i < G_N_ELEMENTS (examples); i++) {
    if (!g_str_equal (examples[i].name, g_variant_get_string (name, NULL)))
      continue;

    g_autofree char *path =
      g_strdup_printf (GW_RESOURCES "/examples/%s.gridwalk", examples[i].name);
    g_autoptr (GwInput) input =
      gw_take_input (g_resources_lookup_data (path, 0, NULL), &(GwRequest){ 0 }, NULL, NULL);

    gw_problem_hide (GW_WINDOW (self)->problem);
    open_document (self, gw_input_get_case (input, 0)->document, GW_SESSION_EXAMPLE,
                   _ (examples[i].title));
  }
}

static void
on_generated (GwJob *job, const GwGenerateJob *made, const GError *error, GwWindow *self)
{
  g_autofree char *title =
    g_strdup_printf ("%s %u", _ (made->recipe.generator->title), made->recipe.seed);

  if (error != NULL)
    gw_window_show_problem (self, _ ("Could not generate the puzzle"), error);
  else
    open_document (self, made->result, GW_SESSION_GENERATED, title);
}

static void
on_recipe_chosen (GwWindow *self, const GwRecipe *recipe)
{
  gw_window_run (self, _ ("Generating…"), &gw_generate_job,
                 GW_NEW (GwGenerateJob, .recipe = *recipe), (GwJobDone) on_generated);
}

static void
generate (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gw_generate_dialog_present (
    gw_window_get_dialog (self, GW_TYPE_GENERATE_DIALOG, G_CALLBACK (on_recipe_chosen)),
    gw_document_get_board (gw_window_get_document (self)));
}

/* Two tabs on one file would save over each other. */
static gboolean
show_if_open (GwWindow *self, GFile *file)
{
  GwSession *session = gw_window_find_session (self, file);

  if (session != NULL)
    adw_tab_view_set_selected_page (self->tabs, gw_window_find_tab (self, session));
  return session != NULL;
}

void
gw_window_offer_readings (GwWindow *self, const GwReading *reading, GwSession *session)
{
  if (self->tabs == NULL || reading->offers == NULL)
    return;
  g_clear_pointer (&self->refused, gw_reading_unref);
  self->refused = gw_reading_ref (reading);
  g_set_weak_pointer (&self->refuser, session);
  gw_problem_offer (self->problem, reading->offers, "win.retry");
}

static void
on_opened (GwJob *job, const GwReading *reading, const GError *error, GwWindow *self)
{
  if (error != NULL) {
    g_autofree char *title = gw_reading_describe_failure (reading);

    gw_window_show_problem (self, title, error);
    gw_window_offer_readings (self, reading, NULL);
  } else if (!gw_job_is_cancelled (job) && !show_if_open (self, reading->file)) {
    g_autoptr (GwSession) session = gw_session_new_for_file (reading);

    gw_window_remember_file (self, reading->file);
    gw_window_add_session (self, session);
  }
}

static void
open_in_new_tab (GwWindow *self, GwReading *reading)
{
  g_autofree char *title = gw_reading_describe_work (reading);

  gw_window_run (self, title, &gw_open_job, reading, (GwJobDone) on_opened);
}

void
gw_window_open_file (GwWindow *self, GFile *file)
{
  if (!show_if_open (self, file))
    open_in_new_tab (self, gw_reading_new_for_file (file));
}

static void
retry (GSimpleAction *action, GVariant *offer, gpointer data)
{
  GwWindow *self = data;
  guint index = g_variant_get_uint32 (offer);
  AdwTabPage *tab = self->refuser != NULL ? gw_window_find_tab (self, self->refuser) : NULL;

  if (self->refused == NULL || index >= self->refused->offers->len)
    return;

  g_autoptr (GwReading) refused = g_steal_pointer (&self->refused);
  GwReading *reading = gw_reading_new_retry (refused, index);
  if (tab != NULL)
    adw_tab_view_set_selected_page (self->tabs, tab);
  if (tab == NULL && reading->file != NULL)
    open_in_new_tab (self, reading);
  else
    gw_session_load (gw_window_get_session (self), reading);
}

/* With an exercise on the canvas, a file of text is one more input for it. */
static void
on_file_chosen (GFile *file, gpointer self)
{
  if (file == NULL || GW_WINDOW (self)->tabs == NULL || show_if_open (self, file))
    return;

  GwReading *reading = gw_reading_new_for_file (file);
  reading->choices.exercise = gw_window_get_document (self)->question.exercise;
  open_in_new_tab (self, reading);
}

static void
open_exercise (GSimpleAction *action, GVariant *id, gpointer self)
{
  g_autoptr (GError) error = NULL;
  const GwExercise *exercise = gw_exercise_get (g_variant_get_string (id, NULL), &error);
  g_autoptr (GwDocument) example =
    exercise != NULL ? gw_exercise_dup_example (exercise, &error) : NULL;

  if (example == NULL) {
    gw_window_show_problem (self, _ ("Could not open the exercise"), error);
    return;
  }

  g_autoptr (GwDocument) placed = gw_lay_out (example, NULL);
  gw_problem_hide (GW_WINDOW (self)->problem);
  open_document (self, placed, GW_SESSION_EXAMPLE, gw_bilingual_get (exercise->title));
}

static void
on_exercise_chosen (GwWindow *self, const GwExercise *exercise)
{
  if (exercise != NULL)
    gtk_widget_activate_action (GTK_WIDGET (self), "win.exercise", "s", exercise->id);
  else
    gw_choose_exercise_files (GTK_WINDOW (self), gw_window_get_session (self)->origin,
                              on_file_chosen, self);
}

static void
show_gallery (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gw_exercise_gallery_present (
    gw_window_get_dialog (self, GW_TYPE_EXERCISE_GALLERY, G_CALLBACK (on_exercise_chosen)));
}

static void
leave_exercise (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gw_session_leave_exercise (gw_window_get_session (self));
}

static void
choose_files (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gw_choose_files_to_open (self, gw_window_get_session (self)->origin, on_file_chosen, self);
}

static void
open_recent (GSimpleAction *action, GVariant *uri, gpointer self)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (uri, NULL));

  gw_window_open_file (self, file);
}

static void
reread (GSimpleAction *action, GVariant *offer, gpointer self)
{
  gw_session_reread (gw_window_get_session (self), g_variant_get_uint32 (offer));
}

static void
ask_agreeing (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gw_session_ask_agreeing (gw_window_get_session (self));
}

static void
show_case (GSimpleAction *action, GVariant *index, gpointer self)
{
  gw_session_show_case (gw_window_get_session (self), g_variant_get_uint32 (index));
}

const GActionEntry gw_window_open_actions[] = {
  { "new", new_document, "s" },
  { "example", open_example, "s" },
  { "generate", generate },
  { "open", choose_files },
  { "reread", reread, "u" },
  { "ask-agreeing", ask_agreeing },
  { "retry", retry, "u" },
  { "case", show_case, "u" },
  { "open-recent", open_recent, "s" },
  { "new-exercise", show_gallery },
  { "exercise", open_exercise, "s" },
  { "leave-exercise", leave_exercise },
  { NULL },
};

void
gw_window_list_examples (GwWindow *self)
{
  for (guint i = 0; i < G_N_ELEMENTS (examples); i++)
    gw_menu_append (self->examples_menu, _ (examples[i].title), "win.example", examples[i].name);
}
