#include "base/process.h"

#include <glib/gstdio.h>
#include <sys/wait.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include "base/posix/confinement.h"
#include "base/posix/guard.h"

struct GwProcess {
  GPid child;
  int streams[3];
};

void
gw_process_free (GwProcess *process)
{
  for (guint i = 0; i < G_N_ELEMENTS (process->streams); i++)
    if (process->streams[i] >= 0)
      close (process->streams[i]);
  g_free (process);
}

static gboolean
open_streams (GwProcess *self, const char *input, GError **error)
{
  for (guint i = 0; i < G_N_ELEMENTS (self->streams); i++) {
    g_autofree char *path = NULL;

    self->streams[i] = g_file_open_tmp ("gridwalk-XXXXXX", &path, error);
    if (self->streams[i] < 0)
      return FALSE;

    gboolean ok = i != STDIN_FILENO ||
                  g_file_set_contents_full (path, input, -1, G_FILE_SET_CONTENTS_NONE, 0600, error);
    g_unlink (path);
    if (!ok)
      return FALSE;
  }
  return TRUE;
}

static gsize
measure_stream (int fd)
{
  struct stat status;

  return fstat (fd, &status) == 0 ? status.st_size : 0;
}

static char *
read_stream (int fd)
{
  gsize size = measure_stream (fd);
  g_autofree char *text = g_malloc (size + 1);
  gssize got = pread (fd, text, size, 0);

  return g_utf8_make_valid (text, MAX (got, 0));
}

static void
confine_child (gpointer limits)
{
  gw_confine (limits);
#ifdef __linux__
  prctl (PR_SET_PDEATHSIG, SIGKILL);
#endif
}

GwProcess *
gw_process_start (const char *const *command, const char *folder, const char *input,
                  GwLimits limits, GError **error)
{
  GwProcess *self = GW_NEW (GwProcess, .streams = { -1, -1, -1 });

  if (!open_streams (self, input, error) ||
      !g_spawn_async_with_fds (folder, (char **) command, NULL,
                               G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD, confine_child,
                               &limits, &self->child, self->streams[0], self->streams[1],
                               self->streams[2], error)) {
    gw_process_free (self);
    return NULL;
  }
  gw_guard_add (self->child);
  return self;
}

/* Leaves the child unreaped, so that no other process can have taken its group's number. */
gboolean
gw_process_wait (GwProcess *process, gint64 microseconds)
{
  siginfo_t end = { 0 };

  g_usleep (microseconds);
  return waitid (P_PID, process->child, &end, WEXITED | WNOHANG | WNOWAIT) == 0 && end.si_pid != 0;
}

double
gw_process_measure_work (const GwProcess *process, double elapsed)
{
#if defined _POSIX_CPUTIME && _POSIX_CPUTIME >= 0
  struct timespec work = { 0 };
  clockid_t clock;

  if (clock_getcpuclockid (process->child, &clock) == 0)
    clock_gettime (clock, &work);
  return (double) work.tv_sec + (double) work.tv_nsec / 1e9;
#else
  return elapsed;
#endif
}

gsize
gw_process_measure_output (const GwProcess *process)
{
  return MAX (measure_stream (process->streams[STDOUT_FILENO]),
              measure_stream (process->streams[STDERR_FILENO]));
}

void
gw_process_finish (GwProcess *process, GwRun *run)
{
  struct rusage usage = { 0 };
  int status = gw_end_group (process->child, &usage);

  *run = (GwRun){
    .code = WIFSIGNALED (status) ? WTERMSIG (status) : WEXITSTATUS (status),
    .output = read_stream (process->streams[STDOUT_FILENO]),
    .errors = read_stream (process->streams[STDERR_FILENO]),
    .seconds = (double) (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
               (double) (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / G_USEC_PER_SEC,
  };
  if (WIFSIGNALED (status))
    run->ending = GW_ENDED_CRASHING;
  else if (run->code != 0)
    run->ending = GW_ENDED_WITH_STATUS;
}

char *
gw_run_name_crash (const GwRun *run)
{
  return g_strdup (g_strsignal (run->code));
}
