#include "fixtures.h"

/* Until the watch has looked at the file of its own accord, or because it was told to. */
static GwFileState
await_check (GwFileWatch *watch)
{
  guint n = 0;

  g_signal_connect_swapped (watch, "checked", G_CALLBACK (count), &n);
  AWAIT (n > 0);
  g_signal_handlers_disconnect_by_data (watch, &n);
  return gw_file_watch_get_state (watch);
}

static GwFileWatch *
start_watching (const char *name)
{
  GwFileWatch *watch = g_object_new (GW_TYPE_FILE_WATCH, NULL);
  g_autofree char *fingerprint = gw_fingerprint_file (file_at_home (name), NULL);

  gw_file_watch_follow (watch, file_at_home (name), fingerprint);
  g_assert_cmpint (await_check (watch), ==, GW_FILE_SAME);
  return watch;
}

/* Watches @name: the file itself, or the end of a chain of links from another folder. */
static void
test_follows_the_content (gconstpointer name)
{
  write_file (at_home ("a"), "one");
  g_assert_true (g_file_make_symbolic_link (file_at_home ("near"), "a", NULL, NULL));
  g_assert_true (g_file_make_symbolic_link (file_at_home ("links/far"), "../near", NULL, NULL));

  GwFileWatch *watch = start_watching (name);
  write_file (at_home ("a"), "two");
  AWAIT (gw_file_watch_get_state (watch) == GW_FILE_CHANGED);
  g_assert_no_errno (g_remove (at_home ("a")));
  AWAIT (gw_file_watch_get_state (watch) == GW_FILE_REMOVED);
  write_file (at_home ("a"), "one");
  AWAIT (gw_file_watch_get_state (watch) == GW_FILE_SAME);
  release (watch);
}

static void
test_a_change_before_watching (void)
{
  GwFileWatch *watch = g_object_new (GW_TYPE_FILE_WATCH, NULL);
  g_autoptr (GBytes) loaded = g_bytes_new_static ("one", 3);
  g_autofree char *fingerprint = gw_fingerprint_bytes (loaded);

  write_file (at_home ("a"), "two");
  gw_file_watch_follow (watch, file_at_home ("a"), fingerprint);
  g_assert_cmpint (await_check (watch), ==, GW_FILE_CHANGED);
  gw_file_watch_accept (watch);
  gw_file_watch_check (watch);
  g_assert_cmpint (await_check (watch), ==, GW_FILE_SAME);
  release (watch);
}

static void
test_a_moved_folder (void)
{
  write_file (at_home ("here/a"), "one");

  GwFileWatch *watch = start_watching ("here/a");
  g_assert_no_errno (g_rename (at_home ("here"), at_home ("there")));
  gw_file_watch_check (watch);
  g_assert_cmpint (await_check (watch), ==, GW_FILE_REMOVED);
  release (watch);
}

static void
test_an_unknown_past_is_no_change (void)
{
  GwFileWatch *watch = g_object_new (GW_TYPE_FILE_WATCH, NULL);

  write_file (at_home ("a"), "one");
  gw_file_watch_follow (watch, file_at_home ("a"), GW_FINGERPRINT_UNKNOWN);
  g_assert_cmpint (await_check (watch), ==, GW_FILE_SAME);
  g_assert_cmpstr (watch->known, ==, GW_FINGERPRINT_UNKNOWN);
  release (watch);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/file-watch/content/file", "a", test_follows_the_content);
  g_test_add_data_func ("/file-watch/content/link", "links/far", test_follows_the_content);
  g_test_add_func ("/file-watch/a-change-before-watching", test_a_change_before_watching);
  g_test_add_func ("/file-watch/a-moved-folder", test_a_moved_folder);
  g_test_add_func ("/file-watch/an-unknown-past-is-no-change", test_an_unknown_past_is_no_change);
  return run_in_new_home ();
}
