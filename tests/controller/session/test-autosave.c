#include "fixtures.h"

static const char *
in_folder (const char *name)
{
  g_autofree char *path = g_build_filename (".local/state/gridwalk/drafts", name, NULL);

  return at_home (path);
}

/* Those with @suffix. The worker writes them before it wakes the main loop. */
static guint
count_files (const char *suffix)
{
  g_autoptr (GDir) folder = g_dir_open (in_folder ("."), 0, NULL);
  guint n = 0;

  for (const char *name; (name = g_dir_read_name (folder)) != NULL;)
    n += g_str_has_suffix (name, suffix);
  return n;
}

/* The autosave is left as a crash would leave it: there, and no longer locked. */
static void
crash (GwSession *session)
{
  GwAutosave *autosave = g_object_ref (session->autosave);

  AWAIT (count_files (".ini") > 0);
  release (session);
  release (autosave);
}

/* Restores as a new process does, and expects @n autosaves. Returns the first, or NULL. */
static GwSession *
restart (guint n, const char *damaged_name)
{
  GwRestoreJob *job = gw_restore_job_new ();

  g_assert_true (gw_restore_job.work (job, &(GwProgress){ 0 }, NULL));
  g_assert_cmpuint (job->restored->len, ==, n);
  if (damaged_name != NULL)
    g_assert_nonnull (strstr (job->damage->str, damaged_name));
  else
    g_assert_cmpstr (job->damage->str, ==, "");

  gw_restore_job_make_codes (job);

  GwSession *session = n > 0 ? gw_session_new_restored ((GwRestored *) job->restored->data) : NULL;
  gw_restore_job.free_data (job);
  return session;
}

static GwSession *
edit_pair (void)
{
  write_file (at_home ("a.gridwalk"), PAIR);

  GwSession *session = open_file ("a.gridwalk");
  add_tower (session);
  return session;
}

static void
test_work_comes_back (void)
{
  crash (edit_pair ());

  GwSession *session = restart (1, NULL);
  gw_assert_spelled (spell (session), "1-2 3");
  g_assert_cmpstr (gw_session_get_title (session), ==, "a.gridwalk");
  g_assert_true (gw_session_is_modified (session));
  g_assert_cmpuint (save (session), ==, GW_NONE);
  AWAIT (count_files ("") == 0);
  release (session);
}

static void
test_code_comes_back (void)
{
  GwSession *session = open_network ("1-2", GW_SESSION_EXAMPLE);

  gw_my_code_choose_language (session->code, "js");
  gw_my_code_set_text (session->code, "  // 미로\n\t[a]=\\n\n");
  crash (session);
  session = restart (1, NULL);
  g_assert_cmpstr (session->code->text, ==, "  // 미로\n\t[a]=\\n\n");
  g_assert_cmpstr (session->code->language->title, ==, "JavaScript");
  g_assert_cmpint (session->runner->task, ==, GW_TASK_NONE);
  g_assert_false (gw_session_is_modified (session));
  gw_session_save_code_as (session, file_at_home ("mine.js"));
  AWAIT (count_files ("") == 0);
  release (session);
}

static void
test_a_file_changed_after_the_crash (void)
{
  crash (edit_pair ());
  write_file (at_home ("a.gridwalk"), LONE);

  GwSession *session = restart (1, NULL);
  g_assert_cmpuint (save (session), ==, GW_ASK_OVERWRITE);
  gw_assert_spelled (read_file (at_home ("a.gridwalk")), LONE);
  AWAIT (gw_file_watch_get_state (session->watch) == GW_FILE_CHANGED);
  release (session);
}

/* released.* are as version 0.1.0 left them. They do not say what the file held. */
static void
test_a_released_autosave (void)
{
  g_autofree char *document =
    read_file (g_test_get_filename (G_TEST_DIST, "controller/session/released.gridwalk", NULL));
  g_autofree char *sample =
    read_file (g_test_get_filename (G_TEST_DIST, "controller/session/released.ini", NULL));
  g_autoptr (GString) details = g_string_new (sample);

  g_string_replace (details, "/tmp/learner", g_get_home_dir (), 1);
  write_file (in_folder ("old.gridwalk"), document);
  write_file (in_folder ("old.ini"), details->str);
  write_file (at_home ("pair.gridwalk"), LONE);

  GwSession *session = restart (1, NULL);
  gw_assert_spelled (spell (session), "1-2 3");
  g_assert_cmpfloat (gw_session_get_document (session)->network->positions[2].x, ==, -223);
  g_assert_cmpstr (gw_session_get_title (session), ==, "pair.gridwalk");
  g_assert_cmpstr (gw_editor_get_step (session->editor)->typed, ==, "3 1 1\n1 2\nx");
  g_assert_cmpuint (save (session), ==, GW_ASK_OVERWRITE);
  gw_assert_spelled (read_file (at_home ("pair.gridwalk")), LONE);
  gw_session_overwrite (session);
  AWAIT (count_files ("") == 0);
  release (session);
}

static void
test_damage_is_told_and_kept (gconstpointer content)
{
  write_file (in_folder ("a.gridwalk"), PAIR);
  write_file (in_folder ("b.gridwalk"), content);
  write_file (in_folder ("c.gridwalk"), PAIR);
  release (restart (2, "b.gridwalk.unreadable"));
  gw_assert_spelled (read_file (in_folder ("b.gridwalk.unreadable")), content);
  release (restart (2, NULL));
}

static void
test_damaged_details_spare_the_document (void)
{
  write_file (in_folder ("a.gridwalk"), PAIR);
  write_file (in_folder ("a.ini"), "[Dra");

  GwSession *session = restart (1, "a.ini.unreadable");
  gw_assert_spelled (spell (session), "1-2");
  release (session);
}

/* A lock belongs to an opened file, so within one process it works as it does between two. */
static void
test_live_work_is_left_alone (void)
{
  GwSession *session = edit_pair ();

  AWAIT (count_files (".ini") == 1);
  restart (0, NULL);
  crash (session);
  session = restart (1, NULL);
  restart (0, NULL);
  g_assert_cmpuint (count_files (".gridwalk"), ==, 1);
  release (session);
}

static void
test_undone_or_discarded_work_is_removed (void)
{
  GwSession *session = edit_pair ();

  AWAIT (count_files (".ini") == 1);
  gw_editor_travel (session->editor, -1);
  AWAIT (count_files ("") == 0);
  gw_editor_travel (session->editor, 1);
  AWAIT (count_files (".ini") == 1);
  gw_session_request_close (session);
  gw_session_discard (session);
  AWAIT (count_files ("") == 0);
  release (session);
}

static void
test_the_last_copy_of_a_deleted_file_is_kept (void)
{
  write_file (at_home ("a.gridwalk"), PAIR);

  GwSession *session = open_file ("a.gridwalk");
  g_assert_no_errno (g_remove (at_home ("a.gridwalk")));
  crash (session);
  session = restart (1, NULL);
  g_assert_cmpuint (save (session), ==, GW_NONE);
  g_assert_true (g_file_test (at_home ("a.gridwalk"), G_FILE_TEST_EXISTS));
  AWAIT (count_files ("") == 0);
  release (session);
}

static void
test_a_failure_is_told (void)
{
  g_autofree char *folder = g_path_get_dirname (in_folder ("any"));
  GwSession *session = edit_pair ();
  guint n_failures = 0;

  g_assert_no_errno (g_rmdir (folder));
  write_file (folder, "in the way");
  g_signal_connect_swapped (session, "failed", G_CALLBACK (count), &n_failures);
  AWAIT (n_failures == 1);
  g_assert_true (gw_session_is_modified (session));
  release (session);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/autosave/damage/cut-short", "{\"gridwalk\": 1, \"tow",
                        test_damage_is_told_and_kept);
  g_test_add_data_func ("/autosave/damage/empty", "", test_damage_is_told_and_kept);
  g_test_add_data_func ("/autosave/damage/other-content", "1 2\n", test_damage_is_told_and_kept);
  g_test_add_func ("/autosave/work-comes-back", test_work_comes_back);
  g_test_add_func ("/autosave/code-comes-back", test_code_comes_back);
  g_test_add_func ("/autosave/a-file-changed-after-the-crash", test_a_file_changed_after_the_crash);
  g_test_add_func ("/autosave/a-released-autosave", test_a_released_autosave);
  g_test_add_func ("/autosave/damaged-details-spare-the-document",
                   test_damaged_details_spare_the_document);
  g_test_add_func ("/autosave/live-work-is-left-alone", test_live_work_is_left_alone);
  g_test_add_func ("/autosave/undone-or-discarded-work-is-removed",
                   test_undone_or_discarded_work_is_removed);
  g_test_add_func ("/autosave/the-last-copy-of-a-deleted-file-is-kept",
                   test_the_last_copy_of_a_deleted_file_is_kept);
  g_test_add_func ("/autosave/a-failure-is-told", test_a_failure_is_told);
  return run_in_new_home ();
}
