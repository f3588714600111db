/* What the tests of a session and its parts share. */
#pragma once

#include <glib/gstdio.h>

#include "base/files.h"
#include "controller/session/session.h"
#include "support/support.h"

#define PAIR                                                                                       \
  "{\"gridwalk\": 1, \"puzzle\": \"bfs\", "                                                        \
  "\"towers\": [{\"name\": \"1\"}, {\"name\": \"2\"}], \"wires\": [[\"1\", \"2\"]]}"
#define LONE                                                                                       \
  "{\"gridwalk\": 1, \"puzzle\": \"bfs\", \"towers\": [{\"name\": \"9\"}], \"wires\": []}"

#define AWAIT(condition)                                                                           \
  while (!(condition))                                                                             \
  g_main_context_iteration (NULL, TRUE)

static inline void
count (guint *n)
{
  ++*n;
}

/* Runs the tests with a temporary home folder. GLib's own option for that leaks. */
static inline int
run_in_new_home (void)
{
  g_autofree char *home = g_dir_make_tmp ("gridwalk-XXXXXX", NULL);

  g_assert_nonnull (home);
  g_setenv ("HOME", home, TRUE);
  g_unsetenv ("XDG_STATE_HOME");
  g_assert_cmpstr (g_get_home_dir (), ==, home);

  int status = g_test_run ();
  gw_folder_remove (home);
  return status;
}

/* The path of @name in the home folder. Both last until the test ends. */
static inline const char *
at_home (const char *name)
{
  char *path = g_build_filename (g_get_home_dir (), name, NULL);
  g_autofree char *folder = g_path_get_dirname (path);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  g_test_queue_free (path);
  g_test_queue_destroy ((GDestroyNotify) gw_folder_remove, (gpointer) g_get_home_dir ());
  return path;
}

static inline GFile *
file_at_home (const char *name)
{
  GFile *file = g_file_new_for_path (at_home (name));

  g_test_queue_unref (file);
  return file;
}

static inline void
write_file (const char *path, const char *text)
{
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
}

static inline char *
read_file (const char *path)
{
  char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return text;
}

static inline GwSession *
open_file (const char *name)
{
  g_autoptr (GwReading) reading = gw_reading_new_for_file (file_at_home (name));

  g_assert_true (gw_open_job.work (reading, &(GwProgress){ 0 }, NULL));
  return gw_session_new_for_file (reading);
}

static inline GwSession *
open_network (const char *spelling, GwSessionKind kind)
{
  g_autoptr (GwDocument) document =
    gw_document_new_network (gw_test_network (spelling), GW_ENDS_START);

  return gw_session_new (document, kind, "Title");
}

static inline void
add_tower (GwSession *session)
{
  const GwDocument *document = gw_session_get_document (session);

  gw_editor_apply (session->editor,
                   gw_document_with_network (
                     document, gw_network_add_tower (document->network, (GwPoint){ 0, 500 })));
}

static inline char *
spell (GwSession *session)
{
  return gw_test_spell_network (gw_session_get_document (session)->network);
}

/* Releases @object once no job holds it any more. */
static inline void
release (gpointer object)
{
  g_object_add_weak_pointer (object, &object);
  g_object_unref (object);
  AWAIT (object == NULL);
}

static inline void
note_question (guint *asked, GwSessionPrompt question)
{
  *asked = question;
}

/* Saves, and returns the question that this led to, or GW_NONE. */
static inline guint
save (GwSession *session)
{
  guint asked = GW_NONE;

  g_signal_connect_swapped (session, "asked", G_CALLBACK (note_question), &asked);
  gw_session_save (session);
  AWAIT (!session->is_saving);
  g_signal_handlers_disconnect_by_data (session, &asked);
  return asked;
}
