#include "base/child.h"

#include <fcntl.h>
#include <glib-unix.h>
#include <glib/gstdio.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include "base/guard.h"

#define MAX_NAP_MICROSECONDS 10000

/* A busy machine must not make a program late, but one that only waits has to end too. */
#define CLOCK_FACTOR 5
#define CLOCK_SECONDS 3

/* Files, not pipes: nothing can block, and the limit on a file's size stops a flood. */
typedef struct {
  int fds[3];
} Streams;

static void
streams_clear (Streams *streams)
{
  for (guint i = 0; i < G_N_ELEMENTS (streams->fds); i++)
    if (streams->fds[i] >= 0)
      close (streams->fds[i]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Streams, streams_clear)

static gboolean
open_streams (Streams *streams, const char *input, GError **error)
{
  for (guint i = 0; i < G_N_ELEMENTS (streams->fds); i++) {
    g_autofree char *path = NULL;

    streams->fds[i] = g_file_open_tmp ("gridwalk-XXXXXX", &path, error);
    if (streams->fds[i] < 0)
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
limit (int resource, rlim_t most)
{
  setrlimit (resource, &(struct rlimit){ most, most });
}

static void
resize_stack (rlim_t size)
{
  struct rlimit stack;

  if (getrlimit (RLIMIT_STACK, &stack) == 0)
    setrlimit (RLIMIT_STACK, &(struct rlimit){ MIN (size, stack.rlim_max), stack.rlim_max });
}

/* Runs in the child. The limit on data, unlike that on addresses, lets Java and Node start. */
static void
confine (const GwLimits *limits)
{
  setsid ();
  (void) signal (SIGXFSZ, SIG_DFL);
  limit (RLIMIT_CORE, 0);
  limit (RLIMIT_FSIZE, limits->output);
  /* For whatever outlives us. Several threads may use it up together, hence the margin. */
  limit (RLIMIT_CPU, (rlim_t) (8 * limits->seconds) + 5);
  if (limits->memory > 0)
    limit (RLIMIT_DATA, limits->memory);
  if (limits->stack > 0)
    resize_stack (limits->stack);
}

static void
confine_child (gpointer limits)
{
  confine (limits);
#ifdef __linux__
  prctl (PR_SET_PDEATHSIG, SIGKILL);
#endif
}

/* It outlives the thread that starts it, so only the guard can end it with us. */
static void
confine_partner (gpointer limits)
{
  confine (limits);
#ifdef __linux__
  prctl (PR_SET_CHILD_SUBREAPER, 1);
#endif
}

/* Returns the child's status. */
static int
end_group (GPid child, struct rusage *usage)
{
  int status = 0;

  kill (-child, SIGKILL);
  gw_guard_remove (child);
  while (wait4 (child, &status, 0, usage) < 0 && errno == EINTR)
    continue;
  return status;
}

static gboolean
is_flooding (const Streams *streams, GwLimits limits)
{
  return MAX (measure_stream (streams->fds[STDOUT_FILENO]),
              measure_stream (streams->fds[STDERR_FILENO])) >= limits.output;
}

/* The processor time of @child; the time that has @elapsed where the system does not tell. */
static double
measure_work (GPid child, double elapsed)
{
#if defined _POSIX_CPUTIME && _POSIX_CPUTIME >= 0
  struct timespec work = { 0 };
  clockid_t clock;

  if (clock_getcpuclockid (child, &clock) == 0)
    clock_gettime (clock, &work);
  return (double) work.tv_sec + (double) work.tv_nsec / 1e9;
#else
  return elapsed;
#endif
}

static gboolean
is_late (GPid child, GwLimits limits, double elapsed)
{
  return elapsed > CLOCK_FACTOR * limits.seconds + CLOCK_SECONDS ||
         measure_work (child, elapsed) > limits.seconds;
}

/* Leaves the child unreaped, so that no other process can have taken its group's number. */
static gboolean
wait_for_end (GPid child, const Streams *streams, GwLimits limits, GCancellable *cancellable)
{
  gint64 start = g_get_monotonic_time ();

  for (;;) {
    gint64 elapsed = g_get_monotonic_time () - start;
    siginfo_t end = { 0 };

    if (waitid (P_PID, child, &end, WEXITED | WNOHANG | WNOWAIT) == 0 && end.si_pid != 0)
      return TRUE;
    if (is_late (child, limits, (double) elapsed / G_USEC_PER_SEC) ||
        is_flooding (streams, limits) || g_cancellable_is_cancelled (cancellable))
      return FALSE;
    g_usleep (CLAMP (elapsed / 8, 200, MAX_NAP_MICROSECONDS));
  }
}

gboolean
gw_child_run (const char *const *command, const char *folder, const char *input, GwLimits limits,
              GCancellable *cancellable, GwRun *run, GError **error)
{
  g_auto (Streams) streams = { { -1, -1, -1 } };
  GPid child;
  struct rusage usage = { 0 };

  if (!open_streams (&streams, input, error) ||
      !g_spawn_async_with_fds (
        folder, (char **) command, NULL, G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD,
        confine_child, &limits, &child, streams.fds[0], streams.fds[1], streams.fds[2], error))
    return FALSE;

  gw_guard_add (child);

  gboolean in_time = wait_for_end (child, &streams, limits, cancellable);
  int status = end_group (child, &usage);
  *run = (GwRun){
    .code = WIFSIGNALED (status) ? WTERMSIG (status) : WEXITSTATUS (status),
    .output = read_stream (streams.fds[STDOUT_FILENO]),
    .errors = read_stream (streams.fds[STDERR_FILENO]),
    .seconds = (double) (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
               (double) (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / G_USEC_PER_SEC,
  };
  if (is_flooding (&streams, limits))
    run->ending = GW_ENDED_FLOODING;
  else if (!in_time)
    run->ending = GW_ENDED_LATE;
  else if (WIFSIGNALED (status))
    run->ending = GW_ENDED_BY_SIGNAL;
  else
    run->ending = run->code != 0 ? GW_ENDED_WITH_STATUS : GW_ENDED_WELL;
  return !g_cancellable_set_error_if_cancelled (cancellable, error);
}

void
gw_run_clear (GwRun *run)
{
  g_clear_pointer (&run->output, g_free);
  g_clear_pointer (&run->errors, g_free);
}

struct GwPartner {
  GPid child;
  int line;
};

GwPartner *
gw_partner_start (const char *const *command, const char *folder, GwLimits limits)
{
  int ends[2];
  GPid child;

  if (socketpair (AF_UNIX, SOCK_STREAM, 0, ends) != 0)
    return NULL;

  gboolean has_started = g_spawn_async_with_fds (
    folder, (char **) command, NULL,
    G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDERR_TO_DEV_NULL, confine_partner,
    &limits, &child, ends[0], ends[0], -1, NULL);
  close (ends[0]);
  if (!has_started) {
    close (ends[1]);
    return NULL;
  }
  gw_guard_add (child);
  return GW_NEW (GwPartner, child, ends[1]);
}

int
gw_partner_ask (GwPartner *partner, const char *request, double seconds, GCancellable *cancellable)
{
  gint64 deadline = g_get_monotonic_time () + (gint64) (seconds * G_USEC_PER_SEC);
  guchar reply = 0;

  if (send (partner->line, request, strlen (request), MSG_NOSIGNAL) < 0)
    return 0;
  while (g_get_monotonic_time () < deadline && !g_cancellable_is_cancelled (cancellable))
    if (g_poll (&(GPollFD){ partner->line, G_IO_IN }, 1, MAX_NAP_MICROSECONDS / 1000) > 0)
      return read (partner->line, &reply, 1) == 1 ? reply : 0;
  return 0;
}

void
gw_partner_free (GwPartner *partner)
{
  end_group (partner->child, NULL);
  close (partner->line);
  g_free (partner);
}

static gboolean
cancel (gpointer cancellable)
{
  g_cancellable_cancel (cancellable);
  return G_SOURCE_CONTINUE;
}

void
gw_child_cancel_on_signals (GCancellable *cancellable)
{
  static const int signals[] = { SIGINT, SIGTERM, SIGHUP };
  static guint sources[G_N_ELEMENTS (signals)];

  for (guint i = 0; i < G_N_ELEMENTS (signals); i++) {
    g_clear_handle_id (sources + i, g_source_remove);
    if (cancellable != NULL)
      sources[i] = g_unix_signal_add_full (G_PRIORITY_DEFAULT, signals[i], cancel,
                                           g_object_ref (cancellable), g_object_unref);
  }
}
