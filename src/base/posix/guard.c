/* A small shell is told the groups whenever they change. When its input ends, we are gone. */
#include "base/posix/guard.h"

#include <sys/socket.h>
#include <unistd.h>

#define SCRIPT                                                                                     \
  "while read -r line; do groups=$line; done; for g in $groups; do kill -s KILL -- \"-$g\"; done"

static GMutex lock;
static GSList *groups;
static int line_to_guard = -1;

/* Or whatever kills our group would kill the guard too. */
static void
leave_session (gpointer unused)
{
  setsid ();
}

static void
start_guard (void)
{
  int ends[2];

  if (socketpair (AF_UNIX, SOCK_STREAM, 0, ends) != 0)
    return;
  g_spawn_async_with_fds ("/", (char *[]){ "/bin/sh", "-c", SCRIPT, NULL }, NULL,
                          G_SPAWN_STDOUT_TO_DEV_NULL | G_SPAWN_STDERR_TO_DEV_NULL, leave_session,
                          NULL, NULL, ends[0], -1, -1, NULL);
  close (ends[0]);
  line_to_guard = ends[1];
}

static void
tell_guard (void)
{
  g_autoptr (GString) line = g_string_new (NULL);

  if (line_to_guard < 0)
    start_guard ();
  for (const GSList *group = groups; group != NULL; group = group->next)
    g_string_append_printf (line, "%d ", GPOINTER_TO_INT (group->data));
  g_string_append_c (line, '\n');
  send (line_to_guard, line->str, line->len, MSG_NOSIGNAL);
}

void
gw_guard_add (GPid group)
{
  g_mutex_lock (&lock);
  groups = g_slist_prepend (groups, GINT_TO_POINTER (group));
  tell_guard ();
  g_mutex_unlock (&lock);
}

void
gw_guard_remove (GPid group)
{
  g_mutex_lock (&lock);
  groups = g_slist_remove (groups, GINT_TO_POINTER (group));
  tell_guard ();
  g_mutex_unlock (&lock);
}
